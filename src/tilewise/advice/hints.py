"""Help in three steps, for a player who does not want to be told."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import replace
from typing import Literal, TypeVar

from tilewise.advice import counts
from tilewise.advice.chances import chances_in
from tilewise.advice.kinds import method_for
from tilewise.advice.preferences import Preferences
from tilewise.advice.reasons import WORTH_A_TRY, named
from tilewise.advice.request import Request
from tilewise.base.errors import InputError
from tilewise.base.results import Result
from tilewise.base.wording import counted
from tilewise.game import Game, Position, any_position
from tilewise.lexicon.history import Past
from tilewise.tiles.feedback import GREEN
from tilewise.tiles.rules import letters_shown

LAST_LEVEL = 3
_MOST_LETTERS, _MOST_OF_ONE_WORD = 3, 2
_MOST_OF_THE_CHANCE = 0.75
_VOWELS = frozenset("aeiou")

Trait = Literal["repeat", "vowels", "first"]
Shared = TypeVar("Shared")
Chances = Mapping[str, float]


class Clue(Result):
    """A trait that most of the chance shares."""

    kind: Trait
    """`repeat`, `vowels` or `first`."""
    value: bool | int | str
    """Whether a letter is repeated, how many vowels there are, or the first letter."""
    chance: float
    """How likely it is to be true."""
    text: str
    """The clue as a sentence."""


class Hint(Result):
    """As much help as was asked for. What belongs to a higher level is None."""

    level: int
    """1, 2 or 3."""
    remaining: int
    rare: int
    widened: bool
    tally: str
    """The counts in words, as in "7 likely words, and 37 rare"."""
    doubt: str | None
    """Where only rare words fit: a sentence that says so, and which row to check."""
    clues: tuple[Clue, ...]
    """What most of the words share. A clue that names a letter comes from level 2."""
    letters: tuple[str, ...] | None
    """From level 2: some new letters of the best guess, in alphabetical order. Maybe none."""
    nudge: str | None
    """From level 2: those letters in a sentence, or why there are none."""
    word: str | None
    """At level 3: the best guess."""
    board: int | None
    """Of several boards, the one that the hint is about, from 0."""
    boards: tuple["Hint", ...]
    """Of several boards, the hint for each."""


def hint(
    where: Game | Position,
    *,
    level: int = 1,
    familiar: bool | None = None,
    loss_cost: float | None = None,
    history: Past = (),
    effort: float = 1.0,
    threads: int | None = None,
) -> Hint:
    """Level 1 says what the words left are like, level 2 which letters to try, 3 the guess.

    From level 2 it follows what `suggest` says with the same arguments.
    """
    if level not in range(1, LAST_LEVEL + 1):
        raise InputError(f"A hint has level 1, 2 or 3, not {level}.")
    position = any_position(where)
    wanted = Preferences.of(
        position.game.lexicon,
        familiar=familiar,
        loss_cost=loss_cost,
        history=history,
        effort=effort,
        threads=threads,
    )
    best = ""
    if level > 1 and not position.won:
        best = method_for(position).shortlist(Request(position, wanted)).values[0].word
    each = {board: _on_a_board(board, level, best, wanted.past) for board in set(position.boards)}
    # The board that the best guess may win or, failing that, the one with the fewest words.
    about = min(position.boards, key=lambda it: (it.won, best not in it.answers, it.remaining))
    word = (best or position.rows[-1].word) if level == LAST_LEVEL else None
    if about is position:
        return replace(each[about], word=word)
    return replace(
        each[about],
        word=word,
        doubt=counts.doubt(position),
        board=position.boards.index(about),
        boards=tuple(each[board] for board in position.boards),
    )


def _on_a_board(board: Position, level: int, best: str, past: Set[str]) -> Hint:
    chances = chances_in(board, past)
    letters = _telling_letters(board, chances, best) if level > 1 else None
    return Hint(
        level=level,
        remaining=board.remaining,
        rare=board.rare,
        widened=board.widened,
        tally=counts.tally(board),
        doubt=counts.doubt(board),
        clues=tuple(_clues(board, chances, letters)) if board.rows and not board.won else (),
        letters=letters,
        nudge=None if letters is None or board.won else _nudge(board, letters, best),
        word=None,
        board=None,
        boards=(),
    )


def _untried(board: Position, word: str) -> list[str]:
    tried = {letter for row in board.rows for letter in row.word}
    return [letter for letter in dict.fromkeys(word) if letter not in tried]


def _telling_letters(board: Position, chances: Chances, best: str) -> tuple[str, ...]:
    """The best guess's untried letters whose chance of being in the answer is nearest a half."""
    letters, most = _untried(board, best), min(_MOST_LETTERS, board.game.lexicon.length - 2)
    if chances.get(best, 0) >= WORTH_A_TRY:
        # They must not spell what may be the answer, so one is held back: not the first.
        letters, most = letters[:-1], min(most, _MOST_OF_ONE_WORD)

    def imbalance(letter: str) -> tuple[float, str]:
        share = sum(chance for word, chance in chances.items() if letter in word)
        return round(abs(share - 0.5), 9), letter

    return tuple(sorted(sorted(letters, key=imbalance)[:most]))


def _nudge(board: Position, letters: tuple[str, ...], best: str) -> str:
    sign = "sign" if board.game.lexicon.symbols else "letter"
    if letters:
        return f"Try a guess with {named(board, letters)}."
    if _untried(board, best):
        return f"The best guess adds just one new {sign} to those you have tried."
    return f"The best guess needs no new {sign}: rearrange those you have."


def _clues(position: Position, chances: Chances, letters: tuple[str, ...] | None) -> Iterator[Clue]:
    """That no letter is repeated is so usual that it is told only when one word stands out."""
    shown: Counter[str] = Counter()
    for row in position.rows:
        shown |= letters_shown(row)
    stands_out = max(chances.values()) >= _MOST_OF_THE_CHANCE

    def clue(kind: Trait, value: bool | int | str, chance: float, text: str) -> Clue:
        sure = chance > 1 - 1e-9 and len(chances) == len(position.answers + position.others)
        return Clue(
            kind=kind,
            value=value,
            chance=chance,
            text=f"The answer {'' if sure else 'probably '}{text}.",
        )

    sign = "sign" if position.game.lexicon.symbols else "letter"
    repeats, chance = _commonest(chances, lambda word: len(set(word)) < len(word))
    news = max(shown.values(), default=0) < 2 and (repeats or stands_out)
    if chance >= _MOST_OF_THE_CHANCE and news:
        yield clue("repeat", repeats, chance, f"repeats {'a' if repeats else 'no'} {sign}")
    vowels, chance = _commonest(chances, lambda word: sum(letter in _VOWELS for letter in word))
    # Of another alphabet, nothing here says which letters are vowels.
    if chance >= _MOST_OF_THE_CHANCE and _is_plain_latin(position.game.lexicon.alphabet):
        number = counted(vowels, "vowel") if vowels else "no vowel"
        yield clue("vowels", vowels, chance, f"has {number}, not counting Y")
    first, chance = _commonest(chances, lambda word: word[0])
    greens = {i for row in position.rows for i, tile in enumerate(row.tiles) if tile == GREEN}
    # The first letter must be news, and must not be all that is missing.
    hidden = set(_untried(position, max(chances, key=chances.__getitem__))) - {
        first,
        *(letters or ()),
    }
    if letters is not None and chance >= _MOST_OF_THE_CHANCE and 0 not in greens and hidden:
        yield clue("first", first, chance, f"starts with {position.game.capitals(first)}")


def _is_plain_latin(alphabet: str) -> bool:
    return alphabet.isascii() and alphabet.isalpha()


def _commonest(chances: Chances, trait: Callable[[str], Shared]) -> tuple[Shared, float]:
    shares: dict[Shared, float] = defaultdict(float)
    for word, chance in chances.items():
        shares[trait(word)] += chance
    likeliest = max(shares, key=shares.__getitem__)
    return likeliest, min(1.0, shares[likeliest])
