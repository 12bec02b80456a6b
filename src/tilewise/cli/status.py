"""The line on standard error that shows how long work is getting on."""

import threading
from collections.abc import Callable
from time import monotonic

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from tilewise.base.progress import Progress

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_FIRST_LOG_GAP, _LONGEST_LOG_GAP = 10.0, 600.0
_BAR_WIDTH = 20
_ERASE_LINE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))


def duration(seconds: float) -> str:
    """A time as roughly as a person would say it."""
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    if seconds < 90 * 60:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.1f} h"


class Work:
    """One stretch of work: its latest report, and the pace so far."""

    def __init__(self, progress: Progress, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._began = clock()
        self._latest = progress
        self._paced_from = (self._began, progress)

    def update(self, progress: Progress) -> None:
        """Take a new report."""
        self._latest = progress
        _, first = self._paced_from
        # The pace of earlier tasks, or of a resumed run's finished part, says nothing of this one.
        if progress.task != first.task or first.done is None:
            self._paced_from = (self._clock(), progress)

    def describe(self, *, bar: bool = False) -> str:
        """The task with its share and the time left or, without a share, the time spent."""
        task, done = self._latest
        now = self._clock()
        if done is None:
            return f"{task}... {duration(now - self._began)}"
        filled = round(done * _BAR_WIDTH)
        drawn = f" {'█' * filled}{'░' * (_BAR_WIDTH - filled)}" if bar else ":"
        line = f"{task}{drawn} {int(done * 100)}%"
        since, first = self._paced_from
        if first.done is not None and first.done < done < 1:
            line += f", about {duration((now - since) * (1 - done) / (done - first.done))} left"
        return line


class Status:
    """A listener for `progress.watch` that keeps quiet for the first second of a stretch of work.

    A terminal gets one line that is redrawn and then erased; a log gets ever rarer plain lines.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        self._lock = threading.Lock()
        self._work: Work | None = None
        self._drawn = False
        self._ended = threading.Event()

    def __call__(self, progress: Progress) -> None:
        with self._lock:
            if self._work:
                self._work.update(progress)
                return
            self._work, self._ended = Work(progress), threading.Event()
            # On a thread of its own, since the compiler and the kernels cannot stop to draw.
            threading.Thread(target=self._show, args=(self._work, self._ended), daemon=True).start()

    def end(self) -> None:
        """Take the line away. The next report starts a new stretch of work."""
        with self._lock:
            self._ended.set()
            self._work = None
            self._erase()

    def step_aside(self) -> None:
        """Make room for a message. The line comes back by itself."""
        with self._lock:
            self._erase()

    def _erase(self) -> None:
        if self._drawn:
            self._console.control(_ERASE_LINE)
            self._drawn = False

    def _show(self, work: Work, ended: threading.Event) -> None:
        console = self._console
        live = console.is_terminal and not console.is_dumb_terminal
        wait, log_gap = QUIET_SECONDS, _FIRST_LOG_GAP
        while not ended.wait(wait):
            with self._lock:
                if ended.is_set():
                    return
                if live:
                    self._draw(work)
                    wait = _REDRAW_SECONDS
                else:
                    console.print(work.describe(), soft_wrap=True)
                    wait, log_gap = log_gap, min(2 * log_gap, _LONGEST_LOG_GAP)

    def _draw(self, work: Work) -> None:
        console = self._console
        line = Text(work.describe(bar=not console.options.ascii_only), "dim")
        if line.cell_len >= console.width:
            line = Text(work.describe(), "dim")
            line.truncate(console.width - 1)
        with console:
            console.control(_ERASE_LINE)
            console.print(line, end="")
        self._drawn = True
