"""The results of `suggest`."""

from typing import Any

from tilewise.advice.chances import Candidates, Chance
from tilewise.advice.splits import Split, flat_row
from tilewise.advice.traps import Trap
from tilewise.base.errors import Correction
from tilewise.base.results import Result


class Suggestion(Result):
    """A guess, and what comes of it when the best play follows."""

    word: str
    """The guess."""
    expected_guesses: float
    """From now, this guess included. A game that is lost goes on until it is won."""
    exact: bool
    """Whether `expected_guesses` and `lose_chance` are proved. If not, they are estimates."""
    could_win: bool
    """Whether it has any chance of being the answer."""
    win_chance: float
    """The chance that it is the answer."""
    next_chance: float | None
    """The chance of winning with it, or with the likeliest word after it. None on the last guess,
    on several open boards and in Absurdle."""
    lose_chance: float
    """The chance of running out of guesses."""
    cost: float
    """What orders the guesses: `expected_guesses`, plus a finite loss cost times `lose_chance`."""
    place: int | None
    """1 for the best guess. Equally good guesses share a place; an illegal one has none."""
    place_exact: bool
    """Whether every better guess has been counted."""
    past: bool
    """Whether it has been an answer before."""
    split: Split
    """How it divides the likely words."""
    board: int | None
    """Of several boards, the one that the guess is for, from 0. None if it is for all."""
    reason: str
    """What it does, and its chances, in a sentence or two."""
    why: str
    """What it does in a few words, for a table."""


class Advice(Result):
    """The best guesses in a position. Once the game is won there are no suggestions."""

    best: str
    """The word to play, or the one that won."""
    remaining: int
    rare: int
    widened: bool
    tally: str
    """The counts in words, as in "7 likely words, and 37 rare"."""
    likeliest: tuple[Chance, ...]
    """The few words that are likeliest to be the answer."""
    weighted: bool
    """Whether some words are likelier than others."""
    doubt: str | None
    """Where only rare words fit: a sentence that says so, and which row to check."""
    corrections: tuple[Correction, ...]
    """Where only rare words fit: each change of one tile after which a likely word would."""
    guesses_left: int
    proven: bool
    """Whether no guess of the vocabulary is better. With no `loss_cost` it must be safe too."""
    suggestions: tuple[Suggestion, ...]
    """The best guesses, best first. On the last guess, only words that can win."""
    tried: tuple[Suggestion, ...]
    """The words of `tries`."""
    at_risk: bool
    """Whether even the best guess may well lose, so that its chance of winning matters most."""
    trap: Trap | None
    """Words so alike that to try them one by one can lose."""
    notes: tuple[str, ...]
    """Sentences on what limits the advice."""
    familiar: bool
    """Whether the advice keeps to everyday words."""
    vocabulary: str
    """The same in words: "everyday words" or "all allowed words"."""
    familiar_note: str | None
    """The best of all words, where it saves something worth knowing."""
    loss_cost: float | None
    """How many guesses a lost game costs. None where safety comes before everything."""
    board: int | None
    """Of several boards, the one that the best guess is for, from 0."""
    boards: tuple[Candidates, ...]
    """Of several boards, the words that fit each."""
    line: tuple[str, ...]
    """Against Absurdle, the guesses that win soonest."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The suggestions, then any other tried words."""
        return [flat_row(guess) for guess in dict.fromkeys(self.suggestions + self.tried)]
