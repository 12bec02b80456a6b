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

MESSAGES_KEY = re.compile(r'"messages"\s*:\s*\[')
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


class ChatMessage(NamedTuple):
    """A message, and the line that it starts on. In JSON, `line` counts messages."""

    line: int
    sender: str
    text: str


def may_have_a_score(text: object) -> bool:
    """A quick test that most chatter fails, so that no more work is spent on it."""
    return isinstance(text, str) and "/6" in text


class DamagedError(ValueError):
    """An export breaks off, or is not what it began as."""


def lines_of(text: TextIO) -> Iterator[str]:
    """The lines, with any that is too long for a message in pieces."""
    return iter(partial(text.readline, _LONGEST_LINE), "")


def headed(text: TextIO, header: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str], str]]:
    """Each line that starts with a header: its number, its match, and all up to the next."""
    start, found, body = 0, None, list[str]()
    for number, line in enumerate(lines_of(text), 1):
        if match := header.match(line):
            if found:
                yield start, found, "".join(body)
            start, found, body = number, match, [line[match.end() :]]
        elif len(body) < _MOST_LINES:
            body.append(line)
    if found:
        yield start, found, "".join(body)


def listed(text: TextIO) -> Iterator[Any]:
    """The items of a JSON file's `messages`, one at a time."""
    decode = json.JSONDecoder().raw_decode
    held = MESSAGES_KEY.split(text.read(_CHUNK), maxsplit=1)[-1]
    at = 0
    while True:
        if gap := _BETWEEN_ITEMS.match(held, at):
            at = gap.end()
        if held.startswith("]", at):
            return
        try:
            item, at = decode(held, at)
        except json.JSONDecodeError:
            more = text.read(_CHUNK)
            if not more or len(held) - at > _LONGEST_ITEM:
                raise DamagedError from None
            held, at = held[at:] + more, 0
        else:
            yield item


class Namesakes:
    """Tells apart the accounts that go by one name: the second Alex is "Alex (2)"."""

    def __init__(self) -> None:
        self._accounts: dict[str, dict[str, int]] = {}

    def name(self, name: str, account: str) -> str:
        """What to call this account."""
        accounts = self._accounts.setdefault(name.casefold(), {})
        number = accounts.setdefault(account, len(accounts) + 1)
        return name if number == 1 else f"{name} ({number})"
