"""The lemmas which show that no guess from a node gets under a total."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from tilewise.base import progress
from tilewise.base.errors import LimitError
from tilewise.engine.exact.evidence import Evidence, new_evidence
from tilewise.engine.exact.resources import OutOfBudgetError, Resources
from tilewise.engine.exact.state import Records, Words
from tilewise.engine.node import Node
from tilewise.engine.table import tiles_of
from tilewise.engine.threads import StopFlag, run_all, stop_flag
from tilewise.tiles.folding import letters_of

FIRST_ROOM = 1 << 20
MOST_LEMMAS = 1 << 26
_MOVES_AT_ONCE = 16


def lemmas_under(node: Node, total: int) -> Iterator[tuple[str, int]]:
    """Rows from a node in normal mode, each with the least that its answers cost after them.

    `total` must be the node's least. One thread and the usual memo do the work, so the lemmas are
    the same on every machine.
    """
    stop = stop_flag()
    [parts] = run_all([partial(_gather, node, total, stop)], stop=stop)
    lemmas, paths = _strongest(parts)
    table, words = node.table(), [letters_of(word) for word in node.spellings.words]
    for depth in np.unique(lemmas["depth"]).tolist()[::-1]:
        its = lemmas["depth"] == depth
        guesses = paths[its, :depth]
        patterns = table[lemmas["answer"][its, np.newaxis], guesses]
        # In the order of their rows, neighbours share most of their text, and of their check.
        steps = guesses.astype(np.int64) << 32 | patterns
        order = np.lexsort(steps.T[::-1])
        length = node.spellings.letters.shape[1]
        text = {
            step: f"{words[step >> 32]}={tiles_of(step & 0xFFFFFFFF, length)}"
            for step in np.unique(steps).tolist()
        }
        for rows, bound in zip(steps[order], lemmas["bound"][its][order].tolist(), strict=True):
            yield " ".join([text[step] for step in rows.tolist()]), bound


def _gather(node: Node, total: int, stop: StopFlag) -> list[Evidence]:
    """When the evidence is full, the search goes on in twice the room."""
    resources = Resources.of(threads=1, memory=None, budget=None)
    root = resources.open(node)
    depth = min(node.guesses_left, root.size)
    parts, done = [new_evidence(min(FIRST_ROOM, root.size**2), depth)], 0
    hopeful = root.hopeful(root.moves, np.full(len(root.moves), total, np.int64))
    for stem, moves in root.bundles(hopeful):
        with resources.workspace(root, stem, stop, whole=True) as work:
            while len(some := moves[:_MOVES_AT_ONCE]):
                refuted = root.refute_moves(work, parts[-1], some, total)
                if stop[0]:
                    raise OutOfBudgetError
                if refuted < len(some):
                    parts.append(new_evidence(_more_room(parts[-1]), depth))
                moves, done = moves[refuted:], done + refuted
                progress.report("Writing the certificate", done / len(hopeful))
    return parts


def _more_room(full: Evidence) -> int:
    if 2 * len(full.lemmas) > MOST_LEMMAS:
        raise LimitError(f"The certificate is past the limit of {MOST_LEMMAS:,} lemmas.")
    return 2 * len(full.lemmas)


def _strongest(parts: list[Evidence]) -> tuple[Records, Words]:
    """Of the lemmas for each key, the one with the highest bound, and its path."""
    lemmas = np.concatenate([part.lemmas[: part.filled[0]] for part in parts])
    paths = np.concatenate([part.paths[: part.filled[0]] for part in parts])
    order = np.argsort(-lemmas["bound"], kind="stable")
    kept = order[np.unique(lemmas["key"][order].view("V16"), return_index=True)[1]]
    return lemmas[kept], paths[kept]
