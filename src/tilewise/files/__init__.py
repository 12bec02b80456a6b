"""Users' files: from a path, standard input or a URL to bytes, text, JSON or tables of cells."""

from tilewise.files.cells import Cell, Table
from tilewise.files.documents import Document, Origin, fetch, read_json, read_text
from tilewise.files.tables import read_tables

__all__ = ["Cell", "Document", "Origin", "Table", "fetch", "read_json", "read_tables", "read_text"]
