"""What a player does well, and whether they are getting better."""

from collections.abc import Container, Iterator, Sequence
from statistics import fmean, variance
from typing import Literal

from tilewise.base.results import Result
from tilewise.base.summary import margin
from tilewise.coaching.habits import LESSONS, HabitKind
from tilewise.coaching.marks import MarkedGame

_FEWEST_OCCASIONS, _MOSTLY_SOUND, _HARDLY_EVER = 10, 0.8, 0.02
_FEWEST_IN_A_HALF = 15
_LEAST_CHANGE = 0.02  # guesses a game


class Trend(Result):
    """The later half of the reviewed games, beside the earlier half."""

    direction: Literal["better", "worse", "steady"]
    """`steady` unless the 95% interval of the difference excludes 0."""
    games: int
    """How many games each half has."""
    earlier: float
    """The guesses wasted in a game, in the earlier half."""
    later: float
    """The same in the later half."""
    text: str
    """The finding in words."""


def trend_of(wasted: Sequence[float]) -> Trend | None:
    """From the waste of each game, oldest first. Of too few games there is none."""
    if (half := len(wasted) // 2) < _FEWEST_IN_A_HALF:
        return None
    first, second = wasted[-2 * half : -half], wasted[-half:]
    earlier, later = fmean(first), fmean(second)
    luck = max(margin(half, variance(first) + variance(second)), _LEAST_CHANGE)
    direction: Literal["better", "worse", "steady"] = "steady"
    if abs(later - earlier) > luck:
        direction = "better" if later < earlier else "worse"
    lead = {"better": "You are improving", "worse": "You have slipped", "steady": "No clear change"}
    text = (
        f"{lead[direction]}: your last {half:,} games wasted {later:.2f} guesses each, "
        f"and the {half:,} before them {earlier:.2f}."
    )
    return Trend(direction=direction, games=half, earlier=earlier, later=later, text=text)


def strengths_of(games: Sequence[MarkedGame], habits: Container[HabitKind]) -> Iterator[str]:
    """Praise for each habit that was often invited and seldom shown, unless it is in `habits`."""
    marks = [mark for game in games for mark in game.marks]
    for kind, lesson in LESSONS.items():
        if kind == "forgot_clue":
            # Every guess after the first invites it, unless the mode rules it out.
            free = (game.marks[1:] for game in games if game.game.mode != "strict")
            kept, needed = [it.habit != kind for later in free for it in later], 1 - _HARDLY_EVER
        else:
            kept, needed = [mark.sound for mark in marks if mark.occasion == kind], _MOSTLY_SOUND
        earned = len(kept) >= _FEWEST_OCCASIONS and fmean(kept) >= needed
        if lesson.praise and earned and kind not in habits:
            yield lesson.praise.format(f"{sum(kept):,} of {len(kept):,}")
