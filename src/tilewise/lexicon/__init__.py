"""Word lists: the built-in ones, and users' own."""

from tilewise.lexicon.load import Source, load
from tilewise.lexicon.model import Lexicon

__all__ = ["Lexicon", "Source", "load"]
