"""A game's turns, each split into what the guess cost and what luck gave."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.charts.charted import Charted
from tilewise.game import Game, Position, position_of, positions_along
from tilewise.game.arguments import check_effort, typed_words
from tilewise.tiles.feedback import GREEN, Row, colour
from tilewise.tiles.keys import SQUARES

if TYPE_CHECKING:
    from tilewise.advice.appraisal import Appraisal
    from tilewise.charts.theme import Chart

Grade = Literal["best", "good", "inaccurate", "mistake", "risky", "illegal"]

# The most that a guess may cost, in guesses, and still earn the verdict.
_GRADES: tuple[tuple[float, Grade], ...] = ((0, "best"), (0.1, "good"), (0.3, "inaccurate"))


@dataclass(frozen=True)
class Turn(Result):
    """One guess. `inaccuracy` and `luck` are measured in guesses."""

    guess: str
    feedback: str
    before: int
    remaining: int
    """The listed answers that fit after this guess."""
    best: str
    """The played guess itself, if none is better."""
    inaccuracy: float
    """How much longer the game lasts on average than after the best guess."""
    luck: float
    """How much shorter these tiles made the game than the average tiles would have."""
    proven: bool
    """Whether `best`, `inaccuracy` and `luck` are exact. If not, they are estimates."""
    verdict: Grade
    note: str | None


@dataclass(frozen=True)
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

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row for each turn."""
        return [turn.to_dict() for turn in self.turns]

    def chart(self) -> "Chart":
        """How each guess and each row of tiles moved the expected score."""
        from tilewise.charts.review import review_chart

        return review_chart(self)


def review(
    where: Game | Position,
    words: Iterable[str] = (),
    *,
    answer: str | None = None,
    effort: float = 1.0,
    threads: int | None = None,
) -> Review:
    """Grade a game, given as a position's rows, as `words`, or as the one and then the other.

    The answer is the last of `words`, unless `answer` names it. The work is bounded: `effort` is
    a multiple of the ordinary budget, and a value that it cannot prove is marked as an estimate.
    """
    from tilewise.advice.appraisal import appraise

    check_effort(effort)
    given = position_of(where)
    rows, answer = _rows_played(given, words, answer)
    added = _missing_answers(given, answer)
    game = _stretched(given.game, added, len(rows))
    # Any word that fits every row gets these same tiles.
    witness = answer or given.candidates[0]
    positions = positions_along(game, rows, witness)
    best, played = appraise(positions, given.game, effort, threads)
    turns = tuple(
        _turn(positions[i], positions[i + 1], best[i], played[i], best[i + 1])
        for i in range(len(rows))
    )
    result = Review(
        par=best[0].total / len(game.lexicon.answers),
        par_proven=best[0].proven,
        proven=all(turn.proven for turn in turns),
        won=rows[-1].won,
        answer=answer,
        inaccuracy=sum(turn.inaccuracy for turn in turns),
        luck=sum(turn.luck for turn in turns),
        turns=turns,
        notes=(*_changes(given.game, game, added, answer), *_caveats(game, best, played)),
        summary="",
    )
    return replace(result, summary=_summary(result, given.game))


def _rows_played(
    given: Position, words: Iterable[str], answer: str | None
) -> tuple[tuple[Row, ...], str | None]:
    """Every row of the game, and its answer where that is known."""
    game = given.game
    guesses = typed_words(given, words)
    if not guesses and not given.rows:
        raise InputError("A review needs the guesses that were played.")
    if answer is not None:
        answer = game.word(answer)
    elif guesses or given.won:
        answer = guesses[-1] if guesses else given.rows[-1].word
    else:
        return given.rows, None
    for row in given.rows:
        if (tiles := colour(row.word, answer)) != row.tiles:
            raise InputError(
                f"The answer cannot be {game.capitals(answer)}: "
                f"{row} would then be {row.word}={tiles} instead."
            )
    rows = (*given.rows, *(Row(guess, colour(guess, answer)) for guess in guesses))
    for number, row in enumerate(rows[:-1], 1):
        if row.won:
            raise InputError(
                f"Guess {number}, {game.capitals(row.word)}, is the answer: no guess can follow."
            )
    return rows, answer


def _missing_answers(given: Position, answer: str | None) -> tuple[str, ...]:
    """What must be added to the listed answers for this game to be possible."""
    if answer is None:
        return given.others if given.widened else ()
    return () if answer in given.answers else (answer,)


def _stretched(game: Game, added: tuple[str, ...], rows: int) -> Game:
    """The game with room for these answers and this many rows."""
    if not added and rows <= game.max_guesses:
        return game
    lexicon = replace(
        game.lexicon,
        answers=game.lexicon.answers + added,
        guesses=game.lexicon.guesses + tuple(word for word in added if word not in game.lexicon),
    )
    return Game(lexicon, mode=game.mode, max_guesses=max(rows, game.max_guesses))


def _turn(
    before: Position, after: Position, best: "Appraisal", played: "Appraisal", then: "Appraisal"
) -> Turn:
    guess, tiles = after.rows[-1]
    count, remaining = len(before.answers), len(after.answers)
    # Totals are integers, so equally good guesses cost exactly nothing.
    inaccuracy = (played.total - best.total) / count
    luck = ((played.total - count) * remaining - then.total * count) / (count * remaining)
    capitals = before.game.capitals
    verdict: Grade
    if objection := before.objection(guess):
        verdict, note = "illegal", f"{objection}."
    elif best.safe and played.safe is False:
        verdict = "risky"
        note = f"{capitals(guess)} gave up a sure win, which {capitals(best.guess)} kept."
    else:
        verdict, note = (
            next((name for most, name in _GRADES if inaccuracy <= most), "mistake"),
            None,
        )
    return Turn(
        guess=guess,
        feedback=tiles,
        before=count,
        remaining=remaining,
        best=guess if verdict == "best" else best.guess,
        inaccuracy=inaccuracy,
        luck=luck,
        proven=best.proven and played.proven and then.proven,
        verdict=verdict,
        note=note,
    )


def _changes(given: Game, game: Game, added: tuple[str, ...], answer: str | None) -> Iterator[str]:
    name = given.lexicon.name
    if added and answer:
        yield f"{game.capitals(answer)} is not among the answers of {name}, so it was added."
        if answer not in given.lexicon:
            yield "It is not an allowed guess either, so check its spelling."
    elif added:
        yield f"No answer of {name} fits these rows, so the allowed words that do were added."
    if game.max_guesses > given.max_guesses:
        yield (
            f"The game allows {given.max_guesses} guesses, "
            f"but was reviewed as one that allows the {game.max_guesses} played."
        )


def _caveats(game: Game, best: list["Appraisal"], played: list["Appraisal"]) -> Iterator[str]:
    if not best[0].proven:
        yield "Par is an estimate: no proof is stored for these words and rules."
    if not all(value.proven for value in best[1:] + played):
        yield "Some values could not be proved within the budget, and are estimates."
    if any(value.safe is False for value in best + played):
        yield f"Where no play is sure to win, a lost game counts as {game.max_guesses + 1} guesses."


def _summary(review: Review, game: Game) -> str:
    played = len(review.turns)
    if review.won and played <= game.max_guesses:
        score = str(played)
    else:
        score = "X" if played >= game.max_guesses else "?"
    lines = [f"tilewise {score}/{game.max_guesses}{'' if game.mode == 'normal' else '*'}"]
    for turn in review.turns:
        left = f" {turn.remaining:,} left" if set(turn.feedback) != {GREEN} else ""
        lines.append("".join(SQUARES[tile] for tile in turn.feedback) + left)
    rough_par, rough = ("" if proven else "~" for proven in (review.par_proven, review.proven))
    lines.append(
        f"Par {rough_par}{review.par:.2f}, inaccuracy {rough}{review.inaccuracy:z.2f}, "
        f"luck {rough}{review.luck:+z.2f}"
    )
    return "\n".join(lines)
