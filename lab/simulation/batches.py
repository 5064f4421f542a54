"""Numbered work on any executor, in order and in bounded memory."""

import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TypeVar

from squares.core import SquaresError

BATCH_SECONDS = 0.3
"""Long enough to outweigh sending a batch, and short enough to show progress."""
MOST_BATCHES_OUT = 256

Done = TypeVar("Done")


def in_batches(
    work: Callable[[int], Done], numbers: range, executor: Executor
) -> Generator[Done, None, None]:
    """`map(work, numbers)`. The clock sets the size of the batches, and nothing else."""
    out: deque[Future[tuple[list[Done], float]]] = deque()
    size, room = 1, 4
    try:
        while numbers or out:
            while numbers and len(out) < room:
                out.append(executor.submit(_timed, work, numbers[:size]))
                numbers = numbers[size:]
            batch, seconds = out.popleft().result()
            yield from batch
            fitting = int(len(batch) * BATCH_SECONDS / max(seconds, 1e-3))
            size = max(1, min(fitting, 4 * size))
            # An executor does not tell how many workers it has, so it gets more as it delivers.
            room = min(room + 1, MOST_BATCHES_OUT)
    except BrokenExecutor as error:
        # The executor fails the other batches itself, and cancelling would get in its way.
        out.clear()
        raise SquaresError("a worker process died. One job shows the cause best.") from error
    finally:
        for future in out:
            future.cancel()


def _timed(work: Callable[[int], Done], numbers: range) -> tuple[list[Done], float]:
    start = time.perf_counter()
    return [work(number) for number in numbers], time.perf_counter() - start
