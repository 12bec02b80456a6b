"""What a player wants of advice: which words, how much caution, and what is known of the past."""

import datetime
import math
from dataclasses import dataclass
from numbers import Real

from tilewise.base.errors import InputError, LimitError
from tilewise.game.arguments import check_effort
from tilewise.lexicon import Lexicon
from tilewise.lexicon.history import Past, past_words
from tilewise.lexicon.vocabulary import Vocabulary, vocabulary

USUAL_LOSS_COST = 30.0
"""On the lists that keep to everyday words. benchmarks/quality.py compares other costs."""
LIKELY = 0.2
"""The chance from which a word is a likely answer."""
_ROUGH_LOSS_COST = 100.0
_MOST_LOSS_COST = 10**6


@dataclass(frozen=True)
class Preferences:
    """All that a player has chosen, with the list's defaults filled in. It travels as one."""

    familiar: bool
    loss_cost: float
    rough_loss_cost: float
    """Stands in where nobody asked for an infinite cost, and a search cannot be finished."""
    past: frozenset[str]
    effort: float
    """A multiple of the ordinary budget, which may be infinite."""
    threads: int | None

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        *,
        familiar: bool | None = None,
        loss_cost: float | None = None,
        history: Past = (),
        date: datetime.date | None = None,
        effort: float = 1.0,
        threads: int | None = None,
    ) -> "Preferences":
        """The preferences for a game that is played on `date`, which knows only earlier days."""
        check_effort(effort)
        everyday = vocabulary(lexicon).everyday_by_default
        if loss_cost is not None:
            costs = (_checked(loss_cost),) * 2
        else:
            costs = (USUAL_LOSS_COST,) * 2 if everyday else (math.inf, _ROUGH_LOSS_COST)
        past = past_words(history, lexicon, before=date)
        return cls(everyday if familiar is None else bool(familiar), *costs, past, effort, threads)

    @property
    def vocabulary(self) -> str:
        """The words that may be advised, as a sentence names them."""
        return "everyday words" if self.familiar else "all allowed words"


def least_chance(word: str, lexicon: Lexicon, familiar: bool) -> float:
    """The chance of winning that a word needs to be advised, unless it is the likeliest."""
    return _least_chance(word, vocabulary(lexicon), familiar)


def least_chances(lexicon: Lexicon, familiar: bool) -> list[float]:
    """The same for each allowed guess."""
    known = vocabulary(lexicon)
    return [_least_chance(word, known, familiar) for word in lexicon.guesses]


def _least_chance(word: str, known: Vocabulary, familiar: bool) -> float:
    if word in known.offensive:
        return math.inf
    return LIKELY if familiar and word not in known.everyday else 0


def _checked(loss_cost: float) -> float:
    is_number = isinstance(loss_cost, Real)
    if not is_number or not loss_cost >= 0:
        raise InputError(f"The loss cost must be 0 or more guesses, or inf, not {loss_cost!r}.")
    if _MOST_LOSS_COST < loss_cost < math.inf:
        raise LimitError(f"The loss cost can be at most {_MOST_LOSS_COST:,} guesses, or inf.")
    return float(loss_cost)
