"""When nothing fits: which rows clash, over which letter, and which tile was likely mistyped."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tilewise.base.errors import Correction, NoFitError
from tilewise.base.messages import Mend
from tilewise.lexicon import Lexicon
from tilewise.lexicon.choosing import advice_to_switch
from tilewise.tiles.feedback import GREEN, GREY, YELLOW, Row, colour
from tilewise.tiles.folding import Folding
from tilewise.tiles.rules import fitting, letters_shown
from tilewise.tiles.spelling import capitals

Rows = Mapping[int, Row]
"""Some of a position's rows, by index."""

_USUAL_FOLDINGS = (
    Folding(ignore_accents=True),
    Folding(ignore_accents=True, keep="ñ"),
    Folding(same=("ё=е",)),
    Folding(same=("ך=כ", "ם=מ", "ן=נ", "ף=פ", "ץ=צ")),
)


class _Clash(NamedTuple):
    letter: str | None
    template: str
    """Why no string of letters at all could fit. `{}` stands for the letter."""


def explain_no_fit(rows: Sequence[Row], lexicon: Lexicon) -> NoFitError:
    """The error for rows that no allowed word fits."""
    culprits = dict(enumerate(rows))
    if _clash(culprits):
        culprits = _fewest(culprits, lambda some: _clash(some) is not None)
    else:
        culprits = _fewest(culprits, lambda some: not _fits(some, lexicon.guesses))
    clash = _clash(culprits)

    def sentence(names: Iterable[str], where: str) -> str:
        named = " and ".join(names)
        if not clash:
            return f"No allowed word in {where} fits {named}."
        verdict = "can never occur" if len(culprits) == 1 else "contradict each other"
        why = clash.template.format(capitals(clash.letter or "", lexicon.alphabet))
        return f"R{named[1:]} {verdict}: {why}."

    reason = sentence((f"row {i + 1} ({row})" for i, row in culprits.items()), lexicon.name)
    corrections = dict.fromkeys([*_moved_yellows(rows, lexicon), *_one_tile(rows, lexicon)])
    typed = "".join(row.word for row in rows)
    if mends := advice_to_switch([typed], lexicon):
        corrections = {}
    for folded in () if mends else _usually_folded(lexicon, typed):
        played = (Row(folded.spelled(row.word), row.tiles) for row in rows)
        if _fits(dict(enumerate(played)), folded.guesses):
            mends.append(_advice_to_fold(folded.folding))
            if any(row.word not in lexicon and row.word in folded for row in rows):
                corrections = {}
            break
    return NoFitError(
        reason,
        *mends,
        rows=tuple(culprits),
        letter=clash.letter if clash else None,
        corrections=tuple(corrections),
        cause=sentence((f"row {index + 1}" for index in culprits), "the list"),
    )


def likely_slips(rows: Sequence[Row], lexicon: Lexicon) -> tuple[Correction, ...]:
    """The changes of one tile that leave a likely word, likeliest first."""
    return tuple(fix for fix in _one_tile(rows, lexicon) if fix.remaining)


def advice_to_fold(word: str, lexicon: Lexicon) -> list[Mend]:
    """The list or the options that would make an unknown word known, if there are any."""
    if mends := advice_to_switch([word], lexicon):
        return mends
    foldings = () if word in lexicon else _usually_folded(lexicon, word)
    return [_advice_to_fold(folded.folding) for folded in foldings if word in folded][:1]


def _advice_to_fold(folding: Folding) -> Mend:
    options = folding.options()
    places = " ".join(f"{{{option}}}" for option in options)
    return Mend(f"If your game counts some letters as one, add {places} to make it fit.", **options)


def _usually_folded(lexicon: Lexicon, typed: str) -> Iterator[Lexicon]:
    """The lists under each of the usual foldings that touches their letters or the typed ones."""
    for folding in () if lexicon.folding else _USUAL_FOLDINGS:
        if folding.touches(lexicon.alphabet + typed):
            yield lexicon.folded(folding)


def _fewest(rows: Rows, at_fault: Callable[[Rows], bool]) -> dict[int, Row]:
    """Rows that are still at fault together, and none of which can be spared."""
    kept = dict(rows)
    for index in rows:
        rest = {other: row for other, row in kept.items() if other != index}
        if rest and at_fault(rest):
            kept = rest
    return kept


def _fits(rows: Rows, words: tuple[str, ...]) -> tuple[str, ...]:
    for row in rows.values():
        words = fitting(words, row)
    return words


def _clash(rows: Rows) -> _Clash | None:
    return next(_clashes(rows), None)


def _clashes(rows: Rows) -> Iterator[_Clash]:
    needed: Counter[str] = Counter()
    greens: dict[int, str] = {}
    barred: defaultdict[str, set[int]] = defaultdict(set)
    for row in rows.values():
        needed |= letters_shown(row)
        for place, (letter, tile) in enumerate(zip(*row, strict=True)):
            if tile != _yellows_first(row)[place]:
                yield _Clash(letter, "of two {}s that are not green, the first is coloured first")
            if tile != GREEN:
                barred[letter].add(place)
            elif greens.setdefault(place, letter) != letter:
                yield _Clash(letter, f"{{}} and another letter are both green in place {place + 1}")
    yield from _count_clashes(rows, needed)
    for place, letter in greens.items():
        if place in barred[letter]:
            yield _Clash(letter, f"{{}} is green in place {place + 1} in one, but not in the other")
    length = max(len(row.word) for row in rows.values())
    for letter, times in needed.items():
        room = [place for place in range(length) if greens.get(place, letter) == letter]
        if len(set(room) - barred[letter]) < times:
            yield _Clash(letter, "no place is left for the yellow {}")
    if needed.total() > length:
        yield _Clash(None, f"they show {needed.total()} letters, and the word has {length}")


def _count_clashes(rows: Rows, needed: Counter[str]) -> Iterator[_Clash]:
    """A grey copy of a letter says that its row shows every copy that the answer has."""
    for row in rows.values():
        shown = letters_shown(row)
        for letter, tile in zip(*row, strict=True):
            if tile == GREY and shown[letter] < needed[letter]:
                if shown[letter]:
                    why = f"one shows {needed[letter]} {{}}s, and the other only {shown[letter]}"
                else:
                    why = "one shows {} in the word, and the other rules it out"
                yield _Clash(letter, why)


def _yellows_first(row: Row) -> str:
    """The tiles with each letter's yellows on its earliest copies, where the game puts them."""
    yellows = [letter for letter, tile in zip(*row, strict=True) if tile == YELLOW]
    tiles = ""
    for letter, tile in zip(*row, strict=True):
        if tile != GREEN and letter in yellows:
            yellows.remove(letter)
            tiles += YELLOW
        else:
            tiles += GREEN if tile == GREEN else GREY
    return tiles


def _moved_yellows(rows: Sequence[Row], lexicon: Lexicon) -> Iterator[Correction]:
    """A yellow on the wrong copy of a letter is one slip, although it changes two tiles."""
    for index, row in enumerate(rows):
        mended = Row(row.word, _yellows_first(row))
        if mended != row:
            changed = dict(enumerate(rows)) | {index: mended}
            if words := _fits(changed, lexicon.guesses):
                yield _correction(index, mended, len(_fits(changed, lexicon.answers)), len(words))


def _one_tile(rows: Sequence[Row], lexicon: Lexicon) -> Iterator[Correction]:
    """Any slip is as likely as another, so a correction is as likely as the words that it fits."""
    fits: defaultdict[tuple[int, Row], list[str]] = defaultdict(list)
    for word in lexicon.guesses:
        if slip := _only_slip(rows, word):
            fits[slip].append(word)
    answers = set(lexicon.answers)
    listed = {slip: [word for word in words if word in answers] for slip, words in fits.items()}

    def likelihood(slip: tuple[int, Row]) -> tuple[float, int]:
        return sum(lexicon.weights.get(word, 1) for word in listed[slip]), len(fits[slip])

    for slip in sorted(fits, key=likelihood, reverse=True):
        index, row = slip
        # Nobody plays on after a win.
        if not row.won or index == len(rows) - 1:
            yield _correction(index, row, len(listed[slip]), len(fits[slip]))


def _correction(index: int, row: Row, likely: int, allowed: int) -> Correction:
    return Correction(
        index=index, word=row.word, tiles=row.tiles, remaining=likely, rare=allowed - likely
    )


def _only_slip(rows: Sequence[Row], answer: str) -> tuple[int, Row] | None:
    """The row as it should have been, if this answer disagrees with exactly one tile."""
    slip = None
    for index, row in enumerate(rows):
        tiles = colour(row.word, answer)
        if tiles != row.tiles:
            if slip or sum(map(str.__ne__, tiles, row.tiles)) > 1:
                return None
            slip = index, Row(row.word, tiles)
    return slip
