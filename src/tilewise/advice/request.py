"""What `suggest` was asked, and the part of its answer that is alike in every kind of game."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tilewise.advice.advised import Advice
from tilewise.advice.chances import likeliest
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences, least_chances
from tilewise.engine.values import Shortlist, Value
from tilewise.game import Position
from tilewise.lexicon import Lexicon
from tilewise.lexicon.vocabulary import vocabulary


@dataclass(frozen=True)
class Request:
    """The checked arguments of `suggest`."""

    position: Position
    wanted: Preferences
    top: int = 1
    tries: Sequence[str] = ()

    def judge(self, board: Position) -> Judge:
        """The judge of one board."""
        return Judge(board, self.wanted, self.tries)

    def outline(self, weights: Mapping[str, float]) -> Advice:
        """The advice without any guess, which is all of it once the game is won."""
        position, wanted = self.position, self.wanted
        objections = () if position.won else filter(None, map(position.objection, self.tries))
        return Advice(
            best=position.rows[-1].word if position.won else "",
            remaining=len(position.candidates),
            others=0 if position.widened else len(position.others),
            widened=position.widened,
            weighted=len(set(weights.values())) > 1,
            guesses_left=position.guesses_left,
            proven=position.won,
            suggestions=(),
            tried=(),
            trap=None,
            familiar_cost=None,
            notes=tuple(f"{why}." for why in objections),
            total=len(weights),
            likeliest=likeliest(position.game.lexicon, weights, wanted.past),
            familiar=wanted.familiar,
            loss_cost=wanted.loss_cost if wanted.loss_cost < math.inf else None,
            vocabulary=wanted.vocabulary,
        )

    def is_proved(self, found: Shortlist) -> bool:
        """Whether the first guess is best and, where safety comes first, also safe."""
        return found.optimal and not (found.values[0].losing and self.wanted.loss_cost == math.inf)

    def place_among(self, values: Sequence[Value], value: Value) -> int:
        """Equal guesses share a place. One that is not among the values is ranked by them."""
        own, *keys = (each.order(self.wanted.loss_cost) for each in (value, *values))
        return 1 + (keys.index(own) if own in keys else sum(key < own for key in keys))


@lru_cache(maxsize=4)
def playable(lexicon: Lexicon, familiar: bool) -> list[str]:
    """The words that may be advised although they cannot win, the best known first."""
    needs = zip(lexicon.guesses, least_chances(lexicon, familiar), strict=True)
    words = (word for word, needed in needs if not needed)
    return sorted(words, key=vocabulary(lexicon).obscurity)
