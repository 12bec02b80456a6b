"""Advice on several boards, with the weights and the vocabulary of one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilewise.advice import reasons
from tilewise.advice.advised import Advice, Suggestion
from tilewise.advice.chances import candidates_in
from tilewise.advice.counts import noun_of
from tilewise.advice.judge import Judge
from tilewise.advice.preferences import least_chance
from tilewise.advice.request import Request, playable
from tilewise.advice.splits import effect_of
from tilewise.base.errors import InputError
from tilewise.base.wording import counted
from tilewise.engine.values import Shortlist, Standing, Value
from tilewise.game import Game
from tilewise.lexicon.vocabulary import vocabulary

_OPENERS = 5
_WORTH_A_NAME = 0.05  # the chance of winning a board, from which a guess is for that board


class _Open(NamedTuple):
    """A board that is not won, and how many of them have had just the same tiles."""

    number: int
    copies: int
    judge: Judge


def advise(request: Request) -> Advice:
    """The guesses that finish all boards soonest. Once one is left, its own judge decides."""
    position = request.position
    left = candidates_in(position, request.wanted.past).boards
    if position.won:
        return replace(request.advice([], [], proven=True), boards=left)
    boards, found = _open_boards(request), shortlist(request)

    def describe(value: Value) -> Suggestion:
        return _describe(request, value, request.place_among(found.values, value), boards)

    late = "Too few guesses are left. This is the quickest way to finish all the same."
    advice = request.advice(
        list(map(describe, found.values)),
        list(map(describe, tried(request))),
        proven=request.is_proved(found),
        notes=[late] * (len(position.open_boards) > position.guesses_left),
    )
    return replace(advice, boards=left)


def shortlist(request: Request) -> Shortlist:
    """Those guesses, without the work of explaining them."""
    boards = _open_boards(request)
    if len(request.position.open_boards) == 1:
        return boards[0].judge.shortlist(request.top)
    certain = forced(request)
    values = _played_out(request, boards, certain or _pool(request, boards), ())
    return Shortlist(tuple(values[: request.top]), optimal=bool(certain))


def tried(request: Request) -> list[Value]:
    """What each of the tries is worth. Every guess meets the same deals, whatever its rivals."""
    boards = _open_boards(request)
    if len(request.position.open_boards) == 1 or not request.tries:
        return list(map(boards[0].judge.value, request.tries))
    any_word = [next(iter(boards[0].judge.weights))]
    values = {it.word: it for it in _played_out(request, boards, any_word, request.tries)}
    return [values[word] for word in request.tries]


def forced(request: Request) -> list[str]:
    """A board's only word must be played some time, and tells most now. Any order will do."""
    judges = (board.judge for board in _open_boards(request))
    return [word for judge in judges if len(judge.weights) == 1 for word in judge.weights]


def _open_boards(request: Request) -> list[_Open]:
    boards = request.position.boards
    alike = Counter(request.position.open_boards)
    return [_Open(boards.index(it), copies, request.judge(it)) for it, copies in alike.items()]


def _played_out(
    request: Request, boards: Sequence[_Open], pool: Sequence[str], tries: Sequence[str]
) -> list[Value]:
    from tilewise.engine.boards.trials import BoardWords, try_guesses
    from tilewise.engine.node import spellings_of

    if request.wanted.effort == math.inf:
        raise InputError("Advice for several open boards is an estimate, and cannot be made exact.")
    position = request.position
    return try_guesses(
        spellings_of(position.game.lexicon),
        [BoardWords(board.judge.weights, board.copies) for board in boards],
        pool,
        guesses_left=position.guesses_left,
        loss_cost=request.wanted.loss_cost,
        top=request.top,
        tries=tries,
    )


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


def _describe(request: Request, value: Value, place: int, boards: Sequence[_Open]) -> Suggestion:
    position = request.position
    effect = effect_of(value.word, position, request.wanted.past)
    own = next((board for board in boards if value.word in board.judge.weights), None)
    board = own if effect.win_now >= _WORTH_A_NAME else None
    leaves = f"leaves at most {counted(effect.split.largest, noun_of(position))} on any board"
    if len(position.open_boards) == 1:
        board = boards[0]
        reason = reasons.reason(board.judge.position, effect, value.losing)
    else:
        if board is None:
            reason = f"It narrows all boards, and {leaves}."
        elif len(board.judge.weights) == 1:
            reason = "It is the only word left there, and its tiles help on the other boards."
        else:
            reason = f"It has {reasons.a_chance(effect.win_now)} there, and {leaves}."
        reason = reasons.outlook(position, value.losing) + reason
    return request.suggestion(
        value,
        effect,
        Standing(place, exact=False),
        reason=reason,
        why=f"For board {board.number + 1}" if board else reasons.why(position, effect),
        board=board.number if board else None,
    )
