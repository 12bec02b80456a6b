"""Everything that tilewise raises or warns on purpose. Each message is fit to show a player."""

from dataclasses import dataclass


class TilewiseError(Exception):
    """The base of all of tilewise's own errors."""


class InputError(TilewiseError, ValueError):
    """Something given cannot be used as it stands. The command line exits with status 2."""


class RowError(InputError):
    """A row or a word is malformed."""


class FileError(InputError):
    """A file or download cannot be read, understood or written."""


class LimitError(InputError):
    """The input is past a stated limit."""


@dataclass(frozen=True)
class Correction:
    """Other tiles for the row at `index` (from 0), after which `remaining` words would fit."""

    index: int
    word: str
    tiles: str
    remaining: int

    def __str__(self) -> str:
        return f"{self.word}={self.tiles}"


class NoFitError(TilewiseError):
    """The rows are well formed, but no allowed word fits them. Exit status 1.

    `reason` says why, `rows` are the indexes of the rows that clash, and `letter` is the one
    that they clash over, if any. `corrections` come likeliest first. `plain` is the reason for
    a player who sees the rows as tiles, and never typed them.
    """

    def __init__(
        self,
        reason: str,
        rows: tuple[int, ...] = (),
        letter: str | None = None,
        corrections: tuple[Correction, ...] = (),
        plain: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rows = rows
        self.letter = letter
        self.corrections = corrections
        self.plain = plain or reason

    def __str__(self) -> str:
        offers = " or ".join(f"{fix} (row {fix.index + 1})" for fix in self.corrections[:3])
        return f"{self.reason} Did you mean {offers}?" if offers else self.reason


class TilewiseWarning(UserWarning):
    """Something is odd, and tilewise went on."""
