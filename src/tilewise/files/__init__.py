"""Users' files: from a path, standard input or a URL to bytes, text, JSON or sheets of cells."""

from tilewise.files.documents import Document, Origin, fetch, read_json
from tilewise.files.sheets import Headed, Sheet
from tilewise.files.tables import read_sheets

__all__ = [
    "Document",
    "Headed",
    "Origin",
    "Sheet",
    "fetch",
    "read_json",
    "read_sheets",
]
