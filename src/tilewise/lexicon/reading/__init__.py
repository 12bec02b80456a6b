"""Users' files: from a path, standard input or a URL to bytes, text, JSON or tables of cells."""

from tilewise.lexicon.reading.cells import Cell, Table
from tilewise.lexicon.reading.documents import Document, Origin, fetch, read_json, read_text
from tilewise.lexicon.reading.tables import read_tables

__all__ = ["Cell", "Document", "Origin", "Table", "fetch", "read_json", "read_tables", "read_text"]
