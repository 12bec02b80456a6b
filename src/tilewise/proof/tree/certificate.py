"""The certificate's file: gzip of a line of JSON that names the problem, and then the lemmas."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable
from functools import partial
from typing import Any

from tilewise.base.errors import FileError, InputError
from tilewise.base.files import StrPath, write_whole
from tilewise.game import Position
from tilewise.proof.tree.check import VerifyError
from tilewise.proof.tree.header import LONGEST_HEADER, difference, header, require_readable
from tilewise.proof.tree.model import Tree
from tilewise.tiles.folding import letters_of


def write(path: StrPath, start: Position, openers: Iterable[str], lemmas: Iterable[str]) -> None:
    """Replace the file whole, or not at all."""
    fields = {**header("certificate", start), "openers": list(map(letters_of, openers))}
    packed = io.BytesIO()
    with io.TextIOWrapper(gzip.GzipFile("", "wb", 6, packed, mtime=0), "utf-8", newline="") as file:
        file.write(f"{json.dumps(fields, ensure_ascii=False)}\n")
        file.writelines(lemmas)
    write_whole(path, packed.getvalue())


def check_optimal(path: StrPath, tree: Tree) -> tuple[str, ...]:
    """Raise VerifyError unless the file proves a legal tree best. Returns the openers it forces."""
    from tilewise.proof.tree.lemmas import proved_bound

    position = tree.position
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            lines = iter(partial(file.readline, LONGEST_HEADER), "")
            openers = _openers(json.loads(next(lines, "null")), tree)
            words = position.answers, position.game.lexicon.guesses, openers
            answers, guesses, forced = (list(map(letters_of, part)) for part in words)
            bound = proved_bound(lines, answers, guesses, position.guesses_left, forced)
    except InputError as error:
        raise FileError(f"Cannot read the certificate in {path}. {error}") from error
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise FileError(f"{path} is not a certificate, or is damaged or cut short.") from error
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    if bound < tree.total:
        raise VerifyError(
            f"The certificate proves only that no total is under {bound:,}, "
            f"and the tree's is {tree.total:,}."
        )
    return openers


def _openers(fields: Any, tree: Tree) -> tuple[str, ...]:
    """The words that the header forces, once it is seen to be about this tree."""
    require_readable("certificate", fields)
    game, listed = tree.position.game, fields.get("openers")
    if other := difference(fields, tree.position):
        raise VerifyError(f"The certificate was made for {other}.")
    if game.mode != "normal":
        raise InputError("A certificate covers only normal mode.")
    if not isinstance(listed, list) or not all(isinstance(word, str) for word in listed):
        raise InputError("Its 'openers' field is missing, or is not a list of words.")
    openers = tuple(map(game.word, listed))
    for answer in tree.answers:
        for row, opener in zip(tree.play(answer), openers, strict=False):
            if row.word != opener:
                raise VerifyError(
                    f"The certificate is for strategies that play {game.capitals(opener)} "
                    f"where the tree plays {game.capitals(row.word)}."
                )
    return openers[: tree.worst]
