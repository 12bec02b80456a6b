"""Results for other programs: JSON, CSV and chart files."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tilewise.base.errors import InputError
from tilewise.base.files import check_writable
from tilewise.base.results import Result
from tilewise.charts.charted import Charted
from tilewise.cli.options import Csv, Json, Plot
from tilewise.cli.output import print_json, print_plain

Shown = TypeVar("Shown", bound=Charted)

_FORMULA_STARTS = ("=", "+", "-", "@")


def print_csv(rows: Sequence[Mapping[str, Any]]) -> None:
    """Print rows under a header. A cell that a row lacks, or that holds None, is left empty."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    print_plain(text.getvalue())


def _cell(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    if not isinstance(value, str):
        return value
    # The writer would leave a carriage return unquoted, and what follows it would start a row.
    text = value.replace("\r", "\n")
    # A spreadsheet would run such text as a formula, unless an apostrophe comes first.
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


@dataclass(frozen=True)
class Format:
    """Whether a program will read the result. A bad choice is refused before any work."""

    json: Json = False
    csv: Csv = False

    def __post_init__(self) -> None:
        if self.json and self.csv:
            raise InputError("Choose one of --json and --csv.")

    def printed(self, result: Result, rows: Sequence[Mapping[str, Any]]) -> bool:
        """Print the result if it is for a program, and say whether it was."""
        if self.json:
            print_json(result.to_dict())
        elif self.csv:
            print_csv(rows)
        return self.json or self.csv


@dataclass(frozen=True)
class Output(Format):
    """Where a result with a table and a chart goes. A bad choice is refused before any work."""

    plot: Plot = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.plot is not None:
            from tilewise.charts.output import format_of

            format_of(self.plot)
            check_writable(self.plot)

    def deliver(
        self,
        result: Shown,
        rows: Sequence[Mapping[str, Any]],
        show: Callable[[Shown], None],
        **chart_options: bool,
    ) -> None:
        """Print the result, with `show` if it is for people, and write its chart if asked."""
        if not self.printed(result, rows):
            show(result)
        if self.plot is not None:
            result.plot(self.plot, **chart_options)
