"""The routes that mirror the commands for playing."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

import tilewise as tw
from tilewise.base.errors import LimitError
from tilewise.base.results import Result
from tilewise.web.queries import MOST_ROWS, PositionQuery, Query, Word, Words, charts, several
from tilewise.web.routes import Routes
from tilewise.web.shelf import Shelf

routes = Routes()


class ScoreQuery(Query):
    guess: Word
    answer: Word


@dataclass(frozen=True)
class Score(Result):
    feedback: str


@routes.add("quick")
def score(shelf: Shelf, query: ScoreQuery) -> Score:
    """The tiles that a guess gets against an answer."""
    return Score(tw.score(query.guess, query.answer))


@routes.add("quick")
def candidates(shelf: Shelf, query: PositionQuery) -> tw.Candidates:
    """What can still be the answer, likeliest first."""
    position = query.position(shelf)
    return tw.candidates(position, history=shelf.past_answers(position.game))


class SuggestQuery(PositionQuery):
    top: int = Field(5, ge=1, le=10)
    familiar: bool = Field(False, description="Suggest only words that most people know.")
    tries: Words = several("Also judge this word.", 3, alias="try")


@routes.add("search")
def suggest(shelf: Shelf, query: SuggestQuery) -> tw.Advice:
    """The best next guesses, found within a budget of work."""
    position = query.position(shelf)
    return tw.suggest(
        position,
        top=query.top,
        tries=query.tries,
        familiar=query.familiar,
        history=shelf.past_answers(position.game),
        threads=1,
    )


class HintQuery(PositionQuery):
    level: int = Field(1, ge=1, le=3, description="1 a count, 2 some letters, 3 the best guess.")


@routes.add("search")
def hint(shelf: Shelf, query: HintQuery) -> tw.Hint:
    """Help that gives no more away than is asked for."""
    position = query.position(shelf)
    past = shelf.past_answers(position.game)
    return tw.hint(position, level=query.level, history=past, threads=1)


class ReviewQuery(PositionQuery):
    word: Words = several("A guess after any rows. The last is the answer by default.", MOST_ROWS)
    answer: Word | None = None
    chart: tuple[Literal["all"], ...] = charts()

    def typed(self) -> Words:
        return super().typed() + self.word


@routes.add("study")
def review(shelf: Shelf, query: ReviewQuery) -> tw.Review:
    """What each guess of a game cost, and what luck gave."""
    if (guesses := len(query.typed())) > MOST_ROWS:
        raise LimitError(f"A review can have at most {MOST_ROWS} guesses, not {guesses}.")
    return tw.review(query.position(shelf), query.word, answer=query.answer, threads=1)
