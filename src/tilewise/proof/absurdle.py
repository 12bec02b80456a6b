"""`solve` against Absurdle's host, whose replies are known, so that a strategy is one line."""

from collections.abc import Sequence
from dataclasses import replace

from tilewise.base.errors import InputError
from tilewise.engine.absurdle.search import shortest_line
from tilewise.engine.node import Node
from tilewise.game import Position
from tilewise.game.openers import Openers
from tilewise.proof.claim import claim_of
from tilewise.proof.solution import Interrupted, Solution, not_allowed, unsolvable

_FIRST_BUDGET = 3e8  # enough to find some line to a target, which Ctrl-C can then show


def shortest_game(start: Position, openers: Openers, target: str | None) -> Solution:
    """The fewest guesses that win, with `target` as the last if it is given."""
    game = start.game
    if target is not None and (target := game.word(target)) not in start.answers:
        raise InputError(f"{game.capitals(target)} is not among the listed answers that are left.")
    position, played = start, tuple[str, ...]()
    while not position.won and (word := openers.after(position.rows[len(start.rows) :])):
        position, played = position.play(word), (*played, word)

    none = unsolvable(start, "total", claim_of(start, "shortest", openers.words, target=target))

    def solution(rest: Sequence[str] | None, *, proven: bool = True) -> Solution:
        if rest is None:
            return none if proven else replace(none, solvable=None, proven=False)
        line = (*played, *rest)
        refused = not_allowed(start, openers, [line])
        return replace(
            none,
            solvable=True,
            guess=next(iter(line), None),
            total=len(line),
            mean=float(len(line)),
            proven=proven and not refused,
            worst=len(line),
            not_allowed=refused,
            line=line,
        )

    in_reach = target is None or target in position.answers
    if not in_reach or not position.answers or len(played) > start.guesses_left:
        return solution(None)
    if position.won:
        return solution(())
    node, best = Node.of(position), tuple[str, ...]()
    try:
        best, proven = shortest_line(node, target, _FIRST_BUDGET)
        if not proven:
            left = len(best) - 1 if best else node.guesses_left
            best = shortest_line(replace(node, guesses_left=left), target).words or best
    except KeyboardInterrupt:
        raise Interrupted(solution(best or None, proven=False)) from None
    return solution(best or None)
