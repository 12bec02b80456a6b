"""What the host replies to every guess, and which guess leaves it one word."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.compile.intrinsics import lowest_bit
from tilewise.engine.compile.jit import entry, inlined, int64, kernel
from tilewise.engine.compile.lanes import WIDTH, above, equal, like, load
from tilewise.engine.table import Table

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

ANY = NONE = -1


class Tiles(NamedTuple):
    """A pattern table whose cells are renumbered, so that of equal groups the lowest is kept."""

    table: Table
    counts: Numbers  # by tiles, and all 0 between uses
    target: int  # the word that must be left, or ANY


class Replies(NamedTuple):
    """For each guess: the tiles that the host gives, the words it keeps, and the groups made."""

    tiles: Numbers
    kept: Numbers
    groups: Numbers


@entry
def reply_to(tiles: Tiles, words: Numbers, guesses: Numbers, replies: Replies) -> None:
    """Fill in the replies to these guesses, when these words are left."""
    table, counts = tiles.table, tiles.counts
    for index, guess in enumerate(guesses):
        for word in words:
            counts[table[word, guess]] += 1
        best = groups = 0
        for word in words:
            cell = int(table[word, guess])
            best = max(best, counts[cell] * len(counts) - cell)
            groups += counts[cell] > 0
            counts[cell] = 0
        kept = (best - 1) // len(counts) + 1
        replies.kept[index], replies.groups[index] = kept, groups
        replies.tiles[index] = kept * len(counts) - best


@entry
def drop_hopeless(tiles: Tiles, words: Numbers, most: int, hopeful: Flags, group: Numbers) -> None:
    """Unmark guesses after which one more cannot leave the target alone. `group` is working space.

    This is far quicker than finding each reply, as it looks only at the target's own group, which
    may have `most` words. It takes every guess as legal afterwards, so it drops none in error.
    """
    table, columns = tiles.table, tiles.table.shape[1]
    for start in range(0, columns, WIDTH):
        own = load(table, tiles.target * columns + start)
        with_target = all_grey = like(group, 0)
        for word in words:
            cells = load(table, word * columns + start)
            with_target += like(group, equal(cells, own) & 1)
            all_grey += like(group, equal(cells, 0) & 1)
        # The host would rather keep a larger group, and most often that is the all-grey one.
        dropped = above(all_grey, with_target) | above(with_target, most)
        for guess in range(start, min(start + WIDTH, columns)):
            if dropped >> (guess - start) & 1:
                hopeful[guess] = False
            if hopeful[guess]:
                kept = group[: _with_target(tiles, words, guess, group)]
                hopeful[guess] = _next_finisher(tiles, kept, int64(0)) != NONE


@inlined
def _with_target(tiles: Tiles, words: Numbers, guess: int, group: Numbers) -> int:
    size = 0
    for word in words:
        group[size] = word
        size += tiles.table[word, guess] == tiles.table[tiles.target, guess]
    return size


@entry
def finisher(tiles: Tiles, words: Numbers, legal: Flags) -> int:
    """The first legal guess that leaves one word, the target if there is one; or NONE."""
    guess = _next_finisher(tiles, words, int64(0))
    while guess != NONE and not legal[guess]:
        guess = _next_finisher(tiles, words, guess + 1)
    return guess


@kernel
def _next_finisher(tiles: Tiles, words: Numbers, first: int) -> int:
    columns = tiles.table.shape[1]
    for start in range(first, columns, WIDTH):
        hopeful = _may_finish(tiles, words, start)
        while hopeful:
            guess = start + lowest_bit(hopeful)
            if guess < columns and _tells_apart(tiles, words, guess):
                return int(guess)
            hopeful &= hopeful - 1
    return NONE


@inlined
def _may_finish(tiles: Tiles, words: Numbers, start: int) -> int:
    """A bit for each of 64 guesses that passes two tests, which a few words make most fail.

    It must tell each word from the one before. And as the host keeps the lowest of single words,
    it must give the target lower tiles than any other word.
    """
    hopeful, columns = -1, tiles.table.shape[1]
    own = load(tiles.table, max(tiles.target, 0) * columns + start)
    before = own
    for index, word in enumerate(words):
        cells = load(tiles.table, word * columns + start)
        if index:
            hopeful &= ~above(equal(cells, before), 0)
        if tiles.target != ANY and word != tiles.target:
            hopeful &= above(cells, own)
        if not hopeful:
            break
        before = cells
    return hopeful


@inlined
def _tells_apart(tiles: Tiles, words: Numbers, guess: int) -> bool:
    seen = 0
    while seen < len(words) and not tiles.counts[tiles.table[words[seen], guess]]:
        tiles.counts[tiles.table[words[seen], guess]] = 1
        seen += 1
    for word in words[:seen]:
        tiles.counts[tiles.table[word, guess]] = 0
    return seen == len(words)
