import gc
import threading
import weakref

import numpy as np
import pytest

import tilewise as tw
from tilewise.base import progress
from tilewise.engine import threads

from support import invoke


def test_a_silly_number_of_threads_is_refused():
    done = invoke("rank", "--length", "3", "--threads", "100000")
    assert done.exit_code == 2
    assert "threads must be from 1 to 1,024, not 100,000" in done.stderr


def test_a_failed_job_keeps_no_table_alive():
    tables = []

    def fail():
        table = np.zeros(1)
        tables.append(weakref.ref(table))
        raise tw.LimitError("Too large.")

    gc.disable()
    try:
        with pytest.raises(tw.LimitError):
            threads.run_all([fail])
        assert tables[0]() is None
    finally:
        gc.enable()


def test_abandoned_work_sets_the_flag_that_kernels_read():
    stop, started = threads.stop_flag(), threading.Event()

    def kernel():
        started.set()
        while not stop[0]:
            pass

    with pytest.raises(progress.AbandonedError), progress.until(started.is_set):
        threads.run_all([kernel], stop=stop)
    assert stop[0]


def test_without_threads_the_jobs_run_in_turn(monkeypatch):
    monkeypatch.setattr(threads, "_HAS_THREADS", False)
    assert threads.run_all([threading.get_ident] * 2, threads=2) == [threading.get_ident()] * 2
    assert threads.thread_count(8) == 1
