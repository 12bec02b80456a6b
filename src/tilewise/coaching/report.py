"""The coach's report: the habits that cost a player most, each with a rule and an example."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from itertools import islice
from math import fsum
from typing import TYPE_CHECKING, Any

from tilewise.advice.reasons import NOTABLE_RISK
from tilewise.base.files import StrPath
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.summary import mean_of
from tilewise.base.wording import counted, percent
from tilewise.charts.charted import Charted
from tilewise.coaching.drills import Drill, Trainer
from tilewise.coaching.form import Trend, strengths_of, trend_of
from tilewise.coaching.habits import (
    DRILLED,
    LESSONS,
    MOST_DRILLS,
    USUAL_DRILLS,
    HabitKind,
    check_drilled,
    rule_for,
)
from tilewise.coaching.marks import MarkedGame, Slip, marks_of, slips_in, with_routines
from tilewise.game import Game, Position
from tilewise.lexicon.history import Past
from tilewise.logbook import Games, LoggedGame, Problem
from tilewise.study.grading import USUAL_REVIEWS, Chosen, choose
from tilewise.tiles.rules import Mode

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_FEWEST_GAMES, _FEWEST_TURNS, _MOST_NAMED = 20, 3, 3
_LEAST_COST = 0.03  # guesses a game: about one a month


class HabitExample(Result):
    """A turn of the player's own in which a habit cost much."""

    line: int
    """The line of the file on which its game starts."""
    turn: int
    """The number of the guess, where the opener is 1."""
    game: LoggedGame
    """The whole game."""
    best: str
    """The best guess at that turn."""
    inaccuracy: float
    """The guesses that the turn wasted."""
    explanation: str
    """What its review says."""


class Habit(Result):
    """One way in which a player wastes guesses."""

    kind: HabitKind
    """`opener`, `routine`, `forgot_clue`, `early_guess`, `needless_test`, `unlikely_word`, `trap`,
    `weak_letters` or `other`."""
    title: str
    """Its name for a player."""
    cost: float
    """The guesses that it wastes in a game, on average."""
    risk: float
    """The share of games that it can be expected to lose."""
    turns: int
    """How many guesses showed it."""
    summary: str
    """Those figures in words."""
    rule: str
    """What to do about it, in one sentence."""
    example: HabitExample
    """The costliest turn of the word that cost most in all."""
    named: bool
    """Whether it is one of the three to work on. Those need enough games, turns and cost."""
    drilled: bool
    """Whether it has drills. For an opener or a routine, the cure is a plan."""


class FirstGuess(Result):
    """How a player should begin, in the game that they mostly play."""

    opener: str
    """Their usual one or, if that is a named habit, the one that its rule gives."""
    words: str
    """The name of the list."""
    mode: Mode
    """Which guesses the rules allow."""


class Coaching(Charted):
    """What one player's games say of how they play."""

    games: int
    """How many games the player has of this kind."""
    reviewed: int
    """How many were reviewed. All that follows is about those."""
    enough: bool
    """Whether they are enough to tell a habit from a slip."""
    inaccuracy: float | None
    """The guesses wasted in a game, as in `stats`."""
    summary: str
    """The finding in a sentence or two."""
    habits: tuple[Habit, ...]
    """Costliest first. Each wasted guess belongs to one, so the costs add up to `inaccuracy`."""
    strengths: tuple[str, ...]
    """What the player does well, a sentence each."""
    trend: Trend | None
    """Whether the player is improving, or None with too few games to tell."""
    opening: FirstGuess | None
    """What to make a plan for, or None without a reviewed game."""
    problems: tuple[Problem, ...]
    """The entries that could not be read."""
    _trainer: Trainer = field(repr=False, compare=False)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each habit, with the line and turn of its example."""
        return [
            {name: value for name, value in habit.to_dict().items() if name != "example"}
            | {"line": habit.example.line, "turn": habit.example.turn}
            for habit in self.habits
        ]

    def chart(self) -> "Chart":
        """What each habit costs."""
        from tilewise.charts.bars import bars_chart

        rows = [
            {"name": it.title, "amount": 100 * it.cost, "label": counted(it.turns, "turn")}
            for it in self.habits
        ]
        about = counted(self.reviewed, "game")
        return bars_chart(rows, "Guesses wasted in 100 games", "What your habits cost", about)

    def drills(
        self, habit: str | None = None, *, count: int = USUAL_DRILLS, seed: int | None = None
    ) -> Iterator[Drill]:
        """Up to `count` positions, for one kind of `habit` or else for the named ones.

        The player's own costliest take turns with fresh ones, which `seed` settles.
        """
        check_drilled(habit)
        found = [it for it in self.habits if it.drilled and habit in (None, it.kind)]
        kinds = [it.kind for it in found if it.named] or [it.kind for it in found]
        return islice(self._trainer.drills(kinds, seed), whole(count, "drills", MOST_DRILLS))


def coach(
    games: StrPath | Games,
    where: Game | Position | None = None,
    *,
    player: str | None = None,
    reviews: int | None = USUAL_REVIEWS,
    practice: bool | None = None,
    archive: bool = False,
    history: Past = (),
    familiar: bool | None = None,
    loss_cost: float | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Coaching:
    """Name the habits that cost a player most. The games and arguments are those of `stats`."""
    chosen = choose(games, where, player=player, practice=practice, archive=archive)
    style = {"familiar": familiar, "loss_cost": loss_cost, "effort": effort, "threads": threads}
    marked = [
        MarkedGame(entry, game, marks_of(game, review))
        for entry, game, review in chosen.reviews(reviews, history, **style)
    ]
    return coaching_of(chosen, marked, style)


def coaching_of(chosen: Chosen, marked: Sequence[MarkedGame], style: Mapping[str, Any]) -> Coaching:
    """The report on those of the chosen games that are marked."""
    games, enough = list(with_routines(marked)), len(marked) >= _FEWEST_GAMES
    habits = _habits(games)
    real = (it for it in habits if it.turns >= _FEWEST_TURNS and it.cost >= _LEAST_COST)
    named = {it.kind: it for it in real if it.kind != "other" and enough}
    named = dict(islice(named.items(), _MOST_NAMED))
    wasted = [fsum(mark.inaccuracy for mark in game.marks) for game in games]
    return Coaching(
        games=len(chosen.games),
        reviewed=len(games),
        enough=enough,
        inaccuracy=mean_of(wasted),
        summary=_summary(wasted, [habit.cost for habit in named.values()]),
        habits=tuple(replace(it, named=it.kind in named) for it in habits),
        strengths=tuple(strengths_of(games, named)) if enough else (),
        trend=trend_of(wasted),
        opening=_opening(games, named.get("opener")) if games else None,
        problems=chosen.file.problems,
        _trainer=Trainer(games, style),
    )


def _habits(games: Sequence[MarkedGame]) -> list[Habit]:
    """Costliest first, and none of them named yet."""
    slips = defaultdict(list)
    for slip in slips_in(games):
        slips[slip.mark.habit].append(slip)
    habits = (_habit(kind, some, len(games)) for kind, some in slips.items() if kind)
    return sorted(habits, key=lambda habit: -habit.cost)


def _habit(kind: HabitKind, slips: Sequence[Slip], games: int) -> Habit:
    by_word: dict[str, float] = defaultdict(float)
    for slip in slips:
        by_word[slip.word] += slip.mark.inaccuracy
    entry, game, turn, _, mark = max(slips, key=lambda it: (by_word[it.word], it.mark.inaccuracy))
    cost = fsum(slip.mark.inaccuracy for slip in slips) / games
    risk = fsum(slip.mark.risk for slip in slips) / games
    summary = f"It showed in {counted(len(slips), 'turn')}, and costs {cost:.2f} guesses a game."
    if risk >= NOTABLE_RISK:
        summary += f" It also loses {percent(risk)} of games."
    return Habit(
        kind=kind,
        title=LESSONS[kind].title,
        cost=cost,
        risk=risk,
        turns=len(slips),
        summary=summary,
        rule=rule_for(kind, game.mode).format(opener=game.capitals(mark.best)),
        example=HabitExample(
            line=entry.line,
            turn=turn,
            game=entry,
            best=mark.best,
            inaccuracy=mark.inaccuracy,
            explanation=mark.explanation,
        ),
        named=False,
        drilled=kind in DRILLED and not all(slip.mark.sound for slip in slips),
    )


def _opening(games: Sequence[MarkedGame], habit: Habit | None) -> FirstGuess:
    openings = Counter((game, entry.guesses[0]) for entry, game, _ in reversed(games))
    [((game, opener), _)] = openings.most_common(1)
    if habit:
        game = next(it.game for it in games if it.entry is habit.example.game)
        opener = habit.example.best
    return FirstGuess(opener=opener, words=game.lexicon.name, mode=game.mode)


def _summary(wasted: Sequence[float], named: Sequence[float]) -> str:
    if not wasted:
        return "No game can be reviewed: the coach needs the words that you played, on one board."
    if (games := len(wasted)) < _FEWEST_GAMES:
        return f"Too few games to tell a habit from a slip: {games} of the {_FEWEST_GAMES} needed."
    found = f"Over {games:,} games, your choices wasted {fsum(wasted) / games:.2f} guesses a game."
    if not named:
        return f"{found} No habit stands out."
    habits = ("One habit explains", "Two habits explain", "Three habits explain")[len(named) - 1]
    return f"{found} {habits} {sum(named):.2f} of that."
