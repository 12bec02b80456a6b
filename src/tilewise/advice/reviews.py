"""A game's review: each turn is put to the judge that gives the advice."""

import datetime
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tilewise.advice.chances import likeliest
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences
from tilewise.advice.replay import replay
from tilewise.advice.splits import TOP_SCORE, Division, flat_row
from tilewise.advice.turns import Option, Outlook, Turn, graded, settled
from tilewise.base import progress
from tilewise.charts.charted import Charted
from tilewise.engine.values import Value
from tilewise.files.dates import typed_date
from tilewise.game import Game, Position, position_of
from tilewise.lexicon.history import Past
from tilewise.tiles.feedback import GREEN
from tilewise.tiles.keys import SQUARES

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_MOST_REMEMBERED = 2048


class Review(Charted):
    """A game that was won took `par`, plus the inaccuracies, less the lucks."""

    par: float
    """The mean number of guesses under the best play."""
    par_proven: bool
    proven: bool
    """Whether every value is exact."""
    won: bool
    """Whether the answer was found, in time or not."""
    answer: str | None
    inaccuracy: float
    luck: float
    turns: tuple[Turn, ...]
    notes: tuple[str, ...]
    summary: str
    """Text to share, which names no word and no letter."""
    skill: int = TOP_SCORE
    """The mean of the turns', as is `luck_score`."""
    luck_score: int = 50
    vocabulary: str = ""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each turn."""
        return [
            flat_row(turn) | {"likeliest": [it.word for it in turn.likeliest]}
            for turn in self.turns
        ]

    def chart(self) -> "Chart":
        """How each guess and each row of tiles moved the expected score."""
        from tilewise.charts.review import waterfall

        return waterfall(self.rows, self.par)


def review(
    where: Game | Position,
    words: Iterable[str] = (),
    *,
    answer: str | None = None,
    familiar: bool | None = None,
    loss_cost: float | None = None,
    history: Past = (),
    date: datetime.date | str | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Review:
    """Grade a game, given as a position's rows, as `words`, or as the one and then the other.

    The answer is the last of `words`, unless `answer` names it. Each guess is set beside what
    `suggest` says with the same arguments. Of `history`, a game that was played on `date` knows
    only the earlier days.
    """
    given = position_of(where)
    day = None if date is None else typed_date(str(date))
    wanted = Preferences.of(
        given.game.lexicon,
        familiar=familiar,
        loss_cost=loss_cost,
        history=history,
        date=day,
        effort=effort,
        threads=threads,
    )
    return reviewed(given, wanted, words, answer=answer, day=day)


def reviewed(
    given: Position,
    wanted: Preferences,
    words: Iterable[str] = (),
    *,
    answer: str | None = None,
    day: datetime.date | None = None,
) -> Review:
    """As `review`. A position that several games share is judged only once."""
    from tilewise.engine.threads import run_all

    positions, answer, notes = replay(given, words, answer)
    rows = positions[-1].rows

    def judge(index: int) -> tuple[Outlook, Option]:
        progress.report(f"Reviewing guess {index + 1}")
        outlook = _outlook(positions[index], wanted, given.game)
        if index == len(rows) or rows[index].word == outlook.best.value.word:
            return outlook, outlook.best
        played = _option(positions[index], wanted, rows[index].word)
        return settled(outlook, played, wanted), played

    jobs = [partial(judge, index) for index in range(len(positions))]
    outlooks, played = zip(*run_all(jobs, threads=wanted.threads), strict=True)
    turns = tuple(
        graded(outlooks[i], row, played[i], outlooks[i + 1], wanted) for i, row in enumerate(rows)
    )
    # Nothing is proved at a finite loss cost that a player would care to know of.
    marked = wanted.loss_cost == math.inf
    options = [*(outlook.best for outlook in outlooks), *played[:-1]]
    notes += tuple(_caveats(options, positions[0].game) if marked else ())
    if answer and answer in wanted.past:
        remedy = "" if day else " If that was this very game, give its date."
        notes += (f"{given.game.capitals(answer)} counted as a past answer.{remedy}",)
    result = Review(
        par=options[0].guesses,
        par_proven=options[0].proven,
        proven=all(turn.proven for turn in turns),
        won=rows[-1].won,
        answer=answer,
        inaccuracy=sum(turn.inaccuracy for turn in turns),
        luck=sum(turn.luck for turn in turns),
        turns=turns,
        notes=notes,
        summary="",
        skill=math.floor(fmean(turn.skill for turn in turns)),
        luck_score=round(fmean(turn.luck_score for turn in turns)),
        vocabulary=wanted.vocabulary,
    )
    return replace(result, summary=_summary(result, given.game, marked))


@lru_cache(_MOST_REMEMBERED)
def _outlook(position: Position, wanted: Preferences, listed: Game) -> Outlook:
    """`listed` is the game before any answer or guess was added, whose opener is still of use."""
    judge = Judge(position, wanted)
    added = not position.rows and position.game != listed and not judge.stored_openers.values
    if added and (stored := Judge(listed.start, wanted).stored_openers.values):
        best = _option(position, wanted, stored[0].word)._replace(proven=False)
    elif position.guesses_left or position.won:
        (value,), optimal, _ = judge.shortlist(1)
        best = _described(judge, value, optimal)
    else:
        best = _described(judge, Value(next(iter(judge.weights)), 1, 1, exact=True), proven=True)
    named = likeliest(position.game.lexicon, judge.weights, wanted.past)
    return Outlook(position, len(judge.weights), named, best)


@lru_cache(_MOST_REMEMBERED)
def _option(position: Position, wanted: Preferences, word: str) -> Option:
    judge = Judge(position, wanted, [word])
    value = judge.value(word)
    return _described(judge, value, value.exact)


def _described(judge: Judge, value: Value, proven: bool) -> Option:
    groups = Division(value.word, judge.weights)
    return Option(value, proven, groups.split, groups.win_chance, groups.luck_scores())


def _caveats(options: Sequence[Option], game: Game) -> Iterator[str]:
    """The first of the options is the best opener."""
    if not options[0].proven:
        yield "Par is an estimate: no proof is stored for these words and rules."
    if not all(option.proven for option in options[1:] if option is not options[0]):
        yield "Some values could not be proved within the budget, and are estimates."
    if any(option.value.losing for option in options):
        yield f"Where no play is sure to win, a lost game counts as {game.max_guesses + 1} guesses."


def _summary(review: Review, game: Game, marked: bool) -> str:
    played = len(review.turns)
    if review.won and played <= game.max_guesses:
        score = str(played)
    else:
        score = "X" if played >= game.max_guesses else "?"
    lines = [f"tilewise {score}/{game.max_guesses}{'' if game.mode == 'normal' else '*'}"]
    for turn in review.turns:
        left = f" {turn.remaining:,} left" if set(turn.feedback) != {GREEN} else ""
        lines.append("".join(SQUARES[tile] for tile in turn.feedback) + left)
    rough_par, rough = ("~" * (marked and not it) for it in (review.par_proven, review.proven))
    lines.append(
        f"Par {rough_par}{review.par:.2f}, inaccuracy {rough}{review.inaccuracy:z.2f}, "
        f"luck {rough}{review.luck:+z.2f}"
    )
    return "\n".join(lines)
