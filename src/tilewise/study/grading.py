"""Which of a file's games are studied, and their reviews, each with what its day could know."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tilewise.base import progress
from tilewise.base.doubts import warn
from tilewise.base.errors import InputError, TilewiseError
from tilewise.base.files import StrPath
from tilewise.base.messages import Mend
from tilewise.base.numbers import whole
from tilewise.base.wording import counted
from tilewise.game import Game, Position
from tilewise.game.arguments import any_position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import Past, past_words
from tilewise.logbook import GameKind, Games, LoggedGame, read_games
from tilewise.logbook.choosing import of_one_kind, of_player
from tilewise.logbook.logged import game_of
from tilewise.logbook.model import language_of
from tilewise.logbook.reading import checked
from tilewise.tiles.rules import usual_cap

if TYPE_CHECKING:
    from tilewise.advice.preferences import Preferences
    from tilewise.advice.reviews import Review

USUAL_REVIEWS = 200


@dataclass(frozen=True)
class Chosen:
    """One player's games of one kind, oldest first, out of all that a `file` holds."""

    games: Sequence[LoggedGame]
    kind: GameKind
    left_out: int
    """How many more games the player has."""
    file: Games
    usual: Game | None
    """The list and rules of the games that name none."""

    def latest(self, count: int | None) -> list[LoggedGame]:
        """The latest games that can be reviewed, or all of them for None."""
        entries = [it for it in self.games if it.rows and it.has_one_answer]
        if count is None:
            return entries
        return entries[-whole(count, "reviews") :] if count else []

    def reviews(
        self, latest: int | None, history: Past = (), **style: Any
    ) -> list[tuple[LoggedGame, Game, "Review"]]:
        """The latest games that have words, or all for None, each with its game and its review.

        `style` has the keywords of `Preferences.of`. A game that cannot be reviewed is warned of.
        """
        if not (entries := self.latest(latest)):
            return []
        return list(_reviews(entries, self.usual or Game(), history, self.file, style))


def choose(
    games: StrPath | Games,
    where: Game | Position | None = None,
    *,
    player: str | None = None,
    practice: bool | None = None,
    archive: bool = False,
) -> Chosen:
    """The games that `stats` counts for these arguments."""
    if practice and archive:
        raise InputError("Choose one kind of game: daily, archive or practice.")
    usual = any_position(where).game if where else None
    if not isinstance(games, Games):
        games = games_for(games, usual)
    asked: GameKind | None = "daily" if practice is False else None
    asked = "practice" if practice else "archive" if archive else asked
    own = of_player(games, player)
    kept = of_one_kind(own, asked, usual)
    kind = kept[0].kind if kept else asked or "daily"
    return Chosen(kept, kind, len(own) - len(kept), games, usual)


def games_for(
    path: StrPath, where: Game | None, *, day_first: bool | None = None, encoding: str | None = None
) -> Games:
    """A file's games, with the list and rules of `where`, after a warning for each problem."""
    own_cap = where and not where.absurdle and where.max_guesses != usual_cap(where.boards)
    games = read_games(
        path,
        lexicon=where.lexicon if where else None,
        day_first=day_first,
        max_guesses=where.max_guesses if where and own_cap else None,
        encoding=encoding,
    )
    return checked(games, str(path))


def _reviews(
    entries: Sequence[LoggedGame], usual: Game, history: Past, own: Games, style: dict[str, Any]
) -> Iterator[tuple[LoggedGame, Game, "Review"]]:
    from tilewise.advice.preferences import Preferences

    without_list, own_past = [], own.past(usual.lexicon.name)
    if past_words(history, usual.lexicon, before=datetime.date.min):
        warn("Past answers without dates are not used, as a review could see its own in them.")
    for done, entry in enumerate(entries):
        progress.report("Reviewing games", done / len(entries))
        if not (game := game_of(entry, usual)):
            without_list.append(entry)
            continue
        wanted = Preferences.of(game.lexicon, **style)
        try:
            applies = language_of(game.lexicon.name) == language_of(usual.lexicon.name)
            known = _known_before(entry.date, history if applies else (), own_past, game.lexicon)
            with progress.watch(None):
                review = _review(entry, game, replace(wanted, past=known))
        except TilewiseError as error:
            warn(f"The game on line {entry.line} is not reviewed. {error.cause}", *error.mends)
            continue
        if slip := next(filter(None, map(game.start.objection, entry.guesses)), None):
            warn(f"On line {entry.line}, {slip}.")
        yield entry, game, review
    if without_list:
        warn(
            f"{counted(len(without_list), 'game')}, from line {without_list[0].line}, cannot be "
            "reviewed without the list that was played.",
            Mend("Give it with {words}.", words=...),
        )


# The page asks again after every game, and should pay only for the new one.
@lru_cache(maxsize=256)
def _review(entry: LoggedGame, game: Game, wanted: "Preferences") -> "Review":
    from tilewise.advice.reviews import reviewed

    if entry.answers:
        return reviewed(game.start, wanted, entry.guesses, answer=entry.answers[0])
    return reviewed(game.after(*entry.rows), wanted)


def _known_before(
    day: datetime.date | None,
    history: Past,
    own: Sequence[tuple[datetime.date | None, str]],
    lexicon: Lexicon,
) -> frozenset[str]:
    """The answers that are dated earlier, the player's own among them if any history is used."""
    if not history or day is None:
        return frozenset()
    undated = past_words(history, lexicon, before=datetime.date.min)
    earlier = {word for date, word in own if date and date < day and word in lexicon}
    return (past_words(history, lexicon, before=day) - undated) | earlier
