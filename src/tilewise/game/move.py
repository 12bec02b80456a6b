"""The node of a strategy tree."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from tilewise.tiles.feedback import colour


@dataclass(frozen=True)
class Move:
    """A guess, and the move that follows each row of tiles. The winning row has none."""

    guess: str
    branches: Mapping[str, "Move"] = field(default_factory=dict, repr=False, hash=False)

    def __post_init__(self) -> None:
        # Sorted, so that equal strategies give equal files however they were found.
        vars(self)["branches"] = MappingProxyType(dict(sorted(self.branches.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.guess, dict(self.branches))


def groups(guess: str, answers: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The answers by the tiles that they give `guess`, in order of tiles, the win left out."""
    by_tiles = defaultdict(list)
    for answer in answers:
        if answer != guess:
            by_tiles[colour(guess, answer)].append(answer)
    return {tiles: tuple(by_tiles[tiles]) for tiles in sorted(by_tiles)}
