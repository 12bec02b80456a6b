"""The coach. The page keeps the marks of the games that are reviewed, and sends them each time."""

from functools import lru_cache
from itertools import islice
from typing import Annotated, Literal

import tilewise as tw
from tilewise.advice.preferences import Preferences
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter
from tilewise.api.queries import GameQuery, Name, PositionQuery, Word
from tilewise.api.routes.board import CheckedPosition, board_of
from tilewise.api.routes.records import book_of
from tilewise.api.routing import route
from tilewise.base.results import Result
from tilewise.coaching.attempts import Attempt, attempt_in
from tilewise.coaching.drills import Drill
from tilewise.coaching.habits import USUAL_DRILLS
from tilewise.coaching.markbook import Markbook
from tilewise.coaching.report import Coaching
from tilewise.game import position_of
from tilewise.game.practice import refusal
from tilewise.logbook import GameKind, Games, parse_games
from tilewise.study.grading import choose

_MOST_REVIEWS, _RECENT, _LARGEST_BODY = 50, 30, 5_000_000


@lru_cache(maxsize=1)  # the same file comes with each batch of reviews
def _games_in(file: bytes) -> Games:
    return parse_games(book_of(file).text)


class MarksQuery(Query):
    """The marks as they were last returned, and then a games file."""

    kind: GameKind = "daily"
    familiar: bool | None = None
    history: Literal["nyt"] | None = None
    own: int = parameter(0, called="The size of the marks", least=0, most=_LARGEST_BODY)
    data: Annotated[bytes, Size("A games file with its marks", _LARGEST_BODY)]

    def book(self, catalogue: Catalogue) -> Markbook:
        """The games that the request chooses, with the marks that it has for them."""
        marks, file = self.data[: self.own], self.data[self.own :]
        chosen = choose(
            _games_in(file),
            GameQuery().game(catalogue),
            practice=self.kind == "practice",
            archive=self.kind == "archive",
        )
        return Markbook(marks, chosen, tw.__version__, self.history or (), familiar=self.familiar)


class MarkingQuery(MarksQuery):
    reviews: int = parameter(5, "Review so many more games.", least=0, most=_MOST_REVIEWS)


class Marking(Result):
    """How far the reviews have come."""

    marks: str
    """To store, and to send with the next request."""
    done: int
    """How many of the latest 200 games have been dealt with."""
    due: int
    """How many have not."""
    skills: tuple[int, ...]
    """The skill in each of the latest 30 games that have marks, oldest first."""
    lucks: tuple[int, ...]
    """The `luck_score` of the same games."""


@route("study")
def marks(catalogue: Catalogue, query: MarkingQuery) -> Marking:
    """Review a few of the games that have no marks yet, the latest first."""
    book = query.book(catalogue)
    book.review(query.reviews)
    recent = book.scores()[-_RECENT:]
    return Marking(
        marks=str(book),
        done=len(book) - len(book.due),
        due=len(book.due),
        skills=tuple(skill for skill, _ in recent),
        lucks=tuple(luck for _, luck in recent),
    )


@route("study")
def coach(catalogue: Catalogue, query: MarksQuery) -> Coaching:
    """The habits that cost most, in the games that have marks."""
    return query.book(catalogue).report()


class DrillQuery(MarksQuery):
    habit: Name | None = parameter(None, "Default: the named habits.", example="trap")
    seed: int = parameter(0, "Settles the fresh positions.", least=0, most=10**9)
    step: int = parameter(1, "Which position.", least=1, most=USUAL_DRILLS)


class Drilled(Result):
    """One step of a drill. Past its end there is no position."""

    steps: int
    """How many steps a drill has at most."""
    drill: Drill | None
    board: CheckedPosition | None


@route("study")
def drill(catalogue: Catalogue, query: DrillQuery) -> Drilled:
    """Set a costly position from the games that have marks, or a fresh one like it."""
    drills = query.book(catalogue).report().drills(query.habit, seed=query.seed)
    found = next(islice(drills, query.step - 1, None), None)
    board = board_of(catalogue, found.position) if found else None
    return Drilled(steps=USUAL_DRILLS, drill=found, board=board)


class AttemptQuery(PositionQuery):
    guess: Word
    played: Word | None = parameter(None, "The word to compare it with.")
    familiar: bool | None = None


class Attempted(Result):
    """The verdict on a guess, or why the game would not take it."""

    attempt: Attempt | None
    refusal: str | None


@route("search")
def attempt(catalogue: Catalogue, query: AttemptQuery) -> Attempted:
    """Judge one guess in a position, as a drill does."""
    position = position_of(query.position(catalogue))
    if refused := refusal(position, query.guess):
        return Attempted(attempt=None, refusal=refused)
    wanted = Preferences.of(position.game.lexicon, familiar=query.familiar, threads=1)
    return Attempted(attempt=attempt_in(position, wanted, query.guess, query.played), refusal=None)
