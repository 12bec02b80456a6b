"""The clues on the board that a guess goes against."""

from collections.abc import Iterator
from typing import NamedTuple

from tilewise.game import Position
from tilewise.tiles.feedback import GREEN, GREY, Row
from tilewise.tiles.rules import letters_shown

_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh"


class IgnoredClue(NamedTuple):
    """Something that a row showed of a letter."""

    row: int
    letter: str
    text: str
    wasted: bool
    """Whether the guess spent a tile on it. To leave a known letter out may well be wise."""


def ignored_clues(board: Position, guess: str) -> list[IgnoredClue]:
    """Those that cost a tile come first. There are none if, and only if, the guess fits."""
    capitals = board.game.capitals
    clues = [
        IgnoredClue(index, letter, f"{capitals(row.word)} {text.format(capitals(letter))}", wasted)
        for index, row in enumerate(board.rows)
        for letter, text, wasted in _against(row, guess)
    ]
    return sorted(clues, key=lambda clue: not clue.wasted)


def _against(row: Row, guess: str) -> Iterator[tuple[str, str, bool]]:
    shown = letters_shown(row)
    for place, letter, tile, played in zip(_PLACES.split(), *row, guess, strict=False):
        times = shown[letter]
        if tile == GREY and guess.count(letter) > times:
            only = {0: "is no {}", 1: "is only one {}"}.get(times, f"are only {times} {{}}s")
            yield letter, f"showed that there {only}", True
        elif tile != GREEN and played == letter:
            yield letter, f"showed that {{}} is not {place}", True
        elif tile == GREEN and played != letter:
            yield letter, f"showed that {{}} is {place}", False
        elif guess.count(letter) < times:
            has = "{}" if times == 1 else f"{times} {{}}s"
            yield letter, f"showed that the answer contains {has}", False
