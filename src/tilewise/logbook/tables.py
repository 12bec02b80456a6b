"""Games in a table, by the names of its columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilewise.base.errors import FileError, RowError
from tilewise.base.wording import quoted
from tilewise.files import Headed, Sheet
from tilewise.files.dates import DATE_HEADINGS, find_date, lacks_its_year, read_date
from tilewise.files.sheets import Cells, cell_at
from tilewise.files.tables import parse_table
from tilewise.logbook.drafts import NO_YEAR, Draft
from tilewise.logbook.entries import LOST, read_share, read_tag, read_words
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
    "date": (*DATE_HEADINGS, "timestamp"),
    "puzzle": ("(?:puzzle|wordle)(?: n[or]| num| number)?", "days since launch"),
    "player": ("player(?: name)?", "name|user|username|who|author"),
    "game": ("game",),
    "answer": ANSWER_HEADINGS,
    # What such a cell holds is told by the cell: "guesses" may be words, squares or a number.
    "played": (
        r"(?:guess|word|try|attempt|row|turn) ?\d+|(?:(?:my|of|no of|number of) )?"
        "(?:guesses|tries|attempts|rows|turns)|guess|board state|grid|share(?: text)?"
        "|versuche|intentos|essais|tentativas|tentativi|pogingen",
        "(?:my |wordle )?(?:score|result|outcome)s?|(?:game )?status",
    ),
    "won": ("won|win|solved",),
    "hard": ("hard(?: mode)?",),
    "mode": ("mode|kind",),
    "list": ("list",),
}
_SCORE = re.compile(r"(?i)([1-9]\d?|x)(?:/6)?\*?")
_DRESSED = re.compile(r"[*`]+([^*`]+)[*`]+|(\d+)[.,]00?|([^\W\d]+)[.!]")
_SUMMARY = re.compile(r"(?i)(?:totals?|sum|average|avg|mean|median|best|winner|streak)\W*")
_PUZZLE_NUMBER = re.compile(r"#?(?:\d\W?\d{3}|\d{1,3})")
_YES, _NO = ("true", "yes", "y", "1", "✅", "✓"), ("false", "no", "n", "0", "❌")
_WON = "won", "win", "w", "solved", "✅", "✓"
_LOST = *LOST, "l", "lose"
_EMPTY = "", "-", "–", "?", "n/a", "na", "#n/a", "null", "nan"
_USUAL_MODES = "", "daily", "easy", "regular", "standard", "default"
_LONGEST_MONTH = 31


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
        was_headed, table = table.size > 1, _by_its_cells(table)
        if "played" not in table.places and table.places.keys() & {"date", "puzzle"}:
            ignored = {name for name in table.ignored if not _SUMMARY.fullmatch(name)}
            named = (at for at, name in enumerate(table.headings) if name in ignored)
            players = tuple(at for at in named if _holds_scores(table, at))
            # Beside the answers, one column of small numbers may well be a rating.
            if len(players) > ("answer" in table.places):
                return cls(table, players)
        if not was_headed or not table.places.keys() & {"played", "answer"}:
            return None
        scored = "played" in table.places and any(cells["played"] for _, cells in table)
        return cls(table) if scored or sheet.shape != "object" else None

    @property
    def ignored(self) -> list[str]:
        """The headings of the columns that are not read."""
        players = [self.table.headings[at] for at in self.players]
        return [name for name in self.table.ignored if name not in players]

    def drafts(self, *, key_is_player: bool = False) -> Iterator[Draft]:
        """A draft for each game. A day with nothing but its date was not played."""
        table, key = self.table, self.table.sheet.name
        owner = key if key_is_player and not any(map(str.isdecimal, key)) else ""
        names = {
            at: re.sub(r"(?i)(?:['’]s)? score$", "", table.headings[at]) for at in self.players
        }
        scores = [
            at
            for at in table.places.get("played", ())
            if "score" in table.headings[at].lower() or _holds_scores(table, at)
        ]
        for (line, cells), row in zip(table, table.body.values(), strict=True):
            if _SUMMARY.fullmatch(cells.get("date") or cells.get("puzzle") or ""):
                continue
            cells = {key: it if key == "player" else _plain(it) for key, it in cells.items()}
            plays = {name: [cell_at(row, at)] for at, name in names.items()}
            for player, played in (
                plays or {cells.get("player") or owner: self._played(row)}
            ).items():
                played = [*filter(None, map(_plain, played))]
                if played or (cells.get("answer") and not plays):
                    text = ", ".join(filter(None, row))[:200]
                    draft = Draft(line, line, text, player=as_tag(player) or None)
                    with draft.noting_its_fault():
                        self._check(row, played if plays else [cell_at(row, at) for at in scores])
                        _read_row(cells, played, draft, runs_on=not (plays or "played" in cells))
                    yield draft

    def _check(self, row: Cells, scores: list[str]) -> None:
        """Among scores a word is a remark, such as "missed", and no win in one."""
        headings, dates = self.table.headings, self.table.places.get("date", ())
        if any(headings[at] == headings[dates[0]] and cell_at(row, at) for at in dates[1:]):
            raise RowError("It has several games side by side. Give each game a row of its own.")
        for cell in map(_plain, scores):
            if cell.replace(" ", "").isalpha() and cell.lower() not in _WON + _LOST:
                raise RowError(f"{quoted(cell)} is no score.")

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
        return dressed[dressed.lastindex or 0]
    return "" if cell.lower() in _EMPTY else cell


def _by_its_cells(table: Headed) -> Headed:
    """Some headings say too little: Wordle may head the scores, and Day a count or weekdays."""
    places = dict(table.places)
    if "date" in places and table.headings[places["date"][0]].lower() == "day":
        days = _column(table, places["date"][0])
        numbers = [int(day) for day in days if re.fullmatch(r"\d{1,5}", day)]
        if min(numbers, default=0) <= _LONGEST_MONTH and not any(map(_is_dated, days)):
            del places["date"]
    unscored = "played" not in places and places.keys() >= {"date", "puzzle"}
    if unscored and _holds_scores(table, places["puzzle"][0]):
        places["played"] = places.pop("puzzle")
    if "game" in places and "wordle" not in map(str.lower, _column(table, places["game"][0])):
        del places["game"]
    return replace(table, places=places)


def _is_dated(cell: str) -> bool:
    return bool(find_date(cell)) or lacks_its_year(cell)


def _column(table: Headed, place: int) -> list[str]:
    return [it for row in table.body.values() if (it := _plain(cell_at(row, place)))]


def _holds_scores(table: Headed, place: int) -> bool:
    cells = _column(table, place)
    scores = (it.lower() in _LOST or re.fullmatch(r"[1-7xX](/6)?\*?", it) for it in cells)
    return 2 * sum(map(bool, scores)) > len(cells)


def _read_row(cells: dict[str, str], played: list[str], draft: Draft, *, runs_on: bool) -> None:
    draft.tabled = True
    if cells.get("game", "").lower() not in ("", "wordle"):
        raise RowError(f"It is of another game, {quoted(cells['game'])}.")
    _read_day(cells, draft)
    if cells.get("list"):
        read_tag(f"list {cells['list']}", draft)
    if cells.get("mode", "").lower() not in _USUAL_MODES:
        read_tag(cells["mode"], draft)
    if cells.get("hard", "").lower() in (*_YES, "x", "*", "hard"):
        draft.mode = "hard"
    draft.won, draft.lost = (cells.get("won", "").lower() in truth for truth in (_YES, _NO))
    answers = re.findall(r"[^\s,;]+", cells.get("answer", ""))
    # Under "words" stand the guesses, and under "word" the answer.
    if answers[1:] or (runs_on and played):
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
            if not lacks_its_year(cell) or re.search(r"\d\W+\d+\W+\d|\d{4}", cell):
                draft.date = cell
            elif not _PUZZLE_NUMBER.fullmatch(cells.get("puzzle", "")):
                raise RowError(NO_YEAR)
        elif not cells.get("answer"):
            cells["answer"] = cell  # a column headed "Wordle" may hold the word


def _undated(cell: str) -> str:
    """A spreadsheet takes the score 4/6 for 4 June or 6 April, and saves that."""
    if not re.fullmatch(r"\d+(?:-[A-Za-z]+(?:-\d+)?|[-/.]\d+[-/.]\d+)", cell):
        return cell
    day = read_date(cell, "dmy") or read_date(f"{cell}-2000", "dmy")
    return str(min(day.day, day.month)) if day and max(day.day, day.month) == 6 else cell


def _read_result(cell: str, draft: Draft) -> bool:
    """Take in a score or an outcome, and say whether the cell was one."""
    said = _undated(cell).lower().replace(" / ", "/")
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
