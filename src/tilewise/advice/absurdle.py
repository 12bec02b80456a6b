"""Advice against Absurdle's host: the first word of the shortest game that a budget finds."""

from dataclasses import replace

from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.request import Request, playable
from tilewise.advice.splits import effect_of
from tilewise.base.wording import counted
from tilewise.engine.values import Shortlist, Standing, Value
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary

_ORDINARY_BUDGET = 10**8  # looks at the table, for each length of game
_TABLES_FOR_ONE_LINE = 3  # however large the list, the budget must reach the end of a game


def advise(request: Request) -> Advice:
    """One guess and the line that follows it. The host's replies leave nothing to chance."""
    position = request.position
    if position.won:
        return request.advice([], [], proven=True)
    line, proven = _shortest(position, request)
    best = _describe(request, _value(position, line, proven), Standing(1, proven))

    def describe(value: Value) -> Suggestion:
        if value.word == best.word:
            return best
        place = 1 + (value.guesses > len(line))
        return _describe(request, value, Standing(place, value.exact and place == 1))

    late = ["The host can hold out past the last guess."] if best.lose_chance else []
    advice = request.advice([best], list(map(describe, tried(request))), proven=proven, notes=late)
    return replace(advice, line=line)


def shortlist(request: Request) -> Shortlist:
    """The first word of that line."""
    line, proven = _shortest(request.position, request)
    return Shortlist((_value(request.position, line, proven),), optimal=proven)


def tried(request: Request) -> list[Value]:
    """What each of the tries is worth."""

    def value(word: str) -> Value:
        later = request.position.play(word)
        rest, exact = ((), True) if later.won else _shortest(later, request)
        return _value(request.position, (word, *rest), exact)

    return list(map(value, request.tries))


def _shortest(position: Position, request: Request) -> tuple[tuple[str, ...], bool]:
    from tilewise.engine.absurdle.search import shortest_line
    from tilewise.engine.node import Node

    lexicon, left = position.game.lexicon, position.candidates
    # A word that is left always rules itself out, so with these some line is sure to end.
    decent = [word for word in left if word not in vocabulary(lexicon).offensive] or [*left]
    words = dict.fromkeys([*playable(lexicon, request.wanted.familiar), *decent])
    guesses = list(filter(set(position.legal_guesses).__contains__, words))
    node = replace(Node.of(position, left), guesses_left=len(left))
    node = replace(node, legal=node.spellings.indexes(guesses))
    budget = request.wanted.effort * _ORDINARY_BUDGET + _TABLES_FOR_ONE_LINE * len(left) * len(
        guesses
    )
    line, proven = shortest_line(node, budget=budget)
    return line or (decent[0], *_shortest(position.play(decent[0]), request)[0]), proven


def _value(position: Position, line: tuple[str, ...], exact: bool) -> Value:
    return Value(line[0], float(len(line)), float(len(line) > position.guesses_left), exact)


def _describe(request: Request, value: Value, standing: Standing) -> Suggestion:
    effect, wins = effect_of(value.word, request.position, frozenset()), value.guesses == 1
    kept = effect.split.largest
    why = "The only word left" if wins else f"The host keeps {counted(kept, 'word')}"
    rest = "" if wins else f", and you can win in {value.guesses:.0f} guesses from here"
    effect = effect._replace(win_now=float(wins), win_next=None)
    return request.suggestion(value, effect, standing, reason=f"{why}{rest}.", why=why)
