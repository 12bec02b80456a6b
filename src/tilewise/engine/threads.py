"""Running kernels on worker threads. Compiled code does not see Ctrl-C; the waiting thread does."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextvars import copy_context
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tilewise.base.numbers import whole
from tilewise.base.progress import stop_if_abandoned

Value = TypeVar("Value")
StopFlag = NDArray[np.int64]
"""One number, not 0 once work should end. Kernels read it with `atomic_load`."""

MOST_THREADS = 1024
_HAS_THREADS = sys.platform != "emscripten"
_WAIT_SECONDS = 0.1


def stop_flag() -> StopFlag:
    """A flag that is not yet set."""
    return np.zeros(1, np.int64)


def thread_count(threads: int | None) -> int:
    """The number asked for or, by default, the cores that this process may use."""
    if threads is not None:
        threads = whole(threads, "threads", MOST_THREADS)
    if not _HAS_THREADS:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return threads or cores or 1


def run_all(
    jobs: Iterable[Callable[[], Value]], *, threads: int | None = None, stop: StopFlag | None = None
) -> list[Value]:
    """Run the jobs and return their values in order. An error or giving up sets `stop`.

    The workers are daemons, unlike a ThreadPoolExecutor's, because one that is compiling
    cannot be stopped, and must not keep the process alive. In a browser the jobs run in turn.
    """
    if not _HAS_THREADS:
        return [job() for job in jobs]
    flag = stop_flag() if stop is None else stop
    waiting = deque(enumerate(jobs))
    count = len(waiting)
    values: dict[int, Value] = {}
    errors: list[BaseException] = []

    def work() -> None:
        while waiting:
            try:
                index, job = waiting.popleft()
            except IndexError:
                return
            try:
                values[index] = job()
            except BaseException as error:
                errors.append(error)
                waiting.clear()
                flag[0] = 1

    workers = [
        threading.Thread(target=copy_context().run, args=(work,), daemon=True)
        for _ in range(min(thread_count(threads), count))
    ]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            # On Windows a join without a timeout cannot be interrupted.
            while worker.is_alive():
                worker.join(_WAIT_SECONDS)
                stop_if_abandoned()
    except BaseException:
        waiting.clear()
        flag[0] = 1
        raise
    if errors:
        try:
            raise errors[0]
        finally:
            # The error's frames hold this list, and such a circle would keep a search's tables.
            errors.clear()
    return [values[index] for index in range(count)]
