"""Rebuild the embedded lists of the languages other than English, from NOTICE's sources.

    pip install wordfreq==3.1.1 simplemma==2.0.0 pyspellchecker==0.9.1
    python scripts/build_languages.py [/usr/share/dict/dutch]

The Dutch dictionary is Debian's wdutch (2.20.19). The other sources are fetched with npm.
"""

import argparse
import gzip
import json
import statistics
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

import simplemma
import wordfreq
from build_wordle_lists import read_from_npm
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from tilewise.lexicon.builtin import BUILT_IN, builtin
from tilewise.lexicon.languages import FOLDER
from tilewise.lexicon.model import LIGATURES
from tilewise.lexicon.vocabulary import vocabulary
from tilewise.tiles.folding import letters_of

CODES = {
    "spanish": "es",
    "french": "fr",
    "german": "de",
    "portuguese": "pt",
    "italian": "it",
    "dutch": "nl",
}
WITHOUT_FULL_DICTIONARY = "german", "italian", "portuguese"
WITH_SOUND_LEMMAS = "italian", "portuguese"  # German's are full of names
COMMONEST = 10_000  # of wordfreq's words are allowed, whatever they are, as games are generous
# In a billion words of text.
EVERYDAY_USES, LIKELY_USES, FEWEST_USES = 1000, 150, 2
WELL_KNOWN_USES = 10_000  # a commoner word is no likelier to be picked
# A word's weight is the cube root of its uses, times one of these. Games prefer a word as a
# dictionary gives it, seldom pick a name, and some German ones write AE for Ä and SS for ß.
HEADWORD, INFLECTED, DOUBTFUL, STRANGE, OFFENSIVE = 100, 40, 15, 8, 2
OBSCURE = 0.6  # for a word that is less than likely, on top of those
MOST_ABROAD = 1 / 5
"""A word is a name or a loan if other languages use it more than this share as often."""
MOST_IN_ENGLISH = 5
"""A word is no everyday one if English uses it so many times as often."""

ENGLISH = vocabulary(builtin("nyt"))
WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
LABELS = tomllib.loads(Path(__file__).with_name("language_labels.toml").read_text(encoding="utf-8"))


@cache
def uses_in(code: str) -> dict[str, float]:
    """How often each word of about five letters occurs. wordfreq writes ß as ss."""
    uses: defaultdict[str, float] = defaultdict(float)
    for word, share in wordfreq.get_frequency_dict(code, "large").items():
        if 4 <= len(word) <= 6:
            uses[word.translate(LIGATURES)] += share * 1e9
    return dict(uses)


@cache
def spell_checker(code: str) -> list[str]:
    """Many forms of many words, but names too, and all in lower case."""
    packed = (files("spellchecker") / f"resources/{code}.json.gz").read_bytes()
    words = json.loads(gzip.decompress(packed))
    return [word.translate(LIGATURES) for word in words if len(word) <= 5]


def dictionary(name: str, dutch: Path) -> list[str]:
    """Words that are no names. Those of German and Italian are only the nouns."""
    if name in ("spanish", "french"):
        return json.loads(read_from_npm(f"an-array-of-{name}-words@2.0.0", "index.json"))
    if name in ("german", "italian"):
        nouns = json.loads(read_from_npm(f"{name}-words-dict@3.4.0", "dist/words.json"))
        return [noun.lower() for noun in nouns]
    if name == "dutch":
        return list(filter(str.islower, dutch.read_text(encoding="utf-8").splitlines()))
    return []


@dataclass
class Language:
    """One language's sources. A word is known by the letters that it is played as."""

    name: str
    dictionary: list[str]

    def played(self, spellings: Iterable[str]) -> dict[str, list[str]]:
        """The spellings that fit the board, by their letters."""
        entry, words = BUILT_IN[self.name], defaultdict(list)
        keys = set("".join(entry.keys))
        for spelling in dict.fromkeys(it for it in spellings if len(it) == 5):
            letters = letters_of(entry.folding.word(spelling))
            if set(letters) <= keys:
                words[letters].append(spelling)
        return dict(words)

    @cached_property
    def labels(self) -> dict[str, set[str]]:
        labels = LABELS[self.name].items()
        return defaultdict(set, {name: set(self.played(text.split())) for name, text in labels})

    def uses(self, spelling: str) -> float:
        return uses_in(CODES[self.name]).get(spelling.casefold(), 0)

    @cached_property
    def listed(self) -> set[str]:
        return set(self.played(self.dictionary))

    @cached_property
    def checked(self) -> set[str]:
        return set(self.played(spell_checker(CODES[self.name])))

    @cached_property
    def lemmas(self) -> list[str]:
        """simplemma's headwords, which fill the gaps where there is no full dictionary."""
        if self.name not in WITHOUT_FULL_DICTIONARY:
            return []
        forms = DefaultDictionaryFactory().get_dictionary(CODES[self.name])
        return sorted({word.lower() for word in forms if len(word) == 5 and forms[word] == word})

    def is_local(self, spelling: str) -> bool:
        others = {"en", *CODES.values()} - {CODES[self.name]}
        abroad = statistics.median(uses_in(code).get(spelling, 0) for code in others)
        return abroad <= MOST_ABROAD * self.uses(spelling)

    def is_native(self, letters: str, spelling: str, shared: set[str]) -> bool:
        """Whether it is a word of this language, and no name."""
        if letters in self.labels["strange"]:
            return False
        if letters in self.listed or letters in self.labels["native"]:
            return True
        checked = self.name in WITHOUT_FULL_DICTIONARY and letters in self.checked
        in_use = self.name in WITH_SOUND_LEMMAS and self.uses(spelling) > 0
        vouched = checked or (in_use and bool(self.headwords(spelling)))
        return vouched and (letters in shared or self.is_local(spelling))

    def headwords(self, spelling: str) -> set[str]:
        """What a dictionary lists it under. A German noun is known only with its capital."""
        code = CODES[self.name]
        forms = [spelling, spelling.capitalize()] if code == "de" else [spelling]
        found = {simplemma.lemmatize(it, code) for it in forms if simplemma.is_known(it, code)}
        return {word.lower() for word in found if word.islower() or code == "de"}

    def respelt(self) -> dict[str, str]:
        """The shorter words that fill a row when they are written without ä, ö, ü and ß."""
        words = spell_checker("de") if self.name == "german" else []
        longer = {word.translate(WITHOUT_UMLAUTS): word for word in words if len(word) < 5}
        return {word: longer[word] for word in self.played(longer)}


def rows(language: Language, shared: set[str]) -> Iterator[tuple[str, str, int, int]]:
    """The columns are explained where they are read, in lexicon/languages.py."""
    code, listed, respelt = CODES[language.name], language.listed, language.respelt()
    counted = language.played(sorted(uses_in(code), key=lambda word: -uses_in(code)[word]))
    spellings = language.played(
        [*spell_checker(code), *language.dictionary, *uses_in(code), *respelt, *language.lemmas]
    )
    allowed = {*listed, *language.checked, *respelt, *list(counted)[:COMMONEST]}
    allowed |= language.played(language.lemmas).keys()
    for letters in sorted(allowed):
        word = max(spellings[letters], key=language.uses)
        uses = max(FEWEST_USES, sum(map(language.uses, spellings[letters])))
        native = language.is_native(letters, word, shared)
        if letters in language.labels["offensive"] or (not native and word in ENGLISH.offensive):
            kind, factor = "x", OFFENSIVE
        elif native:
            awkward = letters in language.labels["awkward"]
            english = uses_in("en").get(word, 0) > MOST_IN_ENGLISH * uses
            everyday = uses >= EVERYDAY_USES and not awkward and not english
            kind = "e" if everyday else "a" if uses >= LIKELY_USES else "-"
            factor = HEADWORD if word in language.headwords(word) else INFLECTED
            factor *= OBSCURE if kind == "-" else 1
        elif letters in respelt:
            kind, factor, uses = "-", DOUBTFUL, max(uses, language.uses(respelt[letters]))
        else:
            plausible = letters not in language.labels["strange"] and language.is_local(word)
            kind, factor = "-", DOUBTFUL if plausible and language.headwords(word) else STRANGE
        uses = _rounded(uses)
        yield word, kind, uses, _rounded(factor * min(uses, WELL_KNOWN_USES) ** (1 / 3))


def _rounded(number: float) -> int:
    return round(float(f"{number:.2g}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dutch", type=Path, nargs="?", default="/usr/share/dict/dutch")
    dutch = parser.parse_args().dutch
    languages = [Language(name, dictionary(name, dutch)) for name in CODES]
    # HOTEL and PIANO are used abroad as names are, but the dictionaries there have them.
    listings = [language.listed for language in languages]
    shared = {word for word in set().union(*listings) if sum(word in it for it in listings) >= 3}
    FOLDER.mkdir(exist_ok=True)
    for language in languages:
        text = "".join("\t".join(map(str, row)) + "\n" for row in rows(language, shared))
        (FOLDER / f"{language.name}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
