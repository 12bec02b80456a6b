"""The sentences that explain advice. Each is made from facts that the result also carries."""

from collections.abc import Iterable, Iterator

from tilewise.advice.counts import noun_of
from tilewise.advice.judge import Judge
from tilewise.advice.splits import Effect
from tilewise.base.wording import percent, series
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary

NOTABLE_RISK = 0.01
WORTH_A_TRY = 0.01
"""The chance of winning from which a guess is a try at the answer."""
_MOST_NAMED = 3
_FEW_WORDS = 20  # of more, a player also asks how many will be left


def named(position: Position, words: Iterable[str]) -> str:
    """Words or letters as a sentence lists them."""
    return series([position.game.capitals(word) for word in words])


def a_chance(chance: float) -> str:
    """As in "a 7.5% chance" and "an 80% chance"."""
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11', '18')) else 'a'} {figure} chance"


def why(position: Position, effect: Effect) -> str:
    """What a guess does, in a few words."""
    if effect.win_now > 0.5:
        return "Likeliest to be the answer"
    if position.guesses_left == 1:
        return "Could be the answer" if effect.win_now else "Cannot win"
    if effect.split.letters:
        return f"Tests {named(position, effect.split.letters)}"
    if effect.split.groups > 1:
        return "Tests where the letters go"
    return "Could be the answer" if effect.win_now else "Tells nothing new"


def reason(position: Position, effect: Effect, losing: float) -> str:
    """What a guess does on one board, and its chances. With a risk, that of winning leads."""
    words, does = len(position.candidates), why(position, effect)
    if effect.win_now == 1 or (words == 1 and effect.win_now > 1 - WORTH_A_TRY):
        return f"It is the only {noun_of(position).removeprefix('rare ')} that fits."
    if position.guesses_left == 1:
        chance = f"has {a_chance(effect.win_now)} of winning"
        return f"This is your last guess, and it {chance if effect.win_now else 'cannot win'}."
    if not (effect.win_now or effect.split.letters or effect.split.groups > 1):
        return f"{does}."
    if words > _FEW_WORDS:
        does += f", and leaves about {max(1, round(effect.left)):,} {noun_of(position)}s on average"
    if not (lead := outlook(position, losing)):
        return f"{does}. {_chances(effect)}"
    now = f" It has {a_chance(effect.win_now)} of winning now."
    return f"{lead}{does}.{now * (effect.win_now >= WORTH_A_TRY)}"


def outlook(position: Position, losing: float) -> str:
    """A sentence to put first where the game is at risk, and otherwise nothing."""
    at_risk = losing >= NOTABLE_RISK and position.guesses_left and losing < 1
    return f"It gives you {a_chance(1 - losing)} of winning the game. " if at_risk else ""


def _chances(effect: Effect) -> str:
    assert effect.win_next is not None
    # Even where the list gives its rare words no chance, they may be the answer.
    sure = effect.win_next > 1 - WORTH_A_TRY
    if effect.win_now >= WORTH_A_TRY:
        now = f"It has {a_chance(effect.win_now)} of winning now"
        if sure:
            return f"{now}, and if not, the next guess should win."
        return f"{now}, and {percent(effect.win_next)} of winning by the next guess."
    now = "is unlikely to win now" if effect.win_now else "is only a test"
    if sure:
        return f"It {now}, but the next guess should win."
    return f"It {now}, but gives {a_chance(effect.win_next)} of winning by the next guess."


def notes_on(judge: Judge) -> Iterator[str]:
    """What a player should know before taking the advice on one board."""
    position, weights = judge.position, judge.weights
    if len(weights) <= _MOST_NAMED:
        known = vocabulary(position.game.lexicon)
        others = known.everyday.intersection(position.others).difference(weights)
        if words := sorted(sorted(others), key=known.obscurity)[:_MOST_NAMED]:
            yield f"Some of the rare ones: {named(position, words)}."
    if not position.guesses_left:
        yield "No guesses are left. This is the quickest way to the answer all the same."
