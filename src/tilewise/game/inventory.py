"""What a game's lists hold and how they were read, and their export as clean files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from pathlib import Path
from typing import Literal

from tilewise.base.errors import FileError
from tilewise.base.files import StrPath, write_whole
from tilewise.base.results import Result
from tilewise.game import Game, Position, position_of
from tilewise.lexicon import Lexicon
from tilewise.lexicon.model import was_read_from
from tilewise.tiles.spelling import as_words, lower, tidy

Standing = Literal["answer", "guess", "unknown"]

_SAMPLE = 8


class Inventory(Result):
    """A game's lists, and an account of how they were read."""

    name: str
    """The list's name."""
    length: int
    """The letters in a word."""
    answers: tuple[str, ...]
    """The likely words."""
    guesses: tuple[str, ...]
    """Every allowed word."""
    alphabet: str
    """The letters that they use."""
    weighted: bool
    """Whether some answers are likelier than others."""
    sample: tuple[str, ...]
    """A few answers, spread evenly in alphabetical order so as to tell nothing of their dates."""
    notes: tuple[str, ...]
    """How a file was understood."""
    skipped: Mapping[str, int]
    """How many entries were left out, for each reason."""
    skipped_entries: Mapping[str, tuple[str, ...]]
    """Those entries."""
    lookup: Mapping[str, Standing] | None
    """Whether each word that was asked about is an `answer`, a `guess` or `unknown`."""
    _lexicon: Lexicon = field(repr=False, compare=False)

    def export(self, folder: StrPath) -> tuple[Path, ...]:
        """Write answers.txt, guesses.txt and, for weighted lists, answers.csv, into a folder."""
        files = {"answers.txt": _lines(self.answers), "guesses.txt": _lines(self.guesses)}
        if self.weighted:
            weights = self._lexicon.weights
            rows = (f"{_as_text(word)},{_exact(weights.get(word, 0))}" for word in self.answers)
            files["answers.csv"] = _lines(["word,weight", *rows])
        targets = {Path(folder) / name: text for name, text in files.items()}
        for target in targets:
            if was_read_from(self._lexicon, target):
                raise FileError(f"{target} is one of the lists being read. Export elsewhere.")
        try:
            Path(folder).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"Cannot make the folder {folder}: {error.strerror}.") from error
        for target, text in targets.items():
            write_whole(target, text)
        return tuple(targets)


def words(where: Game | Position, lookup: Iterable[str] = ()) -> Inventory:
    """The game's lists, and whether each word of `lookup` is an answer, a guess or unknown."""
    lexicon = position_of(where).game.lexicon
    asked = [lower(tidy(word), lexicon.alphabet) for word in as_words(lookup)]
    ordered = sorted(lexicon.answers)
    size = min(_SAMPLE, len(ordered))
    return Inventory(
        name=lexicon.name,
        length=lexicon.length,
        answers=lexicon.answers,
        guesses=lexicon.guesses,
        alphabet=lexicon.alphabet,
        weighted=bool(lexicon.weights),
        sample=tuple(ordered[step * len(ordered) // size] for step in range(size)),
        notes=lexicon.notes,
        skipped={reason: len(entries) for reason, entries in lexicon.skipped.items()},
        skipped_entries=lexicon.skipped,
        lookup={word: _standing(word, lexicon) for word in asked} or None,
        _lexicon=lexicon,
    )


def _standing(word: str, lexicon: Lexicon) -> Standing:
    if word not in lexicon:
        return "unknown"
    return "answer" if lexicon.spelled(word) in lexicon.answers else "guess"


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _as_text(word: str) -> str:
    # A spreadsheet would run a word such as =1+1, and the reader drops the apostrophe again.
    return word if word[0].isalnum() else f"'{word}"


def _exact(weight: float) -> str:
    # The exponent keeps 1.234 from being read back as a thousand and more.
    text = repr(float(weight)).removesuffix(".0")
    return text if text.isdecimal() or "e" in text else f"{text}e0"
