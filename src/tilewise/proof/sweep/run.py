"""The `sweep` call."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any

from tilewise.base.errors import InputError
from tilewise.base.files import StrPath
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.charts.charted import Charted
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node
from tilewise.game import Game, Position, position_of
from tilewise.proof.sweep import cluster
from tilewise.proof.sweep.ledger import Ledger
from tilewise.proof.sweep.standings import PROMISING_WORDS, Finding, Standings

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

_USUAL_PAIRS, _MOST_PAIRS = 10_000, 10**8


class Opener(Result):
    """A first guess, and what the best play after it costs."""

    word: str
    """The guess."""
    total: int
    """The guesses used, summed over the listed answers."""
    mean: float
    """The total for each answer."""


class Pair(Result):
    """Two fixed first guesses, and what the best play after them costs."""

    words: tuple[str, ...]
    """Both guesses, in their better order."""
    total: int
    """The guesses used, summed over the listed answers."""
    mean: float
    """The total for each answer."""


class Sweep(Charted):
    """The best openers, best first. Equal totals are in the order of the list."""

    ranking: tuple[Opener, ...] | tuple[Pair, ...]
    """Shorter than asked for if too few openers are sure to win in time."""
    tied: tuple[str, ...]
    """The openers left out although they equal the last in the ranking."""
    answers: int
    """How many listed answers the totals cover."""
    ranked: int
    """How many openers were tried."""
    proven: bool
    """Whether every legal opener was tried, so that no other does better."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The ranking as dicts. A pair's `word` has both, with a space between them."""
        return [{"word": _label(o), "total": o.total, "mean": o.mean} for o in self.ranking]

    def chart(self) -> "Chart":
        """Each opener's mean and total."""
        from tilewise.charts.proofs import sweep_chart

        return sweep_chart(self.rows, proven=self.proven)


def _label(entry: Opener | Pair) -> str:
    return entry.word if isinstance(entry, Opener) else " ".join(entry.words)


def sweep(
    where: Game | Position,
    *,
    top: int = 10,
    out: StrPath | None = None,
    scheduler: str | None = None,
    shortlist: int | None = None,
    threads: int | None = None,
    memory: float | None = None,
    pairs: bool = False,
) -> Sweep:
    """The exact totals of the `top` best openers, and the proof that no other does better.

    Each finished piece is saved in `out`, and a later call with that file resumes. `scheduler`
    is the address of a Dask scheduler. `shortlist` tries only that many of the most promising
    openers, which is quicker and proves less. `memory` is in megabytes for each process.

    With `pairs` it ranks fixed two-word openings, by default from a shortlist of 10,000.
    """
    position = position_of(where)
    top = whole(top, "top openers")
    if shortlist is not None:
        shortlist = whole(shortlist, "openers on the shortlist", _MOST_PAIRS)
    if position.won:
        raise InputError(f"The game is already won after {position}.")
    if not position.answers:
        raise InputError(f"No listed answer fits {position}, so there is nothing to rank.")
    search = Search(Node.of(position), threads=threads, memory=memory)
    if pairs:
        if out is not None or scheduler is not None:
            raise InputError("A sweep of pairs runs in one go: it takes no file and no scheduler.")
        return _sweep_pairs(position, search, top, shortlist or _USUAL_PAIRS)
    if scheduler is not None:
        cluster.check_ready(scheduler)
    ledger = None if out is None else Ledger(out, position)
    known = list(ledger.findings) if ledger else []

    def settle(words: Sequence[str]) -> Standings:
        standings = Standings(words, top, known)
        if scheduler is None:
            findings = _run_here(search, standings)
        else:
            findings = cluster.run(scheduler, cluster.Assignment.of(position, memory), standings)
        standings.report()
        with closing(findings):
            for finding in findings:
                if ledger:
                    ledger.add(finding)
                known.append(finding)
                standings.add(finding)
                standings.report()
        return standings

    legal, promising = position.legal_guesses, search.by_promise()
    words = list(dict.fromkeys([*promising, *legal]))[:shortlist]
    standings = settle(
        promising[:shortlist] if shortlist else search.in_working_order(PROMISING_WORDS)
    )
    if len(words) > len(promising) and _has_place_for_a_wasted_turn(standings, position):
        standings = settle(words)

    totals, answers = standings.leaders(), len(position.answers)
    leaders = sorted(filter(totals.__contains__, legal), key=totals.__getitem__)
    return Sweep(
        ranking=tuple(
            Opener(word=word, total=totals[word], mean=totals[word] / answers)
            for word in leaders[:top]
        ),
        tied=tuple(leaders[top:]),
        answers=answers,
        ranked=len(words),
        proven=len(words) == len(legal),
    )


def _sweep_pairs(position: Position, search: Search, top: int, shortlist: int) -> Sweep:
    if position.guesses_left < 2:
        raise InputError("A pair takes two guesses, and the game has fewer left.")
    totals, tried, proven = search.best_pairs(top, shortlist)
    answers = len(position.answers)
    leaders = [Pair(words=words, total=total, mean=total / answers) for words, total in totals]
    tied = tuple(map(_label, leaders[top:]))
    return Sweep(
        ranking=tuple(leaders[:top]), tied=tied, answers=answers, ranked=tried, proven=proven
    )


def _has_place_for_a_wasted_turn(standings: Standings, position: Position) -> bool:
    """Whether a word without promise can be ranked.

    Such a word loses an answer or tells nothing, and then costs each answer one guess more than
    the best opener at least.
    """
    answers = len(position.answers)
    limit = standings.limit or position.guesses_left * answers + 1
    return any(total + answers < limit for total in standings.leaders().values())


def _run_here(search: Search, standings: Standings) -> Generator[Finding, None, None]:
    for piece in filter(None, standings.pieces(smallest=search.threads)):
        yield Finding(piece, search.totals(piece.words, piece.below))
