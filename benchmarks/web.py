"""One real server under load, over loopback.

    python benchmarks/web.py [players] [together] [reviews] [abandoned]

players: Each of twenty clients plays one game after another on the default list, against answers
that no other client gets, and asks what the page asks: `position`, `suggest` and `candidates` after
every row. Half the games open with a popular word and half with any answer; one in five is in hard
mode. Later guesses are the top suggestion or, half the time, a likely word of the player's own.
Between turns a client waits from half to one and a half times `--pause`, which is brisk for a
person who must play each word in another app and copy its colours. `--pause 0` shows the server
flat out.

The clients join one by one over `--join` seconds, about the length of a game, so that they are at
different turns; then all play for `--seconds`. Requests are timed throughout.

The first `suggest` of a game is the same for everyone, so it is left out of the percentiles.

together: The same clients all ask the hardest question, that after the first row, at one instant.

reviews: One client asks for the reviews of 200 different games, and memory is read after each.

abandoned: Ten clients ask for long simulations and hang up. Then a player asks for a review.
"""

import argparse
import http.client
import json
import random
import re
import statistics
import subprocess
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode

from measure import IMPORT_NUMBA, TILEWISE, show, warm

import tilewise as tw

POPULAR = ("adieu", "audio", "arise", "crane", "house", "raise", "slate", "stare", "trace", "train")
LONG_STUDY = "strategy=entropy&strategy=groups&strategy=worst-case&strategy=points"


class Load:
    """A server's port, the time to stop, and what has been measured."""

    def __init__(self, port: int, seconds: float = 0) -> None:
        self.port = port
        self.end = time.monotonic() + seconds
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.failures: list[str] = []

    def connect(self) -> Callable[..., Any]:
        """A function that makes timed requests on a connection of its own. A failure gives None."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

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


def megabytes_of(pid: int) -> float:
    """A process's resident memory."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def game_of(answer: str, game: tw.Game) -> list[str]:
    """The guesses of a person who opens with a popular word, and then plays likely ones."""
    dice = random.Random(answer)
    position = game.after(tw.Row(guess := dice.choice(POPULAR), tw.score(guess, answer)))
    while not position.won and position.guesses_left:
        guess = dice.choice(tw.candidates(position).words[:10])
        position = position.after(tw.Row(guess, tw.score(guess, answer)))
    return [row.word for row in position.rows]


def percentile(values: list[float], percent: int) -> float:
    """The value that this share of the values do not exceed."""
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def players(port: int, pid: int, answers: list[str], options: argparse.Namespace) -> Load:
    """Clients that play whole games."""
    import_numba = warm(IMPORT_NUMBA).seconds
    load = Load(port, options.join + options.seconds)
    clients, gap = options.clients, options.join / options.clients
    with ThreadPoolExecutor(clients + 1) as pool:
        jobs = [
            pool.submit(play, load, answers[number::clients], options.pause, number * gap)
            for number in range(clients)
        ]
        jobs.append(pool.submit(check_health, load))
        megabytes = [megabytes_of(pid) for _ in load.every(lambda: 0.5)]
    for job in jobs:
        job.result()
    suggest, health = load.seconds["suggest"], load.seconds["healthz"]
    third = len(megabytes) // 3
    show("import numba, seconds", import_numba)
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
    return load


def together(port: int, pid: int, answers: list[str], options: argparse.Namespace) -> Load:
    """Clients that arrive at once."""
    load, gate = Load(port), threading.Barrier(options.clients)

    def arrive(number: int) -> None:
        guess, get = answers[-1 - number], load.connect()
        gate.wait()
        get("/api/v1/suggest", "suggest", row=f"{guess}:{tw.score(guess, answers[number])}")

    with ThreadPoolExecutor(options.clients) as pool:
        list(pool.map(arrive, range(options.clients)))
    seconds = load.seconds["suggest"]
    show(f"suggest for {options.clients} at once, median, seconds", statistics.median(seconds))
    show(f"suggest for {options.clients} at once, slowest, seconds", max(seconds))
    return load


def reviews(port: int, pid: int, answers: list[str], options: argparse.Namespace) -> Load:
    """Reviews, one at a time, on a weighted list and a fixed one. One in five is in hard mode."""
    load, megabytes = Load(port), []
    get, games = load.connect(), {words: tw.Game(words) for words in ("nyt", "nyt-2022")}
    for number, answer in enumerate(answers[: options.reviews]):
        words = "nyt-2022" if number % 4 == 0 else "nyt"
        query = {"words": words, "hard": number % 5 == 0, "answer": answer}
        get("/api/v1/review", "review", word=game_of(answer, games[words]), **query)
        megabytes.append(megabytes_of(pid))
    quarter = len(megabytes) // 4
    show("review, median, seconds", statistics.median(load.seconds["review"]))
    show("Memory after the first review, MB", megabytes[0])
    show(f"Peak memory over {len(megabytes)} reviews, MB", max(megabytes), at_most=700)
    growth = max(megabytes[-quarter:]) / max(megabytes[quarter : 2 * quarter])
    show("Memory, last quarter / second quarter", growth, at_most=1.1)
    return load


def abandoned(port: int, pid: int, answers: list[str], options: argparse.Namespace) -> Load:
    """A player's review, behind ten studies whose clients have gone."""
    load = Load(port)
    get = load.connect()
    # The parameter that differs changes no work, and keeps the server from remembering the reply.
    words = game_of(answers[-1], tw.Game())
    get("/api/v1/review", "first", word=words, words="nyt")
    get("/api/v1/review", "idle", word=words, hard=False)
    leavers = [http.client.HTTPConnection("127.0.0.1", port) for _ in range(10)]
    for opener, leaver in zip(POPULAR, leavers, strict=True):
        leaver.request("GET", f"/api/v1/simulate?{LONG_STUDY}&opener={opener}")
    time.sleep(0.5)
    for leaver in leavers:
        leaver.close()
    time.sleep(0.1)
    get("/api/v1/review", "behind", word=words, strict=False)
    [idle], [behind] = load.seconds["idle"], load.seconds["behind"]
    show("review on an idle server, seconds", idle)
    show("review after ten abandoned studies, seconds", behind)
    show("review after ten abandoned studies / (idle + 1 s)", behind / (idle + 1), at_most=1)
    return load


@contextmanager
def serving() -> Iterator[tuple[int, int]]:
    """The port and the process of a new server."""
    command = [*TILEWISE, "serve", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            ready = re.search(r":(\d+)/", server.stdout.readline())
            if not ready:
                raise SystemExit("The server did not start.")
            yield int(ready[1]), server.pid
        finally:
            server.terminate()


def main() -> None:
    """Start a server, load it, and stop it."""
    parts = {part.__name__: part for part in (reviews, abandoned, together, players)}
    parser = argparse.ArgumentParser(description="Load a real tilewise server over loopback.")
    parser.add_argument("parts", nargs="*", default=parts, help=f"any of {', '.join(parts)}")
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=4, help="mean seconds between turns")
    parser.add_argument("--join", type=float, default=15, help="seconds until all have joined")
    parser.add_argument("--reviews", type=int, default=200)
    options = parser.parse_args()
    answers = list(tw.Game("nyt-2022").lexicon.answers)
    random.Random(0).shuffle(answers)
    with serving() as (port, pid):
        for name in options.parts:
            load = parts[name](port, pid, answers, options)
            for failure in load.failures[:5]:
                print("Failed:", failure)
            requests = sum(map(len, load.seconds.values()))
            show(f"{name}: failed requests, of {requests}", len(load.failures), at_most=0)


if __name__ == "__main__":
    main()
