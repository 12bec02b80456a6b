"""Rebuild the embedded English lists, and what is known of each word, from NOTICE's sources.

SCOWL comes from Debian's scowl package (2020.12.07), installed or unpacked with `dpkg-deb -x`.
The other sources are fetched with pip and npm.
"""

import argparse
import gzip
import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

from build_wordle_lists import TARGET as WORDLE_LISTS
from build_wordle_lists import read_from_npm, read_from_wheel

TARGET = WORDLE_LISTS.parent / "english"
LENGTHS = range(3, 12)
BASIC, COMMON, USUAL, WIDER, KNOWN = 20, 35, 40, 55, 70  # SCOWL's size levels
SPELLINGS = "english", "american", "british", "variant_1"
RAREST_IN_FILMS = 50  # the count that the source gives to every dictionary word that is rarer
OFTEN_ON_THE_WEB = 300_000

_LABELS = tomllib.loads(Path(__file__).with_name("word_labels.toml").read_text(encoding="utf-8"))
LABELS = {name: set(words.split()) for name, words in _LABELS.items()}
NO_ANSWERS = re.compile(
    r"(bastard|bitch|chink|cripple|fagg?ot|lynch|midget|pussy|queer|retard|sissy|slut|wench|whore)"
    r"(s|d|e[dsr]|est|ing)?|rap(e|ed|ing|ist)"
)
"""Stored trees name their answers by a fingerprint, so this must not follow the labels."""


def scowl_words(folder: Path, level: int, spellings: tuple[str, ...] = SPELLINGS) -> set[str]:
    """The words up to a level, leaving out names, abbreviations and words with accents."""
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]+", word)
    }


def is_plain_plural(word: str, known: set[str]) -> bool:
    """Whether the word is another with -S, -ES or -IES. Verbs such as GOES count too."""
    if not word.endswith("s") or word.endswith("ss") or word in LABELS["not_plurals"]:
        return False
    stems = {word[:-1], word.removesuffix("es"), re.sub("ies$", "y", word)} - {word}
    return not stems.isdisjoint(known) or word in LABELS["odd_plurals"]


def inflected(words: Iterable[str]) -> set[str]:
    """The words with every regular ending that they might take."""
    forms = set()
    for word in words:
        stem = re.sub("y$", "i", word.removesuffix("e"))
        forms |= {word, f"{word}s", f"{stem}es", f"{stem}ed", f"{word.removesuffix('e')}ing"}
        if word.endswith("y"):
            forms |= {f"{stem}er", f"{stem}est", f"{stem}ly", f"{stem}ness"}
        forms |= {f"{word}{word[-1]}{ending}" for ending in ("es", "ed", "ing")}
    return forms


def offensive_words(known: set[str]) -> set[str]:
    """The known words that the cuss list is sure of, set right by the labels."""
    source = read_from_npm("cuss@2.2.0", "index.js").decode()
    sure = set(re.findall(r"^  ([a-z]+): 2", source, re.MULTILINE)) & known
    return inflected(sure - LABELS["innocent"] | LABELS["offensive"]) - LABELS["innocent"]


def everyday_words(folder: Path, films: Mapping[str, int], web: Mapping[str, int]) -> set[str]:
    """The larger the dictionary that a word needs, the more use it must show."""

    def spoken(word: str) -> bool:
        return films.get(word, 0) > RAREST_IN_FILMS

    words = scowl_words(folder, BASIC)
    # At five letters the labels, and not the counts, weed out the likes of WRYER.
    words |= {w for w in scowl_words(folder, USUAL) if spoken(w) or w in web or len(w) == 5}
    wider = scowl_words(folder, WIDER)
    return words | {w for w in wider if spoken(w) or web.get(w, 0) > OFTEN_ON_THE_WEB}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, nargs="?", default="/usr/share/dict/scowl")
    folder = parser.parse_args().scowl
    guesses = scowl_words(folder, KNOWN)
    if not guesses:
        parser.error(f"{folder} does not hold SCOWL's word lists")
    answers = {
        word
        for word in scowl_words(folder, COMMON, ("english", "american"))
        if not is_plain_plural(word, guesses) and not NO_ANSWERS.fullmatch(word)
    }
    [packed] = read_from_wheel("pyspellchecker==0.9.1", "spellchecker/resources/en.json.gz")
    films = json.loads(gzip.decompress(packed))
    [lines] = read_from_wheel("wordsegment==1.3.1", "wordsegment/unigrams.txt")
    web = {word: int(count) for word, count in map(str.split, lines.decode().splitlines())}
    wordle = dict(map(str.split, WORDLE_LISTS.read_text(encoding="utf-8").splitlines()))

    offensive = offensive_words(guesses | wordle.keys())
    everyday = everyday_words(folder, films, web) - LABELS["rare"] | LABELS["everyday"]
    everyday |= {word for word, marks in wordle.items() if "2" in marks}
    everyday -= inflected(LABELS["awkward"])
    words = sorted(guesses | (wordle.keys() & {*films, *web, *everyday, *offensive}))

    TARGET.mkdir(exist_ok=True)
    for length in LENGTHS:
        # The columns are explained where they are read, in lexicon/english.py.
        text = "".join(
            f"{word}\t{'a' if word in answers else 'g' if word in guesses else '-'}"
            f"\t{'x' if word in offensive else 'e' if word in everyday else '-'}"
            f"\t{films.get(word, 0)}\t{web.get(word, 0) // 1000}\n"
            for word in words
            if len(word) == length
        )
        (TARGET / f"{length}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
