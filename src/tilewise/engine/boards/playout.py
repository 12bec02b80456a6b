"""One guess, followed by a quick player who guesses only candidates."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.jit import entry, inlined, int64, kernel
from tilewise.engine.table import Table

Numbers = NDArray[np.int32]
Sums = NDArray[np.int64]

_NONE = -1
_MOST_COMPARED = 8  # of a board's heaviest words, when the quick player has to gamble
_SHARES = 1 << 20


class Words(NamedTuple):
    """What can be an answer. A word's number is also that of the guess which wins it."""

    tiles: Table  # a row for each guess, and a column for each word
    weights: Numbers
    ends: Numbers  # each different board's words come in a run, heaviest first


class Playout(NamedTuple):
    """The working space of one game."""

    first: Numbers  # for each word, the heaviest of its group under the first guess
    follower: Numbers  # and the next word of that group
    by_pattern: Numbers
    left: Numbers  # each board's words that still fit
    sizes: Numbers  # how many those are; 0 once the board is won


def new_playout(words: Words, boards: int, patterns: int) -> Playout:
    """Room for games on this many boards."""
    first, follower = np.zeros((2, len(words.weights)), np.int32)
    left = np.zeros((boards, np.diff(words.ends, prepend=0).max()), np.int32)
    by_pattern = np.full(patterns, _NONE, np.int32)
    return Playout(first, follower, by_pattern, left, np.zeros(boards, np.int32))


@entry
def play_deals(words: Words, playout: Playout, guess: int, deals: Numbers, turns: Sums) -> None:
    """Play `guess` first against each deal, and note how many turns that game takes."""
    _link_groups(words, playout, guess)
    for number in range(len(deals)):
        deal = deals[number]
        _open(playout, guess, deal)
        turns[number] = 1
        word = _quick_guess(words, playout)
        while word != _NONE:
            _narrow(words.tiles[word], playout, word, deal)
            turns[number] += 1
            word = _quick_guess(words, playout)


@kernel
def _link_groups(words: Words, playout: Playout, guess: int) -> None:
    """Chain each group that the guess leaves, so that no game has to look for its own."""
    tiles, heads, start = words.tiles[guess], playout.by_pattern, 0
    for end in words.ends:
        for word in range(end - 1, start - 1, -1):
            playout.follower[word], heads[tiles[word]] = heads[tiles[word]], word
        for word in range(start, end):
            playout.first[word] = heads[tiles[word]]
        for word in range(start, end):
            heads[tiles[word]] = _NONE
        start = end


@inlined
def _open(playout: Playout, guess: int, deal: Numbers) -> None:
    for board, answer in enumerate(deal):
        size, word = 0, playout.first[answer]
        while word != _NONE and answer != guess:
            playout.left[board, size] = word
            size, word = size + 1, playout.follower[word]
        playout.sizes[board] = size


@inlined
def _narrow(tiles: Table, playout: Playout, guess: int, deal: Numbers) -> None:
    for board, answer in enumerate(deal):
        left, kept = playout.left[board], 0
        for word in left[: playout.sizes[board] * (answer != guess)]:
            left[kept] = word
            kept += tiles[word] == tiles[answer]
        playout.sizes[board] = kept


@inlined
def _quick_guess(words: Words, playout: Playout) -> int:
    """A board's only word, which must be played some time and tells most now. Else a gamble."""
    for board, size in enumerate(playout.sizes):
        if size == 1:
            return int(playout.left[board, 0])
    likeliest, best_share = _NONE, -1
    for board, size in enumerate(playout.sizes):
        left = playout.left[board, :size]
        share = _share(words, left, words.weights[left[0]]) if size else -1
        if share > best_share:
            likeliest, best_share = board, share
    return _NONE if likeliest == _NONE else _gamble(words, playout, likeliest)


@kernel
def _gamble(words: Words, playout: Playout, board: int) -> int:
    """The board's word that is likeliest to win it, and to let the next guess win each board."""
    own = playout.left[board, : playout.sizes[board]]
    best, best_worth = 0, -1
    for guess in own[:_MOST_COMPARED]:
        worth = _share(words, own, words.weights[guess])
        for other, size in enumerate(playout.sizes):
            if size:
                left = playout.left[other, :size]
                worth += _share(words, left, _leading_weight(words, playout, guess, left))
        if worth > best_worth:
            best, best_worth = guess, worth
    return best


@inlined
def _leading_weight(words: Words, playout: Playout, guess: int, left: Numbers) -> int:
    """The weight of the heaviest word of each group that the guess makes."""
    tiles, seen, weight = words.tiles[guess], playout.by_pattern, 0
    for word in left:
        weight += words.weights[word] * (seen[tiles[word]] == _NONE)
        seen[tiles[word]] = 0
    for word in left:
        seen[tiles[word]] = _NONE
    return weight


@inlined
def _share(words: Words, left: Numbers, weight: int) -> int:
    total = int64(0)
    for word in left:
        total += words.weights[word]
    return weight * _SHARES // total
