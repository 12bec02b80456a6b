"""Everything that tilewise raises or warns on purpose. Each message is fit to show a player."""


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


class NoFitError(TilewiseError):
    """The rows are well formed, but no allowed word fits them. Exit status 1."""


class TilewiseWarning(UserWarning):
    """Something is odd, and tilewise went on."""
