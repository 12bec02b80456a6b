"""What `suggest` was asked, and the part of its answer that is alike in every kind of game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tilewise.advice import counts
from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.chances import is_weighted, likeliest
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import Preferences, least_chances
from tilewise.advice.reasons import NOTABLE_RISK
from tilewise.advice.splits import Effect
from tilewise.engine.values import Shortlist, Standing, Value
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

    def advice(
        self,
        suggestions: Sequence[Suggestion],
        tried: Sequence[Suggestion],
        *,
        proven: bool,
        notes: Sequence[str] = (),
    ) -> Advice:
        """The advice that consists of these guesses. A game that is won has none."""
        position, wanted = self.position, self.wanted
        best = next(iter(suggestions), None)
        objections = filter(None, (position.objection(guess.word) for guess in tried))
        losing = best.lose_chance if best and position.guesses_left else 0
        return Advice(
            best=best.word if best else position.rows[-1].word,
            remaining=position.remaining,
            rare=position.rare,
            widened=position.widened,
            tally=counts.tally(position),
            likeliest=likeliest(position, wanted.past),
            weighted=is_weighted(position, wanted.past),
            doubt=counts.doubt(position),
            corrections=position.corrections,
            guesses_left=position.guesses_left,
            proven=proven,
            suggestions=tuple(suggestions),
            tried=tuple(tried),
            at_risk=losing >= NOTABLE_RISK,
            trap=None,
            notes=(*(f"{why}." for why in objections), *notes),
            familiar=wanted.familiar,
            vocabulary=wanted.vocabulary,
            familiar_note=None,
            loss_cost=wanted.loss_cost if wanted.loss_cost < math.inf else None,
            board=best.board if best else None,
            boards=(),
            line=(),
        )

    def suggestion(
        self,
        value: Value,
        effect: Effect,
        standing: Standing,
        *,
        reason: str,
        why: str,
        board: int | None = None,
    ) -> Suggestion:
        """One of those guesses."""
        legal = self.position.allows(value.word)
        return Suggestion(
            word=value.word,
            expected_guesses=value.guesses,
            exact=value.exact,
            could_win=effect.win_now > 0,
            win_chance=effect.win_now,
            next_chance=effect.win_next if self.position.guesses_left != 1 else None,
            lose_chance=value.losing,
            cost=value.cost(self.wanted.loss_cost),
            place=standing.place if legal else None,
            place_exact=legal and standing.exact,
            past=value.word in self.wanted.past,
            split=effect.split,
            board=board,
            reason=reason,
            why=why,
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
