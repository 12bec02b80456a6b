"""What the benchmarks share: timing whole processes, and printing figures beside their targets."""

import compileall
import importlib.util
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

TILEWISE = [sys.executable, "-m", "tilewise"]
IMPORT_NUMBA = [sys.executable, "-c", "import numba"]

# Users' packages have their bytecode. Without it the yardstick would be slow, and flatter us.
for _package in ("tilewise", "numba", "numpy", "llvmlite"):
    compileall.compile_dir(Path(importlib.util.find_spec(_package).origin).parent, quiet=2)


class Cost(NamedTuple):
    """What one process took, and what it printed."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def once(command: list[str]) -> Cost:
    """Run a command, which must succeed."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes, output)


def median(costs: Iterable[Cost]) -> Cost:
    """The median times and the most memory of several runs of one command."""
    seconds, cpu_seconds, megabytes, outputs = zip(*costs, strict=True)
    return Cost(
        statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes), outputs[0]
    )


def warm(command: list[str], runs: int = 5) -> Cost:
    """The median cost of a command, after one run that fills its caches."""
    once(command)
    return median(once(command) for _ in range(runs))


def show(
    what: str, figure: float, *, at_most: float | None = None, at_least: float | None = None
) -> None:
    """Print a figure and, if it has a target, whether it is met."""
    verdict = ""
    if at_most is not None:
        verdict = f"at most {at_most:g}: {'met' if figure <= at_most else 'MISSED'}"
    if at_least is not None:
        verdict = f"at least {at_least:g}: {'met' if figure >= at_least else 'MISSED'}"
    print(f"{what:<72}{figure:>10.2f}  {verdict}", flush=True)
