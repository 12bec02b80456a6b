"""How long word lists take to read, and how time and memory grow with their size."""

import itertools
import json
import random
import string
import sys
import tempfile
from pathlib import Path

from measure import IMPORT_NUMBA, TILEWISE, once, show, warm

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from workbook import workbook

SMALL, LARGE = 20_000, 200_000

# The reading alone is measured, after its imports. Ten small readings take turns with one large
# one, so that both meet the same state of the machine.
READ = """
import sys, time, tracemalloc, tilewise as tw

def seconds(path, times):
    start = time.process_time()
    for _ in range(times):
        tw.Game(path)
    return (time.process_time() - start) / times

def peak(path):
    tracemalloc.start()
    tw.Game(path)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most

small, large = sys.argv[1:]
tw.Game(small)
turns = [(seconds(small, 10), seconds(large, 1)) for _ in range(3)]
print(*map(min, zip(*turns)), peak(small), peak(large))
"""
READ_COLD = """
import sys, time
start = time.perf_counter()
import tilewise as tw
tw.Game(sys.argv[1])
print(time.perf_counter() - start)
"""
CODE = (
    'function n{0}(e,t){{var r=["top","left"],o=e[t]||[];if(/["\']/.test(t))return"a message '
    'for the player";return r.map(function(e){{return o[e]+{0}}})}}'
)


def some_words(count):
    every = itertools.islice(itertools.product(string.ascii_lowercase, repeat=5), 0, None, 53)
    return ["".join(letters) for letters in itertools.islice(every, count)]


def script(words, size=0):
    """Answers and other guesses in minified code, `size` bytes in all."""
    answers = random.Random(0).sample(words[::6], len(words[::6]))
    others = sorted(set(words) - set(answers))
    lists = f"var a={json.dumps(answers)},b={json.dumps(others)};".replace(", ", ",")
    code = "".join(map(CODE.format, range(max(0, size - len(lists)) // len(CODE.format(10**4)))))
    return code + lists


def counts(words):
    return [(word, 10**9 // rank) for rank, word in enumerate(words, 1)]


FORMATS = {
    "lines.txt": "\n".join,
    "commas.txt": ", ".join,
    "counts.csv": lambda words: "word;count\n" + "".join(f"{w};{n},5\n" for w, n in counts(words)),
    "array.json": json.dumps,
    "object.json": lambda words: json.dumps(dict(counts(words))),
    "counts.xlsx": lambda words: workbook(Words=[("word", "count"), *counts(words)]),
    "script.js": lambda words: script(words, 20 * len(words)),
    "page.html": lambda words: f"<html><script>{script(words, 20 * len(words))}</script></html>",
}


def write(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def main(folder):
    numba = warm(IMPORT_NUMBA).seconds
    show("import numba, seconds", numba)
    candidates = warm([*TILEWISE, "candidates", "crane=..y.."]).seconds
    show("candidates crane=..y.., times import numba", candidates / numba, at_most=1.2)
    game = write(folder / "game.js", script(some_words(15_000), 2 << 20))
    runs = sorted(float(once([sys.executable, "-c", READ_COLD, game]).output) for _ in range(5))
    show("a 2 MB script, imports included, times import numba", runs[2] / numba, at_most=1)
    for name, content in FORMATS.items():
        small, large = (
            write(folder / f"{count}-{name}", content(some_words(count)))
            for count in (SMALL, LARGE)
        )
        figures = once([sys.executable, "-c", READ, small, large]).output.split()
        seconds, more_seconds, peak, higher_peak = map(float, figures)
        show(f"{name}: {LARGE:,} words, CPU seconds", more_seconds)
        show(f"{name}: ten times the words, times the time", more_seconds / seconds, at_most=12)
        show(f"{name}: ten times the words, times the heap", higher_peak / peak, at_most=12)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
