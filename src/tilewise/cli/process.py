"""How the `tilewise` process starts and ends."""

import gc
import io
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from tilewise.cli.output import status

INTERRUPTED, PIPE_CLOSED = 130, 141
_SECONDS_TO_TIDY_UP = 0.6
# At Python's own 700, a tenth of a short search goes on scanning what its imports create.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def run_as_process(program: Callable[[], object]) -> None:
    """Run a program that ends by raising SystemExit."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe its old code page, which has no squares.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    _enforce_ctrl_c()
    # NumPy would start a thread on each core, to spin while it waits for large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        program()
    except KeyboardInterrupt:
        _leave_now(INTERRUPTED)
    except SystemExit as leaving:
        if leaving.code in (INTERRUPTED, PIPE_CLOSED):
            _leave_now(leaving.code)
        raise
    finally:
        # Otherwise Python ends by searching all of Numba's objects for cycles, several times.
        gc.freeze()


def _leave_now(code: int) -> None:
    """Exit without waiting for worker threads."""
    with suppress(OSError):
        status.end()
    os._exit(code)


def _enforce_ctrl_c() -> None:
    """See that Ctrl-C ends the process, even if KeyboardInterrupt does not.

    Python raises it only between bytecodes of the main thread, which may be inside the compiler
    or waiting for a thread that is. The signal's number reaches a wake-up socket at once.
    """
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach(), warn_on_full_buffer=False)

    def wait_for_signal() -> None:
        while signal.SIGINT not in receiver.recv(16):
            pass
        time.sleep(_SECONDS_TO_TIDY_UP)
        _leave_now(INTERRUPTED)

    threading.Thread(target=wait_for_signal, daemon=True).start()
