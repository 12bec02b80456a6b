"""The checker. It plays each answer out by the plain rules, and is short enough to audit."""

from collections.abc import Sequence

from tilewise.base.errors import TilewiseError
from tilewise.game import Position
from tilewise.game.move import Move
from tilewise.tiles import rules
from tilewise.tiles.feedback import Row, colour


class VerifyError(TilewiseError):
    """A tree does not reach `answer` legally and in time, or its certificate fails, and then
    `answer` is empty. Exit status 1.
    """

    def __init__(self, message: str, answer: str = "") -> None:
        super().__init__(message)
        self.answer = answer


def replay(position: Position, root: Move, answer: str) -> tuple[Row, ...]:
    """The rows that the strategy plays from this position, up to and including the win."""
    rows = []
    move: Move | None = root
    while move:
        rows.append(Row(move.guess, colour(move.guess, answer)))
        if move.guess == answer:
            return tuple(rows)
        move = move.branches.get(rows[-1].tiles)
    raise _failure(position, answer, [*position.rows, *rows], "it has no next guess")


def check(position: Position, root: Move, answer: str) -> None:
    """Raise VerifyError unless the strategy wins against this answer legally and in time."""
    game, rows = position.game, list(position.rows)
    for row in replay(position, root, answer):
        reason = rules.violation(row.word, rows, game.mode)
        if row.word not in game.lexicon:
            reason = f"{game.capitals(row.word)} is not an allowed guess in {game.lexicon.name}"
        if len(rows) >= game.max_guesses:
            reason = f"it is not solved by guess {game.max_guesses}"
        if reason:
            raise _failure(position, answer, rows, reason)
        rows.append(row)


def _failure(position: Position, answer: str, rows: Sequence[Row], reason: str) -> VerifyError:
    played = f" after {' '.join(map(str, rows))}" if rows else ""
    shown = position.game.capitals(answer)
    return VerifyError(f"The tree fails on {shown}{played}: {reason}.", answer)
