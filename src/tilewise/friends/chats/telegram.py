"""Telegram Desktop's JSON."""

from collections.abc import Iterator
from typing import Any, TextIO

from tilewise.friends.chats.messages import ChatMessage, Namesakes, listed


def messages(text: TextIO) -> Iterator[ChatMessage]:
    """The messages that people wrote themselves, and did not forward from someone else."""
    namesakes = Namesakes()
    for number, item in listed(text):
        match item:
            case {"from": str() | None as name, "text": str() | list() as parts}:
                sender = namesakes.name(name or "Deleted account", str(item.get("from_id")))
                if item.get("forwarded_from", name) == name:
                    yield ChatMessage(number, sender, _plain(parts))


def _plain(parts: str | list[Any]) -> str:
    return parts if isinstance(parts, str) else "".join(map(_own_words, parts))


def _own_words(part: object) -> str:
    if not isinstance(part, dict):
        return str(part)
    return "" if part.get("type") == "blockquote" else str(part.get("text", ""))
