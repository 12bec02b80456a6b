"""What a guess does to the words that are left: the facts behind advice and verdicts."""

import heapq
import math
from collections import Counter
from collections.abc import Set
from dataclasses import replace
from typing import Any, NamedTuple

from tilewise.advice.chances import likeliest_first, weights_in
from tilewise.base.results import Result
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.tiles.grouping import by_tiles

_MOST_GROUPS_SHOWN, _MOST_EXAMPLES = 12, 4


class Split(Result):
    """The groups that a guess makes of the likely words or, if none fits, of the rare ones."""

    letters: tuple[str, ...]
    """The letters that it tests: those that some of the words have and some lack."""
    groups: int
    """How many different rows of tiles the words give it."""
    largest: int
    """The most words that it can leave."""
    average: float
    """How many it leaves on average. A win leaves none."""
    sizes: tuple[int, ...]
    """How many words each group has, largest first."""
    examples: tuple[tuple[str, ...], ...]
    """Up to four of the likeliest words in each of the twelve largest groups."""


class Effect(NamedTuple):
    """What a guess does, as far as that can be told without a search."""

    split: Split
    """Of several boards, on that where it can leave most, but with the letters of all."""
    left: float
    """The likely words that it leaves on average, on all boards together."""
    win_now: float
    """The chance that it wins a board."""
    win_next: float | None
    """The chance of having won once the likeliest word has followed it, on the last open board."""


def effect_of(guess: str, position: Position, past: Set[str]) -> Effect:
    """What a guess does in a game that is not yet won."""
    boards = Counter(position.open_boards)
    each = [(_on_one_board(guess, board, past), copies) for board, copies in boards.items()]
    if boards.total() == 1:
        return each[0][0]
    splits = [effect.split for effect, _ in each]
    tested = (it for it in dict.fromkeys(guess) if any(it in split.letters for split in splits))
    return Effect(
        split=replace(max(splits, key=lambda split: split.largest), letters=tuple(tested)),
        left=sum(effect.left * copies for effect, copies in each),
        win_now=min(1.0, sum(effect.win_now * copies for effect, copies in each)),
        win_next=None,
    )


def _on_one_board(guess: str, board: Position, past: Set[str]) -> Effect:
    weights, counted = weights_in(board, past), set(board.candidates)
    total, groups = math.fsum(weights.values()), list(by_tiles(guess, weights).values())
    likely = [[word for word in group if word in counted] for group in groups]
    left = math.fsum(
        len(words) * sum(map(weights.__getitem__, group))
        for words, group in zip(likely, groups, strict=True)
        if group != [guess]
    )
    likely = sorted(filter(None, likely), key=len, reverse=True) or [[*board.candidates]]
    lexicon = board.game.lexicon
    order, offensive = likeliest_first(lexicon, weights), vocabulary(lexicon).offensive
    split = Split(
        letters=_letters_tested(guess, likely if len(counted) > 1 else groups),
        groups=len(likely),
        largest=len(likely[0]),
        average=left / total,
        sizes=tuple(map(len, likely)),
        examples=tuple(
            tuple(heapq.nsmallest(_MOST_EXAMPLES, (w for w in words if w not in offensive), order))
            for words in likely[:_MOST_GROUPS_SHOWN]
        ),
    )
    soon = math.fsum(max(map(weights.__getitem__, group)) for group in groups)
    return Effect(split, split.average, weights.get(guess, 0) / total, soon / total)


def _letters_tested(guess: str, groups: list[list[str]]) -> tuple[str, ...]:
    return tuple(
        letter
        for letter in dict.fromkeys(guess)
        if len({min(words[0].count(letter), guess.count(letter)) for words in groups}) > 1
    )


def flat_row(result: Result) -> dict[str, Any]:
    """A result as a row of a table, in which each figure of a part has its own column."""
    row: dict[str, Any] = {}
    for name, value in result.to_dict().items():
        nested = isinstance(value, dict)
        row |= {f"{name}_{key}": it for key, it in value.items()} if nested else {name: value}
    return {name: value for name, value in row.items() if not name.endswith(("sizes", "examples"))}
