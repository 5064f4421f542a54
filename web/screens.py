"""Handing each view to every screen, without waiting for any of them."""

import json
from asyncio import Queue
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from squares.web.actions import Visitor

_json = json.JSONEncoder(separators=(",", ":")).encode


class Update(NamedTuple):
    view: str
    """As JSON, which is made once for all screens."""
    own: dict[str, dict[str, Any]]
    """By phone."""

    def message(self, visitor: Visitor) -> str:
        you = {"host": visitor.host, "seat": None, **self.own.get(visitor.phone or "", {})}
        return f'{{"you":{_json(you)},"view":{self.view}}}'


class Screens:
    def __init__(self) -> None:
        self._queues: set[Queue[Update]] = set()
        self._latest = Update("null", {})

    def show(self, view: dict[str, Any], own: dict[str, dict[str, Any]]) -> None:
        self._latest = Update(_json(view), own)
        for queue in self._queues:
            queue.put_nowait(self._latest)

    @contextmanager
    def watch(self) -> Iterator[Queue[Update]]:
        """The view as it is now, and then every later one."""
        queue: Queue[Update] = Queue()
        queue.put_nowait(self._latest)
        self._queues.add(queue)
        try:
            yield queue
        finally:
            self._queues.remove(queue)
