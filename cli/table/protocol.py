"""What the loop needs of a screen, and the screen that programs read: an event on each line."""

import io
import json
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from squares.cli.console import read_line
from squares.core import SquaresError
from squares.evening import Event
from squares.lab.odds import Hint


class Screen(Protocol):
    for_people: bool
    """People get pauses, advice and another round. A program gets one game."""

    def ask(self, prompt: str) -> str: ...

    def show(self, event: Event, odds: Sequence[Hint] = ()) -> None:
        """`odds` are hints for the table that the event leaves."""

    def show_odds(self, odds: Sequence[Hint]) -> None: ...

    def refuse(self, error: SquaresError, advice: str = "") -> None: ...


class JsonLines:
    for_people = False

    def __init__(self) -> None:
        # Kept here, so that stdout can be closed to everything else, such as a variant's print.
        self._out = sys.stdout
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace")

    def ask(self, prompt: str) -> str:
        return read_line()

    def show(self, event: Event, odds: Sequence[Hint] = ()) -> None:
        self._write(event)
        if odds:
            self.show_odds(odds)

    def show_odds(self, odds: Sequence[Hint]) -> None:
        self._write({"event": "odds", "moves": [each._asdict() for each in odds]})

    def refuse(self, error: SquaresError, advice: str = "") -> None:
        self.show({"event": "error", "message": f"{error}{advice}"})

    def _write(self, event: Mapping[str, object]) -> None:
        # JSON escapes all but ASCII, which is UTF-8 under any code page.
        line = f"{json.dumps(event)}\n"
        with _ctrl_c_held_back():
            self._out.write(line)
            self._out.flush()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A signal cuts short a write to a full pipe, and the rest of the line would be lost."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
