"""The screen for people and the screen for programs. They draw events, and decide nothing."""

import io
import json
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from rich.console import Group
from rich.text import Text

from squares.cli.console import console, edited_line, read_line, text
from squares.cli.table.drawing import Artist
from squares.cli.table.panel import Panel, decisions
from squares.cli.table.standings import standings
from squares.core import FileError, SquaresError
from squares.evening import AboutRules, Event, StartEvent, TableEvent
from squares.evening.sentences import (
    Sentence,
    changed,
    has_a_table,
    recap,
    sentences_of,
    title,
    unread,
)
from squares.lab.odds import Hint

_AT_ONCE = ("turn", "decision", "join", "leave", "bot")
"""These can follow a move with no pause for reading: a bot's move, or a change that waited."""


class Screen(Protocol):
    for_people: bool
    """People get pauses, advice and another round. A program gets one game."""

    def ask(self, prompt: str) -> str: ...

    def show(self, event: Event, odds: Sequence[Hint] = ()) -> None:
        """`odds` are hints for the table that the event leaves."""

    def show_odds(self, odds: Sequence[Hint]) -> None: ...

    def refuse(self, error: SquaresError, advice: str = "") -> None: ...


class Terminal:
    for_people = True

    def __init__(self, rules: AboutRules) -> None:
        self._console = console()
        self._artist = Artist(self._console)
        self._rules = rules
        self._start: StartEvent | None = None
        self._last: TableEvent | None = None
        self._read: TableEvent | None = None
        """The last table that people had time to look at. Counters that differ from it light up."""
        self._since: list[Event] = []
        """The events since then. Each new table pushes the one before off the screen."""

    def ask(self, prompt: str) -> str:
        self._read, self._since = self._last, []
        try:
            if sys.stdin.isatty() and self._console.is_terminal:
                return edited_line(text(f"{prompt} ").plain)
            self._console.print(text(f"{prompt} "), end="", soft_wrap=True)
            line = read_line()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise
        self._console.print(text(line[:200]), soft_wrap=True)
        return line

    def show(self, event: Event, odds: Sequence[Hint] = ()) -> None:
        if event["event"] == "start" or event["event"] == "back":
            self._start, self._rules, self._read = event, event["rules"], None
        said = [each for each in sentences_of(event, self._rules) if each.role != "title"]
        if has_a_table(event):
            self._show_table(event, said, odds)
        elif event["event"] == "help" or event["event"] == "rules":
            self._say("\n".join(event["lines"]))
        else:
            self.tell(said)
        if event["event"] == "end" or event["event"] == "score":
            players = self._last["players"] if self._last else list(event["sips"])
            self._console.print(standings(event, players, self._rules["unit"]))

    def _show_table(self, event: TableEvent, said: list[Sentence], odds: Sequence[Hint]) -> None:
        if event["event"] == "turn" or event["event"] == "decision":
            for line in event.get("trace", ()):
                self._say(f"{line['hook']:>15}  {line['variant']}: {line['answer']}", "dim")
        self._since = [*unread([*self._since, event])] if event["event"] in _AT_ONCE else [event]
        # Nobody is asked in a replay, and there each move is read by itself.
        if self._read and len(self._since) == 1:
            self._read = self._last
        if event["event"] not in ("stop", "bot"):
            self._draw(event, odds)
            said = [*recap(self._since[:-1], self._rules), *said]
        self.tell(said)
        if self._last is event and not event["questions"]:
            # A choice that must be made stands last, after the verdict that led to it.
            self._console.print(Group(*decisions(event)))

    def show_odds(self, odds: Sequence[Hint]) -> None:
        if odds and self._last:
            self._draw(self._last, odds)
            if not self._last["questions"]:
                self._console.print(Group(*decisions(self._last)))
        else:
            self._say("There is no guess to make now.")

    def refuse(self, error: SquaresError, advice: str = "") -> None:
        # A file's name is shown as it is spelt.
        first = str(error)[:1] if isinstance(error, FileError) else str(error)[:1].upper()
        self._say(f"{first}{str(error)[1:]}{advice}", "yellow")

    def tell(self, said: Iterable[Sentence]) -> None:
        for sentence in said:
            self._console.print(self._artist.sentence(sentence))

    def _say(self, words: str, style: str = "") -> None:
        self._console.print(text(words, style))

    def _draw(self, event: TableEvent, odds: Sequence[Hint]) -> None:
        self._last = event
        if start := self._start:
            lit = changed(self._read, event) if self._read else []
            table = self._artist.table(event, Panel(event, start, odds, lit))
            self._console.print(Group(Text(), self._artist.sentence(title(start)), table))


class JsonLines:
    """The line protocol: one event on each line."""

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
