"""Slack's zip, which has users.json, and a folder for each channel with a file for each day."""

import html
import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from tilewise.files.documents import check_size
from tilewise.friends.chats.messages import SCORE_MARK, ChatMessage, DamagedError, Namesakes

_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json")
# A phone can take "400 3/6" for a number to call, and Slack then writes <tel:4003/6|400 3/6>.
_LINK = re.compile(r"<[^<>|]*\|([^<>]*)>")


def is_export(members: list[str]) -> bool:
    """Whether these are the names in a workspace's zip."""
    return any(_DAY_FILE.fullmatch(_name(member)) for member in members)


def messages(archive: ZipFile, members: list[str]) -> Iterator[ChatMessage]:
    """The messages of every channel, day by day."""
    lists = (_items(archive, member) for member in members if _name(member) == "users.json")
    names, numbers = _names(next(lists, [])), count(1)
    for member in sorted((it for it in members if _DAY_FILE.fullmatch(_name(it))), key=_name):
        for item, number in zip(_items(archive, member), numbers, strict=False):
            if isinstance(item, dict) and SCORE_MARK in (text := str(item.get("text"))):
                if "user" not in item or "bot_id" in item:
                    continue
                # A guest from another workspace is named only in their messages.
                user = str(item["user"])
                name = names.get(user) or _full_name(item.get("user_profile")) or user
                yield ChatMessage(number, name, html.unescape(_LINK.sub(r"\1", text)))


def _names(users: list[Any]) -> dict[str, str]:
    names, namesakes = {}, Namesakes()
    for user in users:
        match user:
            case {"id": str(account)}:
                names[account] = namesakes.name(_full_name(user) or account, account)
    return names


def _full_name(user: object) -> str:
    match user:
        case {"real_name": str(name)} if name:
            return name
        case {"profile": {"real_name": str(name)}} if name:
            return name
        case {"name": str(name)}:
            return name
    return ""


def _items(archive: ZipFile, member: str) -> list[Any]:
    check_size("A file in the zip", archive.getinfo(member).file_size)
    items = json.loads(archive.read(member))
    if not isinstance(items, list):
        raise DamagedError
    return items


def _name(member: str) -> str:
    return PurePosixPath(member).name
