"""Running simulations from a terminal, with a progress bar."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from typing import NamedTuple

import typer
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from squares.cli.console import console, warn
from squares.cli.reports.processes import (
    check_jobs,
    every_core,
    interrupted_once,
    uninterrupted,
    workers,
)
from squares.lab.simulation import Difference, Differences, GameSummary, Report, Simulation, Totals

INTERRUPTED = 130
SECONDS_A_FRAME = 0.1
SECONDS_ALONE = 1.0
"""Workers take a while to start, so a run that is over in twice this time gets none."""


class Study(NamedTuple):
    """Simulations of the same table and seed, as far as they got."""

    simulations: list[Simulation]
    bots: dict[str, str]
    asked: int
    reports: list[Report]
    differences: list[Difference]
    """How each later simulation differs from the first."""

    @property
    def noun(self) -> str:
        return "game" if all(each.rounds == 1 for each in self.simulations) else "evening"

    def so_many(self, number: int) -> str:
        return f"1 {self.noun}" if number == 1 else f"{number:,} {self.noun}s"


def run(
    simulations: list[Simulation],
    bots: dict[str, str],
    games: int,
    jobs: int | None,
    write: Callable[[GameSummary], None] | None = None,
) -> Study:
    """Play game by game, each in every simulation, until all are done or Ctrl-C is pressed."""
    check_jobs(jobs or 1)
    totals, differences = [Totals() for _ in simulations], [Differences() for _ in simulations[1:]]
    with suppress(KeyboardInterrupt), interrupted_once(), ExitStack() as held:
        advance = held.enter_context(_progress(games))
        for first, *others in _games(simulations, games, jobs, held):
            with uninterrupted():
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


def _games(
    simulations: list[Simulation], games: int, jobs: int | None, held: ExitStack
) -> Iterator[tuple[GameSummary, ...]]:
    """Each game of all simulations. With no `jobs`, a run that proves long moves to every core."""
    done, start = 0, time.monotonic()
    if jobs is None:
        for summaries in zip(*(each.results(games) for each in simulations), strict=True):
            yield summaries
            done, seconds = done + 1, time.monotonic() - start
            if min(seconds, seconds * (games - done) / done) > SECONDS_ALONE:
                break
    if left := games - done:
        executor = held.enter_context(workers(min(jobs or every_core(), left)))
        streams = (closing(each.results(left, executor, first=done + 1)) for each in simulations)
        yield from zip(*map(held.enter_context, streams), strict=True)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    terminal, drawn = console(stderr=True), time.monotonic()
    progress = Progress(
        BarColumn(),
        TextColumn("{task.completed:,} of {task.total:,}"),
        TimeRemainingColumn(compact=True),
        TextColumn("left"),
        console=terminal,
        # A thread that redraws could hold a lock while a worker is forked.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
        transient=True,
    )
    task = progress.add_task("", total=games)

    def advance(done: int) -> None:
        nonlocal drawn
        if (now := time.monotonic()) - drawn > SECONDS_A_FRAME:
            drawn = now
            progress.update(task, completed=done, refresh=True)

    with progress if terminal.is_interactive else nullcontext():
        yield advance
