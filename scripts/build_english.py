"""Rebuild the embedded English lists and word counts from the sources that NOTICE credits.

SCOWL comes from Debian's scowl package (2020.12.07), installed or unpacked with `dpkg-deb -x`.
"""

import argparse
import gzip
import json
import re
from pathlib import Path

from build_wordle_lists import TARGET as WORDLE_LISTS
from build_wordle_lists import read_from_wheel

TARGET = WORDLE_LISTS.parent / "english"
LENGTHS = range(3, 12)
COMMON, KNOWN = 35, 70  # SCOWL's size levels

# These three lists are model-labelled, from the words of level 35.
NOT_PLURALS = """alas billiards genus gymnastics has hereabouts hers his kudos mathematics means
    mumps news ours overseas physics politics sideways species theirs thereabouts whereabouts yes
    yours its besides sometimes towards"""
ODD_PLURALS = "cums fezzes lifeforms breakpoints mes pends quizzes whiskys whizzes"
SLURS = re.compile(
    r"(bastard|bitch|chink|cripple|fagg?ot|lynch|midget|pussy|queer|retard|sissy|slut|wench|whore)"
    r"(s|d|e[dsr]|est|ing)?|rap(e|ed|ing|ist)"
)


def scowl_words(folder: Path, level: int, spellings: tuple[str, ...]) -> set[str]:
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
    if not word.endswith("s") or word.endswith("ss") or word in NOT_PLURALS.split():
        return False
    stems = {word[:-1], word.removesuffix("es"), re.sub("ies$", "y", word)} - {word}
    return not stems.isdisjoint(known) or word in ODD_PLURALS.split()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, nargs="?", default="/usr/share/dict/scowl")
    folder = parser.parse_args().scowl
    guesses = scowl_words(folder, KNOWN, ("english", "american", "british", "variant_1"))
    if not guesses:
        parser.error(f"{folder} does not hold SCOWL's word lists")
    answers = {
        word
        for word in scowl_words(folder, COMMON, ("english", "american"))
        if not is_plain_plural(word, guesses) and not SLURS.fullmatch(word)
    }
    [packed] = read_from_wheel("pyspellchecker==0.9.1", "spellchecker/resources/en.json.gz")
    counts = json.loads(gzip.decompress(packed))
    wordle = set(WORDLE_LISTS.read_text(encoding="utf-8").split()[::2])
    words = sorted(guesses | (wordle & counts.keys()))

    TARGET.mkdir(exist_ok=True)
    for length in LENGTHS:
        # The columns are explained where they are read, in lexicon/english.py.
        text = "".join(
            f"{word}\t{'a' if word in answers else 'g' if word in guesses else '-'}"
            f"\t{counts.get(word, 0)}\n"
            for word in words
            if len(word) == length
        )
        (TARGET / f"{length}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
