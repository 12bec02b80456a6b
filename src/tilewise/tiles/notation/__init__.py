"""Rows as people type them, and the squares that they share.

Words are left as they were typed, since only a game's own letters can tell what a capital I
stands for, or whether a digit belongs in a word.
"""

from tilewise.tiles.notation.marks import has_squares, is_tiles
from tilewise.tiles.notation.rows import parse_rows
from tilewise.tiles.notation.shares import Share, is_share_header, parse_share

__all__ = ["Share", "has_squares", "is_share_header", "is_tiles", "parse_rows", "parse_share"]
