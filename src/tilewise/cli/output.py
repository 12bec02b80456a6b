"""Printing results, for people and for programs."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tilewise.base.messages import Message
from tilewise.cli.status import Status

Cell = str | Text | int | float | None

_GUTTER = "  "
_NARROWEST_WRAP = 16

# Markup is off so that users' text stays text. Style with rich.text.Text.
_LITERAL: dict[str, Any] = {"markup": False, "highlight": False, "emoji": False}

status = Status(Console(stderr=True, **_LITERAL))


class _Console(Console):
    """A console that never writes over the progress line."""

    def print(self, *objects: Any, **options: Any) -> None:
        if self.stderr:
            status.step_aside()
        else:
            status.end()
        super().print(*objects, **options)

    def on_broken_pipe(self) -> None:
        # Rich would exit with status 1, which here means that no word fits.
        raise BrokenPipeError


out = _Console(**_LITERAL)
err = _Console(stderr=True, **_LITERAL)


def print_plain(text: str) -> None:
    """Print text for a program to read, exactly as it is."""
    status.end()
    print(text, end="", flush=True)


def print_json(data: Mapping[str, Any]) -> None:
    """Print one JSON object."""
    print_plain(json.dumps(data, allow_nan=False) + "\n")


def worded(message: object) -> str:
    """An error or a warning, with the flags that would mend it."""
    return message.worded(_as_flag) if isinstance(message, Message) else str(message)


def _as_flag(option: str, value: object) -> str:
    if option == "day_first":
        return "--day-first or --month-first"
    flag = f"--{option.replace('_', '-')}"
    return flag if value is ... or value is True else f"{flag} {value}"


def print_warning(message: object) -> None:
    """Print a warning as one line on standard error."""
    err.print(Text.assemble(("Warning: ", "bold yellow"), worded(message)), soft_wrap=True)


def print_error(message: object) -> None:
    """Print an error on standard error."""
    status.end()
    err.print(Text.assemble(("Error: ", "bold red"), worded(message)), soft_wrap=True)


def print_note(message: str) -> None:
    """Print a remark that matters less than the result beside it."""
    out.print(Text(message, "dim"))


def print_table(headers: Iterable[str], rows: Iterable[Iterable[Cell]]) -> None:
    """Print a short table: no rules, a bold header, and numbers to the right.

    A header that starts with `>` aligns its column to the right, as columns of numbers are by
    themselves. Floats get three decimals, and None is left blank.
    """
    columns = [_column(header, cells) for header, *cells in zip(headers, *rows, strict=True)]
    indent = sum(column[0].cell_len + len(_GUTTER) for column in columns[:-1])
    lines = []
    for *cells, last in zip(*columns, strict=True):
        last.rstrip()
        room = out.width - indent
        # Only the last column wraps, and only where it has room enough to be read.
        first, *more = last.wrap(out, room) if _NARROWEST_WRAP <= room < last.cell_len else [last]
        lines.append(Text(_GUTTER).join([*cells, first]))
        lines += [Text.assemble(" " * indent, part) for part in more]
    for line in lines:
        line.rstrip()
    out.print(Text("\n").join(lines), soft_wrap=True)


def _column(header: str, cells: list[Cell]) -> list[Text]:
    numeric = header.startswith(">") or any(isinstance(cell, int | float) for cell in cells)
    texts = [Text(header.removeprefix(">"), "bold"), *map(_text, cells)]
    width = max(cell_len(text.plain) for text in texts)
    gaps = [" " * (width - cell_len(text.plain)) for text in texts]
    return [
        Text.assemble(gap, text) if numeric else Text.assemble(text, gap)
        for text, gap in zip(texts, gaps, strict=True)
    ]


def _text(cell: Cell) -> Text:
    if isinstance(cell, float):
        return Text(f"{cell:,.3f}")
    if isinstance(cell, int):
        return Text(f"{cell:,}")
    return cell if isinstance(cell, Text) else Text(cell or "")
