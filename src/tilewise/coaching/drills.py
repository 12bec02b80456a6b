"""Positions to try again: a player's own costliest, and fresh ones that invite the same habit."""

import datetime
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from itertools import chain
from typing import Any

from tilewise.advice.chances import likeliest
from tilewise.advice.preferences import Preferences
from tilewise.base import progress
from tilewise.base.results import Result
from tilewise.coaching.attempts import Attempt, attempt_in, turn_in
from tilewise.coaching.habits import LESSONS, HabitKind, rule_for
from tilewise.coaching.marks import MarkedGame, Slip, mark_of, slips_in
from tilewise.game import Game, Position, positions_along
from tilewise.game.practice import draw_answers
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.logbook import LoggedGame
from tilewise.tiles import rules

_GAMES_TRIED = 60  # for one fresh position
_MOST_WORDS = 150  # more take the judge too long


class Drill(Result):
    """A position in which to find a good guess. It has no hidden answer, so luck plays no part."""

    habit: HabitKind
    """The habit that it invites."""
    title: str
    """That habit's name for a player."""
    rule: str
    """What to keep in mind."""
    guesses: tuple[str, ...]
    """The words on the board."""
    tiles: tuple[str, ...]
    """The tiles of each."""
    best: str
    """The best guess."""
    played: str | None
    """What the player guessed here in their own game, or None in a fresh position."""
    line: int | None
    """The line of the file on which that game starts."""
    date: datetime.date | None
    """Its day, where that is known."""
    position: Position = field(repr=False)
    """The board, for `hint` or `suggest`."""
    _wanted: Preferences = field(repr=False)

    def attempt(self, guess: str) -> Attempt:
        """The verdict on a guess, and its reason. A word that the game would refuse is an error."""
        return attempt_in(self.position, self._wanted, guess, self.played)


def _likeliest(position: Position) -> list[str]:
    return [likeliest(position, frozenset())[0].word]


def _narrowest(position: Position) -> list[str]:
    fewest = min(len(set(word)) for word in position.candidates)
    return [word for word in position.candidates if len(set(word)) == fewest]


def _near_misses(position: Position) -> list[str]:
    words = position.game.lexicon.guesses
    for row in position.rows:
        words = rules.legal(words, row, "hard")
    return sorted(set(words).difference(position.answers, position.others))


_TEMPTATIONS: dict[HabitKind, Callable[[Position], Sequence[str]]] = {
    "forgot_clue": _near_misses,
    "early_guess": _likeliest,
    "needless_test": lambda position: position.legal_guesses,
    "unlikely_word": lambda position: position.others,
    "trap": _likeliest,
    "weak_letters": _narrowest,
}
"""What someone with each of the drilled habits might play."""


class Trainer:
    """Sets the drills for some marked games. Past answers play no part in them."""

    def __init__(self, games: Sequence[MarkedGame], style: Mapping[str, Any]) -> None:
        self._games, self._style = games, style

    def drills(self, habits: Sequence[HabitKind], seed: int | None) -> Iterator[Drill]:
        """The habits take turns, each with one of the player's positions and a fresh one."""
        dice, seen = random.Random(seed), set[Position]()
        series = [self._pairs(habit, dice, seen) for habit in habits]
        while series:
            pairs = series.pop(0)
            if pair := next(pairs, None):
                yield from pair
                series.append(pairs)

    def _pairs(
        self, habit: HabitKind, dice: random.Random, seen: set[Position]
    ) -> Iterator[Iterable[Drill]]:
        """The costliest first. When those run out, fresh ones go on alone."""
        slips = [it for it in slips_in(self._games) if it.mark.habit == habit and not it.mark.sound]
        for slip in sorted(slips, key=lambda slip: -slip.mark.inaccuracy):
            position = positions_along(slip.game, slip.entry.rows[: slip.turn - 1])[-1]
            is_new = position.candidates and position not in seen
            if is_new and (own := self._drill(habit, position, slip.word, slip.entry)):
                seen.add(position)
                yield chain([own], self._fresh(habit, slip, dice, seen))
        while slips and (fresh := list(self._fresh(habit, dice.choice(slips), dice, seen))):
            yield fresh

    def _fresh(
        self, habit: HabitKind, like: Slip, dice: random.Random, seen: set[Position]
    ) -> Iterator[Drill]:
        """One new position that invites the habit, if any is found."""
        everyday = vocabulary(like.game.lexicon).everyday
        for _ in range(_GAMES_TRIED):
            progress.report("Looking for a position")
            for position in _casual_game(like.game, like.entry.guesses[0], dice):
                if position in seen or position.remaining > _MOST_WORDS:
                    continue
                words = [word for word in _TEMPTATIONS[habit](position) if word in everyday]
                if words and (drill := self._drill(habit, position, dice.choice(words), None)):
                    seen.add(position)
                    yield drill
                    return

    def _drill(
        self, habit: HabitKind, position: Position, guess: str, entry: LoggedGame | None
    ) -> Drill | None:
        """The drill, if the guess really is a fault here and, in a fresh position, that fault."""
        wanted = Preferences.of(position.game.lexicon, **self._style)
        mark = mark_of(position, turn_in(position, wanted, guess))
        if mark.sound or not (entry or mark.habit == habit):
            return None
        return Drill(
            habit=habit,
            title=LESSONS[habit].title,
            rule=rule_for(habit, position.game.mode),
            guesses=tuple(row.word for row in position.rows),
            tiles=tuple(row.tiles for row in position.rows),
            best=mark.best,
            played=guess if entry else None,
            line=entry.line if entry else None,
            date=entry.date if entry else None,
            position=position,
            _wanted=wanted,
        )


def _casual_game(game: Game, opener: str, dice: random.Random) -> Iterator[Position]:
    """The positions, short of the last guess, of a game of everyday words that fit."""
    (answer,) = draw_answers(game, dice.getrandbits(32))
    everyday, position = vocabulary(game.lexicon).everyday, game.start.play(opener, answer)
    while position.guesses_left > 1 and not position.won:
        yield position
        words = [word for word in position.answers if word in everyday]
        position = position.play(dice.choice(words or [answer]), answer)
