"""Handing each view to every screen, without waiting for any of them."""

import json
from asyncio import Queue
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Screens:
    def __init__(self) -> None:
        self._queues: set[Queue[str]] = set()
        self._latest = ""

    def show(self, view: dict[str, Any]) -> None:
        self._latest = json.dumps(view, separators=(",", ":"))
        for queue in self._queues:
            queue.put_nowait(self._latest)

    @contextmanager
    def watch(self) -> Iterator[Queue[str]]:
        """The view as it is now and then every later one, as JSON."""
        queue: Queue[str] = Queue()
        queue.put_nowait(self._latest)
        self._queues.add(queue)
        try:
            yield queue
        finally:
            self._queues.remove(queue)
