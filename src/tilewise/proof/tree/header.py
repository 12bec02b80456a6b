"""What every stored proof says about itself: its format, and the problem that it is about."""

from dataclasses import asdict
from typing import Any

from tilewise.base.errors import InputError
from tilewise.game import Position
from tilewise.lexicon.model import fingerprint

VERSION = 2
"""The latest, for games with signs or folded letters. Other games are written as version 1."""
LONGEST_HEADER = 1 << 16
# Other games (several boards, an adversary) and other aims would get other names here.
_GAME = {"variant": "single-board", "objective": "total-guesses"}


def header(kind: str, position: Position) -> dict[str, Any]:
    """The opening fields of a file of this kind."""
    game = position.game
    folding = game.lexicon.folding
    return {
        "format": f"tilewise-{kind}",
        "version": VERSION if folding or game.lexicon.symbols else 1,
        **_GAME,
        "lists": {
            "name": game.lexicon.name,
            "answers_sha256": fingerprint(game.lexicon.answers),
            "guesses_sha256": fingerprint(game.lexicon.guesses),
            **({"folding": {**asdict(folding), "same": list(folding.same)}} if folding else {}),
        },
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "rows": [str(row) for row in position.rows],
    }


def require_readable(kind: str, data: object) -> None:
    """Refuse what is not a file of this kind that this version of tilewise understands."""
    if not isinstance(data, dict) or data.get("format") != f"tilewise-{kind}":
        raise InputError(f"It is not a tilewise {kind} file.")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"Its format is version {version}, and this tilewise reads up to {VERSION}. "
            "Upgrade tilewise to read it."
        )
    if version not in range(1, VERSION + 1):
        raise InputError(f"Its version is {version!r}, and tilewise knows only 1 to {VERSION}.")
    for key, known in _GAME.items():
        if data.get(key) != known:
            raise InputError(f"Its {key} is {data.get(key)!r}, and tilewise knows only {known!r}.")


def problem_of(fields: dict[str, Any]) -> dict[str, Any]:
    """The parts of a header that totals depend on, under the names that messages use."""
    lists = fields["lists"] if isinstance(fields.get("lists"), dict) else {}
    return {
        "answer list": lists.get("answers_sha256"),
        "guess list": lists.get("guesses_sha256"),
        "mode": fields.get("mode"),
        "number of guesses": fields.get("max_guesses"),
        "position": fields.get("rows"),
    }


def difference(fields: dict[str, Any], position: Position) -> str:
    """What a header is about in place of this position, if anything, as in "another mode"."""
    own = problem_of(header("", position))
    for what, theirs in problem_of(fields).items():
        if theirs != own[what]:
            detail = "" if what.endswith("list") else f" ({theirs!r}, not {own[what]!r})"
            return f"another {what}{detail}"
    return ""
