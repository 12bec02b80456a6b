"""Advice against Absurdle's host: the first word of the shortest game that a budget finds."""

from dataclasses import replace

from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.chances import weights_in
from tilewise.advice.request import Request, playable
from tilewise.advice.splits import Division
from tilewise.base.wording import counted
from tilewise.game import Position
from tilewise.lexicon.vocabulary import vocabulary

_ORDINARY_BUDGET = 10**8  # looks at the table, for each length of game
_TABLES_FOR_ONE_LINE = 3  # however large the list, the budget must reach the end of a game


def advise_against_host(request: Request) -> Advice:
    """One guess and the line that follows it. The host's replies leave nothing to chance."""
    position = request.position
    advice = request.outline(weights_in(position))
    if position.won:
        return advice
    line, proven = _shortest(position, request)
    best = _describe(position, line, proven, place=1)

    def tried(word: str) -> Suggestion:
        later = position.play(word)
        rest, exact = ((), True) if later.won else _shortest(later, request)
        place = 1 + (len(rest) >= len(line)) if position.allows(word) else None
        return _describe(position, (word, *rest), exact, place)

    late = ("The host can hold out past the last guess.",) if best.lose_chance else ()
    return replace(
        advice,
        best=best.word,
        proven=proven,
        suggestions=(best,),
        tried=tuple(best if word == best.word else tried(word) for word in request.tries),
        notes=advice.notes + late,
        line=line,
    )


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


def _describe(
    position: Position, line: tuple[str, ...], exact: bool, place: int | None
) -> Suggestion:
    split = Division(line[0], weights_in(position)).split
    wins = len(line) == 1
    why = "The only word left" if wins else f"The host keeps {counted(split.largest, 'word')}"
    return Suggestion(
        word=line[0],
        expected_guesses=float(len(line)),
        exact=exact,
        could_win=wins,
        win_chance=float(wins),
        lose_chance=float(len(line) > position.guesses_left),
        largest_group=split.largest,
        place=place,
        place_exact=exact and place == 1,
        reason=f"{why}." if wins else f"{why}, and you can win in {len(line)} guesses from here.",
        cost=float(len(line)),
        split=split,
        why=why,
    )
