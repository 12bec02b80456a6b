"""Work off the event loop: a few threads, a bounded queue, and a bounded memory of answers."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from cachetools import LRUCache

_CACHE_BYTES = 16 << 20
_KEY_BYTES = 2 << 10  # what a key and its entry cost, so that tiny answers count too


class BusyError(Exception):
    """A lane's queue is full."""


class Lane:
    """Runs jobs of one kind, so that they never wait behind a slower kind.

    Only the event loop's thread touches its state, which therefore needs no lock.
    """

    def __init__(self, *, threads: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._room = threads + waiting
        self._unfinished: dict[Hashable, asyncio.Future[bytes]] = {}
        self._answers: LRUCache[Hashable, bytes] = LRUCache(_CACHE_BYTES, _size)

    async def run(self, key: Hashable, job: Callable[[], bytes]) -> bytes:
        """The job's answer. Callers with equal keys share one run of it."""
        if key in self._answers:
            return self._answers[key]
        if key not in self._unfinished:
            if len(self._unfinished) >= self._room:
                raise BusyError
            future = asyncio.get_running_loop().run_in_executor(self._pool, job)
            future.add_done_callback(partial(self._finish, key))
            self._unfinished[key] = future
        # One caller that gives up must not cancel the others' answer.
        return await asyncio.shield(self._unfinished[key])

    def _finish(self, key: Hashable, future: asyncio.Future[bytes]) -> None:
        del self._unfinished[key]
        if future.cancelled() or future.exception():
            return
        if _size(future.result()) <= _CACHE_BYTES:
            self._answers[key] = future.result()

    def close(self) -> None:
        """Drop the jobs that have not started."""
        self._pool.shutdown(wait=False, cancel_futures=True)


def _size(answer: bytes) -> int:
    return len(answer) + _KEY_BYTES
