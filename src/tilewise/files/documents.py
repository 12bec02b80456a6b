"""Bytes from a file, standard input or a URL, and the text or JSON in them."""

import io
import json
import os
import re
import sys
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from tilewise.base.errors import FileError, InputError, LimitError
from tilewise.base.files import StrPath
from tilewise.base.messages import Mend

LARGEST_FILE = 50 << 20
DEEPEST_JSON = 200

_CHUNK = 1 << 16
_GZIP = b"\x1f\x8b"
_FENCE = re.compile(r"```\w*+(?=[\r\n]|\Z)")
_NAME_THE_ENCODING = Mend(
    "If it is text, name its encoding, as in {encoding} (Western), cp1254 (Turkish) or cp1251.",
    encoding="cp1252",
)


@dataclass(frozen=True)
class Document:
    """Some bytes, what to call them in messages, and the URL or path that they came from."""

    name: str
    data: bytes = field(repr=False)
    home: str | Path | None = None
    status: os.stat_result | None = None
    """What tells the file from all others, under whatever name it was read."""

    def text(self, encoding: str | None = None) -> str:
        """The text, which is UTF-8 or UTF-16 unless `encoding` names another."""
        try:
            text = self.data.decode(encoding or json.detect_encoding(self.data))
        except LookupError:
            raise InputError(f"{encoding!r} is not a known text encoding.") from None
        except ValueError:
            cause = f"{self.name} is binary, cut short, or not in {encoding or 'UTF-8 or UTF-16'}."
            raise FileError(cause, _NAME_THE_ENCODING) from None
        if "\0" in text:
            raise FileError(f"{self.name} is binary, not text.", _NAME_THE_ENCODING)
        # Ctrl-Z ends some files from Windows.
        text = text.lstrip("\ufeff").rstrip("\x1a")
        if not text or text.isspace():
            raise FileError(f"{self.name} is empty.")
        return text

    def bare_text(self, encoding: str | None = None) -> str:
        """The text without the code fence that it may have had in a chat or a README."""
        return _FENCE.sub("", self.text(encoding))


Origin = StrPath | Document
"""A path, `-` for standard input, an http(s) URL, or a document that is already at hand."""


def is_url(origin: object) -> bool:
    """Whether this names something to download."""
    return isinstance(origin, str) and origin.lower().startswith(("http://", "https://"))


def fetch(origin: Origin) -> Document:
    """The bytes at `origin`, unpacked if they are gzipped."""
    if isinstance(origin, Document):
        document = origin
    elif is_url(origin):
        from tilewise.files.download import download

        data, address = download(str(origin), LARGEST_FILE + 1)
        document = Document(str(origin), data, address)
    elif origin == "-":
        document = _standard_input()
    else:
        document = _open(os.fspath(origin))
    check_size(document.name, len(document.data))
    if document.data.startswith(_GZIP):
        document = _unpack(document)
    if not document.data:
        raise FileError(f"{document.name} is empty.")
    return document


def check_size(name: str, size: int) -> None:
    """Refuse more bytes than any word list needs."""
    if size > LARGEST_FILE:
        raise LimitError(f"{name} is larger than the limit of {LARGEST_FILE >> 20} MB.")


def _read_to_limit(file: BinaryIO | io.BufferedIOBase) -> bytes:
    """All of the file, or enough to show that it is too large. One read would reserve it all."""
    chunks = iter(lambda: file.read(_CHUNK), b"")
    return b"".join(islice(chunks, LARGEST_FILE // _CHUNK + 1))


def _standard_input() -> Document:
    if sys.stdin is None:
        raise FileError("There is no standard input to read.")
    document = Document("standard input", _read_to_limit(sys.stdin.buffer))
    try:
        return replace(document, status=os.fstat(sys.stdin.fileno()))
    except OSError:
        return document


def _open(name: str) -> Document:
    path = Path(os.path.expanduser(name))  # noqa: PTH111, as Path raises for an unknown user
    if os.path.isdir(path):  # noqa: PTH112, as Path raises for a name that is too long
        raise FileError(f"{name or repr(name)} is a folder, not a file.")
    try:
        with path.open("rb") as file:
            return Document(name, _read_to_limit(file), path, os.fstat(file.fileno()))
    except OSError as error:
        raise FileError(f"Cannot read {name}: {error.strerror}.") from error
    except ValueError as error:
        raise FileError(f"Cannot read {name!r}: {error}.") from error


def _unpack(packed: Document) -> Document:
    import gzip
    import zlib

    try:
        with gzip.open(io.BytesIO(packed.data)) as file:
            data = _read_to_limit(file)
    except (OSError, EOFError, zlib.error) as error:
        raise FileError(f"{packed.name} is a gzip file that is damaged or cut short.") from error
    check_size(f"{packed.name}, once unpacked,", len(data))
    return replace(packed, data=data)


def read_json(origin: Origin, *, encoding: str | None = None) -> Any:
    """The JSON value at `origin`."""
    document = fetch(origin)
    return parse_json(document.text(encoding), document.name)


def parse_json(text: str, name: str) -> Any:
    """The JSON value in the text of the file called `name`."""
    too_deep = LimitError(f"{name} is nested deeper than the limit of {DEEPEST_JSON} levels.")
    try:
        value = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise FileError(f"{name} is not valid JSON, or it is cut short: {error}.") from None
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(DEEPEST_JSON):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (list, dict))
        ]
    if level:
        raise too_deep
    return value
