"""`solve`: the best strategy from a position, with proof."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.base.messages import Mend
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node
from tilewise.game import Game, Position, any_position, position_of
from tilewise.game.move import Line
from tilewise.game.openers import Openers
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.proof.certify import certify, require_certifiable
from tilewise.proof.claim import claim_of
from tilewise.proof.paths import require_writable
from tilewise.proof.solution import (
    OBJECTIVES,
    Interrupted,
    Objective,
    Solution,
    not_allowed,
    unsolvable,
)
from tilewise.proof.tree.chances import weighted_mean, weights_of


def solve(
    where: Game | Position,
    *,
    openers: Iterable[str] = (),
    objective: Objective = "total",
    familiar: bool = False,
    weighted: bool | None = None,
    target: str | None = None,
    certificate: StrPath | None = None,
    threads: int | None = None,
    memory: float | None = None,
) -> Solution:
    """Search for a strategy that wins in time against every listed answer.

    The `objective` "total" asks for the least total of guesses, "win" for any such strategy, and
    "worst" for the least cap that can be kept and then the least total under it.
    The `openers` are played first, in order, for as long as the mode allows them.
    With `familiar`, every other guess is an everyday word or can still be the answer.
    With `weighted`, the least mean under the list's own chances takes the place of the least
    total. Left out, it warns where a list's frequencies go unused.
    `certificate` is a file for the evidence that no strategy does better, which `verify` checks.
    `memory` is a ceiling for the memo in megabytes; a full memo only costs time.

    On Absurdle it finds a shortest game, which must end on `target` if one is given.
    """
    start = any_position(where)
    _require_sense(start.game, objective, familiar, bool(weighted), target)
    if certificate is not None:
        require_certifiable(start, objective, familiar, bool(weighted))
        require_writable(certificate, start)
    if start.game.absurdle:
        from tilewise.proof.absurdle import shortest_game

        return shortest_game(start, Openers.of(start, openers), target)
    position = position_of(where)
    given, lexicon = Openers.of(position, openers), position.game.lexicon
    # A built-in list's chances are no `dict`. They are this project's estimate, and not the user's.
    if weighted is None and isinstance(lexicon.weights, dict) and lexicon.weights:
        warn(
            "The list's frequencies are ignored here: every answer counts the same.",
            Mend("To use them, add {weighted}.", weighted=True),
        )
    weights = weights_of(position) if weighted else None
    everyday = vocabulary(lexicon).everyday if familiar else None
    claim = claim_of(position, objective, given.words, everyday=everyday, weights=weights)
    node = Node.of(position)
    if everyday is not None:
        node = node.probing_with(node.spellings.indexes(everyday))
    # The weighted search is slow to see that a game is lost, so it waits for a first win.
    uneven = weights if weights and len(set(weights.values())) > 1 else None
    any_win = objective == "win" or bool(uneven)
    searches = (
        Search(capped, threads=threads, memory=memory, any_win=any_win)
        for capped in _caps_to_try(node, objective)
    )
    solution = _solution(unsolvable(position, objective, claim), position, searches, given, uneven)
    if certificate is not None:
        certify(solution, certificate)
    return solution


def _require_sense(
    game: Game, objective: Objective, familiar: bool, weighted: bool, target: str | None
) -> None:
    if objective not in OBJECTIVES:
        raise InputError(f"Unknown objective {objective!r}. Choose from {', '.join(OBJECTIVES)}.")
    if game.absurdle and (objective != "total" or familiar or weighted):
        raise InputError("Absurdle has one objective, the shortest game with any allowed words.")
    if target is not None and not game.absurdle:
        raise InputError(
            "A target is for Absurdle, whose host dodges.", Mend("Add {absurdle}.", absurdle=True)
        )
    if weighted and objective == "win":
        raise InputError("Whether every game can be won does not depend on the answers' chances.")


def _solution(
    none: Solution,
    position: Position,
    searches: Iterable[Search],
    given: Openers,
    weights: dict[str, float] | None,
) -> Solution:
    """What the first search to win every game finds."""
    for search in searches:
        if position.won:
            return replace(none, solvable=True, total=0, mean=0.0, worst=0)
        try:
            lines = _strategy(search, given) if position.answers else None
            if lines and weights:
                from tilewise.proof.weighted import weighted_lines

                lines = weighted_lines(search.node, weights, given)
        except KeyboardInterrupt:
            raise Interrupted(_so_far(none, search)) from None
        if lines:
            refused = not_allowed(position, given, lines)
            found = _costing(none, lines[0][0], sum(map(len, lines)))
            return replace(
                found,
                _plan=(position, lines),
                mean=weighted_mean(lines, weights) if weights else found.mean,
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
    found = () if search.any_win else search.best_so_far()
    unproved = replace(none, solvable=None, proven=False)
    return _costing(unproved, *found[0]) if found else unproved
