"""The sentences that explain advice. Each is made from facts that the result also carries."""

import math

from tilewise.advice.judge import Judge
from tilewise.advice.splits import Split
from tilewise.base.wording import counted, percent, series
from tilewise.engine.values import Value
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary

NOTABLE_RISK = 0.01
_MOST_NAMED = 3
_FEW_WORDS = 20  # of more, a player asks how many are usually left, not which letters differ


def why(position: Position, guess: str, split: Split, total: int, win_chance: float) -> str:
    """What a guess does, in a few words that say more than its own letters."""
    if win_chance > 0.5:
        return "The likeliest word"
    if split.groups == 1:
        return "Tells nothing new"
    if total <= _FEW_WORDS and 0 < len(split.letters) < len(set(guess)):
        return f"Tests {series([position.game.capitals(letter) for letter in split.letters])}"
    return f"Makes {split.groups:,} groups"


def reason(position: Position, guess: str, split: Split, total: int, win_chance: float) -> str:
    """What a guess does, what it can leave, and its chance of winning now."""
    unlisted = () if position.widened else position.others
    if win_chance and total == 1:
        return f"The only {'listed answer' if unlisted else 'word'} that fits."
    does = why(position, guess, split, total, win_chance)
    if split.groups == 1:
        return f"{does}."
    leaves = f"leaves at most {split.largest:,} of {total:,}"
    if split.largest == 1:
        leaves = f"tells {'the two' if total == 2 else f'all {total:,}'} apart"
    elif total > _FEW_WORDS:
        fewer = " or fewer" * (split.typical > 1)
        leaves = f"usually leaves {split.typical:,}{fewer} of {total:,}"
    if win_chance > 0.5:
        return f"{does}, at {percent(win_chance)}; failing that, it {leaves}."
    wins = f"{percent(win_chance)} to win now" if win_chance else "cannot win now"
    if not win_chance and guess in unlisted:
        wins = "not a listed answer"
    return f"{does}; {leaves}; {wins}."


def notes_on(judge: Judge, best: Value, optimal: bool) -> tuple[str, ...]:
    """What a player should know before taking the advice."""
    position, weights = judge.position, judge.weights
    if position.won:
        return ()
    notes = []
    if position.widened and not position.game.lexicon.weights:
        notes.append("No listed answer fits, so this advice is for the other allowed words.")
    elif len(weights) <= _MOST_NAMED and (others := set(position.others).difference(weights)):
        notes.append(_others_note(position, others))
    if not position.guesses_left:
        notes.append("No guesses are left. This is the quickest way to the answer all the same.")
    elif best.losing >= NOTABLE_RISK:
        doubt = "No guess is" if optimal else "No guess was found that is"
        # At a finite loss cost, a slower guess may well be safe.
        unsure = f"{doubt} sure to win in time. " if judge.preferences.loss_cost == math.inf else ""
        notes.append(f"{unsure}The chance of losing is {percent(best.losing)}.")
    return tuple(notes)


def _others_note(position: Position, others: set[str]) -> str:
    known = vocabulary(position.game.lexicon)
    words = sorted(sorted(others - known.offensive), key=known.obscurity)[:_MOST_NAMED]
    count = counted(len(others), "other allowed word fits", "other allowed words fit")
    if not words:
        return f"{count} too."
    named = series([position.game.capitals(word) for word in words])
    return f"{count} too{', such as' if len(others) > len(words) else ':'} {named}."
