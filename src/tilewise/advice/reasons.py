"""The sentences that explain advice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tilewise.base.wording import counted, series
from tilewise.engine.values import Value
from tilewise.game import Position
from tilewise.tiles.feedback import colour

_REMOTE_RISK = 1 / 500
_MOST_NAMED = 3


def largest_group(guess: str, words: Sequence[str]) -> int:
    """The most of these words that give the guess the same tiles."""
    return max(Counter(colour(guess, word) for word in words).values())


def reason_for(position: Position, guess: str, win_chance: float, largest: int) -> str:
    """The letters that a guess tests, what it can leave, and its chance of winning now."""
    words = position.candidates
    unlisted = () if position.widened else position.others
    if words == (guess,):
        return f"The only {'listed answer' if unlisted else 'word'} that fits."
    # One listed answer leaves nothing to test but the unlisted words.
    if len(words) == 1 and unlisted:
        words += unlisted
        largest = largest_group(guess, words)
    if largest == len(words) and not win_chance:
        return "Tells nothing new."
    letters = [
        position.game.capitals(letter)
        for letter in dict.fromkeys(guess)
        if len({min(word.count(letter), guess.count(letter)) for word in words}) > 1
    ]
    tests = f"Tests {series(letters) if letters else 'where the letters go'}"
    leaves = f"leaves at most {largest:,} of {len(words):,}"
    if largest == 1:
        leaves = f"tells {'the two' if len(words) == 2 else f'all {len(words):,}'} apart"
    wins = f"{as_percent(win_chance)} to win now" if win_chance else "cannot win now"
    if not win_chance and guess in unlisted:
        wins = "not a listed answer"
    return f"{tests}; {leaves}; {wins}."


def notes_on(
    position: Position, weights: Mapping[str, float], best: Value, optimal: bool
) -> tuple[str, ...]:
    """What limits the advice."""
    if position.won:
        return ()
    notes = []
    if position.widened:
        notes.append("No listed answer fits, so this advice is for the other allowed words.")
    elif len(position.answers) <= _MOST_NAMED and position.others:
        notes.append(_others_note(position, weights))
    if not position.guesses_left:
        notes.append("No guesses are left. This is the quickest way to the answer all the same.")
    elif 0 < best.losing < _REMOTE_RISK:
        games = int(float(f"{1 / best.losing:.1g}"))
        notes.append(f"Only rare words could take too long: about 1 game in {games:,}.")
    elif best.losing:
        notes.append(
            f"No guess {'is' if optimal else 'was found that is'} sure to win in time. "
            f"The chance of losing is {as_percent(best.losing)}."
        )
    return tuple(notes)


def _others_note(position: Position, weights: Mapping[str, float]) -> str:
    others = sorted(position.others, key=lambda word: -weights.get(word, 0))
    named = [position.game.capitals(word) for word in others[:_MOST_NAMED]]
    count = counted(len(others), "other allowed word fits", "other allowed words fit")
    return f"{count} too{', such as' if others[_MOST_NAMED:] else ':'} {series(named)}."


def as_percent(chance: float) -> str:
    """A chance that is more than 0, never rounded to impossible or to certain."""
    if chance < 0.001:
        return "under 0.1%"
    return "over 99%" if chance > 0.99 else f"{chance:.{int(chance < 0.095)}%}"
