"""Twenty players at once on one real server, over loopback.

    python benchmarks/web.py [--clients 20] [--seconds 60] [--pause 4] [--join 15]

Each client plays one game after another on the default list, against answers that no other client
gets, and asks what the page asks: `position`, `suggest` and `candidates` after every row. Half the
games open with a popular word and half with any answer; one in five is in hard mode. Later guesses
are the top suggestion or, half the time, a likely word of the player's own. Between turns a client
waits from half to one and a half times `--pause`, which is brisk for a person who must play each
word in another app and copy its colours. `--pause 0` shows the server flat out.

The clients join one by one over `--join` seconds, about the length of a game, so that they are at
different turns; then all play for `--seconds`. Requests are timed throughout. With `--join 0` all
ask the hardest question, that after the first row, within a few seconds of each other.

The first `suggest` of a game is the same for everyone, so it is left out of the percentiles.
"""

import argparse
import http.client
import json
import random
import re
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlencode

from measure import IMPORT_NUMBA, TILEWISE, show, warm

import tilewise as tw

POPULAR = ("adieu", "audio", "arise", "crane", "house", "raise", "slate", "stare", "trace", "train")


class Load:
    """A server's port, the time to stop, and what has been measured."""

    def __init__(self, port: int, seconds: float) -> None:
        self.port = port
        self.end = time.monotonic() + seconds
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.failures: list[str] = []

    def connect(self) -> Callable[..., Any]:
        """A function that makes timed requests on a connection of its own. A failure gives None."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)

        def get(path: str, label: str, **query: Any) -> Any:
            start = time.perf_counter()
            try:
                connection.request("GET", f"{path}?{urlencode(query, doseq=True)}")
                response = connection.getresponse()
                body = response.read()
            except (OSError, http.client.HTTPException) as error:
                connection.close()
                self.failures.append(f"{path} {query}: {error!r}")
                return None
            self.seconds[label].append(time.perf_counter() - start)
            if response.status != 200:
                self.failures.append(f"{path} {query}: {response.status}")
                return None
            return json.loads(body)

        return get

    def every(self, pause: Callable[[], float]) -> Iterator[None]:
        """Yield after each pause, until the time is up."""
        while True:
            time.sleep(max(0, min(pause(), self.end - time.monotonic())))
            if time.monotonic() >= self.end:
                return
            yield


def play(load: Load, answers: list[str], pause: float, delay: float) -> None:
    """Be one player."""
    time.sleep(delay)
    dice, get = random.Random(answers[0]), load.connect()
    turns = load.every(lambda: pause * dice.uniform(0.5, 1.5))
    for answer in answers:
        query: dict[str, Any] = {"hard": dice.random() < 0.2, "row": []}
        get("/api/v1/suggest", "opening", **query)
        guess = dice.choice(dice.choice([POPULAR, answers]))
        for _ in turns:
            query["row"].append(f"{guess}:{tw.score(guess, answer)}")
            board = get("/api/v1/position", "position", **query)
            if not board or board["won"] or not board["guesses_left"]:
                break
            advice = get("/api/v1/suggest", "suggest", **query)
            left = get("/api/v1/candidates", "candidates", **query)
            if not advice or not left:
                break
            guess = dice.choice([advice["best"], dice.choice(left["words"][:10])])
        else:
            return


def check_health(load: Load) -> None:
    """Ask `/healthz` ten times a second."""
    get = load.connect()
    for _ in load.every(lambda: 0.1):
        get("/healthz", "healthz")


def watch_memory(load: Load, pid: int) -> list[float]:
    """The server's resident megabytes, twice a second."""
    command = ["ps", "-o", "rss=", "-p", str(pid)]
    return [int(subprocess.check_output(command)) / 1024 for _ in load.every(lambda: 0.5)]


def percentile(values: list[float], percent: int) -> float:
    """The value that this share of the values do not exceed."""
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def report(load: Load, megabytes: list[float], import_numba: float) -> None:
    """Print the figures beside their targets."""
    suggest, health = load.seconds["suggest"], load.seconds["healthz"]
    third = len(megabytes) // 3
    for failure in load.failures[:5]:
        print("Failed:", failure)
    show("import numba, seconds", import_numba)
    show("Requests", sum(map(len, load.seconds.values())))
    show("Failed requests", len(load.failures), at_most=0)
    show(f"suggest, median of {len(suggest)}, seconds", statistics.median(suggest))
    show("suggest, 95th percentile, seconds", percentile(suggest, 95))
    show(
        "suggest, 95th percentile / import numba", percentile(suggest, 95) / import_numba, at_most=2
    )
    show("suggest, slowest, seconds", max(suggest))
    show("position, 95th percentile, ms", 1000 * percentile(load.seconds["position"], 95))
    show("/healthz, 95th percentile, ms", 1000 * percentile(health, 95))
    show("/healthz, slowest / import numba", max(health) / import_numba, at_most=1)
    show("Peak memory, MB", max(megabytes), at_most=1000)
    growth = statistics.median(megabytes[-third:]) / statistics.median(megabytes[third:-third])
    show("Memory, last third / middle third", growth, at_most=1.1)


def main() -> None:
    """Start a server, load it, and stop it."""
    parser = argparse.ArgumentParser(description="Load a real tilewise server over loopback.")
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=4, help="mean seconds between turns")
    parser.add_argument("--join", type=float, default=15, help="seconds until all have joined")
    options = parser.parse_args()
    answers = list(tw.Game("nyt-2022").lexicon.answers)
    random.Random(0).shuffle(answers)
    import_numba = warm(IMPORT_NUMBA).seconds

    command = [*TILEWISE, "serve", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            ready = re.search(r":(\d+)/", server.stdout.readline())
            if not ready:
                raise SystemExit("The server did not start.")
            load = Load(int(ready[1]), options.join + options.seconds)
            clients, gap = options.clients, options.join / options.clients
            with ThreadPoolExecutor(clients + 1) as pool:
                jobs = [
                    pool.submit(play, load, answers[number::clients], options.pause, number * gap)
                    for number in range(clients)
                ]
                jobs.append(pool.submit(check_health, load))
                megabytes = watch_memory(load, server.pid)
            for job in jobs:
                job.result()
        finally:
            server.terminate()
    report(load, megabytes, import_numba)


if __name__ == "__main__":
    main()
