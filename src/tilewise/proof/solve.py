"""`solve`: the best strategy from a position, with proof."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.messages import Mend
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node
from tilewise.game import Game, Position, any_position, position_of
from tilewise.game.move import Line
from tilewise.game.openers import Openers
from tilewise.proof.solution import OBJECTIVES, Interrupted, Objective, Solution, not_allowed


def solve(
    where: Game | Position,
    *,
    openers: Iterable[str] = (),
    objective: Objective = "total",
    target: str | None = None,
    threads: int | None = None,
    memory: float | None = None,
) -> Solution:
    """Search for a strategy that wins in time against every listed answer. Weights play no part.

    The `objective` "total" asks for the least total of guesses, "win" for any such strategy, and
    "worst" for the least cap that can be kept and then the least total under it.
    The `openers` are played first, in order, for as long as the mode allows them.
    `memory` is a ceiling for the memo in megabytes; a full memo only costs time.

    On Absurdle it finds a shortest game, which must end on `target` if one is given.
    """
    if objective not in OBJECTIVES:
        raise InputError(f"Unknown objective {objective!r}. Choose from {', '.join(OBJECTIVES)}.")
    if (start := any_position(where)).game.absurdle:
        from tilewise.proof.absurdle import shortest_game

        if objective != "total":
            raise InputError("Absurdle has one objective, the shortest game.")
        return shortest_game(start, Openers.of(start, openers), target)
    if target is not None:
        raise InputError(
            "A target is for Absurdle, whose host dodges.", Mend("Add {absurdle}.", absurdle=True)
        )
    position = position_of(where)
    given = Openers.of(position, openers)
    if isinstance(weights := position.game.lexicon.weights, dict) and weights:
        warn("The list's frequencies are ignored here: every answer counts the same.")
    none = Solution(
        solvable=False,
        guess=None,
        total=None,
        mean=None,
        answers=len(position.answers),
        proven=True,
        objective=objective,
    )
    for node in _caps_to_try(Node.of(position), objective):
        search = Search(node, threads=threads, memory=memory, any_win=objective == "win")
        if position.won:
            return replace(none, solvable=True, total=0, mean=0.0, worst=0)
        try:
            lines = _strategy(search, given) if position.answers else None
        except KeyboardInterrupt:
            raise Interrupted(_so_far(none, search)) from None
        if lines:
            refused = not_allowed(position, given, lines)
            return replace(
                _costing(none, lines[0][0], sum(map(len, lines))),
                _plan=(position, lines),
                worst=max(map(len, lines)),
                proven=not refused,
                not_allowed=refused,
            )
    return none


def _caps_to_try(node: Node, objective: Objective) -> Iterator[Node]:
    """A cap that cannot be kept is quick to refute, so the least is sought from below."""
    if objective == "worst":
        # One guess can win only a single answer.
        for left in range(min(2, len(node.answers)), node.guesses_left):
            yield replace(node, guesses_left=left)
    yield node


def _strategy(search: Search, given: Openers) -> list[Line] | None:
    if given.words:
        return search.strategy(given)
    best = search.best().totals
    return search.strategy(Openers((best[0][0],))) if best else None


def _costing(none: Solution, guess: str, total: int) -> Solution:
    return replace(none, solvable=True, guess=guess, total=total, mean=total / none.answers)


def _so_far(none: Solution, search: Search) -> Solution:
    found = search.best_so_far() if none.objective != "win" else ()
    unproved = replace(none, solvable=None, proven=False)
    return _costing(unproved, *found[0]) if found else unproved
