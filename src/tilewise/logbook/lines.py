"""Text that is no table: lines of words, blocks with a guess on each line, and share texts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilewise.base.errors import RowError
from tilewise.base.lazy import cached_property
from tilewise.files.dates import find_date
from tilewise.files.stamps import sent
from tilewise.logbook.drafts import Draft
from tilewise.logbook.entries import read_share, read_words, score_in
from tilewise.logbook.model import as_tag
from tilewise.tiles.feedback import is_win
from tilewise.tiles.notation import is_share_header
from tilewise.tiles.notation.headings import PUZZLE
from tilewise.tiles.notation.marks import SHAPE, SHAPES, with_shapes, without_gaps
from tilewise.tiles.rules import usual_cap

VERSION = 2
"""Version 2 adds the tags `player`, `archive` and `seed`, so a line of version 1 is one of 2."""
VERSION_LINE = re.compile(r"(?im)^[^\w\n]{0,9}tilewise games\W{1,9}version (\d{1,9})\b")
LINE_BREAK = re.compile(r"\r\r\n|\r\n?|\n")
LONGEST_LINE = 10_000

_WIDEST_LONE_BOARD = 8
_RUN = re.compile(rf"{SHAPE}{{3,}}")
_REMARK = re.compile(r"^\W*#(?!\d|\w+ #\d).*|\s#(?!\d|\w+ #\d).*|https?://\S+")
# What a spreadsheet, WordleBot, Quordle and a review's summary add.
_CHATTER = re.compile(
    r"(?i)\W*+(?:sep=.|wordlebot|(?:skill|luck) \d+/99|par \S+, .*|[\w.-]+\.com\S*)?\W*"
    r"|[^a-z]*\u20e3.*"
)
_BULLET = re.compile(r"^(?:[-*•>+–]+|\d{1,4}[.)])\s+(?!\d\d?\.\s?\d|[^\W\d]+\.? 20\d\d\s)")
_MARKDOWN = re.compile(r"^[-*] \[[ xX]\] |\*\*|`|\[\[|\]\]")
_LONE = re.compile(r"""["']?(?!(?i:archive)\b)[^\s,;"]+["']?[\s,;]*""")


@dataclass
class _Passage:
    """A line of words, or the lines of a share text, under a version of the format."""

    line: int
    last_line: int
    lines: list[str]
    is_share: bool
    version: int | None
    sender: str | None
    rows: int = 0

    def takes(self, line: str) -> bool:
        """Whether this line of squares continues the share text."""
        if not self.is_share or (not _RUN.fullmatch(line) and is_share_header(line)):
            return False
        last, score = _RUN.findall(without_gaps(self.lines[-1])), self.score
        if not last or (
            not score and (len(last[-1]) > _WIDEST_LONE_BOARD or is_share_header(self.lines[0]))
        ):
            return True  # boards stand abreast, and go on below those that are won
        allowed = int(score["allowed"]) if score else usual_cap()
        won = is_win("".join(map(SHAPES.__getitem__, last[-1])))
        return not won and self.rows < allowed

    def add(self, number: int, line: str) -> None:
        """Take a later line. An empty one before it is kept, as it parts blocks of boards."""
        self.lines += [line] if number == self.last_line + 1 else ["", line]
        self.last_line, self.rows = number, self.rows + 1

    @cached_property
    def score(self) -> re.Match[str] | None:
        """The score in its first line."""
        return score_in(self.lines[0])

    @property
    def is_lone(self) -> bool:
        """Whether it is one guess on a line of its own."""
        line = self.lines[0]
        return not (self.is_share or self.sender or not _LONE.fullmatch(line) or find_date(line))


def is_games_file(text: str) -> bool:
    """Whether tilewise has written games in this text."""
    return VERSION_LINE.search(text) is not None


def drafts_in_lines(lines: Sequence[str]) -> list[Draft]:
    """A draft for each game, and one with its fault for each entry that cannot be read."""
    passages = _in_blocks(list(_passages(lines)))
    # Games that tilewise adds name nobody, and are those of a file's only sender.
    senders = {passage.sender for passage in passages if passage.is_share} - {None}
    named = len(senders) > 1 or all(passage.version is None for passage in passages)
    drafts: list[Draft] = []
    for passage in passages:
        draft = Draft(
            passage.line,
            passage.last_line,
            lines[passage.line - 1].strip()[:200],
            player=passage.sender if named else None,
            in_a_chat=bool(passage.sender),
            under_a_version=passage.version is not None,
        )
        with draft.noting_its_fault():
            _read(passage, draft)
        below = "".join(lines[passage.last_line : passage.last_line + 1]).strip()
        ends_a_paragraph = not below or is_games_file(below)
        if drafts and (both := drafts[-1].joined(draft, ends_a_paragraph=ends_a_paragraph)):
            drafts[-1] = both
        else:
            drafts.append(draft)
    return drafts


def _read(passage: _Passage, draft: Draft) -> None:
    if (passage.version or 0) > VERSION:
        raise RowError(f"It is in version {passage.version}, which needs a newer tilewise.")
    if sum(map(len, passage.lines)) > LONGEST_LINE:
        raise RowError("It is too long.")
    if passage.is_share:
        read_share("\n".join(passage.lines), draft)
    else:
        read_words(" ".join(passage.lines), draft)


def _passages(lines: Sequence[str]) -> Iterator[_Passage]:
    passage, version, sender = None, None, None
    for number, typed in enumerate(lines, 1):
        if not typed:
            continue
        if stated := VERSION_LINE.match(typed):
            version, sender = int(stated[1]), None
        line = with_shapes(typed[: 2 * LONGEST_LINE]).strip(",;\t ")
        if message := sent(line):
            sender, line = as_tag(message["sender"]), f"{message['stamp']} {line[message.end() :]}"
        if version is None:
            line = _unmarked(line)
        line = _BULLET.sub("", _REMARK.sub("", line).strip())
        has_row = _has_row(line)
        if stated or (_CHATTER.fullmatch(line) and not has_row):
            continue
        if passage and has_row and passage.sender == sender and passage.takes(line):
            passage.add(number, line)
            continue
        if passage:
            yield passage
        passage = _Passage(number, number, [line], _starts_share(line), version, sender, has_row)
    if passage:
        yield passage


def _unmarked(line: str) -> str:
    """A line without Markdown. A heading is a remark, unless it is only a day or a puzzle."""
    line = _MARKDOWN.sub("", line)
    if not line.startswith("#"):
        return line
    title = line.lstrip("# ")
    day = find_date(title) or PUZZLE.match(title)
    return title if day and day[0] == title else line


def _in_blocks(passages: list[_Passage]) -> list[_Passage]:
    """If most lines are one guess, a game runs to an empty line, unless each line has one."""
    lone = [passage.is_lone for passage in passages]
    typed = sum(not passage.is_share and passage.version is None for passage in passages)
    if 2 * sum(lone) <= (typed or len(passages)):
        return passages
    pairs = [*zip(pairwise(passages), map(all, pairwise(lone)), strict=True)]
    spaced = any(find_date(passage.lines[0][:200]) for passage in passages) and not any(
        both_lone and passage.line == above.line + 1 for (above, passage), both_lone in pairs
    )
    blocks = passages[:1]
    for (above, passage), both_lone in pairs:
        if both_lone and (spaced or passage.line == above.line + 1):
            blocks[-1].add(passage.line, passage.lines[0])
        else:
            blocks.append(passage)
    return blocks


def _has_row(line: str) -> bool:
    return not line.isascii() and _RUN.search(without_gaps(line)) is not None


def _starts_share(line: str) -> bool:
    """Whether this is a header or a row of squares, and not a whole game with its words."""
    if _has_row(line):
        return len(re.findall(rf"[^\W\d][ =:]*{SHAPE}", line)) < 2
    score = score_in(line)
    if score is None:
        return is_share_header(re.sub(r"(?<!\S)(?=\S*\d)\S+|\[.*", "", line))
    number = PUZZLE.search(line, 0, score.start())
    words = re.findall(r"[^\W\d]{3,}", line[(number or score).end() :])
    named = re.search(r"(?i)dle(?:game)?\b|tilewise|[^\W\d]\)? #\d+\W+$", line[: score.start()])
    return bool(named) and (len(words) < 2 or len({*map(len, words)}) > 1)
