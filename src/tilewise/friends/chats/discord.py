"""DiscordChatExporter's JSON, CSV and text."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import dropwhile
from typing import NamedTuple, TextIO

from tilewise.friends.chats.messages import SCORE_MARK, ChatMessage, headed, lines_of, listed
from tilewise.friends.chats.summaries import DailySummary, as_shares

TEXT_HEADER = re.compile(
    r"\[(?P<stamp>[^\]\n]{6,40}\d[:.]\d\d[^\]\n]{0,20})\] (?P<sender>[^:\n]{1,100}?)"
    r"(?: \(pinned\))?\s*$"
)
CSV_HEADER = re.compile(
    r'(?i)(?=.{0,200}\bAuthor\b)(?=.{0,200}\bContent\b)[a-z" ]+(?P<separator>[,;\t|])'
)

_APP = "Wordle"
_TAG = re.compile(r"#\d{4}$")
# In text, what the author did not write stands under such headings as {Embed}.
_ATTACHED = re.compile(r"(?m)^\{[A-Z][A-Za-z ]+\}$")


class Post(NamedTuple):
    """A message as any of the three formats has it."""

    line: int
    author: str
    stamp: str
    text: str


def from_json(text: TextIO, day_first: bool | None) -> Iterator[ChatMessage]:
    """Only this format links the nicknames in a summary to the authors of messages."""
    accounts: dict[str, str] = {}

    def posts() -> Iterator[Post]:
        for number, item in listed(text):
            match item:
                case {"author": {"name": str(name)} as author, "content": str(content)}:
                    mentions = item.get("mentions")
                    for user in [author, *(mentions if isinstance(mentions, list) else ())]:
                        accounts.update(_aliases(user))
                    yield Post(number, name, str(item.get("timestamp"))[:10], content)

    return _messages(posts(), day_first, accounts)


def from_csv(text: TextIO, day_first: bool | None, separator: str) -> Iterator[ChatMessage]:
    """The messages under `CSV_HEADER`."""
    lines = dropwhile(lambda line: not CSV_HEADER.match(line), lines_of(text))
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    columns = [name.strip().lower() for name in next(rows, [])]
    records = (
        (number, dict(zip(columns, row, strict=False)))
        for number, row in enumerate(rows, 2)
        if SCORE_MARK in "".join(row)
    )
    posts = (
        Post(number, it.get("author", ""), it.get("date", ""), it.get("content", ""))
        for number, it in records
    )
    return _messages(posts, day_first, {})


def from_text(text: TextIO, day_first: bool | None) -> Iterator[ChatMessage]:
    """The messages under each `TEXT_HEADER`."""
    posts = (
        Post(line, header["sender"], header["stamp"], _ATTACHED.split(body, 1)[0])
        for line, header, body in headed(text, TEXT_HEADER)
    )
    return _messages(posts, day_first, {})


def _aliases(user: object) -> dict[str, str]:
    if not isinstance(user, dict) or "name" not in user:
        return {}
    return {str(user[key]): str(user["name"]) for key in ("id", "nickname") if key in user}


def _messages(
    posts: Iterable[Post], day_first: bool | None, accounts: Mapping[str, str]
) -> Iterator[ChatMessage]:
    """People's messages, and then the results in the summaries of Discord's Wordle app."""
    summaries = []
    for post in posts:
        author = _TAG.sub("", post.author)
        if author != _APP:
            yield ChatMessage(post.line, author, post.text)
        elif summary := DailySummary.of(post.line, post.stamp, post.text):
            summaries.append(summary)
    for line, player, text in as_shares(summaries, day_first):
        yield ChatMessage(line, accounts.get(player, player), text)
