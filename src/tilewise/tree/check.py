"""The checker. It plays each answer out by the plain rules, and is short enough to audit."""

from tilewise import rules
from tilewise.errors import TilewiseError
from tilewise.feedback import Row, colour
from tilewise.game import Position
from tilewise.tree.move import Move


class VerifyError(TilewiseError):
    """A tree does not reach `answer` legally and in time. Exit status 1."""

    def __init__(self, message: str, answer: str = "") -> None:
        super().__init__(message)
        self.answer = answer


def replay(position: Position, root: Move, answer: str) -> tuple[Row, ...]:
    """The rows that the strategy plays from this position, up to and including the win."""
    game, rows = position.game, list(position.rows)

    def failure(reason: str) -> VerifyError:
        played = f" after {' '.join(map(str, rows))}" if rows else ""
        return VerifyError(f"The tree fails on {game.capitals(answer)}{played}: {reason}.", answer)

    move: Move | None = root
    while move:
        if move.guess not in game.lexicon:
            word = game.capitals(move.guess)
            raise failure(f"{word} is not an allowed guess in {game.lexicon.name}")
        if violation := rules.violation(move.guess, rows, game.mode):
            raise failure(violation)
        if len(rows) >= game.max_guesses:
            raise failure(f"it is not solved by guess {game.max_guesses}")
        rows.append(Row(move.guess, colour(move.guess, answer)))
        if move.guess == answer:
            return tuple(rows[len(position.rows) :])
        move = move.branches.get(rows[-1].tiles)
    raise failure("it has no next guess")
