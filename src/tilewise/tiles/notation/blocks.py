"""The grid that Quordle and its like share: blocks of boards that stand two abreast."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from tilewise.base.errors import LimitError, RowError
from tilewise.tiles.feedback import BETWEEN_BOARDS, is_win
from tilewise.tiles.rules import MOST_BOARDS, usual_cap

ABREAST = 2

Lines = dict[int, list[str]]
"""The tiles of each run of squares, by the number of its line."""


def on_boards(lines: Lines, expected: int | None = None) -> tuple[str, ...]:
    """Each guess's tiles on all boards. The game's name may have said how many to expect."""
    boards = list(islice(chain.from_iterable(_blocks(lines, expected)), MOST_BOARDS + 1))
    if len(boards) > MOST_BOARDS:
        raise LimitError(f"The share text has more boards than the limit of {MOST_BOARDS}.")
    if expected not in (None, len(boards)):
        raise RowError(
            f"The game has {expected} boards, but the squares make {len(boards)}. "
            "Paste the whole text, with its line breaks."
        )
    height = max(map(len, boards))
    for number, board in enumerate(boards, 1):
        if not board or (len(board) < height and not is_win(board[-1])):
            raise RowError(f"Board {number} of the share text stops before it is won.")
    return tuple(map(BETWEEN_BOARDS.join, zip_longest(*boards, fillvalue="")))


def _blocks(lines: Lines, expected: int | None) -> Iterator[list[list[str]]]:
    """A block ends when its boards are won, or at an empty line, or after the last guess."""
    end = max(lines)
    double_spaced = all(number + 1 not in lines for number in lines)
    block: list[list[str]] = [[] for _ in range(ABREAST)]
    for number, runs in lines.items():
        for start in range(0, len(runs), ABREAST):
            row, playing = runs[start : start + ABREAST], _unwon(block)
            # A board that is won is either padded or left out.
            for board, tiles in zip(block if row[1:] else playing, row, strict=False):
                if any(board is other for other in playing):
                    board.append(tiles)
            last = start + ABREAST >= len(runs) and number + 1 not in lines
            gap = last and (not double_spaced or number == end)
            spent = expected and max(map(len, block)) == usual_cap(expected)
            if gap or spent or not _unwon(block):
                yield block
                block = [[] for _ in range(ABREAST)]


def _unwon(boards: list[list[str]]) -> list[list[str]]:
    return [board for board in boards if not (board and is_win(board[-1]))]
