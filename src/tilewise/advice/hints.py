"""Help in three steps, for a player who does not want to be told."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import replace
from typing import Literal, TypeVar

from tilewise.advice.chances import weights_in
from tilewise.advice.preferences import Preferences
from tilewise.advice.request import Request
from tilewise.advice.suggestions import advised_word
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

Kind = Literal["repeat", "vowels", "first"]
Trait = TypeVar("Trait")
Chances = Mapping[str, float]


class Clue(Result):
    """A trait that most of the chance shares."""

    kind: Kind
    value: bool | int | str
    """Whether a letter is repeated, how many vowels there are, or the first letter."""
    chance: float
    text: str


class Hint(Result):
    """As much help as was asked for. What belongs to a higher level is None."""

    level: int
    remaining: int
    others: int
    """How many more allowed words fit. No answer is certain while there are any."""
    widened: bool
    letters: tuple[str, ...] | None
    """From level 2: new letters worth trying, in alphabetical order. There may be none to give."""
    word: str | None
    """At level 3: the best guess."""
    total: int = 0
    """How many words have a chance."""
    clues: tuple[Clue, ...] = ()
    """Those that name a letter come from level 2."""
    board: int | None = None
    """Of several boards, the one that the hint is about: that with the fewest words left."""
    boards: tuple["Hint", ...] = ()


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

    Only level 3 searches, as `suggest` does with the same arguments.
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
    each = {board: _without_the_word(board, level, wanted.past) for board in set(position.boards)}
    hints = [each[board] for board in position.boards]
    request = Request(position, wanted)
    word = advised_word(request) if level == LAST_LEVEL else None
    if position.game.boards == 1:
        return replace(hints[0], word=word)
    nearest = min(range(len(hints)), key=lambda at: (position.boards[at].won, hints[at].total))
    return replace(hints[nearest], word=word, board=nearest, boards=tuple(hints))


def _without_the_word(position: Position, level: int, past: Set[str]) -> Hint:
    weights = weights_in(position, past)
    total = sum(weights.values())
    chances = {word: weight / total for word, weight in weights.items()}
    letters = _telling_letters(position, chances) if level >= 2 else None
    clues = _clues(position, chances, letters) if position.rows and not position.won else ()
    return Hint(
        level=level,
        remaining=len(position.candidates),
        others=0 if position.widened else len(position.others),
        widened=position.widened,
        letters=letters,
        word=None,
        total=len(chances),
        clues=tuple(clues),
    )


def _telling_letters(position: Position, chances: Chances) -> tuple[str, ...]:
    """The untried letters whose chance of being in the answer is nearest a half.

    They are chosen without a look at the best guess, so that they cannot spell it.
    """
    tried = {letter for row in position.rows for letter in row.word}
    most = min(_MOST_LETTERS, position.game.lexicon.length - 2)
    word = max(chances, key=chances.__getitem__)
    if chances[word] >= _MOST_OF_THE_CHANCE:
        # These are the letters of the word itself, so one is held back: not the first.
        own = [letter for letter in dict.fromkeys(word) if letter not in tried]
        return tuple(sorted(own[:-1][: min(most, _MOST_OF_ONE_WORD)]))
    shares: dict[str, float] = defaultdict(float)
    for word, chance in chances.items():
        for letter in set(word) - tried:
            shares[letter] += chance
    ranked = sorted(shares, key=lambda letter: (round(abs(shares[letter] - 0.5), 9), letter))
    return tuple(sorted(ranked[:most]))


def _clues(position: Position, chances: Chances, letters: tuple[str, ...] | None) -> Iterator[Clue]:
    """That no letter is repeated is so usual that it is told only when one word stands out."""
    shown: Counter[str] = Counter()
    for row in position.rows:
        shown |= letters_shown(row)
    stands_out = max(chances.values()) >= _MOST_OF_THE_CHANCE

    def clue(kind: Kind, value: bool | int | str, chance: float, text: str) -> Clue:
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
    open_places = 0 not in greens and len(greens) < position.game.lexicon.length - 1
    if letters is not None and chance >= _MOST_OF_THE_CHANCE and open_places:
        yield clue("first", first, chance, f"starts with {position.game.capitals(first)}")


def _is_plain_latin(alphabet: str) -> bool:
    return alphabet.isascii() and alphabet.isalpha()


def _commonest(chances: Chances, trait: Callable[[str], Trait]) -> tuple[Trait, float]:
    shares: dict[Trait, float] = defaultdict(float)
    for word, chance in chances.items():
        shares[trait(word)] += chance
    likeliest = max(shares, key=shares.__getitem__)
    return likeliest, min(1.0, shares[likeliest])
