"""Whether the site's engine gives the library's advice, and how much longer it takes.

The site's own archives run in Pyodide under Node. Times are CPU times, after each list's first
reply. Needs the extra `site`.
"""

import argparse
import itertools
import json
import math
import random
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlencode

from measure import show

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.site import downloads
from tilewise.site.archives import python_archives

# Reads a request from each line, and writes a line with its CPU time and its reply.
NODE = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const [runtime, folder] = process.argv.slice(1);
const { loadPyodide } = await import(runtime);
const pyodide = await loadPyodide();
for (const name of ["numpy.zip", "tilewise.zip", "libraries.zip"]) {
  const archive = new Uint8Array(readFileSync(`${folder}/${name}`));
  pyodide.unpackArchive(archive, "zip", { extractDir: "/packages" });
}
const answer = pyodide.runPython(`
import sys
sys.path.append("/packages")
from tilewise.api import Catalogue, dispatch
catalogue = Catalogue()
lambda route, query: dispatch(catalogue, route, query).json`);
for await (const line of createInterface({ input: process.stdin })) {
  const start = process.cpuUsage();
  try {
    const reply = answer(...line.split("?"));
    const { user, system } = process.cpuUsage(start);
    console.log(`[${(user + system) / 1e6}, ${reply}]`);
  } catch (error) {
    console.log(JSON.stringify([0, { error: error.message }]));
  }
}
"""
MODES = {"normal": [], "hard": [("hard", "true")], "strict": [("strict", "true")]}


class Case(NamedTuple):
    """A request, and whether it is the first about its list."""

    request: str
    first: bool


def cases(catalogue: Catalogue, count: int, route: str) -> Iterator[Case]:
    """Positions from games of random answers. Every other one is in the default game."""
    chance = random.Random(0)
    lists = [(it.name, length) for it in catalogue.lists.values() for length in it.lengths]
    in_turn = itertools.cycle(game for other in lists[1:] for game in (lists[0], other))
    met = set()
    for number, (name, length) in enumerate(itertools.islice(in_turn, count)):
        mode = list(MODES)[number % len(MODES)]
        position = catalogue.game(name, length, mode).start
        answer = chance.choice(position.answers)
        query = [("words", name), ("length", length), *MODES[mode]]
        for _ in range(chance.choice((1, 1, 2))):
            if len(position.answers) > 2 and (guess := chance.choice(position.answers)) != answer:
                row = f"{guess}={tw.score(guess, answer)}"
                position = position.after(row)
                query.append(("row", row))
        if route == "review":
            query.append(("word", answer))
        yield Case(f"{route}?{urlencode(query)}", (name, length) not in met)
        met.add((name, length))


def differences(ours: Any, theirs: Any, where: str = "") -> Iterator[str]:
    """Where two replies differ by more than the last digits of a float."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from differences(ours[key], theirs[key], f"{where}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif isinstance(ours, float) and isinstance(theirs, float):
        if not math.isclose(ours, theirs, rel_tol=1e-9, abs_tol=1e-12):
            yield f"{where}: {ours} and {theirs}"
    elif ours != theirs:
        yield f"{where}: {str(ours)[:200]} and {str(theirs)[-800:]}"


def compare(chosen: list[Case], catalogue: Catalogue, folder: str) -> int:
    """Ask both engines in turn, so that both meet the same load, and count what differs."""
    runtime = (downloads.pyodide_folder() / "pyodide.mjs").as_uri()
    command = [downloads.program("node"), "--input-type=module", "-e", NODE, runtime, folder]
    differing, times = 0, []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:
        for request, first in chosen:
            start = time.process_time()
            status, reply = dispatch(catalogue, *request.split("?"))
            native = time.process_time() - start
            if status != 200:
                raise SystemExit(f"{request} failed: {reply}")
            print(request, file=node.stdin, flush=True)
            browser, theirs = json.loads(node.stdout.readline())
            if difference := next(differences(json.loads(reply), theirs), None):
                print(f"{request} differs at {difference}")
                differing += 1
            if not first:
                times.append((native, browser))
    show(f"replies that differ, of {len(chosen)}", differing, at_most=0)
    if times:
        native, browser = map(sum, zip(*times, strict=True))
        show("native, seconds a reply", native / len(times))
        show("browser / native, in all", browser / native, at_most=3)
        show("browser / native, median", statistics.median(b / n for n, b in times), at_most=3)
    return differing


def main() -> None:
    """Fails if any reply differs."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--route", nargs="+", default=["suggest"], help="review, hint, rank...")
    options = parser.parse_args()
    catalogue = Catalogue()
    chosen = [it for route in options.route for it in cases(catalogue, options.positions, route)]
    with TemporaryDirectory() as folder:
        for name, content in python_archives().items():
            Path(folder, name).write_bytes(content)
        raise SystemExit(compare(chosen, catalogue, folder) > 0)


if __name__ == "__main__":
    main()
