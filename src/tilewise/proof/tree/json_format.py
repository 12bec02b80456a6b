"""Trees as JSON that stands on its own: the rules, both word lists and the moves."""

import json
from typing import Any, cast

from tilewise.base.errors import InputError, NoFitError
from tilewise.game import MOST_GUESSES, Game, Position
from tilewise.game.move import Move
from tilewise.lexicon import Lexicon
from tilewise.lexicon.model import fingerprint
from tilewise.proof.tree.header import header, require_readable
from tilewise.tiles.feedback import GREEN, GREY, YELLOW
from tilewise.tiles.folding import Folding
from tilewise.tiles.rules import Mode
from tilewise.tiles.spelling import SIGNS, capitals, clean_word

_KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def dump(position: Position, root: Move) -> str:
    """The file's text, with one field on each line, so that `head` shows what it is for."""
    pairs = fields(position, root).items()
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in pairs)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def fields(position: Position, root: Move) -> dict[str, Any]:
    """The file's JSON value."""
    lexicon = position.game.lexicon
    weights = [lexicon.weights.get(word, 0) for word in lexicon.answers if lexicon.weights]
    return {
        **header("tree", position),
        "answers": list(lexicon.answers),
        "guesses": list(lexicon.guesses),
        **({"weights": weights} if weights else {}),
        "tree": _plain(root),
    }


def _plain(move: Move) -> dict[str, Any]:
    branches = {tiles: _plain(rest) for tiles, rest in move.branches.items()}
    return {"guess": move.guess, "next": branches} if branches else {"guess": move.guess}


def parse(data: Any) -> tuple[Position, Move]:
    """The starting position and the first move in a file's JSON value."""
    require_readable("tree", data)
    position = _position(data)
    return position, _move(data.get("tree"), position.game.lexicon.length, ())


def _field(data: dict[str, Any], key: str, kind: type) -> Any:
    if type(data.get(key)) is not kind:
        raise InputError(f"Its {key!r} field is missing, or is not {_KINDS[kind]}.")
    return data[key]


def _texts(data: dict[str, Any], key: str) -> tuple[str, ...]:
    texts = tuple(_field(data, key, list))
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"Its {key!r} field may hold only text.")
    return texts


def _folding(lists: dict[str, Any]) -> Folding:
    if "folding" not in lists:
        return Folding()
    its = _field(lists, "folding", dict)
    return Folding.of(
        _field(its, "ignore_accents", bool), _field(its, "keep", str), _texts(its, "same")
    )


def _words(data: dict[str, Any], key: str, folding: Folding) -> tuple[str, ...]:
    words = tuple(folding.word(clean_word(text, SIGNS)) for text in _texts(data, key))
    if fingerprint(words) != _field(data, "lists", dict).get(f"{key}_sha256"):
        raise InputError(f"Its {key} do not match their SHA-256, so the file has been changed.")
    if len(set(words)) < len(words) or len(set(map(len, words))) != 1:
        raise InputError(f"Its {key} must be distinct words of one length.")
    return words


def _weights(data: dict[str, Any], answers: tuple[str, ...]) -> dict[str, float]:
    if "weights" not in data:
        return {}
    weights = _field(data, "weights", list)
    if len(weights) != len(answers) or not all(type(it) in (int, float) for it in weights):
        raise InputError("Its 'weights' field must have a number for each answer.")
    return dict(zip(answers, weights, strict=True))


def _position(data: dict[str, Any]) -> Position:
    lists = _field(data, "lists", dict)
    name, folding = _field(lists, "name", str), _folding(lists)
    answers, guesses = _words(data, "answers", folding), _words(data, "guesses", folding)
    lexicon = Lexicon(name, answers, guesses, weights=_weights(data, answers)).folded(folding)
    if not all(answer in lexicon for answer in lexicon.answers):
        raise InputError("Some of its answers are not among its guesses.")
    mode = cast(Mode, _field(data, "mode", str))
    game = Game(lexicon, mode=mode, max_guesses=_field(data, "max_guesses", int))
    try:
        position = game.after(*_texts(data, "rows"))
    except NoFitError as error:
        raise InputError(str(error)) from error
    if not position.answers:
        raise InputError(f"None of its answers fits {position}.")
    return position


def _move(data: object, length: int, path: tuple[str, ...]) -> Move:
    which = f"The move after {' '.join(path)}" if path else "The first move"
    if len(path) >= MOST_GUESSES:
        raise InputError(f"It is more than {MOST_GUESSES} guesses deep.")
    if not isinstance(data, dict) or not isinstance(data.get("guess"), str):
        raise InputError(f"{which} has no guess.")
    guess, branches = clean_word(data["guess"], SIGNS), data.get("next", {})
    if len(guess) != length:
        raise InputError(f"{which}, {capitals(guess)}, does not have {length} letters.")
    if not isinstance(branches, dict) or not all(_are_tiles(key, length) for key in branches):
        raise InputError(f"{which} needs a 'next' that maps tiles (g, y or .) to moves.")
    return Move(
        guess,
        {key: _move(rest, length, (*path, f"{guess}={key}")) for key, rest in branches.items()},
    )


def _are_tiles(text: str, length: int) -> bool:
    return len(text) == length and set(text) <= {GREEN, YELLOW, GREY}
