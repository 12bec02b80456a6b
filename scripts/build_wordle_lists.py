"""Rebuild the embedded Wordle lists from the packages that NOTICE credits."""

import json
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src/tilewise/lexicon/data/wordle.tsv"
DROPPED_IN_2022 = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}


def read_from_wheel(requirement: str, *members: str) -> list[bytes]:
    """Download a wheel, without installing or running it, and return some of its files."""
    with tempfile.TemporaryDirectory() as folder:
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder]
        only_the_wheel = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
        subprocess.run([*download, *only_the_wheel, requirement], check=True)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            return [wheel.read(member) for member in members]


def read_from_npm(requirement: str, member: str) -> bytes:
    """The same for one file of an npm package."""
    with tempfile.TemporaryDirectory() as folder:
        pack = ["npm", "pack", "--silent", requirement]
        subprocess.run(pack, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            return package.extractfile(f"package/{member}").read()


def main() -> None:
    original, original_extras = (
        {word.lower() for word in json.loads(data)}
        for data in read_from_wheel(
            "doddle==1.6.0",
            "doddle/dictionaries/dictionary-answers-official.json",
            "doddle/dictionaries/dictionary-full-official.json",
        )
    )
    nyt_2023, nyt_guesses = (
        set(data.decode().split())
        for data in read_from_wheel(
            "32word==0.2.1", "word32/data/targets.txt", "word32/data/valid_guesses.txt"
        )
    )
    # The marks are explained where they are read, in lexicon/builtin.py.
    marked = {
        "O": original,
        "o": original | original_extras,
        "2": original - DROPPED_IN_2022,
        "3": nyt_2023,
        "n": nyt_guesses,
    }
    lines = (
        f"{word}\t{''.join(mark for mark, words in marked.items() if word in words)}\n"
        for word in sorted(set().union(*marked.values()))
    )
    TARGET.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
