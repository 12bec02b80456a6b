"""A whole game in a few words: the sum behind its score, where it was lost, and text to share."""

from collections.abc import Sequence, Set

from tilewise.advice.chances import weights_in
from tilewise.advice.counts import LIKELY_AND_RARE, left_after
from tilewise.advice.reasons import NOTABLE_RISK
from tilewise.advice.traps import worst_trap
from tilewise.advice.turns import Turn
from tilewise.base.wording import percent
from tilewise.game import Position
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
    choices = f"added {wasted:.2f}" if wasted else "added nothing"
    fortune = f"good luck took off {saved:.2f}" if saved > 0 else f"bad luck added {-saved:.2f}"
    ending = f"so you took {score:.0f}"
    if not last.over:
        ending = f"so expect {score:.2f} in all"
    elif not last.won:
        ending = f"which makes {score:.0f}: the score of a lost game"
    return (
        f"Par, an expert's average, is {par:.2f} guesses. Your choices {choices} and "
        f"{fortune if saved else 'luck changed nothing'}, {ending}."
    )


def key_to(turns: Sequence[Turn], vocabulary: str) -> str:
    """What a reader needs to know of these turns' figures."""
    sentences = [
        f"The expert plays {vocabulary}, and does not know the answer.",
        "Skill and luck are out of 99, and a luck of 50 is average.",
    ]
    if any(not turn.skill for turn in turns):
        sentences.append("Skill is 0 for a wasted turn, or for a needless risk of losing.")
    if any(turn.rare for turn in turns):
        sentences.append(LIKELY_AND_RARE)
    return " ".join(sentences)


def turning_point(turns: Sequence[Turn]) -> int:
    """Where a game was lost: the fault that added most risk, or else the tiles that brought it."""
    faults = [index for index, turn in enumerate(turns) if _is_to_blame(turn)]
    if faults:
        return max(faults, key=lambda index: turns[index].extra_lose_chance)
    troubled = (index for index, turn in enumerate(turns[1:]) if turn.lose_chance >= _IN_TROUBLE)
    return next(troubled, len(turns) - 1)


def _is_to_blame(turn: Turn) -> bool:
    return turn.extra_lose_chance >= NOTABLE_RISK and turn.verdict != "good"


def how_it_was_lost(turn: Turn, before: Position, after: Position, past: Set[str]) -> str:
    """The turning point, with the trap that it led into."""
    guess = f"{len(after.rows)}, {before.game.capitals(turn.guess)},"
    trap = None
    if len(before.open_boards) == len(after.open_boards) == 1:
        trap = worst_trap(*before.open_boards, turn.guess, weights_in(*after.open_boards, past))
    if not _is_to_blame(turn):
        led = f"into a trap: {trap}" if trap else "to more words than there were guesses for"
        return f"No one guess is to blame for the loss. The tiles of guess {guess} led {led}."
    did = f"walked into the trap that lost the game: {trap}" if trap else "lost the game"
    return (
        f"Guess {guess} {did}. {before.game.capitals(turn.best)} would have cut the chance of "
        f"losing from {percent(turn.lose_chance)} to "
        f"{percent(max(0, turn.lose_chance - turn.extra_lose_chance))}."
    )


def to_share(turns: Sequence[Turn], last: Position, footer: str) -> str:
    """The squares and the counts, with no word and no letter."""
    game = last.game
    score = "X" if is_lost(last) else len(turns) if last.won else "?"
    lines = [f"tilewise {score}/{game.max_guesses}{'' if game.mode == 'normal' else '*'}"]
    for turn in turns:
        left = left_after(turn.feedback, turn.remaining, turn.rare)
        squares = " ".join(turn.feedback.translate(_AS_SQUARES).split())
        lines.append(f"{squares} {left} left" if left else squares)
    return "\n".join([*lines, footer])
