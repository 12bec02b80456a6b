"""The choice of JSON or CSV, for results that have a table but no chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tilewise.cli.export import print_csv
from tilewise.cli.options import Csv, Json
from tilewise.cli.output import print_json
from tilewise.errors import InputError
from tilewise.results import Result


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
