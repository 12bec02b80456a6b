"""Opening sets: a few words to play first in every game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from tilewise.base.doubts import warn
from tilewise.base.errors import InputError, LimitError
from tilewise.base.messages import Mend
from tilewise.base.numbers import whole
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.charts.charted import Charted
from tilewise.engine.node import Node
from tilewise.engine.table import Letters
from tilewise.engine.threads import thread_count
from tilewise.game import Game, Position, position_of
from tilewise.game.arguments import check_effort, typed_words
from tilewise.game.model import warn_if_illegal
from tilewise.game.openers import MOST_OPENERS
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.study.checks import known
from tilewise.study.metrics import Answers, Scores, score_text
from tilewise.study.set_search import SetSearch
from tilewise.study.sets import SET_METRICS, SET_UNITS, SetScorer, joint_groups
from tilewise.study.sure_sets import losing_lines

if TYPE_CHECKING:
    from tilewise.charts.theme import Chart

USUAL_COUNT = 3


class OpeningStep(Result):
    """What one word adds to those before it, and how many answers they leave together."""

    word: str
    """The word."""
    gain: float
    """What it adds to the score of the words before it."""
    alone: float
    """Its score by itself."""
    new_letters: str
    """Its letters that no earlier word has."""
    expected_left: float
    """How many answers still fit afterwards, on average."""
    worst_left: int
    """The same at worst."""
    given: bool
    """Whether it was given, and not added."""


class OpeningSet(Charted, eq=False):
    """Words to open with."""

    by: str
    """The metric's name."""
    words: tuple[str, ...]
    """The set, in the order to play it."""
    score: float
    """The score of all its words together."""
    proven: bool
    """Whether no other choice of the added words scores more."""
    remaining: int
    """How many likely words fit: the listed answers."""
    rare: int
    """How many other allowed words fit. They stand in only where no likely word does."""
    expected_left: float
    """How many answers still fit after all the words, on average."""
    worst_left: int
    """The same at worst."""
    untried: str
    """The answers' letters that no word has, commonest first."""
    steps: tuple[OpeningStep, ...]
    """What each word adds."""
    _game: Game = field(repr=False)
    _letter_counts: Mapping[str, int] = field(repr=False)
    _all_gains: Callable[[], list[Scores]] = field(repr=False)
    always_wins: bool | None
    """Whether guessing any answer that fits is then sure to win. None unless it was asked."""
    losing_line: tuple[str, ...]
    """If not, some further guesses that each fit, and then the answer that they miss."""
    at_risk: tuple[str, ...]
    """The answers that were found to be missed in that way."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The steps."""
        return [step.to_dict() for step in self.steps]

    def chart(self, kind: str | None = None) -> "Chart":
        """Every word's gain at each of the `stages`, the `letters` covered, or by default both."""
        from tilewise.charts.opening import SetStage, covered_chart, stages_chart
        from tilewise.charts.theme import choose

        capitals = self._game.capitals
        words = [capitals(word) for word in self.words]
        counts = {capitals(letter): count for letter, count in self._letter_counts.items()}
        firsts = {capitals(c): at for at, it in enumerate(self.steps) for c in it.new_letters}
        about = f"{self._game.lexicon.title}: {counted(self.remaining or self.rare, 'answer')}"

        def stages() -> "Chart":
            each = zip(words, self.steps, self._all_gains(), strict=True)
            found = [SetStage(word, it.gain, score_text(it.gain), rest) for word, it, rest in each]
            return stages_chart(found, f"Gain in {SET_UNITS[self.by]}", about)

        return choose(
            {"letters": lambda: covered_chart(words, firsts, counts, about), "stages": stages}, kind
        )


def openers(
    where: Game | Position,
    words: Iterable[str] = (),
    *,
    count: int | None = None,
    best: bool = False,
    by: str = "coverage",
    effort: float = 1.0,
    threads: int | None = None,
    always_win: bool = False,
) -> OpeningSet:
    """Score the words given, and add to them until there are `count`: three if none is given.

    Each word added is the one that gains most, unless `best` asks for the best set as a whole.
    With `always_win` they are as few everyday words as make plain guessing sure to win. Either
    search has a budget of work, which `effort` multiplies. No offensive word is added.
    """
    position = position_of(where)
    by = known(by, SET_METRICS, "metric for sets")
    given = typed_words(position, words)
    check_effort(effort)
    if always_win and position.game.mode != "normal":
        raise InputError(f"In {position.game.mode} mode, fixed words cannot always be played.")
    as_few_as_win = always_win and count is None and not given
    if count is None:
        count = len(given) or (max(1, position.guesses_left - 2) if always_win else USUAL_COUNT)
    count = whole(count, "openers", MOST_OPENERS)
    if count < len(given):
        raise InputError(f"{len(given)} words are given, which is more than the count of {count}.")
    if always_win and count > position.guesses_left:
        allowed = counted(position.guesses_left, "guess", "guesses")
        raise InputError(f"The game allows {allowed}, not {count}.")
    warn_if_illegal(position, given)
    _warn_of_idle_options(count > len(given), best, always_win, effort)

    node = Node.of(position, position.candidates)
    spellings = node.spellings
    pool = spellings.indexes(_pool(position, given, everyday=always_win))
    if as_few_as_win:
        count = min(count, len(pool))
    if count - len(given) > len(pool):
        available = counted(len(pool) + len(given), "word")
        raise InputError(f"The list has only {available}, too few for a set of {count}.")
    letters = spellings.letters[node.answers]
    scorer = SetScorer(by, Answers(letters, len(spellings.alphabet), threads=thread_count(threads)))
    spelt = [spellings.spell(word) for word in given]
    search = SetSearch(scorer, spelt, spellings.letters[pool], count - len(given))
    if always_win:
        picks, proven = search.surest(position.guesses_left, effort, fewest=as_few_as_win), False
    elif best:
        picks, proven = search.best(effort)
    else:
        picks = search.greedy()
        proven = search.is_surely_best(picks)
    chosen = (*given, *(spellings.words[pool[at]] for at in picks))
    spelt = [spellings.spell(word) for word in chosen]

    steps = tuple(_steps(scorer, chosen, spelt, len(given)))
    counts = dict(zip(spellings.alphabet, scorer.answers.overall.tolist(), strict=False))
    counts = {c: counts[c] for c in sorted(counts, key=lambda c: -counts[c]) if counts[c]}
    losing_line, at_risk = _risks(node, spelt) if always_win else ((), ())
    return OpeningSet(
        by=by,
        words=chosen,
        score=scorer.score(scorer.units(spelt)),
        proven=proven and bool(picks),
        remaining=position.remaining,
        rare=position.rare,
        expected_left=steps[-1].expected_left,
        worst_left=steps[-1].worst_left,
        untried="".join(letter for letter in counts if not any(letter in it for it in chosen)),
        steps=steps,
        _game=position.game,
        _letter_counts=counts,
        _all_gains=partial(_all_gains, scorer, spelt, spellings.letters[node.legal]),
        always_wins=not losing_line if always_win else None,
        losing_line=losing_line,
        at_risk=at_risk,
    )


def _warn_of_idle_options(adding: bool, best: bool, always_win: bool, effort: float) -> None:
    if not adding and (best or effort != 1):
        mend = Mend("Make the set larger with {count}.", count=...)
        warn("The words given fill the set, so there is nothing to search for.", mend)
    elif best and always_win:
        warn("A set that always wins is chosen for that alone, and not for the best score.")
    elif effort != 1 and not (best or always_win):
        warn("The effort counts only in a search.", Mend("Ask for one with {best}.", best=True))


def _pool(position: Position, given: tuple[str, ...], *, everyday: bool) -> list[str]:
    """The words that may be added. Of equally good ones, the first is chosen."""
    words = vocabulary(position.game.lexicon)
    pool = [it for it in position.legal_guesses if it not in given and it not in words.offensive]
    if everyday:
        return sorted(filter(words.everyday.__contains__, pool), key=words.obscurity) or pool
    return pool


def _risks(node: Node, spelt: list[Letters]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A game that plain guessing loses after these words, and the answers that it can miss."""
    letters, words = node.spellings.letters[node.answers], node.spellings.words
    found, complete = losing_lines(letters, spelt, node.guesses_left - len(spelt))
    if not len(found) and not complete:
        raise LimitError(
            "These words leave too many ways of guessing on to check them all. "
            "Give more words, or allow fewer guesses."
        )
    return (
        tuple(words[at] for at in node.answers[found[:1].ravel()]),
        tuple(words[at] for at in node.answers[np.unique(found[:, -1])]),
    )


def _steps(
    scorer: SetScorer, words: tuple[str, ...], spelt: list[Letters], given: int
) -> Iterator[OpeningStep]:
    for at, word in enumerate(words):
        sizes = np.bincount(joint_groups(scorer.answers.letters, spelt[: at + 1])).astype(np.int64)
        yield OpeningStep(
            word=word,
            gain=scorer.score(scorer.units(spelt[: at + 1]) - scorer.units(spelt[:at])),
            alone=scorer.score(scorer.units([spelt[at]])),
            new_letters="".join(
                c for c in dict.fromkeys(word) if not any(c in it for it in words[:at])
            ),
            expected_left=float(sizes @ sizes / sizes.sum()),
            worst_left=int(sizes.max()),
            given=at < given,
        )


def _all_gains(scorer: SetScorer, spelt: list[Letters], pool: Letters) -> list[Scores]:
    """For each stage, what every word would have gained."""
    stages = (spelt[:at] for at in range(len(spelt)))
    return [(scorer.with_each(s, pool) - scorer.units(s)) / scorer.unit for s in stages]
