"""The habits that the coach knows, and what it says of each."""

from typing import Literal, NamedTuple, get_args

from tilewise.base.errors import InputError
from tilewise.base.wording import quoted, series
from tilewise.tiles.rules import Mode

HabitKind = Literal[
    "opener",
    "routine",
    "forgot_clue",
    "early_guess",
    "needless_test",
    "unlikely_word",
    "trap",
    "weak_letters",
    "other",
]
DRILLED: tuple[HabitKind, ...] = get_args(HabitKind)[2:-1]
"""An opener and a routine are cured by a plan instead, and `other` needs no cure."""
USUAL_DRILLS, MOST_DRILLS = 8, 100


class Lesson(NamedTuple):
    """The words for one habit."""

    title: str
    rule: str
    praise: str | None = None
    """For those who are free of it. `{}` stands for a count, such as "41 of 50"."""
    hard_rule: str | None = None
    """Stands in for a rule that hard mode does not let a player follow."""


LESSONS: dict[HabitKind, Lesson] = {
    "opener": Lesson(
        "A weak opener",
        "Always open with the commonest letters, as in {opener}.",
        "You open well: {} first guesses were good ones.",
    ),
    "routine": Lesson(
        "The same words, whatever the tiles",
        "Look at what has lit up before you choose your next word.",
    ),
    "forgot_clue": Lesson(
        "Forgetting a clue",
        "Before you press Enter, check each letter against every row above.",
        "You remember your clues: you did in {} guesses after the opener.",
    ),
    "early_guess": Lesson(
        "Going for the answer too early",
        "While many words still fit, choose a word for its new letters, even if it cannot win.",
        "You find good test words: you did {} times that one was called for.",
        "While many words still fit, choose a legal word for its new letters, not for its chance.",
    ),
    "needless_test": Lesson(
        "Testing when you could win",
        "When only two or three words fit, play one of them.",
        "You finish well: with few words left, {} guesses were good ones.",
    ),
    "unlikely_word": Lesson(
        "Trying an unlikely answer",
        "Try the commonest word that fits first, and leave plurals and past answers to last.",
    ),
    "trap": Lesson(
        "Getting caught in a trap",
        "When several words differ in just a letter or two, play a word with those letters.",
        "You get out of traps: you did {} times that many words were alike.",
        "Before you settle more letters of a common pattern, try the consonants that tell its "
        "words apart.",
    ),
    "weak_letters": Lesson(
        "Testing the wrong letters",
        "Of the words that you think of, play the one with most new common letters.",
        "You choose your letters well: with many words left, {} guesses were good ones.",
    ),
    "other": Lesson("Small things", "These are near toss-ups and slips, with nothing to unlearn."),
}


def rule_for(kind: HabitKind, mode: Mode) -> str:
    """The rule that a player can follow in this mode."""
    lesson = LESSONS[kind]
    return lesson.hard_rule if lesson.hard_rule and mode != "normal" else lesson.rule


def check_drilled(kind: str | None) -> None:
    """Refuse a kind of habit that has no drill."""
    if kind is not None and kind not in DRILLED:
        raise InputError(f"There is no drill for {quoted(kind)}. Choose {series(DRILLED, 'or')}.")
