"""When two entries are one game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from tilewise.logbook.model import LoggedGame

WORDLE_LISTS = None, "nyt", "nyt-2023", "nyt-2022", "original"
"""The lists of the one daily game. A share text names none."""


def is_same_game(one: LoggedGame, other: LoggedGame) -> bool:
    """Whether player, day, list and answer agree or, with no answer, the tiles or the score."""
    if occasion(one) != occasion(other):
        return False
    same_list = one.words == other.words or {one.words, other.words} <= {*WORDLE_LISTS}
    if not same_list and one.words and other.words:
        return False
    # Without a day, or against a host, the answer does not tell one game from the next.
    if (one.absurdle or not one.date) and one.guesses != other.guesses:
        return False
    if one.answers and other.answers:
        return one.answers == other.answers
    if one.tiles and other.tiles:
        return one.tiles == other.tiles
    return same_list and one.won == other.won and (one.turns == other.turns or not one.won)


def occasion(game: LoggedGame) -> Hashable:
    """What all entries of one game share. A practice link is the same game on any day."""
    when = game.seed if game.seed is not None else game.date or (game.guesses, game.tiles)
    return (game.player or "").casefold(), when, game.kind, game.boards, game.absurdle


def detail(game: LoggedGame) -> tuple[bool, ...]:
    """Orders the entries of one game by how much they tell."""
    return bool(game.guesses), bool(game.tiles), bool(game.answers)


class Register:
    """Games in which the same one is quickly found."""

    def __init__(self, games: Iterable[LoggedGame] = ()) -> None:
        self._games: defaultdict[Hashable, list[LoggedGame]] = defaultdict(list)
        for game in games:
            self.add(game)

    def add(self, game: LoggedGame) -> None:
        """Take one more."""
        self._games[occasion(game)].append(game)

    def discard(self, game: LoggedGame) -> None:
        """Forget one that is here."""
        self._games[occasion(game)].remove(game)

    def same_as(self, game: LoggedGame) -> LoggedGame | None:
        """The first entry of that game."""
        return next((it for it in self._games[occasion(game)] if is_same_game(it, game)), None)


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
