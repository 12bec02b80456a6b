"""The node of a strategy tree."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from tilewise.base.errors import InputError
from tilewise.tiles.feedback import Row, colour
from tilewise.tiles.grouping import by_tiles

Line = tuple[str, ...]
"""The guesses that a strategy plays against one answer, which is the last of them."""


@dataclass(frozen=True)
class Move:
    """A step of a strategy."""

    guess: str
    """The word to play."""
    branches: Mapping[str, "Move"] = field(default_factory=dict, repr=False, hash=False)
    """The move that follows each row of tiles. The winning row has none."""

    def __post_init__(self) -> None:
        # Sorted, so that equal strategies give equal files however they were found.
        vars(self)["branches"] = MappingProxyType(dict(sorted(self.branches.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.guess, dict(self.branches))


def move_of(lines: Iterable[Line], turn: int = 0) -> Move:
    """The strategy of lines that have had the same tiles before this turn."""
    first, *_ = lines = list(lines)
    later = defaultdict(list)
    for line in lines:
        if line[turn] != first[turn]:
            raise InputError(
                f"The lines {','.join(first)} and {','.join(line)} need different guesses "
                f"at turn {turn + 1}, although they have had the same tiles."
            )
        if line[turn] != line[-1]:
            later[colour(line[turn], line[-1])].append(line)
    return Move(first[turn], {tiles: move_of(rest, turn + 1) for tiles, rest in later.items()})


def groups(guess: str, answers: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The answers by the tiles that they give `guess`, in order of tiles, the win left out."""
    found = sorted(by_tiles(guess, tuple(answers)).items())
    return {tiles: tuple(group) for tiles, group in found if not Row(guess, tiles).won}
