"""Every guess in order of a metric."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

import numpy as np

from tilewise.base import progress
from tilewise.base.errors import InputError
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.wording import counted, quoted
from tilewise.charts.charted import Charted
from tilewise.engine.node import Node
from tilewise.engine.threads import thread_count
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import typed_words
from tilewise.study.checks import check_points, known
from tilewise.study.metrics import METRICS, Answers, Metric, Scores, score_text
from tilewise.study.own_code import describe, name_of

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

Scorer = Callable[[str, Position], float]


class RankedWord(Result):
    """A word's score and place. Equal scores share a place."""

    place: int
    """1 for the best score."""
    word: str
    """The guess."""
    score: float
    """Its score by the ranking's metric."""
    could_win: bool
    """Whether it can be the answer."""
    legal: bool
    """Whether the list and the mode allow it."""


class Ranking(Charted, eq=False):
    """The best guesses, scored on the answers still possible, and the words tried."""

    by: str
    """The metric's name."""
    remaining: int
    """How many likely words fit: the listed answers."""
    rare: int
    """How many other allowed words fit. They stand in only where no likely word does."""
    widened: bool
    """Whether only rare words fit."""
    ranked: int
    """How many guesses were ranked."""
    ranking: tuple[RankedWord, ...]
    """The leaders, best first."""
    tried: tuple[RankedWord, ...]
    """The words that were asked about."""
    _scores: Scores = field(repr=False)
    _game: Game = field(repr=False)
    _own: bool = field(repr=False)

    @property
    def metric(self) -> Metric:
        """The score's unit, meaning and direction."""
        return _own_metric(self.by, self._scores) if self._own else METRICS[self.by]

    @property
    def best(self) -> RankedWord:
        """The first word of the ranking."""
        return self.ranking[0]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The leaders, then the words tried that are not among them."""
        return [entry.to_dict() for entry in dict.fromkeys(self.ranking + self.tried)]

    def chart(self, kind: str | None = None) -> "Chart":
        """The `leaders`, a `histogram` of all scores, or by default both."""
        from tilewise.charts.ranking import leaders_chart, scores_chart
        from tilewise.charts.theme import choose

        rows = [
            {
                "place": entry.place,
                "word": self._game.capitals(entry.word),
                "score": float(entry.score),
                "label": score_text(entry.score),
                "tried": entry in self.tried,
            }
            for entry in dict.fromkeys(self.ranking + self.tried)
        ]
        answers = counted(self.remaining or self.rare, "answer")
        about = (
            f"{self._game.lexicon.title}: scored on {answers}; "
            f"{'less' if self.metric.less_is_better else 'more'} is better"
        )
        parts = {
            "leaders": lambda: leaders_chart(rows, self.metric.unit, about),
            "histogram": lambda: scores_chart(rows, self._scores, self.metric.unit, about),
        }
        return choose(parts, kind)


def rank(
    where: Game | Position,
    *,
    by: str | Scorer = "entropy",
    top: int | None = 10,
    green: float = 3,
    yellow: float = 1,
    answers_only: bool = False,
    tries: Iterable[str] = (),
    threads: int | None = None,
) -> Ranking:
    """Rank the legal guesses on the answers still possible; `top=None` lists them all.

    `by` is a metric's name, or your own function of a guess and the position, where higher is
    better. `green` and `yellow` are the points for a tile. Each of `tries` gets its score, and
    the place that it has or would have.
    """
    position = position_of(where)
    name = name_of(by) if callable(by) else known(by, METRICS, "metric")
    if top is not None:
        top = whole(top, "words to show")
    check_points(green, yellow, counting=not callable(by) and name.startswith("points"))
    tried = tuple(dict.fromkeys(typed_words(position, tries)))

    node = Node.of(position, position.candidates)
    spellings = node.spellings
    pool = node.answers if answers_only else node.legal
    words = [*(spellings.words[at] for at in pool), *tried]
    metric = _own_metric(name, _own_scores(by, words, position)) if callable(by) else METRICS[name]
    answers = Answers(
        spellings.letters[node.answers],
        len(spellings.alphabet),
        green,
        yellow,
        thread_count(threads),
    )
    scores = metric.score(
        answers, np.vstack([spellings.letters[pool], *map(spellings.spell, tried)])
    )
    badness = metric.badness(scores)
    order = np.lexsort((~np.isin(pool, node.answers), badness[: len(pool)]))
    places = np.searchsorted(badness[order], badness) + 1
    candidates = set(position.candidates)

    def entry(at: int, word: str, legal: bool = True) -> RankedWord:
        return RankedWord(
            place=places.item(at),
            word=word,
            score=scores.item(at),
            could_win=word in candidates,
            legal=legal,
        )

    return Ranking(
        by=name,
        remaining=position.remaining,
        rare=position.rare,
        widened=position.widened,
        ranked=len(pool),
        ranking=tuple(entry(at, words[at]) for at in order[:top]),
        tried=tuple(entry(at, w, position.allows(w)) for at, w in enumerate(tried, len(pool))),
        _scores=scores[: len(pool)],
        _game=position.game,
        _own=callable(by),
    )


def _own_metric(name: str, scores: Scores) -> Metric:
    return Metric(lambda *_: scores, f"Score by {name}", "Higher is better.")


def _own_scores(function: Scorer, words: Sequence[str], position: Position) -> Scores:
    name, scores = name_of(function), []
    for done, word in enumerate(words):
        progress.report(f"Scoring by {name}", done / len(words))
        failed = f"The score {name} failed on {position.game.capitals(word)}"
        try:
            with progress.watch(None):
                score: object = function(word, position)
        except Exception as error:
            raise InputError(f"{failed}: it raised {describe(error)}.") from error
        if not isinstance(score, Real | np.bool_) or not math.isfinite(score):
            raise InputError(f"{failed}: it returned {quoted(repr(score))[1:-1]}, not a number.")
        scores.append(int(score) if isinstance(score, Integral | np.bool_) else float(score))
    return np.array(scores)
