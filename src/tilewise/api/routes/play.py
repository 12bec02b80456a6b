"""The routes that mirror the commands for playing."""

import datetime
from dataclasses import replace
from typing import Annotated, Any, Literal

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter, several
from tilewise.api.queries import MOST_ROWS, PositionQuery, Word, Words, charts
from tilewise.api.routing import route
from tilewise.base.errors import InputError, LimitError
from tilewise.base.results import Result
from tilewise.base.wording import quoted
from tilewise.game import MOST_GUESSES
from tilewise.lexicon.history import Past
from tilewise.tiles.rules import MOST_BOARDS


class ScoreQuery(Query):
    guess: Word
    answer: Word


class Scored(Result):
    feedback: str


@route("quick")
def score(catalogue: Catalogue, query: ScoreQuery) -> Scored:
    """The tiles that a guess gets against an answer."""
    return Scored(feedback=tw.score(query.guess, query.answer))


Day = Annotated[str, Size("A date", 10, "2025-03-02")]


def day_of(text: str | None) -> datetime.date | None:
    """The day that a request names."""
    try:
        return datetime.date.fromisoformat(text) if text else None
    except ValueError:
        raise InputError(f"A date is written as in 2025-03-02, not {quoted(text or '')}.") from None


class PastQuery(PositionQuery):
    """A position, and the answers of earlier games."""

    history: Literal["nyt"] | None = parameter(None, "The embedded past answers become unlikely.")
    past: Annotated[str, Size("The past answers", 12_000, "cigar rebut")] = parameter(
        "", "More past answers, with spaces between."
    )

    def past_answers(self, catalogue: Catalogue) -> Past:
        """Those that the request names, and the server's own."""
        game = self.game(catalogue)
        own = [word for word in self.past.split() if word in game.lexicon]
        return (*catalogue.past_answers(game), *own, *filter(None, [self.history]))


class AdviceQuery(PastQuery):
    """The same, and how to advise."""

    familiar: bool | None = parameter(None, "Keep to everyday words. Default: as suits the list.")
    loss_cost: float | None = parameter(
        None, "How many guesses a lost game costs.", called="The loss cost", least=0, most=1000
    )

    def style(self, catalogue: Catalogue) -> dict[str, Any]:
        """The arguments that advice, hints and reviews share."""
        chosen = {"familiar": self.familiar, "loss_cost": self.loss_cost}
        return {**chosen, "history": self.past_answers(catalogue), "threads": 1}


@route("quick")
def candidates(catalogue: Catalogue, query: PastQuery) -> tw.Candidates:
    """What can still be the answer, likeliest first."""
    return tw.candidates(query.position(catalogue), history=query.past_answers(catalogue))


class SuggestQuery(AdviceQuery):
    top: int = parameter(5, least=1, most=10)
    tries: Words = several("Also judge this word.", 3, "words to try", name="try")


@route("search")
def suggest(catalogue: Catalogue, query: SuggestQuery) -> tw.Advice:
    """The best next guesses, found within a budget of work."""
    position = query.position(catalogue)
    return tw.suggest(position, top=query.top, tries=query.tries, **query.style(catalogue))


class HintQuery(AdviceQuery):
    level: int = parameter(1, "1 a count, 2 some letters, 3 the best guess.", least=1, most=3)


@route("search")
def hint(catalogue: Catalogue, query: HintQuery) -> tw.Hint:
    """Help that gives no more away than is asked for."""
    return tw.hint(query.position(catalogue), level=query.level, **query.style(catalogue))


class ReviewQuery(AdviceQuery):
    word: Words = several(
        "A guess after any rows. The last is the answer by default.", MOST_GUESSES, "guesses"
    )
    answer: Words = several("The answer, or each board's in turn.", MOST_BOARDS, "answers")
    date: Day | None = parameter(None, "The game's day. No answer of that day or later is seen.")
    chart: tuple[Literal["all"], ...] = charts()

    def typed(self) -> Words:
        return super().typed() + self.word


@route("study")
def review(catalogue: Catalogue, query: ReviewQuery) -> tw.Review:
    """What each guess of a game cost, and what luck gave."""
    from tilewise.advice.replay import boards_of

    boards = query.boards or boards_of(query.rows(), query.answer)
    game = replace(query, boards=boards).game(catalogue)
    most = max(MOST_ROWS, game.max_guesses)
    if (guesses := len(query.typed())) > most:
        raise LimitError(f"A review can have at most {most} guesses, not {guesses}.")
    return tw.review(
        game,
        (*query.rows(), *query.word),
        answer=query.answer,
        date=day_of(query.date),
        **query.style(catalogue),
    )
