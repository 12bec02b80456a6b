"""Lines typed or pasted into `assist`, put together into rows."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

import tilewise as tw
from tilewise.base.doubts import gathered_warnings
from tilewise.base.errors import InputError, RowError
from tilewise.tiles.feedback import BETWEEN_BOARDS, Row
from tilewise.tiles.notation import has_squares, is_share_header, is_tiles, parse_rows, parse_share
from tilewise.tiles.spelling import tidy

# What games put around their squares: a bot's scores, an address, or digits on keycaps.
_CHATTER = re.compile(
    r"WordleBot$|\D+ \d+/\d+$|\S+\.(com|org|net|io)\b|Score:|.*\u20e3|[🟥🔟🕚🕛🕐]+$"
)


class TypedRows:
    """Keeps words that wait for their tiles, or a share text that waits for its words.

    Finished rows go to `add`. If that raises, what was waiting still waits.
    """

    def __init__(self, add: Callable[[Sequence[Row]], None]) -> None:
        self._add = add
        self.words: list[str] = []
        self._pasted: list[str] = []
        self._paired = 0  # rows of the pasted text that have had their words

    @property
    def wants_words(self) -> bool:
        """Whether pasted squares are waiting."""
        with suppress(RowError):
            return bool(self._unpaired())
        return False

    def clear(self) -> None:
        """Forget what waits."""
        self.words, self._pasted, self._paired = [], [], 0

    def take(self, line: str, position: "tw.Position", suggested: str) -> None:
        """Take one line. Tiles alone are for a waiting word, or else for the suggested one."""
        game, parts = position.game, tidy(line).replace(",", " ").split()
        squares = has_squares(line) and not line[0].isalnum()
        if _CHATTER.match(line) and not is_share_header(line):
            return
        if is_share_header(line) or (squares and self._pasted):
            if is_share_header(line):
                self._pasted, self._paired = [], 0
            self._pasted.append(line)
            # The text may not be whole yet.
            with suppress(RowError):
                self._pair()
        elif all(map(game.lexicon.looks_like_word, parts)):
            self.words = [game.word(word) for word in parts]
            self._pair()
        else:
            self._take_row(parts, position, suggested)

    def _take_row(self, parts: list[str], position: "tw.Position", suggested: str) -> None:
        lexicon = position.game.lexicon
        alone = parts[0] not in lexicon and (is_tiles(parts[0]) or has_squares(parts[0][0]))
        word, *marks = [next(iter(self.words), suggested), *parts] if alone else parts
        if not word:
            raise InputError("Type the word that you played, and then its tiles.")
        if alone or all(map(is_tiles, marks)):
            several = position.game.boards > 1 or not position.rows
            apart = several and all(len(tiles) == lexicon.length for tiles in marks)
            marks = [(BETWEEN_BOARDS if apart else "").join(marks)]
        self._add(parse_rows([word, *marks], after=len(position.rows)))
        later_words = self.words[1:] if alone else []
        self.clear()
        self.words = later_words

    def _pair(self) -> None:
        if rows := list(map(Row, self.words, self._unpaired())):
            self._add(rows)
            self.words, self._paired = self.words[len(rows) :], self._paired + len(rows)

    def _unpaired(self) -> tuple[str, ...]:
        text = "\n".join(self._pasted)
        # Until the last line is in, the header is bound to disagree with the grid.
        with gathered_warnings():
            return parse_share(text).tiles[self._paired :] if has_squares(text) else ()
