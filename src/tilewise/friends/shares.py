"""The one reader that finds Wordle's daily shares among the messages of any chat."""

import datetime
import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from tilewise.base.errors import InputError, RowError
from tilewise.files import stamps
from tilewise.friends.chats import ChatMessage
from tilewise.friends.scores import GUESSES, LOST, DayScore, Scoresheet, first_scores, player_name
from tilewise.logbook import Problem
from tilewise.logbook.model import has_come
from tilewise.tiles.feedback import is_win
from tilewise.tiles.notation import parse_share
from tilewise.tiles.notation.headings import Heading, wordle_headings
from tilewise.tiles.notation.marks import SHAPE, SHAPES, with_shapes
from tilewise.tiles.spelling import USUAL_LENGTH

_MOST_PROBLEMS = 1000
_STARTS_WITH_SQUARES = re.compile(rf"[\s|*_`]*(?:{SHAPE} ?){{3}}")
# Slack's and Discord's names for emoji, which would pass for words.
_EMOJI_NAME = re.compile(r":[a-z+][\w+-]*:")
_BARE_GRID = re.compile(rf"(?:{SHAPE}{{{USUAL_LENGTH}}}(?:\n|$))+")
_TILES = str.maketrans(SHAPES)
_NAMED_BEFORE = re.compile(r"[^\W\d] $")
_WEEK = datetime.timedelta(7)


def read_shares(messages: Iterable[ChatMessage]) -> Scoresheet:
    """Each sender's first share of each day. A problem names the sender, and quotes nothing."""
    problems: list[Problem] = []

    def scores() -> Iterator[DayScore]:
        for message, heading, lines in _shares(messages):
            player, turns = player_name(message.sender), heading.turns or LOST
            try:
                if not has_come(heading.day):
                    raise RowError("Its day has not come yet.")
                yield DayScore(player, heading.day, turns, _grid(lines, turns), heading.hard)
            except RowError as error:
                if len(problems) < _MOST_PROBLEMS:
                    reason = f"The share for {heading.day} is left out. {error.cause}"
                    problems.append(Problem(line=message.line, text=player, reason=reason))

    return Scoresheet(first_scores(scores()), problems)


def _shares(messages: Iterable[ChatMessage]) -> Iterator[tuple[ChatMessage, Heading, str]]:
    """The daily shares that their senders played, each with its lines of squares."""
    last_day = datetime.date.min
    for message in messages:
        text = _EMOJI_NAME.sub("", with_shapes(message.text))
        for before, heading, beside, grid in _headings_in(text):
            # Discord and Slack quote with a >, and WhatsApp copies a message with its sender.
            is_quoted = before.lstrip().startswith(">") or stamps.sent(before)
            # With no squares, a heading inside a sentence is talk about a game.
            is_talk = not grid and any(map(str.isalpha, before + beside))
            # Only its number tells "Star Wordle 90" from "Phew Wordle 1,400".
            is_another_game = last_day - heading.day > _WEEK and _NAMED_BEFORE.search(before)
            if not (heading.archive or is_quoted or is_talk or is_another_game):
                if heading.day != last_day and has_come(heading.day):
                    last_day = heading.day
                yield message, heading, grid


def _headings_in(text: str) -> Iterator[tuple[str, Heading, str, str]]:
    """Each heading, between the rest of its line, and then the lines of squares right under it."""
    headings = list(wordle_headings(text))
    starts, ends = [0, *(it.end for it in headings)], [*(it.start for it in headings), len(text)]
    for heading, start, end in zip(headings, starts, ends[1:], strict=False):
        before = text[start : heading.start].rpartition("\n")[2]
        beside, *below = text[heading.end : end].split("\n")
        lines = [beside] * bool(_STARTS_WITH_SQUARES.match(beside)) + below
        rows = takewhile(_STARTS_WITH_SQUARES.match, filter(str.strip, lines))
        yield before, heading, beside, "\n".join(islice(rows, heading.turns or GUESSES))


def _grid(lines: str, turns: int) -> tuple[str, ...]:
    if not lines:
        return ()
    tiles = tuple(lines.translate(_TILES).split())
    # Most grids are bare squares, and need none of the slower reader's allowances.
    if not _BARE_GRID.fullmatch(lines):
        try:
            tiles = parse_share(lines).tiles
        except InputError:
            tiles = ()
    shape = [len(row) for row in tiles] == [USUAL_LENGTH] * min(turns, GUESSES)
    if not shape or is_win(tiles[-1]) == (turns == LOST):
        raise RowError("Its squares do not match its score.")
    return tiles
