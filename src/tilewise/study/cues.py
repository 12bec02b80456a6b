"""What a rule of a plan can ask of the first row: things that a player sees at a glance."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tilewise.base.wording import series
from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row

USUAL_RULES, MOST_RULES = 6, 12
_MOST_LIT, _MOST_OPTIONAL = 3, 2


class Cue(NamedTuple):
    """The `lit` letters light up, the `optional` ones may, and all others stay grey."""

    lit: str
    optional: str = ""
    colour: str | None = None
    """The tile that every lit letter gets, where that matters."""

    @property
    def details(self) -> int:
        """How much there is to remember beyond the lit letters."""
        return len(self.optional) + bool(self.colour)

    def worded(self, capitals: Callable[[str], str]) -> str:
        """The cue as the start of a sentence."""
        optional = series(capitals(self.optional), "or") if self.optional else ""
        if not self.lit:
            return f"Nothing lights up, or only {optional}" if optional else "Nothing lights up"
        text = f"Only {series(capitals(self.lit))} light{'s' * (len(self.lit) == 1)} up"
        # Not by the colours' names, which high contrast changes.
        if self.colour:
            text += f", in the {'right' if self.colour == GREEN else 'wrong'} place"
            text += "s" * (len(self.lit) > 1)
        return f"{text}, and perhaps {optional}" if optional else text


def cues_for(rows: Sequence[Row]) -> dict[Cue, list[int]]:
    """Every cue that is simple enough, with the indexes of the rows that it covers."""
    covered: dict[Cue, list[int]] = {}
    for at, row in enumerate(rows):
        for cue in _cues_of(row):
            covered.setdefault(cue, []).append(at)
    return covered


def _cues_of(row: Row) -> Iterator[Cue]:
    letters = "".join(dict.fromkeys(row.word))
    shown = {(letter, tile) for letter, tile in zip(*row, strict=True) if tile != GREY}
    lighting = {letter for letter, _ in shown}
    for count in range(_MOST_OPTIONAL + 1):
        for optional in map("".join, combinations(letters, count)):
            lit = "".join(c for c in letters if c in lighting and c not in optional)
            if len(lit) > _MOST_LIT:
                continue
            yield Cue(lit, optional)
            # A colour and optional letters together are too much to remember.
            if not optional and {tile for _, tile in shown} in ({GREEN}, {YELLOW}):
                yield Cue(lit, colour=next(iter(shown))[1])
