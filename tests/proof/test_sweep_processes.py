"""Sweeps in real processes that really get killed."""

import json
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from types import SimpleNamespace

import pytest

import tilewise as tw
from tilewise.base import progress
from tilewise.engine.exact.search import Search
from tilewise.proof.sweep import cluster

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals"),
    pytest.mark.filterwarnings("ignore:The last piece"),
]

ORIGINAL = tw.Game("original").lexicon
GAME = tw.Game(answers=ORIGINAL.answers[::6], guesses=ORIGINAL.guesses[::6])
TOP = 40  # enough work for a kill to land in the middle


@pytest.fixture(scope="module")
def straight():
    return tw.sweep(GAME, top=TOP)


def heed_ctrl_c():
    """A shell's background jobs, and so their children, ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def start(tmp_path):
    """Starts Python modules as processes, which all end with the test."""
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(command, preexec_fn=heed_ctrl_c))
            stack.callback(process.kill)
            return process

        yield start


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return value


def words_saved(path):
    lines = path.read_text().split("\n")[1:-1] if path.exists() else []
    return [word for line in lines for word in json.loads(line)["words"]]


@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_killed_and_resumed(start, straight, tmp_path, how):
    path, answers, guesses = (tmp_path / name for name in ("out", "answers.txt", "guesses.txt"))
    answers.write_text("\n".join(GAME.lexicon.answers))
    guesses.write_text("\n".join(GAME.lexicon.guesses))
    lists = ["--answers", answers, "--guesses", guesses]
    process = start("tilewise", "sweep", *lists, "--top", TOP, "--out", path)
    wait_for(lambda: words_saved(path) or process.poll())
    process.send_signal(signal.Signals[how])
    assert process.wait() == {"SIGKILL": -9, "SIGINT": 130}[how]
    before = words_saved(path)
    assert 0 < len(set(before)) < straight.ranked
    assert tw.sweep(GAME, top=TOP, out=path, threads=1) == straight
    assert words_saved(path)[: len(before)] == before
    assert set(words_saved(path)) == set(GAME.lexicon.guesses)


def test_on_a_dask_cluster_that_loses_a_worker(start, straight, tmp_path):
    distributed = pytest.importorskip("distributed")
    path, card = tmp_path / "out", tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    start("dask", "scheduler", *local, "--port", 0, "--scheduler-file", card)
    wait_for(lambda: card.exists() and card.read_text().endswith("}"))
    address = json.loads(card.read_text())["address"]
    options = [*local, "--no-nanny", "--nthreads", 2, "--local-directory", tmp_path]
    doomed, _ = (start("dask", "worker", address, *options, "--name", name) for name in "ab")

    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=300)
        workers = client.scheduler_info()["workers"]
        [victim] = [worker for worker, facts in workers.items() if facts["name"] == "a"]
        # Frozen, the worker is sure to hold unfinished pieces when it dies.
        doomed.send_signal(signal.SIGSTOP)
        with ThreadPoolExecutor(1) as pool:
            sweeping = pool.submit(tw.sweep, GAME, top=TOP, out=path, scheduler=address)
            try:
                wait_for(lambda: sweeping.done() or words_saved(path))
                held = client.processing()[victim]
            finally:
                doomed.kill()
            assert sweeping.result() == straight
    assert held
    assert set(words_saved(path)) == set(GAME.lexicon.guesses)


@pytest.fixture
def client():
    """Of a cluster in this process, so that a test can reach into its worker."""
    distributed = pytest.importorskip("distributed")
    options = {
        "processes": False,
        "protocol": "tcp://",
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        yield client


def test_a_worker_with_other_code_is_refused_and_nothing_is_saved(client, tmp_path, monkeypatch):
    of = cluster.Assignment.of
    monkeypatch.setattr(
        cluster.Assignment, "of", lambda *given: replace(of(*given), engine="other")
    )
    with pytest.raises(tw.InputError, match="has other tilewise code"):
        tw.sweep(GAME, out=tmp_path / "out", scheduler=client.scheduler.address)
    assert words_saved(tmp_path / "out") == []


def test_a_piece_that_dask_gives_up_on_is_tried_again(client, monkeypatch):
    from distributed import KilledWorker

    game, totals = tw.Game(GAME.lexicon.answers[:20]), Search.totals
    expected, deaths = tw.sweep(game), [KilledWorker("piece", SimpleNamespace(address="lost"), 3)]

    def dying(*arguments):
        if deaths:
            raise deaths.pop()
        return totals(*arguments)

    monkeypatch.setattr(Search, "totals", dying)
    with pytest.warns(tw.TilewiseWarning, match="keep dying"):
        assert tw.sweep(game, scheduler=client.scheduler.address) == expected


def test_ctrl_c_ends_the_piece_on_its_worker(client, monkeypatch):
    running = threading.Event()

    def endless(*_):
        running.set()
        try:
            wait_for(progress.stop_if_abandoned)
        finally:
            running.clear()

    def interrupt(_):
        if running.is_set():
            raise KeyboardInterrupt

    monkeypatch.setattr(Search, "totals", endless)
    with pytest.raises(KeyboardInterrupt), tw.watch(interrupt):
        tw.sweep(GAME, scheduler=client.scheduler.address)
    wait_for(lambda: not running.is_set(), seconds=30)


def test_a_scheduler_that_is_not_there(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(tw.InputError, match="Cannot reach a Dask scheduler"):
            tw.sweep(GAME, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
