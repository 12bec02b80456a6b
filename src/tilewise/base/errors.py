"""Everything that tilewise raises or warns on purpose. Each message is fit to show a player."""

from tilewise.base.messages import Mend, Message, Spelling
from tilewise.base.results import Result


class TilewiseError(Message):
    """The base of tilewise's own errors. `cause` is the message without advice on `options`."""


class InputError(TilewiseError, ValueError):
    """Something given cannot be used as it stands. The command line exits with status 2."""


class RowError(InputError):
    """A row or a word is malformed."""


class FileError(InputError):
    """A file or download cannot be read, understood or written."""


class LimitError(InputError):
    """The input is past a stated limit."""


class Correction(Result):
    """Other tiles for one row, with which more words would fit."""

    index: int
    """The row, from 0."""
    word: str
    """The row's guess."""
    tiles: str
    """The tiles that it may really have had."""
    remaining: int
    """How many likely words would then fit."""
    rare: int
    """How many other allowed words would."""

    def __str__(self) -> str:
        return f"{self.word}={self.tiles}"


class NoFitError(TilewiseError):
    """The rows are well formed, but no allowed word fits them. Exit status 1.

    `reason` says why, `rows` are the indexes of the rows that clash, and `letter` is the one
    that they clash over, if any. `corrections` come likeliest first.
    """

    def __init__(
        self,
        reason: str,
        *mends: Mend,
        rows: tuple[int, ...] = (),
        letter: str | None = None,
        corrections: tuple[Correction, ...] = (),
        cause: str | None = None,
    ) -> None:
        # A `reason` quotes the rows as they are typed. The `cause` is for those who see tiles.
        super().__init__(cause or reason, *mends)
        self.reason = reason
        self.rows = rows
        self.letter = letter
        self.corrections = corrections

    def worded(self, spell: Spelling) -> str:
        offers = " or ".join(f"{fix} (row {fix.index + 1})" for fix in self.corrections[:3])
        mends = [mend.worded(spell) for mend in self.mends]
        return " ".join([self.reason, *mends, *[f"Did you mean {offers}?"] * bool(offers)])


class TilewiseWarning(Message, UserWarning):
    """Something is odd, and tilewise went on."""
