"""Marks as text that a page can store, so that it never has a game reviewed twice."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from tilewise.advice.verdicts import TOP_SCORE
from tilewise.coaching.habits import LESSONS
from tilewise.coaching.marks import Mark, MarkedGame, marks_of
from tilewise.coaching.report import Coaching, coaching_of
from tilewise.game import Game
from tilewise.lexicon.history import Past
from tilewise.logbook import LoggedGame
from tilewise.logbook.logged import game_of
from tilewise.study.grading import USUAL_REVIEWS, Chosen

_VERSION = 1
_MOST_GAMES = 3 * USUAL_REVIEWS  # so that other kinds of game, or other settings, keep theirs
_MOST_WASTED = 100


class _Reviewed(NamedTuple):
    skill: int
    luck_score: int
    marks: tuple[Mark, ...]


class Markbook:
    """The marks of the games that are reviewed so far. What is damaged is simply reviewed again.

    Marks hold only for one `release` of tilewise, one `history` and one `style`.
    """

    def __init__(
        self, text: bytes, chosen: Chosen, release: str, history: Past, **style: Any
    ) -> None:
        self._chosen, self._history, self._style = chosen, history, style
        self._settings = f"{release} {chosen.usual} {history} {style}"
        self._entries = [(self._key(entry), entry) for entry in chosen.latest(USUAL_REVIEWS)]
        self._kept: dict[str, _Reviewed] = {}
        with suppress(ValueError, RecursionError):
            match json.loads(text):
                case {"version": version, "games": dict(games)} if version == _VERSION:
                    self._kept = {key: it for key in games if (it := _read(games[key]))}

    @property
    def due(self) -> list[LoggedGame]:
        """The games that are still to be reviewed, oldest first."""
        return [entry for key, entry in self._entries if key not in self._kept]

    def review(self, count: int) -> None:
        """Review the latest few of those. One that cannot be is not tried again."""
        entries = self.due[::-1][:count]
        reviews = replace(self._chosen, games=entries).reviews(None, self._history, **self._style)
        self._kept |= {self._key(entry): _Reviewed(0, 0, ()) for entry in entries}
        for entry, game, it in reviews:
            self._kept[self._key(entry)] = _Reviewed(it.skill, it.luck_score, marks_of(game, it))

    def scores(self) -> list[tuple[int, int]]:
        """The skill and the luck of each game that has marks, oldest first."""
        return [(it.skill, it.luck_score) for _, it in self._reviewed()]

    def report(self) -> Coaching:
        """The report on the games that have marks."""
        usual = self._chosen.usual or Game()
        games = [
            MarkedGame(entry, game, it.marks)
            for entry, it in self._reviewed()
            if (game := game_of(entry, usual))
        ]
        return coaching_of(self._chosen, games, self._style)

    def __len__(self) -> int:
        return len(self._entries)

    def __str__(self) -> str:
        in_use = {key for key, _ in self._entries}
        kept = sorted(self._kept.items(), key=lambda item: item[0] in in_use)[-_MOST_GAMES:]
        return json.dumps({"version": _VERSION, "games": dict(kept)}, separators=(",", ":"))

    def _reviewed(self) -> Iterator[tuple[LoggedGame, _Reviewed]]:
        for key, entry in self._entries:
            if (found := self._kept.get(key)) and len(found.marks) == len(entry.rows):
                yield entry, found

    def _key(self, entry: LoggedGame) -> str:
        return hashlib.sha256(f"{entry} {self._settings}".encode()).hexdigest()[:16]


def _read(item: object) -> _Reviewed | None:
    match item:
        case [int(skill), int(luck), list(marks)] if all(map(_is_mark, marks)):
            if 0 <= skill <= TOP_SCORE and 0 <= luck <= TOP_SCORE:
                return _Reviewed(skill, luck, tuple(Mark(*mark) for mark in marks))
    return None


def _is_mark(item: object) -> bool:
    match item:
        case [habit, occasion, bool(), float(wasted), float(risk), str(), str()]:
            known = all(kind in (None, *LESSONS) for kind in (habit, occasion))
            return known and 0 <= wasted <= _MOST_WASTED and 0 <= risk <= 1
    return False
