"""Numbers, lists and users' text, as sentences show them."""

from collections.abc import Sequence

_LONGEST_QUOTE = 40


def quoted(text: str) -> str:
    """Users' text for a message: short, and with control characters made visible."""
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun, as in "1 tile" and "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def series(items: Sequence[str], conjunction: str = "and") -> str:
    """Items as a sentence lists them: A, B and C."""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def percent(chance: float) -> str:
    """A chance, never rounded to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 else f"{chance:.0%}"
