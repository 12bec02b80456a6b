"""Advice on several boards, with the weights and the vocabulary of one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilewise.advice import reasons
from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.chances import candidates
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import least_chance
from tilewise.advice.request import Request, playable
from tilewise.advice.splits import Division
from tilewise.base.errors import InputError
from tilewise.base.wording import percent
from tilewise.engine.values import Shortlist, Value
from tilewise.game import Game, Position
from tilewise.lexicon.vocabulary import vocabulary

_OPENERS = 5
_WORTH_A_NAME = 0.05  # the chance of winning a board, from which a guess is for that board


class _Open(NamedTuple):
    """A board that is not won, and how many of them have had just the same tiles."""

    number: int
    copies: int
    judge: Judge


def advise_on_boards(request: Request) -> Advice:
    """The guesses that finish all boards soonest. Once one is left, its own judge decides."""
    position = request.position
    left = candidates(position, history=request.wanted.past)
    chances = {word: chance for word, chance in left.chances.items() if chance}
    advice = replace(
        request.outline(chances),
        weighted=any(board.weighted for board in left.boards),
        boards=left.boards,
    )
    if position.won:
        return advice
    boards = _open_boards(request)
    shortlist, tried = _judged(request, boards)

    def describe(value: Value) -> Suggestion:
        place = request.place_among(shortlist.values, value)
        return _describe(value, place if position.allows(value.word) else None, boards)

    suggestions = tuple(map(describe, shortlist.values))
    return replace(
        advice,
        best=suggestions[0].word,
        board=suggestions[0].board,
        proven=request.is_proved(shortlist),
        suggestions=suggestions,
        tried=tuple(map(describe, tried)),
        notes=advice.notes + _notes(position, suggestions[0]),
    )


def best_on_boards(request: Request) -> str:
    """The first of those guesses, without the work of explaining it."""
    if request.position.won:
        return request.position.rows[-1].word
    boards = _open_boards(request)
    return next(iter(_certain(boards)), None) or _judged(request, boards)[0].values[0].word


def _open_boards(request: Request) -> list[_Open]:
    boards = request.position.boards
    alike = Counter(board for board in boards if not board.won)
    return [_Open(boards.index(it), copies, request.judge(it)) for it, copies in alike.items()]


def _certain(boards: Sequence[_Open]) -> list[str]:
    """A board's only word must be played some time, and tells most now. Any order will do."""
    return [word for it in boards if len(it.judge.weights) == 1 for word in it.judge.weights]


def _judged(request: Request, boards: Sequence[_Open]) -> tuple[Shortlist, list[Value]]:
    """The best guesses, and the values of the tries."""
    if [board.copies for board in boards] == [1]:
        judge = boards[0].judge
        return judge.shortlist(request.top), list(map(judge.value, request.tries))
    return _played_out(request, boards)


def _played_out(request: Request, boards: Sequence[_Open]) -> tuple[Shortlist, list[Value]]:
    from tilewise.engine.boards.trials import BoardWords, try_guesses
    from tilewise.engine.node import spellings_of

    if request.wanted.effort == math.inf:
        raise InputError("Advice for several open boards is an estimate, and cannot be made exact.")
    position, certain = request.position, _certain(boards)
    pool = certain or _pool(request, boards)
    values = try_guesses(
        spellings_of(position.game.lexicon),
        [BoardWords(board.judge.weights, board.copies) for board in boards],
        pool,
        guesses_left=position.guesses_left,
        loss_cost=request.wanted.loss_cost,
        top=request.top,
        tries=request.tries,
    )
    by_word, advisable = {value.word: value for value in values}, set(pool)
    leaders = tuple(value for value in values if value.word in advisable)[: request.top]
    return Shortlist(leaders, optimal=bool(certain)), [by_word[word] for word in request.tries]


def _pool(request: Request, boards: Sequence[_Open]) -> list[str]:
    """The words that may be advised: those that can win, and then the better known, first."""
    lexicon, winners = request.position.game.lexicon, set()
    if not request.position.rows:
        # So early, the play-outs' quick player is a poorer guide than the judge of one board.
        alone = replace(request, tries=()).judge(Game(lexicon).start)
        return [value.word for value in alone.shortlist(max(request.top, _OPENERS)).values]
    known, familiar = vocabulary(lexicon), request.wanted.familiar
    for judge in (board.judge for board in boards):
        weights, total = judge.weights, math.fsum(judge.weights.values())
        # Some word that can win must stay in reach.
        likeliest = max(weights, key=lambda word: (word not in known.offensive, weights[word]))
        likely = [w for w in weights if weights[w] >= least_chance(w, lexicon, familiar) * total]
        winners.update(likely or [likeliest])
    probes = playable(lexicon, familiar)
    return list(dict.fromkeys([*sorted(sorted(winners), key=known.obscurity), *probes]))


def _describe(value: Value, place: int | None, boards: Sequence[_Open]) -> Suggestion:
    splits = {board: Division(value.word, board.judge.weights) for board in boards}
    own = next((board for board in boards if value.word in board.judge.weights), None)
    win_chance = min(1.0, splits[own].win_chance * own.copies) if own else 0.0
    widest = max((groups.split for groups in splits.values()), key=lambda split: split.largest)
    alone = len(boards) == boards[0].copies == 1
    board = boards[0] if alone else own if win_chance >= _WORTH_A_NAME else None
    leaves = f"leaves at most {widest.largest:,} on any"
    if widest.largest == 1:
        leaves = "leaves one word on each"
    if board is None:
        why = "For all boards"
        reason = f"It narrows all boards, and {leaves}."
    elif alone:
        why = f"For board {board.number + 1}"
        judge = board.judge
        reason = reasons.reason(judge.position, value.word, widest, len(judge.weights), win_chance)
    else:
        why = f"For board {board.number + 1}"
        reason = f"It has a {percent(win_chance)} chance there, and {leaves} board."
        if len(board.judge.weights) == 1:
            reason = "It is the only word left there, and its tiles help on the other boards."
    return Suggestion(
        word=value.word,
        expected_guesses=value.guesses,
        exact=value.exact,
        could_win=own is not None,
        win_chance=win_chance,
        lose_chance=value.losing,
        largest_group=widest.largest,
        place=place,
        place_exact=False,
        reason=reason,
        cost=value.cost(boards[0].judge.preferences.loss_cost),
        split=widest,
        why=why,
        board=board.number if board else None,
    )


def _notes(position: Position, best: Suggestion) -> tuple[str, ...]:
    if sum(not board.won for board in position.boards) > position.guesses_left:
        return ("Too few guesses are left. This is the quickest way to finish all the same.",)
    if best.lose_chance >= reasons.NOTABLE_RISK:
        return (f"The chance of losing is about {percent(best.lose_chance)}.",)
    return ()
