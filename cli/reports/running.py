"""Running simulations from a terminal: processes, a progress bar and Ctrl-C."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import NamedTuple

import typer

from squares.cli.console import warn
from squares.lab.simulation import Differences, Estimate, Report, Result, Simulation, Totals

BAR = 30
INTERRUPTED = 130


class Study(NamedTuple):
    """Simulations of the same table and seed, as far as they got."""

    simulations: list[Simulation]
    bots: dict[str, str]
    asked: int
    reports: list[Report]
    differences: list[dict[str, Estimate]]
    """Each simulation after the first, less the first."""


def run(
    simulations: list[Simulation],
    bots: dict[str, str],
    games: int,
    jobs: int,
    write: Callable[[Result], None] | None = None,
) -> Study:
    """Play game by game, each in every simulation, until all are done or Ctrl-C is pressed."""
    totals, differences = [Totals() for _ in simulations], [Differences() for _ in simulations[1:]]
    with suppress(KeyboardInterrupt), ExitStack() as held:
        executor = held.enter_context(_workers(min(jobs, games)))
        streams = [held.enter_context(closing(s.results(games, executor))) for s in simulations]
        advance = held.enter_context(_progress(games))
        for first, *others in zip(*streams, strict=True):
            with _uninterrupted():
                for total, result in zip(totals, (first, *others), strict=True):
                    total.add(result)
                for difference, result in zip(differences, others, strict=True):
                    difference.add(first, result)
                if write:
                    write(first)
            advance(first.game)
    if not totals[0].games:
        warn("Stopped before the first game was over, so there is nothing to report.")
        raise typer.Exit(INTERRUPTED)
    reports = [total.report() for total in totals]
    return Study(simulations, bots, games, reports, [each.estimates() for each in differences])


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of the block, so that no game is half counted."""
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            yield pool
        except BaseException:
            # A game in progress can take minutes, and no one is waiting for it any more. The
            # pool gets a moment to drop cancelled work: Python 3.11 trips over it otherwise.
            threading.Timer(0.3, _stop_workers).start()
            pool.shutdown(cancel_futures=True)
            raise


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


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    start = drawn = time.monotonic()
    width = 0

    def draw(line: str) -> None:
        nonlocal width
        if sys.stderr.isatty():
            width = max(width, len(line) + len("^C"))
            print(f"\r{line:{width}}\r{line}", end="", file=sys.stderr, flush=True)

    def advance(done: int) -> None:
        nonlocal drawn
        if (now := time.monotonic()) - drawn > 0.1:
            drawn, left = now, (now - start) / done * (games - done)
            bar = "#" * (BAR * done // games)
            wait = f"{left:.0f} s" if left < 120 else f"{left / 60:,.0f} min"
            draw(f"[{bar:.<{BAR}}] {done:,} of {games:,}, {wait} left")

    draw(f"[{'.' * BAR}] 0 of {games:,}")
    try:
        yield advance
    finally:
        draw("")
