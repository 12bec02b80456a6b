"""A tree as its file gives it, and how it is set in a game."""

from dataclasses import dataclass

from tilewise.base.errors import FileError, InputError
from tilewise.base.files import StrPath
from tilewise.base.wording import counted
from tilewise.files import Document, fetch
from tilewise.files.documents import parse_json
from tilewise.game import Game, Position, position_of
from tilewise.game.move import Line, Move, move_of
from tilewise.proof.tree import json_format, line_format, text_format


@dataclass(frozen=True)
class Stored:
    """The moves, how many rows come before them and, unless the file is text, the position."""

    root: Move | tuple[Line, ...]
    """Lines have no tiles, which only the game can give."""
    rows_before: int
    position: Position | None

    @classmethod
    def read(cls, path: StrPath) -> "Stored":
        """The tree in a file, whose content and not its name tells the format."""
        document = fetch(path)
        text = _text(document)
        is_json = text.lstrip().startswith(("{", "["))
        data = parse_json(text, document.name) if is_json else None
        try:
            if is_json:
                position, root = json_format.parse(data)
                return cls(root, len(position.rows), position)
            if not text_format.recognises(text):
                return cls(line_format.parse(text), 0, None)
            first_turn, root = text_format.parse(text)
            return cls(root, first_turn - 1, None)
        except InputError as error:
            raise FileError(f"Cannot read the tree in {document.name}. {error}") from error

    @property
    def guess(self) -> str:
        """The first guess, as the file spells it."""
        return self.root.guess if isinstance(self.root, Move) else self.root[0][0]

    def set_in(self, where: Game | Position | None) -> tuple[Position, Move]:
        """A position and the move for it. Rows past the tree's start lead down the tree."""
        position = self._position(where)
        lexicon = position.game.lexicon
        if len(self.guess) != lexicon.length:
            raise InputError(
                f"The tree's words have {len(self.guess)} letters, "
                f"but those of {lexicon.name} have {lexicon.length}."
            )
        if len(position.rows) < self.rows_before:
            raise InputError(
                f"The tree starts at guess {self.rows_before + 1}. "
                f"Give the {counted(self.rows_before, 'row')} played before that."
            )
        if isinstance(self.root, Move):
            move = _respelled(self.root, position.game)
        else:
            move = move_of(tuple(map(position.game.word, line)) for line in self.root)
        for row in position.rows[self.rows_before :]:
            if row.word != move.guess or row.tiles not in move.branches:
                raise InputError(f"The tree does not go on after {row}.")
            move = move.branches[row.tiles]
        if not position.answers:
            raise InputError(f"No listed answer fits {position}.")
        return position, move

    def _position(self, where: Game | Position | None) -> Position:
        if self.position is None:
            return position_of(where or Game(length=len(self.guess)))
        if where is None:
            return self.position
        given = position_of(where)
        if not given.rows:
            return given.after(*self.position.rows)
        if given.rows[: self.rows_before] != self.position.rows:
            raise InputError(f"The tree starts after {self.position}, not after {given}.")
        return given


def _respelled(move: Move, game: Game) -> Move:
    branches = {tiles: _respelled(rest, game) for tiles, rest in move.branches.items()}
    return Move(game.word(move.guess), branches)


def _text(document: Document) -> str:
    try:
        return document.text()
    except FileError as error:
        # The usual advice, to name an encoding, is for word lists. Trees are written as UTF-8.
        raise FileError(
            f"{document.name} is not a tree: it is blank, cut short, or not UTF-8 or UTF-16 text."
        ) from error
