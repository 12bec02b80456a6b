"""The lists on offer. A request picks one by name, so it can never reach a file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import PurePath

from tilewise.base.doubts import gathered_warnings, warn
from tilewise.base.errors import InputError, TilewiseWarning
from tilewise.base.wording import counted, quoted
from tilewise.game import Game, Position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.builtin import BUILT_IN, WordList
from tilewise.lexicon.choosing import default_list, typed_length
from tilewise.tiles.feedback import Row
from tilewise.tiles.rules import Mode


class Catalogue:
    """The built-in lists, any others, and past answers. The first of `lexicons` is the default."""

    def __init__(self, lexicons: Sequence[Lexicon] = (), history: Iterable[str] = ()) -> None:
        self.history = tuple(history)
        self.lists = dict(BUILT_IN)
        self._own: dict[str, Lexicon] = {}
        names = [self._add(lexicon) for lexicon in lexicons]
        self.default = names[0] if names else "nyt"
        self._default_length = lexicons[0].length if lexicons else None
        self._lexicon = cache(self._load)
        # A game keeps what it has worked out about its start, so requests share one.
        self.game = lru_cache(maxsize=64)(self._game)
        # Each turn brings three requests about one position, which filters the guesses only once.
        self._after = lru_cache(maxsize=128)(_after)

    def _add(self, lexicon: Lexicon) -> str:
        if self._is_built_in(lexicon):
            return lexicon.name
        # Visitors need not learn where a file is kept, what else it holds, or a key in its URL.
        stem = PurePath(lexicon.name.partition("?")[0]).stem or "custom"
        name, copies = stem, 1
        while name in self.lists:
            copies += 1
            name = f"{stem}-{copies}"
        about = f"This server's own list, with {counted(len(lexicon.answers), 'answer')}."
        self.lists[name] = WordList(name, name, about, (lexicon.length,), lexicon.symbols)
        self._own[name] = replace(lexicon, name=name, _title="", notes=(), skipped={})
        return name

    def _is_built_in(self, lexicon: Lexicon) -> bool:
        entry = BUILT_IN.get(lexicon.name)
        if not entry or lexicon.length not in entry.lengths:
            return False
        usual = Game(lexicon.name, length=lexicon.length).lexicon
        return (usual.answers, usual.guesses) == (lexicon.answers, lexicon.guesses)

    def choose(
        self,
        name: str | None,
        length: int | None,
        typed: Sequence[str] = (),
        absurdle: bool = False,
    ) -> tuple[str, int]:
        """The list and word length that a request means, when it may have left either out."""
        length = length or typed_length(typed)
        if name is None:
            length = length or self._default_length
            name = default_list(length, typed, absurdle=absurdle, own=self.lists[self.default]).name
        if name not in self.lists:
            raise InputError(f"Unknown list {quoted(name)}. The lists are {', '.join(self.lists)}.")
        lengths = self.lists[name].lengths
        if length and length not in lengths:
            raise InputError(f"The list {name} has no words of {counted(length, 'letter')}.")
        return name, length or lengths[0]

    def _load(self, name: str, length: int) -> Lexicon:
        return Game(self._own.get(name, name), length=length).lexicon

    def _game(
        self,
        name: str,
        length: int,
        mode: Mode = "normal",
        max_guesses: int | None = None,
        boards: int = 1,
        absurdle: bool = False,
    ) -> Game:
        """A game on one of the lists."""
        lexicon = self._lexicon(name, length)
        return Game(lexicon, mode=mode, max_guesses=max_guesses, boards=boards, absurdle=absurdle)

    def position(self, game: Game, *rows: Row) -> Position:
        """The position after some rows. One that is remembered warns as it did at first."""
        position, doubts = self._after(game, *rows)
        for doubt in doubts:
            warn(doubt.cause, *doubt.mends)
        return position

    def past_answers(self, game: Game) -> tuple[str, ...]:
        """The words of the history that this game knows."""
        return tuple(word for word in self.history if word in game.lexicon)


def _after(game: Game, *rows: Row) -> tuple[Position, list[TilewiseWarning]]:
    with gathered_warnings() as doubts:
        return game.after(*rows), doubts
