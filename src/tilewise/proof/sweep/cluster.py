"""A sweep's pieces on a Dask cluster. Each task carries the lists, so workers need no files."""

import hashlib
import logging
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tilewise.base import progress
from tilewise.base.doubts import warn
from tilewise.base.errors import InputError, TilewiseError
from tilewise.base.messages import Mend
from tilewise.engine.exact.search import Search
from tilewise.engine.node import Node
from tilewise.game import Game, Position
from tilewise.lexicon import Lexicon
from tilewise.proof.sweep.standings import Finding, Piece, Standings
from tilewise.tiles.feedback import Row
from tilewise.tiles.folding import Folding
from tilewise.tiles.rules import Mode

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_HEAD_COUNTS = 1
# One piece to work on and one to turn to. More would only carry staler limits.
_PIECES_FOR_EACH_THREAD = 2
_KEEPS_DYING = "Workers keep dying on one piece, which is tried again."
_LESS_MEMORY = Mend("If they lack memory, lower {memory}.", memory=...)
_ROOMS_OF_A_PROOF = "base", "tiles", "lexicon", "game", "engine", "proof"


def _engine_digest() -> str:
    """Names all the code that a total depends on, whichever line endings its checkout has."""
    package = Path(__file__).parents[2]
    files = (file for room in _ROOMS_OF_A_PROOF for file in (package / room).rglob("*.py"))
    texts = sorted(file.read_bytes().replace(b"\r\n", b"\n") for file in files)
    return hashlib.sha256(b"".join(texts)).hexdigest()


# Taken now, since a worker's files may be upgraded while it still runs the old code.
_ENGINE = _engine_digest()


@dataclass(frozen=True)
class Assignment:
    """A position as plain values, by which a worker knows that it has met it before."""

    engine: str
    answers: str
    guesses: str
    folding: Folding
    mode: Mode
    max_guesses: int
    rows: tuple[Row, ...]
    memory: float | None

    @classmethod
    def of(cls, position: Position, memory: float | None) -> "Assignment":
        """The assignment of ranking the guesses in this position."""
        game = position.game
        answers, guesses = " ".join(position.answers), " ".join(game.lexicon.guesses)
        rules = game.lexicon.folding, game.mode, game.max_guesses
        return cls(_ENGINE, answers, guesses, *rules, position.rows, memory)


_setting_up = threading.Lock()


@lru_cache(maxsize=1)
def _search_for(assignment: Assignment) -> Search:
    """One search for all threads of a worker, so that its pieces share a table and a memo."""
    lexicon = Lexicon("sweep", tuple(assignment.answers.split()), tuple(assignment.guesses.split()))
    lexicon = lexicon.folded(assignment.folding)
    game = Game(lexicon, mode=assignment.mode, max_guesses=assignment.max_guesses)
    position = Position(game, assignment.rows, lexicon.answers)
    return Search(Node.of(position), threads=1, memory=assignment.memory)


def _work(assignment: Assignment, piece: Piece) -> Finding:
    from distributed import get_worker

    worker = get_worker()
    if assignment.engine != _ENGINE:
        raise InputError(
            f"The worker at {worker.address} has other tilewise code than this machine, so its "
            "totals would prove nothing. Install the same tilewise there, and start it again."
        )
    task = worker.state.tasks[worker.get_current_task()]
    # Dask cannot stop a running task. It only marks one that nobody waits for any more.
    with progress.until(lambda: task.state == "cancelled"):
        with _setting_up:
            search = _search_for(assignment)
        return Finding(piece, search.totals(piece.words, piece.below))


def check_ready(address: str) -> None:
    """Refuse, before any work, what cannot run."""
    if not address.strip():
        raise InputError("The scheduler's address is empty.")
    if not find_spec("distributed"):
        raise InputError(
            "A sweep on a scheduler needs Dask. Install it on every machine, in tilewise's "
            "folder, with: pip install '.[cluster]'"
        )


def run(
    address: str, assignment: Assignment, standings: Standings
) -> Generator[Finding, None, None]:
    """The findings as workers make them. A lost worker's pieces go to another."""
    from distributed import KilledWorker

    pieces = standings.pieces(smallest=1)
    running: dict[Future[Finding], Piece] = {}
    with _connected(address) as client:
        executor = client.get_executor(pure=False)

        def submit(piece: Piece) -> None:
            running[executor.submit(partial(_work, assignment, piece))] = piece

        while True:
            try:
                threads = sum(client.nthreads().values())
                room = standings.pieces_at_once = max(1, _PIECES_FOR_EACH_THREAD * threads)
                while len(running) < room and (piece := next(pieces, None)):
                    submit(piece)
                if not running:
                    return
                if threads:
                    standings.report()
                else:
                    progress.report(f"Waiting for a worker (start one: dask worker {address})")
                for future in wait(running, _SECONDS_BETWEEN_HEAD_COUNTS, FIRST_COMPLETED).done:
                    piece = running.pop(future)
                    try:
                        yield future.result()
                    except KilledWorker:  # Dask itself tries only a few times
                        warn(_KEEPS_DYING, _LESS_MEMORY)
                        submit(piece)
            except TilewiseError:
                raise
            except Exception as error:  # whatever a worker, the scheduler or the network raises
                raise InputError(
                    f"The cluster at {address} failed: {error!r}. "
                    "The scheduler must stay up, and every machine needs the same tilewise."
                ) from error


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    from distributed import Client

    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot reach a Dask scheduler at {address!r} ({error}). "
            "`dask scheduler` starts one and prints its address, such as tcp://10.0.0.5:8786."
        ) from error
    # Dask logs a traceback for a lost scheduler, which `run` reports in a sentence.
    log = logging.getLogger("distributed.client")
    log.addFilter(_has_no_traceback)
    try:
        with client:
            yield client
    finally:
        log.removeFilter(_has_no_traceback)


def _has_no_traceback(record: logging.LogRecord) -> bool:
    return not record.exc_info
