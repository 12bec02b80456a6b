"""Step 7: one reading of each row, given that all rows were coloured by one answer."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tilewise.base.errors import InputError
from tilewise.lexicon import Lexicon
from tilewise.screenshot.colours import TILES
from tilewise.screenshot.doubts import Doubt, Kind, Reading
from tilewise.screenshot.sights import NO_BOARD, SeenRow, Sight
from tilewise.screenshot.spellings import Speller
from tilewise.tiles.feedback import GREEN, Row, colour

_SURE = 0.97
_WORTH_OFFERING = 0.003
_MOST_OTHERS = 4
_MOST_COLOURINGS = 100_000

Chances = dict[Row, float]


def settle(sight: Sight, lexicon: Lexicon) -> Reading:
    """The likeliest rows, and a doubt wherever another reading has a real chance."""
    if sight.length not in (None, lexicon.length):
        raise InputError(
            f"The picture's rows have {sight.length} tiles, but the words of {lexicon.title} have "
            f"{lexicon.length} letters. Choose another list, or a picture that shows whole rows."
        )
    speller = Speller(lexicon)
    if not speller.can_spell(sight.rows):
        raise InputError(
            f"The picture's tiles show letters or signs that {lexicon.title} does not use. "
            "Choose another list, or type the rows."
        )
    chances, clashes = _weigh(sight.rows, speller)
    rows, doubts = [], []
    for index, (seen, odds) in enumerate(zip(sight.rows, chances, strict=True)):
        total = sum(odds.values())
        best, *rest = sorted(odds, key=lambda row: -odds[row])
        others = tuple(row for row in rest if odds[row] > _WORTH_OFFERING * total)[:_MOST_OTHERS]
        columns = speller.surprises(seen, best.word)
        kind: Kind | None = None
        if best.word not in lexicon:
            kind = "unlisted"
        elif index in clashes:
            kind = "clash"
        elif columns or odds[best] < _SURE * total:
            kind = "unclear"
        rows.append(best)
        if kind:
            columns |= {at for other in others for at in _differences(best, other)}
            marked = sorted(columns) or range(lexicon.length)
            doubts.append(Doubt(kind, seen.line, index, tuple(marked), others, best))
    if sight.lone and doubts and not sight.rows[0].hidden.any():
        raise InputError(NO_BOARD)  # Any squares in a line spell something.
    doubts += [Doubt("left-out", line) for line in sight.left_out]
    if sight.rivalled:
        doubts.append(Doubt("boards"))
    return Reading(tuple(rows), tuple(doubts))


def _weigh(rows: Sequence[SeenRow], speller: Speller) -> tuple[list[Chances], set[int]]:
    """The odds of each row's readings, and the rows that no answer left by the others explains."""
    spellings = [speller.words(row) for row in rows]
    chances = [_by_sight(row, words) for row, words in zip(rows, spellings, strict=True)]
    # The answer need not be listed, if the picture shows it.
    answers = {row.word: 0.01 for odds in chances for row in odds if row.won} | speller.odds
    explained, clashes, budget = {}, set(), _MOST_COLOURINGS
    # The plainest rows go first, and leave few answers to hold against the others.
    greens = [int(row.colours[:, TILES.index(GREEN)].sum()) for row in rows]
    for index in sorted(range(len(rows)), key=lambda at: (len(spellings[at]) > 4, -greens[at])):
        if (work := len(answers) * len(spellings[index])) > budget:
            continue
        budget -= work
        if fits := _by_answer(rows[index], spellings[index], list(answers)):
            answers = {word: answers[word] * sum(odds.values()) for word, odds in fits.items()}
            explained[index] = fits
        else:
            clashes.add(index)
    for index, fits in explained.items():
        chances[index] = defaultdict(float)
        for answer, weight in answers.items():
            for row, odds in fits[answer].items():
                chances[index][row] += weight * odds / sum(fits[answer].values())
    return chances, clashes


def _by_sight(row: SeenRow, words: dict[str, float]) -> Chances:
    """A row's readings without the rules. Each unknown colour is varied alone."""
    options = [[TILES[at] for at in np.flatnonzero(tile)] for tile in row.colours]
    first = "".join(tiles[0] for tiles in options)
    patterns = [first] + [
        first[:at] + tile + first[at + 1 :]
        for at, tiles in enumerate(options)
        for tile in tiles[1:]
    ]
    return {Row(word, tiles): odds for word, odds in words.items() for tiles in patterns}


def _by_answer(row: SeenRow, words: dict[str, float], answers: list[str]) -> dict[str, Chances]:
    """For each answer that could have coloured the row as it looks, the readings that it allows."""
    looks_right: dict[str, bool] = {}
    fits: dict[str, Chances] = defaultdict(dict)
    for word, odds in words.items():
        for answer in filter(_green_alike(row, word).fullmatch, answers):
            tiles = colour(word, answer)
            if tiles not in looks_right:
                pairs = zip(row.colours, tiles, strict=True)
                looks_right[tiles] = all(possible[TILES.index(tile)] for possible, tile in pairs)
            if looks_right[tiles]:
                fits[answer][Row(word, tiles)] = odds
    return fits


def _green_alike(row: SeenRow, word: str) -> re.Pattern[str]:
    """Matches the answers that put the greens where they may be. Most others need no colouring."""
    may_be_green, is_plain = row.colours[:, TILES.index(GREEN)], row.colours.sum(axis=1) == 1
    places = zip(map(re.escape, word), may_be_green, is_plain, strict=True)
    return re.compile(
        "".join((it if plain else ".") if green else f"[^{it}]" for it, green, plain in places)
    )


def _differences(one: Row, other: Row) -> list[int]:
    places = enumerate(zip(*one, *other, strict=True))
    return [at for at, (a, a_tile, b, b_tile) in places if (a, a_tile) != (b, b_tile)]
