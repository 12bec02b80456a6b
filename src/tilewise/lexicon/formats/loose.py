"""Words that stand in no particular column: one a line, or separated by commas or spaces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from tilewise.base.messages import Mend, Message
from tilewise.base.wording import quoted
from tilewise.files.sheets import TITLE_ROWS
from tilewise.lexicon.formats.entries import MOST_WORDS, Choices, Entries, is_label

_SAMPLE = 300
_BETWEEN_ENTRIES = re.compile(r"[,;|\t]")
_COMMENT = re.compile(r"\s(?:#|//).*")
_WRAPPING = " \"'`“”‘’[]"


@dataclass(frozen=True)
class _Layout:
    """What the lines below any title are like."""

    length: int | None
    one_a_line: bool
    spaced: bool
    choices: Choices

    def fitting(self, tokens: Sequence[str]) -> int:
        return sum(len(token) == self.length and self.choices.is_word(token) for token in tokens)

    def is_title(self, row: Sequence[str]) -> bool:
        tokens = _tokens(row)
        if len(tokens) < 2:
            return not any(map(str.isalnum, "".join(row))) or row[-1].endswith(":")
        prose = self.spaced or any(" " in cell for cell in row)
        if self.length is None:
            lone_phrase = len(row) == 1 and not self.spaced
            return row[-1].endswith(":") or (prose and (self.one_a_line or lone_phrase))
        fitting = self.fitting(tokens)
        if any(map(is_label, tokens)) and (self.one_a_line or fitting < len(tokens)):
            return True
        if self.one_a_line and fitting < len(tokens):
            return prose
        return prose and 2 * fitting <= len(tokens)

    def entries(self, cell: str) -> Iterator[str]:
        for piece in _BETWEEN_ENTRIES.split(_COMMENT.sub("", cell)):
            tokens = _tokens([piece])
            # ICE CREAM is one entry, and CREAM is not a word of the list.
            if len(tokens) < 2 or 2 * self.fitting(tokens) > len(tokens):
                yield from tokens
            else:
                yield piece.strip()


def loose_entries(rows: Sequence[Sequence[str]], choices: Choices, *, spaced: bool) -> Entries:
    """Every cell's words, but for a title or header. `spaced` rows were split at spaces."""
    sample = [_tokens(row[:_SAMPLE]) for row in below_any_title(rows)]
    layout = _Layout(
        choices.usual_length(token for line in sample for token in line),
        one_a_line=2 * sum(len(line) == 1 for line in sample) > len(sample),
        spaced=spaced,
        choices=choices,
    )
    titles = list(takewhile(layout.is_title, rows[: min(TITLE_ROWS, len(rows) - 1)]))
    notes = [f"{quoted(' '.join(row).strip())} is a title." for row in titles]
    words: list[str] = []
    for row in rows[len(titles) :]:
        for cell in row:
            if cell.isalpha():
                words.append(cell)
            else:
                words.extend(layout.entries(cell))
        if len(words) > MOST_WORDS + 1:
            break
    doubts = []
    # Among equations any word is a heading, though it be just as long.
    heads_signs = choices.symbols and [*map(str.isalpha, words[:3])] == [True, False, False]
    if len(words) > 1 and (is_label(words[0]) or heads_signs) and layout.one_a_line:
        if heads_signs or _stands_apart(words[0], words[1:], layout.length):
            notes.append(f"{quoted(words.pop(0))} is a header.")
        else:
            mend = Mend("If it is a header, add {column}.", column=words[0])
            doubts.append(Message(f"The first line, {quoted(words[0])}, is kept as a word.", mend))
    return Entries(words, notes=tuple(notes), doubts=tuple(doubts))


def below_any_title(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """A sample of the body: its first rows, and some from all over, as it may be sorted."""
    body = rows[min(TITLE_ROWS, len(rows) // 2) :]
    first = _SAMPLE // 10
    return [*body[:first], *body[first :: 1 + len(body) // _SAMPLE]]


def _tokens(row: Sequence[str]) -> list[str]:
    bare = (token.strip(_WRAPPING) for token in _BETWEEN_ENTRIES.sub(" ", " ".join(row)).split())
    return [token for token in bare if token]


def _stands_apart(label: str, words: Sequence[str], length: int | None) -> bool:
    """Whether a label cannot be the list's first word: WORDS and GUESS could well be."""
    sample = words[:_SAMPLE]
    other_case = all(_case(word) != _case(label) for word in sample)
    return len(label) != length or other_case or label in words


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()
