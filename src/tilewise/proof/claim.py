"""What a proof is a proof of."""

from collections.abc import Iterable
from typing import Literal

from tilewise.base.results import Result
from tilewise.base.version import __version__
from tilewise.game import Position
from tilewise.lexicon.model import fingerprint
from tilewise.tiles.folding import letters_of
from tilewise.tiles.rules import Mode

Aim = Literal["total", "win", "worst", "shortest"]


class Claim(Result):
    """The exact question that a solution answers. Quote it with the figure."""

    answers_sha256: str
    """The SHA-256 of the list's answers, sorted, in UTF-8 and each ending in a newline."""
    guesses_sha256: str
    """The same of the guesses that were open at every turn: all, or the everyday ones."""
    weights_sha256: str | None
    """If the mean is weighted, the same of a line for each answer that fits, with its weight."""
    mode: Mode
    """The rule for later guesses."""
    max_guesses: int
    """The guesses in a game, the rows included."""
    rows: tuple[str, ...]
    """The rows that were played before the strategy starts."""
    objective: Literal[Aim, "weighted"]
    """As in the solution; `weighted` for the least weighted mean, and `shortest` on Absurdle."""
    familiar: bool
    """Whether a word that is not everyday was played only where it could be the answer."""
    openers: tuple[str, ...]
    """The words that were forced. Nothing is claimed of strategies that start otherwise."""
    target: str | None
    """On Absurdle, the word that the game had to end on."""
    version: str
    """The version of tilewise that made the proof."""


def claim_of(
    position: Position,
    aim: Aim,
    openers: tuple[str, ...],
    *,
    everyday: Iterable[str] | None = None,
    weights: dict[str, float] | None = None,
    target: str | None = None,
) -> Claim:
    """The claim that this aim was met, perhaps within `everyday` words or under `weights`."""
    game = position.game
    weighed = (f"{letters_of(word)} {weight:.9g}" for word, weight in (weights or {}).items())
    return Claim(
        answers_sha256=fingerprint(game.lexicon.answers),
        guesses_sha256=fingerprint(game.lexicon.guesses if everyday is None else everyday),
        weights_sha256=fingerprint(weighed) if weights else None,
        mode=game.mode,
        max_guesses=game.max_guesses,
        rows=tuple(map(str, position.rows)),
        objective="weighted" if weights and aim == "total" else aim,
        familiar=everyday is not None,
        openers=openers,
        target=target,
        version=__version__,
    )
