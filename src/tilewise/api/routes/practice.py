"""A practice game. Its seed settles the answers, so nothing is kept between requests."""

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import parameter
from tilewise.api.queries import PositionQuery, Word
from tilewise.api.routes.board import CheckedPosition, board_of
from tilewise.api.routing import route
from tilewise.base.results import Result
from tilewise.game.practice import draw_answers, refusal


class PracticeQuery(PositionQuery):
    """The rows so far, of which only the words count, and the next move."""

    seed: int = parameter(called="The game's number", least=0, most=10**9, example=7)
    guess: Word | None = None
    give_up: bool = False


class Practised(Result):
    """The game after the move. A guess that is refused costs no turn."""

    board: CheckedPosition
    refusal: str | None
    over: bool
    answers: tuple[str, ...]
    """Empty until the game is over."""


@route("quick")
def practice(catalogue: Catalogue, query: PracticeQuery) -> Practised:
    """Play against hidden answers, or against Absurdle's host."""
    game = query.game(catalogue)
    answers, now, refused = draw_answers(game, query.seed), game.start, None
    for word in filter(None, (*query.typed(), query.guess)):
        if now.over or (refused := refusal(now, game.word(word))):
            break
        now = now.play(word, answers)
    over = query.give_up or now.over
    return Practised(
        board=board_of(catalogue, now), refusal=refused, over=over, answers=answers if over else ()
    )
