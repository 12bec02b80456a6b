"""The verdict on one guess in a drill."""

from tilewise.advice.causes import Reason
from tilewise.advice.preferences import Preferences
from tilewise.advice.reasons import reason
from tilewise.advice.splits import effect_of
from tilewise.advice.turns import Turn, graded, judged
from tilewise.advice.verdicts import GOOD, Verdict
from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.coaching.marks import mark_of
from tilewise.game import Position
from tilewise.game.corrections import advice_to_fold
from tilewise.game.practice import refusal


class Attempt(Result):
    """A guess in a drill, judged as a review would judge it."""

    guess: str
    """The word that was tried."""
    best: str
    """The best guess. It is the tried one, if none is better."""
    verdict: Verdict
    """As in a review's turn."""
    label: str
    """The verdict as a screen shows it."""
    passed: bool
    """Whether the verdict is `best` or `good`."""
    inaccuracy: float
    """How many guesses longer the game would last on average than after the best guess."""
    reason: Reason | None
    """Why it is not the best guess, or None if it is."""
    explanation: str
    """The words that fit, and the reason in a sentence; or what a best guess does."""
    comparison: str | None
    """In the player's own position, a sentence that sets the guess beside the one played then."""


def attempt_in(position: Position, wanted: Preferences, guess: str, played: str | None) -> Attempt:
    """The verdict on a guess, set beside the word that was once `played` here, if any was."""
    game = position.game
    if position.over:
        raise InputError("The game is over, so there is no guess to judge.")
    if why := refusal(position, guess):
        raise InputError(f"{why}.", *advice_to_fold(game.word(guess), game.lexicon))
    turn = turn_in(position, wanted, guess)
    mark = mark_of(position, turn)
    explanation = mark.explanation
    if not turn.reason:
        does = reason(position, effect_of(turn.guess, position, wanted.past), turn.lose_chance)
        explanation = f"{turn.explanation} {does}" if turn.before > 1 else turn.explanation
    earlier = turn_in(position, wanted, played) if played else None
    return Attempt(
        guess=turn.guess,
        best=turn.best,
        verdict=turn.verdict,
        label=turn.label,
        passed=mark.sound,
        inaccuracy=turn.inaccuracy,
        reason=turn.reason,
        explanation=explanation,
        comparison=_comparison(position, turn, earlier) if earlier else None,
    )


def turn_in(position: Position, wanted: Preferences, guess: str) -> Turn:
    """A guess as a review judges it. The tiles and the luck are made up, and mean nothing."""
    word, objection = position.game.word(guess), position.objection(guess)
    with progress.watch(None):
        now = judged(position, wanted, word, legal=not objection)
        return graded(now, position.play(word, position.candidates[0]), None, wanted, objection)


def _comparison(position: Position, turn: Turn, earlier: Turn) -> str:
    if turn.guess == earlier.guess:
        return "That is what you played in your game."
    gain = earlier.cost - turn.cost
    how = "better than" if gain > GOOD else "worse than" if gain < -GOOD else "about as good as"
    return f"That is {how} {position.game.capitals(earlier.guess)}, which you played in your game."
