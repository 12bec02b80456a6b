"""Words sorted into groups: by the tiles that they give a guess, or by how alike they are."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from tilewise.tiles.feedback import colour
from tilewise.tiles.folding import letters_of


def by_tiles(guess: str, words: Collection[str]) -> dict[str, list[str]]:
    """The words, in their order, by the tiles that they give `guess`. A win is a group too."""
    # Words that differ only in letters that the guess lacks get the same tiles.
    text = "\n".join(map(letters_of, words))
    blanks = dict.fromkeys(map(ord, set(text).difference(guess, "\n")), " ")
    outlines = text.translate(blanks).splitlines()
    tiles = {outline: colour(guess, outline) for outline in set(outlines)}
    groups = defaultdict(list)
    for word, outline in zip(words, outlines, strict=True):
        groups[tiles[outline]].append(word)
    return dict(groups)


def families(words: Iterable[str]) -> dict[str, list[str]]:
    """The words, in their order, under each pattern with one blank that they fit, as `_ight`."""
    found = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            found[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    return dict(found)
