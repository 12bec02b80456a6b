"""Errors and warnings name a cause. The options that mend it are data, which each face spells."""

from collections.abc import Callable

Spelling = Callable[[str, object], str]
"""How a face writes an option and its value. The value `...` stands for any."""


def as_keyword(option: str, value: object) -> str:
    """An option as a call takes it."""
    return f"{option}=…" if value is ... else f"{option}={value!r}"


class Mend:
    """A way to put a fault right, as in `Mend("Use fewer, with {commonest}.", commonest=...)`.

    The sentence is always a literal. Users' text goes into the values.
    """

    def __init__(self, sentence: str, **options: object) -> None:
        self.sentence = sentence
        self.options = options

    def worded(self, spell: Spelling) -> str:
        """The sentence, with each option as a face spells it."""
        spelled = {option: spell(option, value) for option, value in self.options.items()}
        return self.sentence.format_map(spelled)


class Message(Exception):  # noqa: N818, as warnings are messages too
    """A `cause`, which any face can show as it is, and the `mends` that would remove it."""

    def __init__(self, cause: str, *mends: Mend) -> None:
        super().__init__(cause)
        self.cause = cause
        self.mends = mends

    @property
    def options(self) -> tuple[str, ...]:
        """The keywords that could mend it."""
        return tuple(dict.fromkeys(option for mend in self.mends for option in mend.options))

    def worded(self, spell: Spelling) -> str:
        """The cause and its mends, with each option as a face spells it."""
        return " ".join([self.cause, *(mend.worded(spell) for mend in self.mends)])

    def __str__(self) -> str:
        return self.worded(as_keyword)
