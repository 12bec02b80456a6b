"""Work off the event loop: a few threads, a bounded queue, and a bounded memory of answers."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from cachetools import LRUCache

from tilewise.api import Served
from tilewise.base.progress import until

_CACHE_BYTES = 16 << 20
_KEY_BYTES = 2 << 10  # what a key and its entry cost, so that tiny answers count too


class BusyError(Exception):
    """A lane's queue is full."""


@dataclass
class _Run:
    """One run of a job, and how many callers wait for it."""

    reply: asyncio.Future[Served]
    abandoned: threading.Event
    callers: int = 0


class Lane:
    """Runs jobs of one kind, so that they never wait behind a slower kind.

    Only the event loop's thread touches its state, which therefore needs no lock.
    """

    def __init__(self, *, threads: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._room = threads + waiting
        self._runs: dict[Hashable, _Run] = {}
        self._answers: LRUCache[Hashable, Served] = LRUCache(_CACHE_BYTES, _size)

    async def run(self, key: Hashable, job: Callable[[], Served]) -> Served:
        """The job's reply. Callers with equal keys share one run, which stops if all give up."""
        if key in self._answers:
            return self._answers[key]
        if key not in self._runs:
            if len(self._runs) >= self._room:
                raise BusyError
            abandoned = threading.Event()
            started = self._pool.submit(_unless_abandoned, job, abandoned)
            self._runs[key] = _Run(asyncio.wrap_future(started), abandoned)
        run = self._runs[key]
        run.callers += 1
        try:
            # One caller that gives up must not cancel the others' answer.
            reply = await asyncio.shield(run.reply)
        finally:
            run.callers -= 1
            if not run.callers:
                del self._runs[key]
                run.abandoned.set()
                run.reply.cancel()
        if reply.status == 200 and _size(reply) <= _CACHE_BYTES:
            self._answers[key] = reply
        return reply


def _unless_abandoned(job: Callable[[], Served], abandoned: threading.Event) -> Served:
    with until(abandoned.is_set):
        return job()


def _size(reply: Served) -> int:
    return len(reply.json) + _KEY_BYTES
