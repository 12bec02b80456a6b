"""The one place where advice tells the kinds of game apart. A new kind adds a line to the table."""

from collections.abc import Callable
from typing import NamedTuple

from tilewise.advice import absurdle, boards, single
from tilewise.advice.advised import Advice
from tilewise.advice.request import Request
from tilewise.engine.values import Shortlist, Value
from tilewise.game import Boards, Dodged, Position


class Method(NamedTuple):
    """How one kind of game is advised. Only `advise` may be asked of a game that is won."""

    advise: Callable[[Request], Advice]
    shortlist: Callable[[Request], Shortlist]
    tried: Callable[[Request], list[Value]]
    forced: Callable[[Request], list[str]] = lambda _: []
    """Words that must be played some time, and are best now in any order."""


_METHODS = {
    Position: Method(single.advise, single.shortlist, single.tried),
    Boards: Method(boards.advise, boards.shortlist, boards.tried, boards.forced),
    Dodged: Method(absurdle.advise, absurdle.shortlist, absurdle.tried),
}


def method_for(position: Position) -> Method:
    """The method of this position's kind of game."""
    return _METHODS[type(position)]
