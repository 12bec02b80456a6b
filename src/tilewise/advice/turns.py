"""One turn of a game: what the guess cost, why, and what luck gave."""

from functools import lru_cache
from typing import NamedTuple

from tilewise.advice import verdicts
from tilewise.advice.causes import Comparison, Reason
from tilewise.advice.chances import Chance, is_weighted, likeliest
from tilewise.advice.counts import noun_of, tally
from tilewise.advice.kinds import method_for
from tilewise.advice.preferences import Preferences
from tilewise.advice.request import Request
from tilewise.advice.splits import Split, effect_of
from tilewise.advice.verdicts import Gap, Option, Verdict, gap_between
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.engine.values import Value
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary

_MOST_NAMED, _MOST_OF_MANY = 6, 4
_MOST_REMEMBERED = 1024  # games share their first positions, and an app asks again and again
_NO_GAP = Gap(0.0, 0.0, 0.0, 0.0)


class Turn(Result):
    """One guess, judged by what the board showed then. `remaining` and `rare` are after it."""

    guess: str
    """The word that was played."""
    feedback: str
    before: int
    """How many likely words fitted before it."""
    remaining: int
    rare: int
    best: str
    """The best guess. It is the played one, if none is better."""
    verdict: Verdict
    """By rising `cost`: `best`, `good`, `inaccurate`, `mistake`, `risky` and `illegal`."""
    label: str
    """The verdict as a screen shows it."""
    cost: float
    """What gives the verdict and the skill: the guesses wasted and the price of any risk, less
    some leeway for a likely word."""
    skill: int
    """99 for the best guess, down to 0 at a `cost` of 1."""
    reason: Reason | None
    """Why it was not the best guess, or None if it was."""
    inaccuracy: float
    """How many guesses longer the game lasts on average than after the best guess."""
    luck: float
    """How many guesses these tiles saved, beside the average."""
    luck_score: int
    """`luck` on a scale from 0 to 99, on which none is 50."""
    proven: bool
    """Whether `best`, `inaccuracy` and `luck` are exact. If not, they are estimates."""
    likeliest: tuple[Chance, ...]
    """The few words that were likeliest before the guess."""
    win_chance: float
    """The chance that the guess was the answer."""
    best_win_chance: float
    """The same for the best guess."""
    lose_chance: float
    """The chance of losing with this guess, if the best play follows."""
    extra_lose_chance: float
    """How much of that the best guess would have avoided."""
    split: Split
    """How the guess divided the likely words."""
    best_split: Split
    """How the best guess would have."""
    explanation: str
    """The words that were left, the reason's sentence, and any trap that the guess risked."""
    note: str | None
    """A clue on which the guess wasted a tile, where that is not its reason."""


class Judged(NamedTuple):
    """A guess and the best one in its position, which is the same if none is better."""

    position: Position
    played: Option
    best: Option
    gap: Gap


def judged(position: Position, wanted: Preferences, word: str | None, *, legal: bool) -> Judged:
    """Without a word, the best guess stands for the played one."""
    best = _best(position, wanted)
    if word is None or word == best.value.word:
        return Judged(position, best, best, _NO_GAP)
    played = _tried(position, wanted, word)
    gap = gap_between(played, best, wanted, weighted=is_weighted(position, wanted.past))
    if not position.guesses_left or word in method_for(position).forced(Request(position, wanted)):
        gap = _NO_GAP
    if legal and not gap.cost:
        best = played._replace(proven=best.proven and played.proven)
    return Judged(position, played, best, gap)


@lru_cache(_MOST_REMEMBERED)
def _best(position: Position, wanted: Preferences) -> Option:
    if not position.guesses_left:
        return _tried(position, wanted, position.candidates[0])
    (value, *_), optimal, _ = method_for(position).shortlist(Request(position, wanted))
    return Option(value, optimal, effect_of(value.word, position, wanted.past))


@lru_cache(_MOST_REMEMBERED)
def _tried(position: Position, wanted: Preferences, word: str) -> Option:
    value = Value(word, 1, 1, exact=True)
    if position.guesses_left:
        (value,) = method_for(position).tried(Request(position, wanted, tries=[word]))
    return Option(value, value.exact, effect_of(word, position, wanted.past))


def graded(
    now: Judged, after: Position, to_come: Option | None, wanted: Preferences, objection: str | None
) -> Turn:
    """The turn that led to `after`, where the best guess is `to_come` unless the game is won."""
    position, played, best, gap = now
    verdict: Verdict = "best"
    cost, reason, note, asides = gap.cost, None, None, list[str]()
    if objection:
        cost, verdict = max(cost, verdicts.WHOLE_GUESS), "illegal"
        reason = Reason(kind="illegal", text=f"{objection}.")
    elif cost:
        comparison = Comparison(position, wanted, played, best, gap)
        reason = comparison.reason()
        note = None if reason.kind in ("clue", "close") else comparison.unheeded()
        if reason.kind == "risk" and (danger := comparison.danger()):
            asides.append(danger)
        verdict = verdicts.verdict_of(cost, gamble=reason.kind == "risk")
        if after.won and verdict != "good":
            asides.append(f"{position.game.capitals(played.value.word)} won all the same, by luck.")
    inaccuracy = max(0.0, gap.guesses)
    luck = round(best.guesses + inaccuracy - 1 - (to_come.guesses if to_come else 0), 12) + 0.0
    words = likeliest(position, wanted.past)
    return Turn(
        guess=after.rows[-1].word,
        feedback=after.rows[-1].tiles,
        before=position.remaining,
        remaining=after.remaining,
        rare=after.rare,
        best=best.value.word,
        verdict=verdict,
        label=verdicts.LABELS[verdict],
        cost=cost,
        skill=verdicts.skill_of(cost),
        reason=reason,
        inaccuracy=inaccuracy,
        luck=luck,
        luck_score=verdicts.luck_score(luck),
        proven=best.proven and played.proven and (to_come is None or to_come.proven),
        likeliest=words,
        win_chance=played.effect.win_now,
        best_win_chance=best.effect.win_now,
        lose_chance=played.value.losing,
        extra_lose_chance=max(0.0, gap.risk),
        split=played.effect.split,
        best_split=best.effect.split,
        explanation=" ".join([_explanation(now, words, reason), *asides]),
        note=note,
    )


def _explanation(now: Judged, words: tuple[Chance, ...], reason: Reason | None) -> str:
    position, guess = now.position, now.played.value.word
    word = position.game.capitals(guess)
    if not reason and not position.guesses_left:
        return f"{word} came after the last guess, and is not graded."
    if not reason and position.candidates == (guess,):
        return f"{word} was the only {noun_of(position)} left."
    said = reason.text if reason else f"{word} was the best choice."
    return f"Before {word} {_situation(position, words)}. {said}" if position.rows else said


def _situation(position: Position, words: tuple[Chance, ...]) -> str:
    if (boards := len(position.open_boards)) > 1:
        in_all = counted(position.remaining or position.rare, noun_of(position))
        return f"there were {in_all} on {boards} unsolved boards"
    fitting = set(position.candidates)
    named = [it.word for it in words if it.word in fitting]
    if not position.remaining:
        # Rare words are mostly junk, so after the likeliest only everyday ones are examples.
        named[1:] = filter(vocabulary(position.game.lexicon).everyday.__contains__, named[1:])
    most = _MOST_NAMED if len(fitting) <= _MOST_NAMED else _MOST_OF_MANY
    shown = list(map(position.game.capitals, named[:most]))
    examples = f" ({', '.join(shown)}{', …' * (len(shown) < len(fitting))})" if shown else ""
    return f"there {'was' if len(fitting) == 1 else 'were'} {tally(position, examples)}"
