"""The sweep file: a line of JSON that names the problem, then one for each finished piece."""

import json
import os
import zlib
from pathlib import Path
from typing import Any

from tilewise.base.doubts import warn
from tilewise.base.errors import FileError, InputError
from tilewise.base.files import StrPath, write_whole
from tilewise.game import Position
from tilewise.proof.sweep.standings import Finding, Piece
from tilewise.proof.tree.header import (
    LONGEST_HEADER,
    difference,
    header,
    problem_of,
    require_readable,
)


class Ledger:
    """A sweep file, read if it exists and begun if not. One that is refused is left untouched."""

    def __init__(self, path: StrPath, position: Position) -> None:
        self._path = Path(path)
        own = header("sweep", position)
        self._position, self._problem = position, problem_of(own)
        self.findings: list[Finding] = []
        """What the file held when it was opened."""
        try:
            if self._path.exists() and self._path.stat().st_size:
                self._resume()
            else:
                write_whole(path, _line(own))
        except OSError as error:
            raise FileError(f"Cannot use {path}: {error.strerror}.") from error

    def add(self, finding: Finding) -> None:
        """Put a finished piece on the disk before returning."""
        record = {**finding.piece._asdict(), "totals": finding.totals}
        try:
            with self._path.open("ab") as file:
                file.write(_line({**record, "crc32": self._checksum(record)}))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise FileError(
                f"Cannot write {self._path}: {error.strerror}. The pieces before this one are safe."
            ) from error

    def _checksum(self, record: dict[str, Any]) -> int:
        # The problem is summed too, so that no record counts under another file's first line.
        return zlib.crc32(json.dumps([self._problem, record], sort_keys=True).encode())

    def _resume(self) -> None:
        with self._path.open("rb") as file:
            try:
                self._check_header(file.readline(LONGEST_HEADER))
                *lines, torn = file.read().split(b"\n")
                numbered = enumerate(lines, 2)
                self.findings = [self._finding(line, n) for n, line in numbered if line.strip()]
            except InputError as error:
                raise FileError(
                    f"Cannot resume {self._path}. {error} It is left as it is."
                ) from error
            whole = file.tell() - len(torn)
        if torn:
            warn(f"The last piece in {self._path} was cut short, and will be done again.")
            os.truncate(self._path, whole)

    def _check_header(self, line: bytes) -> None:
        found = _parse(line)
        # A header is written whole, so no kill can explain half of one.
        if found is None or not line.endswith(b"\n"):
            raise InputError("It is not a tilewise sweep file, or its first line is damaged.")
        require_readable("sweep", found)
        if other := difference(found, self._position):
            raise InputError(f"It was made for {other}.")

    def _finding(self, line: bytes, number: int) -> Finding:
        record = _parse(line) or {}
        if record.pop("crc32", None) != self._checksum(record):
            raise InputError(f"Line {number} is damaged; delete that line to redo its piece.")
        return Finding(Piece(tuple(record["words"]), record["below"]), record["totals"])


def _line(fields: dict[str, Any]) -> bytes:
    return f"{json.dumps(fields, ensure_ascii=False)}\n".encode()


def _parse(line: bytes) -> dict[str, Any] | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None
