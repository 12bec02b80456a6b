"""Rows for several boards, whose tiles stand between slashes: `crane=..y..//g....`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tilewise.base.errors import Correction, NoFitError, RowError
from tilewise.base.wording import counted
from tilewise.tiles.feedback import BETWEEN_BOARDS, Row


def tiles_by_board(row: Row) -> list[str]:
    """Each board's tiles. A board that was won earlier has none."""
    return row.tiles.split(BETWEEN_BOARDS)


def joined(word: str, tiles: Iterable[str]) -> Row:
    """The row in which each board got these tiles."""
    return Row(word, BETWEEN_BOARDS.join(tiles))


def for_every_board(row: Row, won: Sequence[bool]) -> Row:
    """The row with a place for each board, if it left out those that were `won` before it."""
    given = tiles_by_board(row)
    if len(given) == won.count(False) and all(given):
        given = ["" if done else given.pop(0) for done in won]
    if len(given) != len(won):
        raise RowError(
            f"It has tiles for {counted(len(given), 'board')}, but the game has {len(won)}."
        )
    for number, (tiles, done) in enumerate(zip(given, won, strict=True), 1):
        if tiles and done:
            raise RowError(f"Board {number} is already won, so leave its tiles out.")
        if not tiles and not done:
            raise RowError(f"Board {number} is not won yet, so it needs tiles.")
    return joined(row.word, given)


def boards_in(rows: Sequence[Row]) -> int:
    """How many boards these rows are for. The first has tiles for all of them."""
    return len(tiles_by_board(rows[0])) if rows else 1


def in_rows(fixes: Iterable[Correction], board: int, rows: Sequence[Row]) -> Iterator[Correction]:
    """One board's corrections, each as a whole row of the game."""
    for fix in fixes:
        tiles = tiles_by_board(rows[fix.index])
        # To take back a win would leave the later rows without tiles for this board.
        if fix.index == len(rows) - 1 or not Row(fix.word, tiles[board]).won:
            tiles[board] = fix.tiles
            yield replace(fix, tiles=joined(fix.word, tiles).tiles)


def on_board(error: NoFitError, board: int, rows: Sequence[Row]) -> NoFitError:
    """One board's error, as the whole game's."""
    return NoFitError(
        f"Board {board + 1}: {error.reason}",
        *error.mends,
        rows=error.rows,
        letter=error.letter,
        corrections=tuple(in_rows(error.corrections, board, rows)),
        cause=f"Board {board + 1}: {error.cause}",
    )
