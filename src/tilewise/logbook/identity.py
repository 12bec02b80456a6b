"""When two entries are one game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import compress

from tilewise.logbook.model import LoggedGame

WORDLE_LISTS = None, "nyt", "nyt-2023", "nyt-2022", "original"
"""The lists of the one daily game. A share text names none."""

_MOST_LISTS = 20  # that have one answer on one day; the bound keeps a search short
_ByMark = dict[Hashable, list[LoggedGame]]


def is_same_game(one: LoggedGame, other: LoggedGame) -> bool:
    """Whether player, day, list and answer agree or, with no answer, the tiles or the score."""
    same_list = one.words == other.words or {one.words, other.words} <= {*WORDLE_LISTS}
    mine, theirs = next(pair for pair in zip(_marks(one), _marks(other), strict=True) if all(pair))
    # An entry that names no list may be of any, but then a score alone proves too little.
    may_be_one_list = same_list or (mine != _marks(one)[-1] and not (one.words and other.words))
    return occasion(one) == occasion(other) and may_be_one_list and mine == theirs


def _marks(game: LoggedGame) -> tuple[Hashable, ...]:
    """What tells games of one occasion apart. The first that two entries both have decides."""
    return game.answers, game.tiles, game.turns if game.won else "lost"


def occasion(game: LoggedGame) -> Hashable:
    """What all entries of one game share. A practice link is the same game on any day."""
    when = game.date if game.seed is None else game.seed
    # Without a day, or against a host, the answer does not tell one game from the next.
    play = game.guesses or game.tiles if when is None or game.absurdle else ()
    return (game.player or "").casefold(), when, play, game.kind, game.boards, game.absurdle


def detail(game: LoggedGame) -> tuple[bool, ...]:
    """Orders the entries of one game by how much they tell."""
    return bool(game.guesses), bool(game.tiles), bool(game.answers)


class Register:
    """Games in which the same one is quickly found, however many share a day."""

    def __init__(self, games: Iterable[LoggedGame] = ()) -> None:
        # By occasion, then by which marks an entry has, then by each of those marks.
        self._games: defaultdict[Hashable, dict[tuple[bool, ...], _ByMark]] = defaultdict(dict)
        for game in games:
            self.add(game)

    def add(self, game: LoggedGame) -> None:
        """Take one more."""
        for alike in self._places(game):
            alike.append(game)

    def discard(self, game: LoggedGame) -> None:
        """Forget one that is here."""
        for alike in self._places(game):
            alike.remove(game)

    def same_as(self, game: LoggedGame) -> LoggedGame | None:
        """An entry of that game."""
        for has, by_mark in self._games[occasion(game)].items():
            mark = next(filter(None, compress(_marks(game), has)))
            alike = by_mark.get(mark, [])[:_MOST_LISTS]
            if same := next((it for it in alike if is_same_game(it, game)), None):
                return same
        return None

    def _places(self, game: LoggedGame) -> list[list[LoggedGame]]:
        marks = _marks(game)
        by_mark = self._games[occasion(game)].setdefault(tuple(map(bool, marks)), {})
        return [by_mark.setdefault(mark, []) for mark in marks if mark]


def doubles(games: Iterable[LoggedGame]) -> Iterator[list[LoggedGame]]:
    """The entries of each game that has several. Without a day, two alike may be two games."""
    firsts, entries = Register(), dict[int, list[LoggedGame]]()
    for game in games:
        if first := firsts.same_as(game):
            entries[id(first)].append(game)
        elif game.date:
            firsts.add(game)
            entries[id(game)] = [game]
    return (group for group in entries.values() if group[1:])
