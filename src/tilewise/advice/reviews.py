"""A game's review: each turn is put to the judge that gives the advice."""

import datetime
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tilewise.advice import summaries
from tilewise.advice.preferences import Preferences
from tilewise.advice.replay import Played, Replay, replay
from tilewise.advice.splits import flat_row
from tilewise.advice.turns import Judged, Turn, graded, judged
from tilewise.advice.verdicts import luck_score
from tilewise.base import progress
from tilewise.charts.charted import Charted
from tilewise.files.dates import typed_date
from tilewise.game import Game, Position, any_position
from tilewise.lexicon.history import Past

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart


class Review(Charted):
    """A game, turn by turn. One that was won took `par`, plus `inaccuracy`, less `luck`."""

    par: float
    """The mean number of guesses under the best play."""
    par_proven: bool
    """Whether `par` is exact."""
    proven: bool
    """Whether every value is exact."""
    won: bool
    """Whether the answer was found, in time or not."""
    answer: str | None
    """The answer, on one board and where it is known."""
    answers: tuple[str | None, ...]
    """Each board's answer, where it is known."""
    date: datetime.date | None
    """The day of the game, if it was given."""
    inaccuracy: float
    """The guesses that the player's choices cost on average: the sum of the turns'."""
    luck: float
    """The guesses that the tiles saved: the sum of the turns'."""
    skill: int
    """The mean of the turns', from 0 to 99."""
    luck_score: int
    """`luck` on a scale from 0 to 99, on which none is 50."""
    turns: tuple[Turn, ...]
    """Each guess, with its verdict and reason."""
    lost_at: int | None
    """In a lost game, the turn that lost it, from 0."""
    conclusion: tuple[str, ...]
    """Sentences on the whole game: where it was lost, if it was, and the sum behind the score."""
    key: str
    """Sentences that say how to read the figures."""
    notes: tuple[str, ...]
    """Sentences on what limits the review."""
    summary: str
    """Text to share, which names no word and no letter."""
    vocabulary: str
    """The words that the best play keeps to: "everyday words" or "all allowed words"."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each turn."""
        return [_row(turn) for turn in self.turns]

    def chart(self) -> "Chart":
        """How each guess and each row of tiles moved the expected score."""
        from tilewise.charts.review import waterfall

        return waterfall(self.rows, self.par, self.conclusion[-1])


def _row(turn: Turn) -> dict[str, Any]:
    row = {name: it for name, it in flat_row(turn).items() if not name.startswith("reason")}
    reason = turn.reason.kind if turn.reason else None
    return row | {"reason": reason, "likeliest": [it.word for it in turn.likeliest]}


def review(
    where: Game | Position,
    words: Played = (),
    *,
    answer: str | Iterable[str] | None = None,
    familiar: bool | None = None,
    loss_cost: float | None = None,
    history: Past = (),
    date: datetime.date | str | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Review:
    """Grade a game: a position's rows, then `words`, which may also be rows.

    The answer is the last word, unless `answer` names it, or one for each board. Each guess is set
    beside what `suggest` says with the same arguments. Of `history`, a game that was played on
    `date` knows only the earlier days.
    """
    given, day = any_position(where), None if date is None else typed_date(str(date))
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
    words: Played = (),
    *,
    answer: str | Iterable[str] | None = None,
    day: datetime.date | None = None,
) -> Review:
    """As `review`. A position that several games share is judged only once."""
    game = replay(given, words, answer)
    last, (opening, turns) = game.positions[-1], _turns(game, wanted)
    par, luck = opening.best.guesses, sum(turn.luck for turn in turns)
    in_time = turns[: last.game.max_guesses]
    skill = math.floor(fmean(turn.skill for turn in in_time))
    lost_at, loss = None, []
    if summaries.is_lost(last):
        lost_at = summaries.turning_point(in_time)
        before, after = game.positions[lost_at : lost_at + 2]
        loss = [summaries.how_it_was_lost(turns[lost_at], before, after, wanted.past)]
    footer = f"Skill {skill} and luck {luck_score(luck)}, out of 99."
    return Review(
        par=par,
        par_proven=opening.best.proven,
        proven=all(turn.proven for turn in turns),
        won=last.won,
        answer=game.answers[0] if len(game.answers) == 1 else None,
        answers=game.answers,
        date=day,
        inaccuracy=sum(turn.inaccuracy for turn in turns),
        luck=luck,
        skill=skill,
        luck_score=luck_score(luck),
        turns=tuple(turns),
        lost_at=lost_at,
        conclusion=(*loss, summaries.the_sum(par, turns, last)),
        key=summaries.key_to(turns, wanted.vocabulary),
        notes=(*game.notes, *_caveats(opening, turns, wanted), *_repeats(game, wanted, day)),
        summary=summaries.to_share(turns, last, footer),
        vocabulary=wanted.vocabulary,
    )


def _turns(game: Replay, wanted: Preferences) -> tuple[Judged, list[Turn]]:
    """The opener as it was judged, and every turn."""
    from tilewise.engine.threads import run_all

    positions = game.positions
    words = [row.word for row in positions[-1].rows]
    # The real game took its own answer, whatever this list says.
    objections = [
        None if word in game.answers else position.objection(word)
        for position, word in zip(positions, words, strict=False)
    ]

    def judge(index: int) -> Judged | None:
        progress.report(f"Reviewing guess {min(index + 1, len(words))}")
        position = positions[index]
        if index == len(words):
            return None if position.won else judged(position, wanted, None, legal=True)
        return judged(position, wanted, words[index], legal=not objections[index])

    jobs = [partial(judge, index) for index in range(len(positions))]
    *played, _ = found = run_all(jobs, threads=wanted.threads)
    steps = zip(filter(None, played), positions[1:], found[1:], objections, strict=True)
    assert found[0]
    return found[0], [
        graded(now, after, later.best if later else None, wanted, objection)
        for now, after, later, objection in steps
    ]


def _caveats(opening: Judged, turns: Sequence[Turn], wanted: Preferences) -> Iterator[str]:
    if len(opening.position.boards) > 1:
        yield "With more than one board the figures are rough, and par runs a little high."
    # At a finite loss cost, nothing is proved that a player would care to know of.
    elif wanted.loss_cost == math.inf:
        if not opening.best.proven:
            yield "Par is an estimate: no proof is stored for these words and rules."
        if not all(turn.proven for turn in turns[1:]):
            yield "Some later figures are estimates."


def _repeats(game: Replay, wanted: Preferences, day: datetime.date | None) -> Iterator[str]:
    remedy = "" if day else " If that was this very game, give its date."
    for answer in game.answers:
        if answer in wanted.past:
            yield f"{game.positions[0].game.capitals(answer)} counted as a past answer.{remedy}"
