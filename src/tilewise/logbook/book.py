"""Changing the text of a games file, one game at a time. Other lines and remarks stay."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tilewise.base.errors import InputError
from tilewise.base.lazy import cached_property
from tilewise.lexicon import Lexicon
from tilewise.logbook.identity import Register, detail, doubles, is_same_game, occasion
from tilewise.logbook.lines import LINE_BREAK, VERSION, VERSION_LINE
from tilewise.logbook.model import LoggedGame, has_come
from tilewise.logbook.reading import parse_games

_FIRST_LINE = f"# tilewise games, version {VERSION}"
_BYTE_ORDER_MARK = "\ufeff"
_REMARK = re.compile(r"(?:^|(?<!\s)\s+)#(?!\d|\w+ #\d).*")

_Edit = tuple[LoggedGame | None, LoggedGame | None]
"""A game of the file, or None to add one, and what takes its place, or None to remove it."""


@dataclass(frozen=True)
class Change:
    """A file's whole new text and its games, and which of those were written just now."""

    text: str
    games: tuple[LoggedGame, ...]
    written: tuple[LoggedGame, ...]
    known: tuple[LoggedGame, ...] = ()
    """For each offered game that was there already, the entry that it had."""


@dataclass(frozen=True)
class Logbook:
    """The text of a games file. An `entry` is a game's line, as `str(game)` gives it."""

    text: str = ""
    lexicon: Lexicon | None = None
    day_first: bool | None = None
    """These two are as for `read_games`."""

    @cached_property
    def games(self) -> tuple[LoggedGame, ...]:
        """The games in it, oldest first."""
        return parse_games(self.text, lexicon=self.lexicon, day_first=self.day_first).games

    def add(self, games: Iterable[LoggedGame]) -> Change:
        """Add those that are new. One that is there stays, unless the new entry tells more."""
        have, known = Register(self.games), []
        edits: dict[int, _Edit] = {}
        for game in games:
            old = have.same_as(game)
            fuller = old and not game.practice and detail(game) > detail(old)
            if old:
                known.append(old)
            if old and (fuller or not game.date):
                # Each undated entry stands for one game, and not for all that look like it.
                have.discard(old)
            if fuller or not old:
                edits[id(game)] = edits.pop(id(old), (old,))[0], game
                if game.date:
                    have.add(game)
        return replace(self._edited([*edits.values()]), known=tuple(known))

    def keep(self, game: LoggedGame) -> Change:
        """Add a game, or put it in place of its earlier entry. A practice stays as first played."""
        old = Register(self.games).same_as(game)
        differs = old and replace(old, words=game.words) != game
        if old and differs and not game.practice and detail(game) >= detail(old):
            return replace(self._edited([(old, game)]), known=(old,))
        return self.add([game])

    def mend(self, entry: str, game: LoggedGame) -> Change:
        """Put a game in place of an entry, which another tab may have mended or removed since."""
        was = game_on(entry)
        old = self._find(was) or next((it for it in self.games if _is_a_mend(it, was)), None)
        if not old:
            return self.keep(game)
        others = Register(it for it in self.games if it is not old)
        twin = None if is_same_game(old, game) or not game.date else others.same_as(game)
        return self._edited([(old, game), (twin, None)])

    def redate(self, entry: str, day: datetime.date, *, archive: bool | None = None) -> Change:
        """Move a game to another day and, if `archive` is given, to or from the archive."""
        if not (old := self._find(game_on(entry))):
            raise InputError("That game is no longer among your games.")
        if not has_come(day):
            raise InputError(f"The day {day} has not come yet.")
        moved = replace(old, date=day, archive=old.archive if archive is None else archive)
        if Register(it for it in self.games if it is not old).same_as(moved) and moved != old:
            raise InputError(f"You have that game on {day} already.")
        return self._edited([(old, moved)])

    def remove(self, entry: str) -> Change:
        """Take out one entry, if it is still there. A double of it stays."""
        game = game_on(entry)
        return self._edited([(next((it for it in self.games if it == game), None), None)])

    def without_doubles(self) -> Change:
        """Of each game's entries keep the one that tells most, and of those the last mend."""
        edits: list[_Edit] = []
        for entries in doubles(self.games):
            best = max(entries, key=lambda it: (detail(it), -it.line if it.practice else it.line))
            edits += [(it, None) for it in entries if it is not best]
        return self._edited(edits)

    def _find(self, game: LoggedGame) -> LoggedGame | None:
        return next((it for it in self.games if it == game), Register(self.games).same_as(game))

    def _edited(self, edits: Sequence[_Edit]) -> Change:
        text = self.text.removeprefix(_BYTE_ORDER_MARK)
        parts = re.split(f"({LINE_BREAK.pattern})", text)
        lines, ends = parts[::2], [*parts[1::2], ""]
        own_from = next((n for n, it in enumerate(lines, 1) if VERSION_LINE.match(it)), len(lines))
        added = []
        for old, new in edits:
            in_place = old and new and old.line > own_from
            for at in range(old.line - 1, old.last_line) if old else ():
                remark = "".join(_REMARK.findall(lines[at]))
                if in_place and old and at == old.last_line - 1:
                    lines[at] = f"{new}{remark}"
                elif remark:
                    lines[at] = remark.lstrip()
                else:
                    lines[at] = ends[at] = ""
            if new and not in_place:
                added.append(new)
        gone, written = {id(old) for old, _ in edits}, tuple(new for _, new in edits if new)
        kept = self.text.removesuffix(text) + "".join(map(str.__add__, lines, ends))
        return Change(
            with_games(kept, added),
            (*(game for game in self.games if id(game) not in gone), *written),
            written,
        )


def with_games(text: str, games: Iterable[LoggedGame]) -> str:
    """The text with a line for each game at its end. Nothing that it held is changed."""
    lines = [*map(str, games)]
    if lines and VERSION_LINE.findall(text)[-1:] != [str(VERSION)]:
        lines.insert(0, _FIRST_LINE)
    end = "\r\n" if "\r\n" in text else "\n"
    unended = lines and text and not text.endswith(("\n", "\r"))
    return text + (end if unended else "") + "".join(line + end for line in lines)


def game_on(entry: str) -> LoggedGame:
    """The game that an entry stands for."""
    games = parse_games(f"{_FIRST_LINE}\n{entry}").games
    if len(games) != 1:
        raise InputError("That is not the line of one game.")
    return games[0]


def _is_a_mend(one: LoggedGame, other: LoggedGame) -> bool:
    """Whether one guess was changed, added or taken back, and with it perhaps the answer."""
    shared = sum(map(str.__eq__, one.guesses, other.guesses))
    alike = shared >= max(1, len(one.guesses) - 1, len(other.guesses) - 1)
    return alike and (occasion(one), one.words) == (occasion(other), other.words)
