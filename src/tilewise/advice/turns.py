"""One turn of a game: what the guess cost, what luck gave, and the verdict."""

import math
from typing import Literal, NamedTuple

from tilewise.advice.chances import Chance
from tilewise.advice.preferences import LIKELY, USUAL_LOSS_COST, Preferences
from tilewise.advice.reasons import NOTABLE_RISK
from tilewise.advice.splits import TOP_SCORE, Split
from tilewise.base.results import Result
from tilewise.base.wording import counted, percent, series
from tilewise.engine.values import Value
from tilewise.game import Position
from tilewise.tiles.feedback import Row

Grade = Literal["best", "good", "inaccurate", "mistake", "risky", "illegal"]

# The most that a guess may cost, in guesses, and still earn the verdict.
_GOOD, _INACCURATE, _INACCURATE_IF_LIKELY = 0.1, 0.3, 0.5
_TOO_FINE = 0.0005  # a difference in cost that the table of suggestions would not show
_WORTH_A_TRY = 0.01  # a chance of winning
_MOST_NAMED = 4


class Turn(Result):
    """One guess. `inaccuracy` and `luck` are measured in guesses."""

    guess: str
    feedback: str
    before: int
    remaining: int
    """The words that have a chance after this guess."""
    best: str
    """The played guess itself, if none is better."""
    inaccuracy: float
    """How much longer the game lasts on average than after the best guess."""
    luck: float
    """How much shorter these tiles made the game than the average tiles would have."""
    proven: bool
    """Whether `best`, `inaccuracy` and `luck` are exact. If not, they are estimates."""
    verdict: Grade
    note: str | None
    skill: int = TOP_SCORE
    """99 for the best guess, down to 0 for one that costs a whole guess, its risk included."""
    luck_score: int = 50
    """In how many games of a hundred the tiles would have told less."""
    likeliest: tuple[Chance, ...] = ()
    """Before the guess."""
    win_chance: float = 0.0
    extra_lose_chance: float = 0.0
    split: Split | None = None
    best_split: Split | None = None
    explanation: str = ""


class Option(NamedTuple):
    """A guess in a position, as the judge sees it."""

    value: Value
    proven: bool
    split: Split
    win_chance: float
    luck_scores: dict[str, int]

    @property
    def guesses(self) -> float:
        """Those that a player would really make: the first one too many ends the count."""
        return self.value.guesses - self.value.overtime


class Outlook(NamedTuple):
    """A position before the guess."""

    position: Position
    total: int
    likeliest: tuple[Chance, ...]
    best: Option


def regret(played: Option, best: Option, wanted: Preferences) -> float:
    """How much more the played guess costs than the best one."""
    more, risk = played.guesses - best.guesses, played.value.losing - best.value.losing
    if wanted.loss_cost < math.inf:
        more += wanted.loss_cost * risk
        return more if more >= _TOO_FINE else 0
    if not best.value.losing and (played.value.unsafe or risk >= NOTABLE_RISK):
        return math.inf
    return max(0, round(more, 12))


def settled(outlook: Outlook, played: Option, wanted: Preferences) -> Outlook:
    """The outlook, with the played guess as its best if it is legal and none is better."""
    best = outlook.best
    if regret(played, best, wanted) or not outlook.position.allows(played.value.word):
        return outlook
    return outlook._replace(best=played._replace(proven=best.proven and played.proven))


def graded(before: Outlook, row: Row, played: Option, after: Outlook, wanted: Preferences) -> Turn:
    """The turn between two settled outlooks."""
    best, game = before.best, before.position.game
    capitals = game.capitals
    cost, risk = regret(played, best, wanted), max(0.0, played.value.losing - best.value.losing)
    more = round(played.guesses - best.guesses, 12)
    verdict: Grade = _grade(cost, wanted.familiar and _is_likely(played, before))
    note = None
    if objection := before.position.objection(row.word):
        verdict, note = "illegal", f"{objection}."
    elif cost == math.inf:
        verdict = "risky"
        note = f"{capitals(row.word)} gave up a sure win, which {capitals(best.value.word)} kept."
    elif verdict != "good" and wanted.loss_cost < math.inf and cost - more > max(more, _GOOD / 2):
        verdict = "risky"
        note = f"{capitals(row.word)} added {percent(risk)} to the chance of losing."
    else:
        more = max(0.0, more)
    if cost == math.inf:
        cost = max(more, 0) + USUAL_LOSS_COST * risk
    to_come = 0 if row.won else after.best.guesses
    skill = max(0, math.floor(TOP_SCORE * (1 - cost)))
    return Turn(
        guess=row.word,
        feedback=row.tiles,
        before=before.total,
        remaining=after.total,
        best=best.value.word,
        inaccuracy=more,
        luck=round(best.guesses + more - 1 - to_come, 12) + 0.0,
        proven=best.proven and played.proven and after.best.proven,
        verdict=verdict,
        note=note,
        skill=skill if verdict == "best" else min(skill, TOP_SCORE - 1),
        # Tiles that no word with a chance would give are the worst of luck.
        luck_score=played.luck_scores.get(row.tiles, 0),
        likeliest=before.likeliest,
        win_chance=played.win_chance,
        extra_lose_chance=risk,
        split=played.split,
        best_split=best.split,
        explanation=_explanation(before, played),
    )


def _is_likely(played: Option, before: Outlook) -> bool:
    least = min(LIKELY, before.likeliest[0].chance) / 2
    return played.win_chance >= max(least, _WORTH_A_TRY)


def _grade(cost: float, likely: bool) -> Grade:
    """A likely answer is allowed more, as to go for the win is what a person would do."""
    if cost <= _GOOD:
        return "good" if cost else "best"
    return "inaccurate" if cost <= (_INACCURATE_IF_LIKELY if likely else _INACCURATE) else "mistake"


def _explanation(before: Outlook, played: Option) -> str:
    position, total, likeliest, best = before
    named = [position.game.capitals(it.word) for it in likeliest[:_MOST_NAMED]]
    if total == 1:
        return f"Only {named[0]} was left."
    left = f"{total:,} words"
    if position.rows:
        left += f"{':' if len(named) == total else ', such as'} {series(named)}"
    options = [played] if best.value.word == played.value.word else [played, best]
    return " ".join([f"{left}.", *(_what_it_does(position, option) for option in options)])


def _what_it_does(position: Position, option: Option) -> str:
    groups, largest = option.split.groups, option.split.largest
    does = f"makes {counted(groups, 'group')}, the largest with {largest:,}"
    if largest == 1 or groups == 1:
        does = "tells them all apart" if largest == 1 else "tells nothing new"
    wins = f", and wins {percent(option.win_chance)} of the time"
    word = position.game.capitals(option.value.word)
    return f"{word} {does}{wins if option.win_chance >= _WORTH_A_TRY else ''}."
