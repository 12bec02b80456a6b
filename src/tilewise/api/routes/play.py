"""The routes that mirror the commands for playing."""

from dataclasses import dataclass
from typing import Literal

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, parameter, several
from tilewise.api.queries import MOST_ROWS, PositionQuery, Word, Words, charts
from tilewise.api.routes.board import as_played
from tilewise.api.routing import route
from tilewise.base.errors import LimitError
from tilewise.base.results import Result


class ScoreQuery(Query):
    guess: Word
    answer: Word


@dataclass(frozen=True)
class Score(Result):
    feedback: str


@route("quick")
def score(catalogue: Catalogue, query: ScoreQuery) -> Score:
    """The tiles that a guess gets against an answer."""
    return Score(tw.score(query.guess, query.answer))


@route("quick")
def candidates(catalogue: Catalogue, query: PositionQuery) -> tw.Candidates:
    """What can still be the answer, likeliest first."""
    position = query.position(catalogue)
    return tw.candidates(position, history=catalogue.past_answers(position.game))


class SuggestQuery(PositionQuery):
    top: int = parameter(5, least=1, most=10)
    familiar: bool = parameter(False, "Suggest only words that most people know.")
    tries: Words = several("Also judge this word.", 3, "words to try", name="try")


@route("search")
def suggest(catalogue: Catalogue, query: SuggestQuery) -> tw.Advice:
    """The best next guesses, found within a budget of work."""
    position = query.position(catalogue)
    return tw.suggest(
        position,
        top=query.top,
        tries=query.tries,
        familiar=query.familiar,
        history=catalogue.past_answers(position.game),
        threads=1,
    )


class HintQuery(PositionQuery):
    level: int = parameter(1, "1 a count, 2 some letters, 3 the best guess.", least=1, most=3)


@route("search")
def hint(catalogue: Catalogue, query: HintQuery) -> tw.Hint:
    """Help that gives no more away than is asked for."""
    position = query.position(catalogue)
    past = catalogue.past_answers(position.game)
    return tw.hint(position, level=query.level, history=past, threads=1)


class ReviewQuery(PositionQuery):
    word: Words = several(
        "A guess after any rows. The last is the answer by default.", MOST_ROWS, "guesses"
    )
    answer: Word | None = None
    chart: tuple[Literal["all"], ...] = charts()

    def typed(self) -> Words:
        return super().typed() + self.word


@route("study")
def review(catalogue: Catalogue, query: ReviewQuery) -> tw.Review:
    """What each guess of a game cost, and what luck gave."""
    if (guesses := len(query.typed())) > MOST_ROWS:
        raise LimitError(f"A review can have at most {MOST_ROWS} guesses, not {guesses}.")
    played = as_played(catalogue, query)
    if played.candidates:
        return tw.review(played, query.word, answer=query.answer, threads=1)
    words = (*(row.word for row in played.rows), *query.word)
    return tw.review(played.game, words, answer=query.answer, threads=1)
