"""A whole game in a few words: the sum behind its score, where it was lost, and text to share."""

from collections.abc import Sequence

from tilewise.advice.counts import left_after
from tilewise.advice.reasons import NOTABLE_RISK
from tilewise.advice.turns import Turn
from tilewise.base.wording import counted, percent
from tilewise.game import Game, Position
from tilewise.tiles.feedback import BETWEEN_BOARDS
from tilewise.tiles.keys import SQUARES

_IN_TROUBLE = 0.1  # a chance of losing
_AS_SQUARES = str.maketrans({**SQUARES, BETWEEN_BOARDS: " "})


def is_lost(last: Position) -> bool:
    """Whether the guesses ran out, even if the player went on to the answer."""
    return len(last.rows) >= last.game.max_guesses + last.won


def the_sum(par: float, turns: Sequence[Turn], last: Position) -> str:
    """From par to the score. The figures add up as they are rounded."""
    wasted, luck = sum(it.inaccuracy for it in turns), sum(it.luck for it in turns)
    score, par, wasted = round(par + wasted - luck, 2), round(par, 2), round(wasted, 2)
    saved = round(par + wasted - score, 2)
    choices = f"{wasted:.2f} for your choices"
    fortune = f"- {saved:.2f} for good luck" if saved > 0 else f"+ {-saved:z.2f} for bad luck"
    ending = counted(round(score), "guess", "guesses")
    if not last.over:
        ending = f"{score:.2f} guesses to expect"
    elif not last.won:
        ending = f"{score:.0f}, the score for a lost game"
    return f"Par {par:.2f} + {choices} {fortune if saved else '+ 0.00 for luck'} = {ending}."


def turning_point(turns: Sequence[Turn]) -> int:
    """Where a game was lost: the fault that added most risk, or else the tiles that brought it."""
    faults = [index for index, turn in enumerate(turns) if _is_to_blame(turn)]
    if faults:
        return max(faults, key=lambda index: turns[index].extra_lose_chance)
    troubled = (index for index, turn in enumerate(turns[1:]) if turn.lose_chance >= _IN_TROUBLE)
    return next(troubled, len(turns) - 1)


def _is_to_blame(turn: Turn) -> bool:
    return turn.extra_lose_chance >= NOTABLE_RISK and turn.verdict != "good"


def how_it_was_lost(turns: Sequence[Turn], index: int, game: Game) -> str:
    """The turning point in a sentence."""
    turn = turns[index]
    guess, best = game.capitals(turn.guess), game.capitals(turn.best)
    if not _is_to_blame(turn):
        return (
            f"No one guess is to blame for the loss: the tiles of guess {index + 1}, {guess}, "
            "left too many words for the guesses that remained."
        )
    return (
        f"Guess {index + 1} lost the game: after {guess} the chance of losing was "
        f"{percent(turn.lose_chance)}, and after {best} it would have been "
        f"{percent(turn.lose_chance - turn.extra_lose_chance)}."
    )


def to_share(turns: Sequence[Turn], last: Position, lost_at: int | None, footer: str) -> str:
    """The squares and the counts, with no word and no letter."""
    game = last.game
    score = "X" if is_lost(last) else len(turns) if last.won else "?"
    lines = [f"tilewise {score}/{game.max_guesses}{'' if game.mode == 'normal' else '*'}"]
    for turn in turns:
        left = left_after(turn.feedback, turn.remaining, turn.rare)
        squares = " ".join(turn.feedback.translate(_AS_SQUARES).split())
        lines.append(f"{squares} {left} left" if left else squares)
    if lost_at is not None:
        lines.append(f"Lost at guess {lost_at + 1}.")
    return "\n".join([*lines, footer])
