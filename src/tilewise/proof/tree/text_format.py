"""Trees in Alex Selby's text format, which has one line for each answer.

    salet BBBBB1 courd BBBBB2 nymph BBBBY3 whiff GGGGG4
                                    GGGGG3

Each guess is followed by its tiles and its turn. Blanks repeat the line above.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilewise.base.errors import InputError
from tilewise.base.wording import quoted
from tilewise.game import MOST_GUESSES, Position
from tilewise.game.move import Move
from tilewise.proof.tree.check import replay
from tilewise.tiles.feedback import GREEN, GREY, Row
from tilewise.tiles.spelling import SHORTEST_WORD, SIGNS, capitals, clean_word

_TILES_AND_TURN = re.compile(r"([bgy]+)([1-9][0-9]?)", re.IGNORECASE | re.ASCII)
_COMMENT = re.compile(r"(^|\s)#.*")


def recognises(text: str) -> bool:
    """Whether some cell holds tiles and a turn."""
    return any(
        len(cell) > SHORTEST_WORD and _TILES_AND_TURN.fullmatch(cell) for cell in text.split()
    )


def dump(position: Position, root: Move) -> str:
    """The file's text. Turns count the position's rows, which the format has no place for."""
    games = sorted(_cells(position, replay(position, root, word)) for word in position.answers)
    lines = []
    for above, cells in zip([[], *games], games, strict=False):
        repeated = next((i for i, old in enumerate(above) if old != cells[i]), 0)
        blanks = [" " * len(cell) for cell in cells[:repeated]]
        lines.append(" ".join(blanks + cells[repeated:]) + "\n")
    return "".join(lines)


def _cells(position: Position, rows: tuple[Row, ...]) -> list[str]:
    return [
        cell
        for turn, (word, tiles) in enumerate(rows, len(position.rows) + 1)
        for cell in (word, f"{tiles.replace(GREY, 'b').upper()}{turn}")
    ]


@dataclass
class _Draft:
    """A move while its branches are still being read."""

    guess: str = ""
    branches: dict[str, "_Draft"] = field(default_factory=dict)

    def finished(self) -> Move:
        return Move(self.guess, {tiles: rest.finished() for tiles, rest in self.branches.items()})


def parse(text: str) -> tuple[int, Move]:
    """The turn of the first move, and that move."""
    path: dict[int, _Draft] = {}  # the move at each turn of the latest line
    letters = "".join(set(text)) + SIGNS
    for number, line in enumerate(text.splitlines(), 1):
        if cells := _COMMENT.sub("", line).split():
            try:
                _add_line(path, list(_steps(cells, letters)))
            except InputError as error:
                raise InputError(f"Line {number}: {error}") from error
    if not path:
        raise InputError("It is empty.")
    return min(path), path[min(path)].finished()


def _steps(cells: list[str], letters: str) -> Iterator[tuple[str, str, int]]:
    """A line's guesses with their tiles and turns. A first guess left blank is empty."""
    if _TILES_AND_TURN.fullmatch(cells[0]):
        cells = ["", *cells]
    if len(cells) % 2:
        cells = [*cells, ""]
    for word, marks in zip(cells[::2], cells[1::2], strict=True):
        match = _TILES_AND_TURN.fullmatch(marks)
        if not match:
            found = quoted(marks) if marks else "nothing"
            raise InputError(
                f"{quoted(word)} needs tiles and a turn, as in BYBBG2, but has {found}."
            )
        yield word and clean_word(word, letters), match[1].lower().replace("b", GREY), int(match[2])


def _add_line(path: dict[int, _Draft], steps: list[tuple[str, str, int]]) -> None:
    # The turn numbers place a line, so it does not matter what has become of its spaces.
    first = steps[0][2]
    if not path:
        path[first] = _Draft()
    if first not in path:
        raise InputError(f"it starts at turn {first}, which the line above does not reach.")
    for turn in [turn for turn in path if turn > first]:
        del path[turn]
    last = first + len(steps) - 1
    if last > MOST_GUESSES:
        raise InputError(f"it is more than {MOST_GUESSES} guesses deep.")
    for turn, (word, tiles, stated_turn) in enumerate(steps, first):
        move = path[turn]
        move.guess = move.guess or word
        if not move.guess:
            raise InputError("it repeats a guess, but there is no line above.")
        if stated_turn != turn:
            raise InputError(f"turn {stated_turn} follows turn {turn - 1}.")
        if word and word != move.guess:
            raise InputError(
                f"it plays {capitals(word)} where another plays {capitals(move.guess)}."
            )
        if not len(tiles) == len(move.guess) == len(path[min(path)].guess):
            raise InputError("its words and tiles are not all of the tree's length.")
        if (set(tiles) == {GREEN}) != (turn == last):
            raise InputError("a line must end at its first row of greens.")
        if turn < last:
            path[turn + 1] = move.branches.setdefault(tiles, _Draft())
