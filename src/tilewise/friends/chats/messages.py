"""What each adapter makes, and the two ways in which exports set messages apart."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple, TextIO

# WhatsApp allows the longest messages, of 65,536 characters.
_LONGEST_LINE = 1 << 16
_MOST_LINES = 500
_LONGEST_ITEM = 1 << 22
_CHUNK = 1 << 18

SCORE_MARK = "/6"
"""Most messages lack this, and no more work is spent on them."""
MESSAGES_KEY = re.compile(r'"messages"\s*:\s*\[')
_INDENTED_ITEM = re.compile(r"\n[ \t]+\{")
_AFTER_A_GAP = re.compile(r"[^\s,]")


class ChatMessage(NamedTuple):
    """A message, and the line that it starts on. In JSON, `line` counts messages."""

    line: int
    sender: str
    text: str


class DamagedError(ValueError):
    """An export breaks off, or is not what it began as."""


def lines_of(text: TextIO) -> Iterator[str]:
    """The lines, with any that is too long for a message in pieces."""
    return iter(partial(text.readline, _LONGEST_LINE), "")


def headed(text: TextIO, header: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str], str]]:
    """For each message that may have a score: its line's number, its header and its text."""
    start, found, body = 0, None, list[str]()
    for number, line in enumerate(lines_of(text), 1):
        if match := header.match(line):
            if found and SCORE_MARK in (said := "".join(body)):
                yield start, found, said
            start, found, body = number, match, [line[match.end() :]]
        elif len(body) < _MOST_LINES:
            body.append(line)
    if found:
        yield start, found, "".join(body)


def listed(text: TextIO) -> Iterator[tuple[int, Any]]:
    """Each of a JSON file's `messages` that may have a score, with its number."""
    decode = json.JSONDecoder().raw_decode
    held = MESSAGES_KEY.split(text.read(_CHUNK), maxsplit=1)[-1]
    first = _INDENTED_ITEM.match(held)
    at = number = 0
    while True:
        if first:
            # Only messages open at the first one's indentation, so chatter need not be parsed.
            mark = held.find(SCORE_MARK, at)
            leap = max(at, held.rfind(first[0], at, mark if mark >= 0 else None))
            number, at = number + held.count(first[0], at, leap), leap
        start = found.start() if (found := _AFTER_A_GAP.search(held, at)) else len(held)
        if found and found[0] == "]":
            return
        try:
            item, at = decode(held, start)
        except json.JSONDecodeError:
            more = text.read(_CHUNK)
            if not more or len(held) - at > _LONGEST_ITEM:
                raise DamagedError from None
            held, at = held[at:] + more, 0
        else:
            number += 1
            if SCORE_MARK in held[start:at]:
                yield number, item


class Namesakes:
    """Tells apart the accounts that go by one name: the second Alex is "Alex (2)"."""

    def __init__(self) -> None:
        self._accounts: dict[str, dict[str, int]] = {}

    def name(self, name: str, account: str) -> str:
        """What to call this account."""
        accounts = self._accounts.setdefault(name.casefold(), {})
        number = accounts.setdefault(account, len(accounts) + 1)
        return name if number == 1 else f"{name} ({number})"
