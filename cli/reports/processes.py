"""Worker processes, and stopping them with Ctrl-C."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from squares.core import SquaresError

MOST_JOBS_ON_WINDOWS = 61

T = TypeVar("T")


def check_jobs(jobs: int, platform: str = sys.platform) -> None:
    if platform == "win32" and jobs > MOST_JOBS_ON_WINDOWS:
        most = MOST_JOBS_ON_WINDOWS
        raise SquaresError(f"Windows allows at most {most} workers. Write --jobs {most} or fewer.")


def every_core() -> int:
    """As many jobs as there are processors that this process may use."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else cores


@contextmanager
def interrupted_once() -> Iterator[None]:
    """After one Ctrl-C the command is ending, and another would only break off the tidying up."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is stop:
            signal.signal(signal.SIGINT, signal.default_int_handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of the block."""
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    with _Pool(jobs, initializer=_start_worker) as pool:
        try:
            yield pool
        except BaseException:
            # A game in progress can take minutes, and no one is waiting for it any more. The
            # pool gets a moment to drop cancelled work: Python 3.11 trips over it otherwise.
            threading.Timer(0.3, _stop_workers).start()
            pool.shutdown(cancel_futures=True)
            raise


class _Pool(ProcessPoolExecutor):
    """Workers start in `submit`. Ctrl-C must reach neither that, nor a worker that is starting."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with uninterrupted():
            _mask(blocked=True)
            try:
                return super().submit(fn, *args, **kwargs)
            finally:
                _mask(blocked=False)


def _mask(*, blocked: bool) -> None:
    """Block or unblock Ctrl-C. A new process inherits the mask, but not a handler."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, [signal.SIGINT])


def _stop_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.terminate()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
