"""Games in a table, by the names of its columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise.base.errors import FileError, RowError
from tilewise.base.wording import quoted
from tilewise.files import Headed, Sheet
from tilewise.files.dates import DATE_HEADINGS, lacks_its_year
from tilewise.files.sheets import Cells, cell_at
from tilewise.files.tables import parse_table
from tilewise.logbook.drafts import NO_YEAR, Draft
from tilewise.logbook.entries import read_share, read_tag, read_words
from tilewise.logbook.model import as_tag
from tilewise.tiles.notation import has_squares
from tilewise.tiles.notation.headings import day_of_puzzle
from tilewise.tiles.spelling import lower

ANSWER_HEADINGS = tuple(
    f"(?:(?:wordle|daily|the|past|correct|secret|today s) )*{name}s?(?: word| of the day| text)?"
    for name in (
        "answer",
        "solution",
        "target",
        "secret",
        "lösung",
        "word",
        "wort",
        "mot",
        "palabra",
    )
)
"""What heads a column of answers, likeliest first."""

_COLUMNS = {
    "date": DATE_HEADINGS,
    "puzzle": ("(?:puzzle|wordle)(?: n[or]| num| number)?", "days since launch"),
    "player": ("player(?: name)?", "name|user|username|who|author"),
    "answer": ANSWER_HEADINGS,
    # What such a cell holds is told by the cell: "guesses" may be words, squares or a number.
    "played": (
        r"(?:guess|word|try|attempt|row|turn) ?\d+|(?:(?:my|of|no of|number of) )?"
        "(?:guesses|tries|attempts|rows|turns)|guess|board state|grid|share(?: text)?|versuche",
        "(?:my |wordle )?(?:score|result|outcome)s?|(?:game )?status",
    ),
    "won": ("won|win|solved",),
    "hard": ("hard(?: mode)?",),
    "mode": ("mode|kind",),
    "list": ("list",),
}
_SCORE = re.compile(r"(?i)([1-9]\d?|x)(?:/6)?\*?")
_DRESSED = re.compile(r"[*`]+([^*`]+)[*`]+|(\d+)[.,]00?")
_PUZZLE_NUMBER = re.compile(r"#?(?:\d\W?\d{3}|\d{1,3})")
_YES, _NO = ("true", "yes", "y", "1"), ("false", "no", "n", "0")
_WON = "won", "win", "w", "solved"
_LOST = "x", "lost", "loss", "lose", "l", "fail", "failed", "dnf"
_EMPTY = "", "-", "–", "n/a", "na", "#n/a", "null", "nan"


@dataclass(frozen=True)
class GamesTable:
    """A row for each game or, if there are `players`, for each day, with a column for each."""

    table: Headed
    players: tuple[int, ...] = ()

    @classmethod
    def of(cls, sheet: Sheet) -> "GamesTable | None":
        """The sheet as games, if its header says that it holds some."""
        table = sheet.headed(**_COLUMNS) if sheet.shape != "array" else None
        if not table or (sheet.separator == " " and "date" not in table.places):
            return None
        if "played" in table.places or "answer" in table.places:
            one_record = sheet.shape == "object"
            scored = "played" in table.places and any(map(_has_played, table))
            return cls(table) if table.size > 1 and (scored or not one_record) else None
        ignored = set(table.ignored) if table.places.keys() & {"date", "puzzle"} else ()
        named = (at for at, name in enumerate(table.headings) if name in ignored)
        players = tuple(at for at in named if _holds_scores(table, at))
        return cls(table, players) if players else None

    @property
    def ignored(self) -> list[str]:
        """The headings of the columns that are not read."""
        players = [self.table.headings[at] for at in self.players]
        return [name for name in self.table.ignored if name not in players]

    def drafts(self, *, key_is_player: bool = False) -> Iterator[Draft]:
        """A draft for each game. A day with nothing but its date was not played."""
        table, key = self.table, self.table.sheet.name
        owner = key if key_is_player and not any(map(str.isdecimal, key)) else ""
        for (line, cells), row in zip(table, table.body.values(), strict=True):
            cells = {key: it if key == "player" else _plain(it) for key, it in cells.items()}
            plays = {table.headings[at]: [cell_at(row, at)] for at in self.players}
            for player, played in (
                plays or {cells.get("player") or owner: self._played(row)}
            ).items():
                played = [*filter(None, map(_plain, played))]
                if played or cells.get("answer"):
                    text = ", ".join(filter(None, row))[:200]
                    draft = Draft(line, line, text, player=as_tag(player) or None)
                    with draft.noting_its_fault():
                        _read_row(cells, played, draft)
                    yield draft

    def _played(self, row: Cells) -> list[str]:
        """Words that were not put in quotes run on past the last heading."""
        places, width = [*self.table.places.get("played", ())], len(self.table.headings)
        if width - 1 in (places or self.table.places["answer"]):
            places += range(width, len(row))
        return [cell_at(row, at) for at in places]


def table_in(text: str) -> GamesTable | None:
    """The table of games that the text is, if it is one."""
    try:
        return GamesTable.of(parse_table(text, "The table")) if text.strip() else None
    except FileError:
        return None


def _plain(cell: str) -> str:
    """A cell without what Markdown or a data frame adds to a word, a whole number or a gap."""
    if dressed := _DRESSED.fullmatch(cell):
        return dressed[1] or dressed[2]
    return "" if cell.lower() in _EMPTY else cell


def _has_played(record: tuple[int, dict[str, str]]) -> bool:
    return bool(record[1]["played"])


def _holds_scores(table: Headed, place: int) -> bool:
    cells = [it for row in table.body.values() if (it := _plain(cell_at(row, place)))]
    scores = (it.lower() in _LOST or re.fullmatch(r"[1-7xX](/6)?\*?", it) for it in cells)
    return 2 * sum(map(bool, scores)) > len(cells)


def _read_row(cells: dict[str, str], played: list[str], draft: Draft) -> None:
    draft.tabled = True
    _read_day(cells, draft)
    if cells.get("list"):
        read_tag(f"list {cells['list']}", draft)
    if cells.get("mode", "daily").lower() not in ("", "daily", "easy"):
        read_tag(cells["mode"], draft)
    if cells.get("hard", "").lower() in _YES:
        draft.mode = "hard"
    draft.won, draft.lost = (cells.get("won", "").lower() in truth for truth in (_YES, _NO))
    answers = re.findall(r"[^\s,;]+", cells.get("answer", ""))
    # Under "words" stand the guesses, and under "word" the answer.
    if answers[1:] or (answers and "played" not in cells and played):
        played, answers = [*answers, *played], []
    words = [cell for cell in played if not _read_result(cell, draft)]
    if has_squares(text := " ".join(words)) and not re.search(r"[^\W\d][ =:]*[🟩🟨⬛⬜]", text):
        read_share(text, draft)
    elif words:
        read_words(text, draft)
    draft.answers = draft.answers or tuple(map(lower, answers))
    if not draft.turns and not draft.lost:
        raise RowError("It has neither guesses nor a score.")
    if not (draft.date or draft.puzzle_day or draft.guesses or draft.tiles or draft.answers):
        raise RowError("It has a score, and no date.")


def _read_day(cells: dict[str, str], draft: Draft) -> None:
    for cell in filter(None, (cells.get("date"), cells.get("puzzle"))):
        if _PUZZLE_NUMBER.fullmatch(cell) and (cell is not cells.get("date") or cell.isdecimal()):
            draft.puzzle_day = day_of_puzzle(cell)
        elif cell is cells.get("date"):
            if lacks_its_year(cell) and not re.search(r"\d\W+\d+\W+\d|\d{4}", cell):
                raise RowError(NO_YEAR)
            draft.date = cell
        elif not cells.get("answer"):
            cells["answer"] = cell  # a column headed "Wordle" may hold the word


def _read_result(cell: str, draft: Draft) -> bool:
    """Take in a score or an outcome, and say whether the cell was one."""
    said = cell.lower()
    if said in _WON or said in _LOST:
        draft.won, draft.lost = draft.won or said in _WON, draft.lost or said in _LOST
    elif score := _SCORE.fullmatch(said):
        draft.mode = "hard" if said.endswith("*") else draft.mode
        if score[1] == "x":
            draft.lost = True
        elif draft.score not in (0, int(score[1])):
            raise RowError(f"It has two scores, {draft.score} and {score[1]}.")
        else:
            draft.score = int(score[1])
    elif said == "in_progress":
        raise RowError("The game is not finished.")
    elif re.fullmatch(r"[\d.,]{1,4}", said):
        raise RowError(f"{quoted(cell)} is no number of guesses.")
    else:
        return False
    return True
