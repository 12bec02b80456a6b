"""A player's own games. The page keeps the games file, and sends it as the body of each request."""

import codecs
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import tilewise as tw
from tilewise.api.catalogue import Catalogue
from tilewise.api.parameters import Query, Size, parameter, several
from tilewise.api.queries import GameQuery, PositionQuery, Words
from tilewise.api.routes.play import Day, day_of
from tilewise.api.routes.reading import ReadRow
from tilewise.api.routing import route
from tilewise.base.results import Result
from tilewise.logbook import Games, LoggedGame, Problem, parse_games, with_games
from tilewise.logbook.logged import logged
from tilewise.tiles.rules import MOST_BOARDS, Mode

_LARGEST_FILE = 4_000_000
_MOST_REVIEWS = 50

GamesFile = Annotated[bytes, Size("A games file", _LARGEST_FILE)]


class Logged(Result):
    """A game's line, and the text to put at the end of the file: none, if it has the game."""

    entry: str
    added: str
    answers: Mapping[str, str]
    """Each daily answer in the file, with the day on which it first came, if that is known."""


class LogQuery(PositionQuery):
    """A finished game."""

    answer: Words = several("The answer of a lost game, for each board.", MOST_BOARDS, "answers")
    date: Day | None = None
    practice: bool = False
    data: GamesFile


@route("quick")
def log(catalogue: Catalogue, query: LogQuery) -> Logged:
    """What to add to a games file for a finished game."""
    played = query.as_played(catalogue)
    game = logged(played, query.answer, date=day_of(query.date), practice=query.practice)
    text = _text(query.data)
    have = parse_games(text).games
    added = _addition(text, [] if game in have else [game])
    return Logged(entry=str(game), added=added, answers=_answers(Games((*have, game))))


class Merged(Result):
    """The text to put at the end of the first file, which adds `games` and repeats none."""

    added: str
    games: int
    known: int
    """How many of the second file's games the first has already."""
    problems: tuple[Problem, ...]


class MergeQuery(Query):
    """Two games files, one after the other."""

    own: int = parameter(called="The first file's size", least=0, most=_LARGEST_FILE, example=0)
    data: GamesFile


@route("study")
def merge(catalogue: Catalogue, query: MergeQuery) -> Merged:
    """What to add to one games file so that it has the games of another."""
    text, other = _text(query.data[: query.own]), parse_games(_text(query.data[query.own :]))
    have, new = Counter(parse_games(text).games), []
    for game in other.games:
        have[game] -= 1
        if have[game] < 0:
            new.append(game)
    return Merged(
        added=_addition(text, new),
        games=len(new),
        known=len(other.games) - len(new),
        problems=other.problems,
    )


@dataclass(frozen=True)
class Entry:
    """One game, and its line as the file has it."""

    entry: str
    date: str | None
    rows: tuple[ReadRow, ...]
    answers: tuple[str, ...]
    won: bool
    turns: int
    words: str | None
    mode: Mode
    max_guesses: int | None
    boards: int
    absurdle: bool
    practice: bool


class Record(Result):
    """The daily games of a file, or its practice games, oldest first, with their statistics."""

    stats: tw.Stats
    entries: tuple[Entry, ...]
    answers: Mapping[str, str]


class GamesQuery(Query):
    """A games file."""

    practice: bool = parameter(False, "The practice games, and not the daily ones.")
    reviews: int = parameter(0, "Review the latest games.", least=0, most=_MOST_REVIEWS)
    familiar: bool | None = None
    history: Literal["nyt"] | None = None
    data: GamesFile


@route("study")
def games(catalogue: Catalogue, query: GamesQuery) -> Record:
    """The games in a file, and their statistics."""
    found = parse_games(_text(query.data))
    stats = tw.stats(
        found,
        GameQuery().game(catalogue),
        reviews=query.reviews,
        practice=query.practice,
        familiar=query.familiar,
        history=query.history or (),
    )
    entries = tuple(_entry(game) for game in found.games if game.practice == query.practice)
    return Record(stats=stats, entries=entries, answers=_answers(found))


def _text(data: bytes) -> str:
    """Bytes that are damaged spoil only their own line."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def _addition(text: str, games: list[LoggedGame]) -> str:
    return with_games(text, games).removeprefix(text)


def _answers(games: Games) -> dict[str, str]:
    answers: dict[str, str] = {}
    for date, answer in games.past:
        answers.setdefault(answer, date.isoformat() if date else "")
    return answers


def _entry(game: LoggedGame) -> Entry:
    return Entry(
        str(game),
        game.date.isoformat() if game.date else None,
        tuple(ReadRow(*row) for row in game.rows),
        game.answers,
        game.won,
        game.turns,
        game.words,
        game.mode,
        game.max_guesses,
        game.boards,
        game.absurdle,
        game.practice,
    )
