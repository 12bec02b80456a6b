"""A group's league. The page keeps the scoresheet, and sends it as the body of each request."""

import datetime
from collections import Counter
from typing import Annotated, Literal

from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter
from tilewise.api.queries import Name, charts
from tilewise.api.routes.play import Day, day_of
from tilewise.api.routing import route
from tilewise.base.results import Result
from tilewise.files import Document, read_json
from tilewise.friends.league import League, league_of
from tilewise.friends.logged import own_games_text
from tilewise.friends.reading import read_scoresheet
from tilewise.friends.scores import Scoresheet, combined, from_json
from tilewise.logbook import Problem

_LARGEST_SHEET = 16 << 20
_LARGEST_EXPORT = 100 << 20

StoredSheet = Annotated[bytes, Size("A league", _LARGEST_SHEET)]


class Sender(Result):
    """Someone who shared results."""

    name: str
    """As the chat has it."""
    games: int
    """How many results of theirs the league now has."""
    added: int
    """How many of those came with the export."""


class ReadChat(Result):
    """A league with an export's results added. It holds no message."""

    sheet: str
    """The league to keep, as JSON."""
    senders: tuple[Sender, ...]
    """Those with the most results first."""
    added: int
    """How many of the export's results are new."""
    known: int
    """How many the league had already."""
    days: tuple[datetime.date, ...]
    """The export's first day and its last, if there is an export."""
    problems: tuple[Problem, ...]
    """As in `league`."""


class ChatQuery(Query):
    """The league so far, if there is one, and then an export, if there is one."""

    own: int = parameter(0, called="The league's size", least=0, most=_LARGEST_SHEET)
    name: Name = parameter("The file", "What the export is called.")
    day_first: bool | None = parameter(None, "Whether 01/02/2025 is in February.")
    encoding: Name | None = parameter(None, "If it is not UTF-8 or UTF-16.", example="cp1252")
    data: Annotated[bytes, Size("An export", _LARGEST_SHEET + _LARGEST_EXPORT)]


@route("study")
def chat(catalogue: Catalogue, query: ChatQuery) -> ReadChat:
    """Read a chat's export, a games file or a table, and add what is new to a league."""
    kept, read = _sheet(query.data[: query.own]), Scoresheet()
    if export := query.data[query.own :]:
        read = read_scoresheet(
            Document(query.name, export),
            day_first=query.day_first,
            encoding=query.encoding,
            largest=_LARGEST_EXPORT,
        )
    both = combined([kept, read])
    before, after = (Counter(score.player for score in it.scores) for it in (kept, both))
    added = len(both.scores) - len(kept.scores)
    days = sorted(score.day for score in read.scores)
    return ReadChat(
        sheet=both.to_json(),
        senders=tuple(
            Sender(name=name, games=games, added=games - before[name])
            for name, games in after.most_common()
        ),
        added=added,
        known=len(read.scores) - added,
        days=(*days[:1], *days[-1:]),
        problems=tuple(both.problems),
    )


class LeagueQuery(Query):
    """A league, as `chat` gives it, and the days to count."""

    since: Day | None = None
    until: Day | None = None
    chart: tuple[Literal["form", "spread"], ...] = charts()
    data: StoredSheet


@route("study")
def league(catalogue: Catalogue, query: LeagueQuery) -> League:
    """The standings, the head to heads and the hardest days."""
    return league_of(_sheet(query.data), day_of(query.since), day_of(query.until))


class OwnGamesQuery(Query):
    """A league, as `chat` gives it, in which `me` names a sender."""

    data: StoredSheet


class SharedGames(Result):
    """The text of a games file."""

    games: str
    """A line for each game, with its tiles or its score."""


@route("study")
def own_games(catalogue: Catalogue, query: OwnGamesQuery) -> SharedGames:
    """The games of the one who keeps a league, to merge into their own."""
    return SharedGames(games=own_games_text(_sheet(query.data)))


def _sheet(data: bytes) -> Scoresheet:
    name = "The league on this device"
    return from_json(read_json(Document(name, data)), name) if data else Scoresheet()
