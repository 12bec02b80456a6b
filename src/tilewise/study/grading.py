"""The reviews of a player's logged games, each with what could be known on its day."""

import datetime
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tilewise.base import progress
from tilewise.base.doubts import warn
from tilewise.base.errors import TilewiseError
from tilewise.base.wording import counted
from tilewise.game import Game
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import Past, past_words
from tilewise.logbook import Games, LoggedGame
from tilewise.logbook.logged import game_of

if TYPE_CHECKING:
    from tilewise.advice.reviews import Review, Reviewer

_MOST_REMEMBERED = 2000


class Grades(NamedTuple):
    """A review's four figures."""

    inaccuracy: float
    luck: float
    skill: int
    luck_score: int


# The page asks again after every game, and should pay only for the new one.
_remembered: dict[tuple[object, ...], Grades] = {}


def grade_games(
    entries: Sequence[LoggedGame],
    where: Game | None,
    history: Past,
    own: Games,
    style: Mapping[str, Any],
) -> dict[int, Grades]:
    """The grades by the `id` of each entry. One that cannot be reviewed is warned of."""
    from tilewise.advice.reviews import Reviewer

    reviewer, usual = Reviewer(**style), where or Game()
    grades, without_list = {}, []
    if past_words(history, usual.lexicon, before=datetime.date.min):
        _warn("Past answers without dates are not used, as a review could see its own in them.")
    for done, entry in enumerate(entries):
        progress.report("Reviewing games", done / len(entries))
        if not (game := game_of(entry, usual)):
            without_list.append(entry)
            continue
        try:
            known = _known_before(entry.date, history, own, game.lexicon)
            key = entry, game, hash(known), *style.values()
            if not (found := _remembered.get(key)):
                with progress.watch(None):
                    review = _review(reviewer, entry, game, known)
                found = Grades(review.inaccuracy, review.luck, review.skill, review.luck_score)
        except TilewiseError as error:
            _warn(f"The game on line {entry.line} is not reviewed. {error}")
            continue
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        grades[id(entry)] = _remembered[key] = found
        if slip := next(filter(None, map(game.start.objection, entry.guesses)), None):
            _warn(f"On line {entry.line}, {slip}.")
    if without_list:
        _warn(
            f"{counted(len(without_list), 'game')}, from line {without_list[0].line}, cannot be "
            "reviewed without the list that was played. Give it with --words."
        )
    return grades


def _review(reviewer: "Reviewer", entry: LoggedGame, game: Game, known: Past) -> "Review":
    if entry.answers:
        return reviewer.review(game, entry.guesses, answer=entry.answers[0], history=known)
    return reviewer.review(game.after(*entry.rows), history=known)


def _known_before(
    day: datetime.date | None, history: Past, own: Games, lexicon: Lexicon
) -> frozenset[str]:
    """The answers that are dated earlier, the player's own among them if any history is used."""
    if not history or day is None:
        return frozenset()
    undated = past_words(history, lexicon, before=datetime.date.min)
    earlier = {word for date, word in own.past if date and date < day and word in lexicon}
    return (past_words(history, lexicon, before=day) - undated) | earlier


def _warn(message: str) -> None:
    warn(message)
