"""All that a league keeps of a chat, and the stored form of it."""

import datetime
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from tilewise.base.errors import FileError, LimitError
from tilewise.logbook import Problem

GUESSES = 6
LOST = GUESSES + 1
"""What a lost game counts as."""
MOST_SCORES = 1_000_000
LONGEST_NAME = 60

FORMAT, VERSION = "tilewise league", 1
STORED_FORM = re.compile(rb'"format"\s*:\s*"tilewise league"')
_GRID = re.compile(r"([.yg]{5}( |$)){0,6}")
# Controls would act on a terminal, and direction marks on the text around a name.
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class DayScore(NamedTuple):
    """One player's result for one day's puzzle."""

    player: str
    day: datetime.date
    turns: int
    tiles: tuple[str, ...] = ()
    hard: bool = False


@dataclass(frozen=True)
class Scoresheet:
    """Scores in the order of their sharing, under the names that they came with."""

    scores: Sequence[DayScore] = field(default=(), repr=False)
    problems: Sequence[Problem] = ()
    renamed: Mapping[str, str] = field(default_factory=dict)
    me: str | None = None
    """The sender who keeps the sheet."""

    def name_of(self, sender: str) -> str:
        """What a sender is called in the league."""
        return self.renamed.get(sender, sender)

    def counted(self) -> list[DayScore]:
        """The scores that count, under the players' new names."""
        return first_scores(it._replace(player=self.name_of(it.player)) for it in self.scores)

    def to_json(self) -> str:
        """The stored form."""
        scores = [
            [it.player, it.day.isoformat(), it.turns, " ".join(it.tiles), it.hard]
            for it in self.scores
        ]
        stored = {"format": FORMAT, "version": VERSION, "me": self.me}
        stored_too = {"renamed": [*self.renamed.items()], "scores": scores}
        return json.dumps(stored | stored_too, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=4096)
def player_name(written: str) -> str:
    """A name as one short line, the same from any phone. WhatsApp puts ~ before a stranger's."""
    visible = _UNSEEN.sub("", " ".join(written.split())).replace("\u2011", "-")
    name = unicodedata.normalize("NFC", visible).removeprefix("~ ").strip()
    return name[:LONGEST_NAME].strip() or "Nameless"


def first_scores(scores: Iterable[DayScore]) -> list[DayScore]:
    """Each player's first score for each day. Names that differ only in case are one player's."""
    spellings: dict[str, str] = {}
    firsts: dict[tuple[str, datetime.date], DayScore] = {}
    for score in scores:
        player = spellings.setdefault(score.player.casefold(), score.player)
        first = firsts.get((player, score.day))
        if not first or (first.turns == score.turns and score.tiles and not first.tiles):
            firsts[player, score.day] = score._replace(player=player)
        if len(firsts) > MOST_SCORES:
            raise LimitError(f"A league can have at most {MOST_SCORES:,} results.")
    return list(firsts.values())


def combined(sheets: Sequence[Scoresheet]) -> Scoresheet:
    """Several sheets as one. Where they differ, the earlier one holds."""
    return Scoresheet(
        first_scores(score for sheet in sheets for score in sheet.scores),
        [problem for sheet in sheets for problem in sheet.problems],
        {old: new for sheet in reversed(sheets) for old, new in sheet.renamed.items()},
        next((sheet.me for sheet in sheets if sheet.me), None),
    )


def from_json(stored: Any, name: str) -> Scoresheet:
    """The sheet that `to_json` wrote."""
    try:
        match stored:
            case {"version": int(version)} if version > VERSION:
                cause = f"is in version {version}, which needs a newer tilewise"
            case {"scores": list(scores), "renamed": list(pairs), "me": str() | None as me}:
                renamed = {player_name(str(old)): player_name(str(new)) for old, new in pairs}
                return Scoresheet([*map(_score, scores)], (), renamed, me and player_name(me))
            case _:
                cause = "is not a league that tilewise has saved"
    except (TypeError, ValueError):
        cause = "is damaged"
    raise FileError(f"{name} {cause}.")


def _score(stored: Any) -> DayScore:
    match stored:
        case [str(player), str(day), int(turns), str(grid), bool(hard)]:
            if 1 <= turns <= LOST and _GRID.fullmatch(grid):
                date = datetime.date.fromisoformat(day)
                return DayScore(player_name(player), date, turns, tuple(grid.split()), hard)
    raise ValueError
