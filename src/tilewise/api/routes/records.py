"""A player's own games. The page keeps the games file, and sends it as the body of each request.

Each route that changes the file returns its whole new `text`, which the page stores as it is.
A game is named by its `entry`, as the routes give it.
"""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter, several
from tilewise.api.queries import GameQuery, Name, PositionQuery, Words
from tilewise.api.routes.play import Day, day_of
from tilewise.api.routing import route
from tilewise.base.results import Result
from tilewise.files import Document
from tilewise.logbook import (
    Change,
    GameKind,
    Games,
    Logbook,
    LoggedGame,
    Problem,
    doubles,
    parse_games,
    read_games,
)
from tilewise.logbook.book import game_on
from tilewise.logbook.choosing import of_player
from tilewise.logbook.logged import logged
from tilewise.tiles.rules import MOST_BOARDS

_LARGEST_FILE = 4_000_000
_MOST_REVIEWS = 50
_MOST_SHOWN = 20

GamesFile = Annotated[bytes, Size("A games file", _LARGEST_FILE)]
EntryText = Annotated[str, Size("A game's line", 10_000, "2025-03-02 crane moist")]


class KeptGame(LoggedGame):
    """One game of the file."""

    entry: str
    """Its line, by which other routes know it."""


class Changed(Result):
    """A games file after a change."""

    text: str
    """The whole file."""
    answers: Mapping[str, str]
    """Each daily answer in it, with the day on which it first came, if that is known."""


class Logged(Changed):
    """A games file that has a certain game."""

    entry: str
    """The line that now stands for the game."""
    known: bool
    """Whether the file had the game already, so that nothing changed."""


class FileQuery(Query):
    """A games file."""

    data: GamesFile


class LogQuery(PositionQuery):
    """A finished game."""

    answer: Words = several("The answer of a lost game, for each board.", MOST_BOARDS, "answers")
    date: Day | None = None
    archive: bool = parameter(False, "An earlier day's puzzle, played later.")
    practice: bool = False
    seed: int | None = parameter(
        None, "A practice game's number: it counts once.", least=0, most=10**9, example=7
    )
    gave_up: bool = parameter(False, "The game ends here, as a loss.")
    replaces: EntryText | None = parameter(
        None, "The entry that this mends, and by default its day."
    )
    data: GamesFile


@route("quick")
def log(catalogue: Catalogue, query: LogQuery) -> Logged:
    """Keep a finished game. An earlier entry of the same game stays, unless it is replaced."""
    game = logged(
        query.as_played(catalogue),
        query.answer,
        date=day_of(query.date),
        archive=query.archive,
        practice=query.practice,
        seed=query.seed,
        gave_up=query.gave_up,
    )
    if query.replaces and not query.date:
        game = replace(game, date=game_on(query.replaces).date)
    book = book_of(query.data)
    return _logged(book.mend(query.replaces, game) if query.replaces else book.add([game]))


class EntryQuery(FileQuery):
    """One game of a file."""

    entry: EntryText


@route("quick")
def remove(catalogue: Catalogue, query: EntryQuery) -> Changed:
    """Take a game out. If it is gone already, nothing changes."""
    return Changed(**_changed(book_of(query.data).remove(query.entry)))


class RedateQuery(EntryQuery):
    """A game, and its right day."""

    date: Day
    archive: bool | None = parameter(None, "Whether it was played later, if that changes too.")


@route("quick")
def redate(catalogue: Catalogue, query: RedateQuery) -> Logged:
    """Move a game to a day that has come, and that does not have the same game."""
    day = day_of(query.date) or datetime.date.today()
    return _logged(book_of(query.data).redate(query.entry, day, archive=query.archive))


@route("quick")
def undouble(catalogue: Catalogue, query: FileQuery) -> Changed:
    """Keep one entry of each game that has several: the fullest, and of those the last mend."""
    return Changed(**_changed(book_of(query.data).without_doubles()))


class Merged(Changed):
    """What an import would do. While there is a question, `text` is the file as it was."""

    found: int
    """How many games the other file has, of the chosen player."""
    games: int
    """How many of them are new."""
    known: int
    """How many are there already. Their entries gain any words or answers that they lacked."""
    newest: tuple[KeptGame, ...]
    """The latest 20 of the games that it writes."""
    first: datetime.date | None
    """The earliest day among the games found."""
    last: datetime.date | None
    """The latest."""
    unread: int
    """How many entries could not be read."""
    problems: tuple[Problem, ...]
    """The first 20 of those."""
    ignored: tuple[str, ...]
    """The columns that were not read."""
    question: Literal["player", "day_first"] | None
    """The parameter to ask the player for, and to send with the files again."""
    players: tuple[str, ...]
    """The players that the other file names."""
    ambiguous: str | None
    """For the question `day_first`, a date and the two days that it may be."""


class MergeQuery(Query):
    """The player's games file, and then a file to import."""

    own: int = parameter(called="The first file's size", least=0, most=_LARGEST_FILE, example=0)
    day_first: bool | None = parameter(None, "Whether 01/02/2025 is in February.")
    player: Name | None = parameter(None, "Whose games to take, if the file has several players.")
    encoding: Name | None = parameter(None, "If it is not UTF-8 or UTF-16.", example="cp1252")
    data: GamesFile


@route("study")
def merge(catalogue: Catalogue, query: MergeQuery) -> Merged:
    """Preview an import. To carry it out store `text`, and to undo it the text from before."""
    file = Document("The file", query.data[query.own :])
    other = read_games(file, day_first=query.day_first, encoding=query.encoding)
    question: Literal["player", "day_first"] | None = "day_first" if other.ambiguous else None
    if other.players[1:] and not query.player:
        question, found = "player", []
    else:
        found = [replace(game, player=None) for game in of_player(other, query.player)]
    change = book_of(query.data[: query.own]).add([] if question else found)
    days = [game.date for game in found if game.date]
    return Merged(
        **_changed(change),
        found=len(found),
        games=0 if question else len(found) - len(change.known),
        known=len(change.known),
        newest=_kept(change.written[-_MOST_SHOWN:]),
        first=min(days, default=None),
        last=max(days, default=None),
        unread=len(other.problems),
        problems=other.problems[:_MOST_SHOWN],
        ignored=other.ignored,
        question=question,
        players=other.players,
        ambiguous=other.ambiguous,
    )


class Listing(Result):
    """The games of one kind, with their statistics."""

    stats: tw.Stats
    """Of those on one board or, if there are none, of the commonest sort."""
    entries: tuple[KeptGame, ...]
    """All of that kind, oldest first."""
    kinds: Mapping[str, int]
    """How many games of each kind the file has."""
    doubles: int
    """How many entries `undouble` would take out."""
    answers: Mapping[str, str]
    """As in `log`."""


class GamesQuery(FileQuery):
    """A games file, and which of its games."""

    kind: GameKind = "daily"
    today: Day | None = parameter(None, "The device's date, for the streak.")
    reviews: int = parameter(0, "Review the latest games.", least=0, most=_MOST_REVIEWS)
    familiar: bool | None = None
    history: Literal["nyt"] | None = None


@route("study")
def games(catalogue: Catalogue, query: GamesQuery) -> Listing:
    """The games in a file, and their statistics."""
    found = parse_games(book_of(query.data).text)
    stats = tw.stats(
        found,
        GameQuery().game(catalogue),
        reviews=query.reviews,
        practice=query.kind == "practice",
        archive=query.kind == "archive",
        today=day_of(query.today),
        familiar=query.familiar,
        history=query.history or (),
    )
    return Listing(
        stats=stats,
        entries=_kept(game for game in found.games if game.kind == query.kind),
        kinds=dict(Counter(game.kind for game in found.games)),
        doubles=sum(len(entries) - 1 for entries in doubles(found.games)),
        answers=_answers(found.games),
    )


def book_of(data: bytes) -> Logbook:
    """The page sends UTF-8. Bytes that are damaged spoil only their own line."""
    return Logbook(data.decode("utf-8-sig", errors="replace"))


def _changed(change: Change) -> dict[str, Any]:
    return {"text": change.text, "answers": _answers(change.games)}


def _logged(change: Change) -> Logged:
    [game] = change.written or change.known
    return Logged(**_changed(change), entry=str(game), known=not change.written)


def _kept(games: Iterable[LoggedGame]) -> tuple[KeptGame, ...]:
    return tuple(KeptGame(**vars(game), entry=str(game)) for game in games)


def _answers(games: tuple[LoggedGame, ...]) -> dict[str, str]:
    days = ((date.isoformat() if date else "", word) for date, word in Games(games=games).past())
    return {word: day for day, word in sorted(days, reverse=True)}
