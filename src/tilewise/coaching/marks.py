"""What the coach takes from a review: for each turn, the one habit to which its waste belongs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilewise.advice.clues import ignored_clues
from tilewise.advice.reviews import Review
from tilewise.advice.turns import Turn
from tilewise.coaching.habits import HabitKind
from tilewise.game import Game, Position, positions_along
from tilewise.logbook import LoggedGame
from tilewise.tiles.feedback import Row
from tilewise.tiles.grouping import families
from tilewise.tiles.rules import letters_shown

_GOOD_CHANCE = 0.25  # of winning now
_MUCH_LIKELIER = 0.1
_GREEDY = 1.1  # times the best guess's chance, so that only its letters can have made that better
_FEWEST_ALIKE, _MOST_WORDS_IN_A_TRAP = 4, 24
_MOSTLY_KNOWN = 3  # letters: a word with all but one of so many is meant as the answer
_FEWEST_BOARDS_IGNORED, _ROUTINE_SHARE = 4, 2 / 3


class Mark(NamedTuple):
    """One turn."""

    habit: HabitKind | None
    """None for a best guess."""
    occasion: HabitKind | None
    """The habit that the position invited, whatever was played."""
    sound: bool
    """Whether the verdict was `best` or `good`."""
    inaccuracy: float
    risk: float
    best: str
    explanation: str


class MarkedGame(NamedTuple):
    """An entry, the game that it was played in, and a mark for each guess."""

    entry: LoggedGame
    game: Game
    marks: tuple[Mark, ...]


class Slip(NamedTuple):
    """A guess that was not the best. `turn` counts from 1."""

    entry: LoggedGame
    game: Game
    turn: int
    word: str
    mark: Mark


def slips_in(games: Sequence[MarkedGame]) -> Iterator[Slip]:
    """The latest game comes first, and so wins ties."""
    for entry, game, marks in reversed(games):
        for turn, (word, mark) in enumerate(zip(entry.guesses, marks, strict=True), 1):
            if mark.habit:
                yield Slip(entry, game, turn, word, mark)


def marks_of(game: Game, review: Review) -> tuple[Mark, ...]:
    """A mark for each turn of a review."""
    rows = [Row(turn.guess, turn.feedback) for turn in review.turns[:-1]]
    return tuple(map(mark_of, positions_along(game, rows), review.turns))


def mark_of(position: Position, turn: Turn) -> Mark:
    """The mark of a turn that was played in this position."""
    habit = _habit(position, turn) if turn.reason else None
    said = [turn.explanation, turn.note] if habit else []
    if habit == "forgot_clue" and not turn.note and turn.reason and turn.reason.row is None:
        said.append(f"Also, {ignored_clues(position, turn.guess)[0].text}.")
    return Mark(
        habit=habit,
        occasion=_occasion(position, turn),
        sound=turn.verdict in ("best", "good"),
        inaccuracy=turn.inaccuracy,
        risk=turn.extra_lose_chance,
        best=turn.best,
        explanation=" ".join(filter(None, said)),
    )


def _habit(position: Position, turn: Turn) -> HabitKind:
    assert turn.reason
    if not position.rows:
        return "opener"
    # What the review calls a near toss-up is no fault here either.
    if turn.reason.kind == "close" or turn.guess not in position.game.lexicon:
        return "other"
    if turn.reason.kind == "illegal":
        return "forgot_clue"
    if ignored_clues(position, turn.guess):
        return _of_a_word_that_cannot_win(position, turn, turn.reason.kind)
    if turn.reason.kind == "win_now" or turn.best_win_chance - turn.win_chance >= _MUCH_LIKELIER:
        return "unlikely_word"
    if turn.reason.kind == "risk":
        return "trap"
    if turn.best in position.candidates and turn.win_chance < _GREEDY * turn.best_win_chance:
        return "weak_letters"
    return "trap" if turn.guess in _lookalikes(position) else "early_guess"


def _of_a_word_that_cannot_win(position: Position, turn: Turn, reason: str) -> HabitKind:
    """One that keeps the known letters was meant as the answer, and any other as a test."""
    known = {letter for row in position.rows for letter in letters_shown(row)}
    dropped = {it.letter for it in ignored_clues(position, turn.guess) if not it.wasted}
    nearly = len(dropped) == 1 and len(known) >= _MOSTLY_KNOWN
    if dropped and not nearly and (reason == "clue" or turn.best_win_chance >= _GOOD_CHANCE):
        return "needless_test"
    if turn.note or nearly or not (dropped or ignored_clues(position, turn.best)):
        return "forgot_clue"
    return "weak_letters"


def _occasion(position: Position, turn: Turn) -> HabitKind | None:
    if not position.rows:
        return "opener"
    if turn.before < 2 or position.guesses_left < 2:
        return None
    if turn.best not in position.candidates:
        return "trap" if _lookalikes(position) else "early_guess"
    return "needless_test" if turn.best_win_chance >= _GOOD_CHANCE else "weak_letters"


def _lookalikes(position: Position) -> list[str]:
    """Words that differ in one place, if they are many, and at least half of those left."""
    words = position.candidates
    if len(words) > _MOST_WORDS_IN_A_TRAP:
        return []
    family = max(families(words).values(), key=len, default=[])
    return family if len(family) >= max(_FEWEST_ALIKE, len(words) / 2) else []


def with_routines(games: Sequence[MarkedGame]) -> Iterator[MarkedGame]:
    """Only many games together show that a word is played without a look at the board."""
    went_on, played = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    boards = defaultdict(set)
    for entry, _, _ in games:
        for turn in range(1, len(entry.guesses)):
            went_on[entry.guesses[:turn]] += 1
            played[entry.guesses[: turn + 1]] += 1
            boards[entry.guesses[: turn + 1]].add(entry.tiles[:turn])
    routines = {
        words
        for words, times in played.items()
        if times >= _ROUTINE_SHARE * went_on[words[:-1]]
        and len(boards[words]) >= _FEWEST_BOARDS_IGNORED
    }
    for entry, game, marks in games:
        again = (
            mark._replace(habit="routine")
            if mark.habit not in (None, "other") and entry.guesses[: turn + 1] in routines
            else mark
            for turn, mark in enumerate(marks)
        )
        yield MarkedGame(entry, game, tuple(again))
