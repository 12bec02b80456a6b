"""The options that commands share, in bundles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

import tilewise as tw
from tilewise.game.boards import boards_in
from tilewise.lexicon.builtin import BUILT_IN
from tilewise.tiles.notation import Share, is_tiles, parse_rows, parse_share
from tilewise.tiles.rules import Mode, mode_of
from tilewise.tiles.spelling import SHORTEST_WORD, is_word, tidy

if TYPE_CHECKING:
    from tilewise.files import Document


def _list_option(help: str, metavar: str | None = None, *names: str) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel="Word lists")


def _rule_option(help: str, *names: str) -> Any:
    return typer.Option(*names, help=help, metavar="N", rich_help_panel="Rules")


@dataclass(frozen=True)
class Rules:
    """The mode, the number of guesses and the kind of game."""

    hard: Annotated[bool, _rule_option("Greens stay, and yellows are reused.", "--hard")] = False
    strict: Annotated[bool, _rule_option("A guess must fit every row.", "--strict")] = False
    max_guesses: Annotated[
        int | None, _rule_option("Guesses in a game, rows given included. Default: 6 on one board.")
    ] = None
    boards: Annotated[
        int | None, _rule_option("Boards played at once, as in Quordle. Default: as in the rows.")
    ] = None
    absurdle: Annotated[bool, _rule_option("A host dodges every guess.", "--absurdle")] = False

    @property
    def mode(self) -> Mode:
        """The mode that the two flags ask for."""
        return mode_of(hard=self.hard, strict=self.strict)

    def with_star(self, share: Share) -> "Rules":
        """These rules, in hard mode if the share text's header has the star."""
        return replace(self, hard=self.hard or share.hard)

    def for_rows(self, rows: Sequence["tw.Row"]) -> "Rules":
        """These rules, with as many boards as the first row has unless the option settled that."""
        return replace(self, boards=boards_in(rows)) if self.boards is None else self


IgnoreAccents = Annotated[bool, _list_option("Count é as e.", None, "--ignore-accents")]
Keep = Annotated[str, _list_option("Letters whose accents still count, such as ñ.", "LETTERS")]
Same = Annotated[list[str] | None, _list_option("Count one letter as another.", "A=B")]


@dataclass(frozen=True)
class Lists:
    """Which words may be the answer, and which may be guessed."""

    words: Annotated[
        str | None,
        _list_option(
            f"{', '.join(BUILT_IN)}, a file or a URL. Default: nyt, or as the rows suggest.",
            "LIST",
        ),
    ] = None
    answers: Annotated[str | None, _list_option("Your own answers.", "FILE")] = None
    guesses: Annotated[str | None, _list_option("Your own allowed guesses.", "FILE")] = None
    length: Annotated[int | None, _list_option("Words of this many letters.", "N")] = None
    every_word: Annotated[
        bool, _list_option("Any allowed guess may be the answer.", None, "--every-word")
    ] = False
    commonest: Annotated[
        int | None, _list_option("Only the N most frequent words may be the answer.", "N")
    ] = None
    exclude: Annotated[list[str] | None, _list_option("A word the game refused.", "WORD")] = None
    encoding: Annotated[str | None, _list_option("The encoding of your files.", "NAME")] = None
    column: Annotated[
        str | None, _list_option("The column, sheet or key with the words, or all.", "NAME")
    ] = None
    frequency_column: Annotated[
        str | None, _list_option("The column with the frequencies, or none.", "NAME")
    ] = None
    symbols: Annotated[
        bool, _list_option("Your own words may hold digits and signs.", None, "--symbols")
    ] = False
    ignore_accents: IgnoreAccents = False
    keep: Keep = ""
    same: Same = None

    def game(
        self,
        rules: Rules | None = None,
        *,
        typed: Sequence[str] = (),
        likely_length: int | None = None,
    ) -> "tw.Game":
        """The game on these lists. Without `--length`, the `typed` words give the length."""
        from tilewise.lexicon import load

        rules = rules or Rules()
        lexicon = load(
            self.words,
            answers=self.answers,
            guesses=self.guesses,
            length=self.length,
            likely_length=likely_length,
            typed=typed,
            absurdle=rules.absurdle,
            every_word=self.every_word,
            commonest=self.commonest,
            exclude=self.exclude or (),
            encoding=self.encoding,
            column=self.column,
            frequency_column=self.frequency_column,
            symbols=self.symbols,
            ignore_accents=self.ignore_accents,
            keep=self.keep,
            same=self.same or (),
        )
        return tw.Game(
            lexicon,
            mode=rules.mode,
            max_guesses=rules.max_guesses,
            boards=1 if rules.boards is None else rules.boards,
            absurdle=rules.absurdle,
        )


@dataclass(frozen=True)
class Rows:
    """The rows played so far."""

    rows: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ROW", help="A guess and its tiles, as in noted=yg.g. (g green, y yellow)."
        ),
    ] = None
    grid: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="A screenshot, or share text for the words given; - is stdin."
        ),
    ] = None

    def position(self, lists: Lists, rules: Rules, *, typed: Sequence[str] = ()) -> "tw.Position":
        """The position after these rows. `typed` are other words that may give the length."""
        return self.shared(lists, rules, typed=typed)[0]

    def shared(
        self, lists: Lists, rules: Rules, *, typed: Sequence[str] = (), whole: bool = False
    ) -> tuple["tw.Position", Share | None]:
        """The position, and the share text if it came from one."""
        if self.grid is None:
            rows, share = parse_rows(self.rows or ()), None
        else:
            from tilewise.files import fetch
            from tilewise.screenshot import is_picture

            if is_picture(document := fetch(self.grid)):
                return self._pictured(document, lists, rules, whole), None
            share = parse_share(document.text(lists.encoding))
            rows, rules = share.rows(self.rows or ()), rules.with_star(share)
        game = lists.game(rules.for_rows(rows), typed=[*(row.word for row in rows), *typed])
        return game.after(*rows), share

    def _pictured(
        self, picture: "Document", lists: Lists, rules: Rules, whole: bool
    ) -> "tw.Position":
        """The position in a screenshot. Words that are given replace those that were read."""
        from tilewise.screenshot import read_file

        game, rows = read_file(
            picture, lambda length: lists.game(rules, likely_length=length), whole=whole
        )
        if self.rows:
            rows = Share(tuple(row.tiles for row in rows)).rows(self.rows)
        return game.after(*rows)


def join_dashed_tiles(arguments: Sequence[str]) -> list[str]:
    """The command's arguments, with `crane --y-g` made a row before it is taken for an option."""
    joined = list(arguments[:2])
    for argument in arguments[2:]:
        word = tidy(joined[-1])
        dashed = argument.startswith("-") and is_tiles(argument) and argument != "--by"
        if dashed and _may_be_a_guess(word) and len(argument) >= SHORTEST_WORD:
            joined[-1] = f"{word}={argument}"
        else:
            joined.append(argument)
    return joined


def _may_be_a_guess(text: str) -> bool:
    return is_word(text) or re.fullmatch(r"\d[\d+*/=-]+\d", text) is not None


def split_words(texts: list[str] | None) -> list[str] | None:
    """The words of a repeatable parameter, of which one may hold several: `crane,moist`."""
    return texts and [word for text in texts for word in text.replace(",", " ").split() or [text]]


Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print the table as CSV.")]
Plot = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write a chart: .png, .svg, .pdf or .html.")
]
Threads = Annotated[int | None, typer.Option(min=1, metavar="N", help="Default: all cores.")]
Memory = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="MB",
        help="Ceiling for the search's memo, which only affects speed. Default: 512.",
    ),
]
Openers = Annotated[
    list[str] | None,
    typer.Option(
        "--opener",
        metavar="WORD",
        callback=split_words,
        help="Play this first. Repeat for later guesses.",
    ),
]
Tries = Annotated[
    list[str] | None,
    typer.Option(
        "--try", metavar="WORD", callback=split_words, help="Also show this word's score and place."
    ),
]
