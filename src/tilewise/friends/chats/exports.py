"""Which adapter a file needs, and which files of a zip are worth unpacking."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import IO

from tilewise.base.errors import FileError, InputError, LimitError, TilewiseError
from tilewise.files import stamps
from tilewise.friends.chats import discord, slack, telegram, whatsapp
from tilewise.friends.chats.messages import MESSAGES_KEY, ChatMessage

LARGEST_CHAT = 1 << 30
"""Bytes of text in one export, once it is unpacked."""

_HEAD = 1 << 16
_ZIP = b"PK\x03\x04"
_TEXT_MEMBER = re.compile(r"(?i)(?!__MACOSX/).*\.(txt|json|csv)")
_SPREADSHEET_MEMBERS = {"[Content_Types].xml", "mimetype"}
_WHOLE_ACCOUNT = re.compile(r'"(?:personal_information|contacts|chats)"\s*:\s*\{')
_TELEGRAM_KEY = re.compile(r'"(?:from|date_unixtime)"\s*:')
_DISCORD_KEY = re.compile(r'"author"\s*:\s*\{')
# What zipfile, csv and json raise. Their own messages may quote the file.
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, csv.Error, ValueError


def messages_in(
    file: IO[bytes],
    name: str,
    *,
    day_first: bool | None = None,
    encoding: str | None = None,
    largest: int = LARGEST_CHAT,
) -> Iterator[ChatMessage] | None:
    """The messages of a chat's export, or None if the file is something else."""
    try:
        if _head(file).startswith(_ZIP):
            found = _in_zip(zipfile.ZipFile(file), name, day_first, encoding, largest)
        else:
            _check_size(name, file.seek(0, io.SEEK_END), largest)
            found = _in_text(file, name, day_first, encoding)
    except _DAMAGE as error:
        raise _refusal(name, error) from None
    return found and _guarded(found, name)


def _in_zip(
    archive: zipfile.ZipFile, name: str, day_first: bool | None, encoding: str | None, largest: int
) -> Iterator[ChatMessage] | None:
    if not _SPREADSHEET_MEMBERS.isdisjoint(archive.namelist()):
        return None
    texts = [it for it in archive.infolist() if _TEXT_MEMBER.fullmatch(it.filename)]
    # zipfile unpacks no more than a member declares.
    _check_size(name, sum(it.file_size for it in texts), largest)
    members = [it.filename for it in texts]
    if slack.is_export(members):
        return slack.messages(archive, members)
    return chain.from_iterable(
        _in_text(archive.open(it), name, day_first, encoding) or () for it in texts
    )


def _in_text(
    file: IO[bytes], name: str, day_first: bool | None, encoding: str | None
) -> Iterator[ChatMessage] | None:
    start = _head(file)
    encoding = encoding or json.detect_encoding(start)
    try:
        head = start.decode(encoding, "replace")
    except LookupError:
        raise InputError(f"{encoding!r} is not a known text encoding.") from None
    # One broken character in years of chatter must not cost every result.
    text = io.TextIOWrapper(file, encoding, "replace")
    if head.lstrip().startswith("{"):
        if _WHOLE_ACCOUNT.search(head):
            raise FileError(f"{name} holds all of an account's chats. Export the group's alone.")
        if MESSAGES_KEY.search(head) and _DISCORD_KEY.search(head):
            return discord.from_json(text, day_first)
        if MESSAGES_KEY.search(head) and _TELEGRAM_KEY.search(head):
            return telegram.messages(text)
    # The first header decides, since a message may quote lines from another kind of chat.
    for line in head.splitlines():
        if columns := discord.CSV_HEADER.match(line):
            return discord.from_csv(text, day_first, columns["separator"])
        if found := stamps.sent(line):
            return whatsapp.messages(text, found.re)
        if discord.TEXT_HEADER.match(line) and not _is_from_an_iphone(head):
            return discord.from_text(text, day_first)
    text.detach()
    return None


def _is_from_an_iphone(head: str) -> bool:
    """WhatsApp's notices look like Discord's headers, so the commoner kind of line decides."""
    lines = head.splitlines()
    sent = sum(map(bool, map(stamps.sent, lines)))
    return 2 * sent > sum(map(bool, map(discord.TEXT_HEADER.match, lines)))


def _head(file: IO[bytes]) -> bytes:
    file.seek(0)
    head = file.read(_HEAD)
    file.seek(0)
    return head


def _check_size(name: str, size: int, largest: int) -> None:
    if size > largest:
        raise LimitError(f"{name} has more text than the limit of {largest >> 20:,} MB.")


def _guarded(messages: Iterator[ChatMessage], name: str) -> Iterator[ChatMessage]:
    try:
        yield from messages
    except _DAMAGE as error:
        raise _refusal(name, error) from None


def _refusal(name: str, error: Exception) -> TilewiseError:
    if isinstance(error, TilewiseError):
        return error
    return FileError(f"{name} is damaged, cut short or locked. Export the chat again.")
