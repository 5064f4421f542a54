"""What records say by themselves, with no variant loaded."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import cast

from squares.core import FileError
from squares.evening.events import (
    EndEvent,
    MoveEvent,
    RoundEvent,
    SeatEvent,
    StartEvent,
    StoredEvent,
)
from squares.evening.records.reading import Reader
from squares.evening.storage import Line


@dataclass(eq=False, repr=False)
class Played:
    """One round of a record."""

    path: Path
    started: datetime
    rules: Line
    """The line that holds its rules in full."""
    start: StartEvent
    totals: dict[str, int]
    events: list[RoundEvent] = field(default_factory=list)
    """What followed the start, and was not taken back."""
    end: EndEvent | None = None
    """None while it is unfinished."""

    @property
    def moves(self) -> list[MoveEvent]:
        return [e for e in self.events if e["event"] == "turn" or e["event"] == "decision"]

    def add(self, event: StoredEvent) -> None:
        match event["event"]:
            case "end":
                self.end = event
            case "undo":
                places = [
                    n for n, e in enumerate(self.events) if e["event"] not in ("join", "leave")
                ]
                for place in places[::-1][: len(event["undone"])]:
                    del self.events[place]
            case "fix":
                self.events = event["replayed"][1:]
                self.totals = {name: event["totals"].get(name, 0) for name in self.totals}
                self.start = next(
                    (e for e in event["replayed"] if e["event"] == "start"), self.start
                )
            case "back":
                self.events += _seat_changes([self.start, *self.events][-1]["players"], event)
            case "turn" | "decision" | "join" | "leave" | "stop":
                self.events.append(event)
        # Who joins once a round is over has no part in it.
        if "totals" in event and (event["next"] or not self.end):
            self.totals, self.end = event["totals"], None


def _seat_changes(then: list[str], back: StartEvent) -> list[SeatEvent]:
    """Who came or went in a round that is taken back has done so in the one before."""
    changes = [("join", name) for name in back["players"] if name not in then]
    changes += [("leave", name) for name in then if name not in back["players"]]
    return [cast(SeatEvent, {**back, "event": kind, "player": name}) for kind, name in changes]


def stored_events(reader: Reader) -> Iterator[StoredEvent]:
    """A record's events. A quit that was followed by a resume is left out."""
    held: list[StoredEvent] = []
    for line in reader:
        held = line["events"] if line.get("do") == "quit" else []
        if not held:
            yield from line["events"]
    yield from held


def rounds_of(path: Path) -> list[Played]:
    rounds: list[Played] = []
    for line in Reader(path):
        if not rounds:
            started = datetime.fromisoformat(line["started"]).astimezone()
        if not rounds or line["do"] == "rules":
            rules = line
        for event in [] if rounds and line["do"] == "quit" else line["events"]:
            if event["event"] == "start" or not rounds:
                held = rounds.pop().rules if rounds and line["do"] == "deal" else rules
                rounds.append(Played(path, started, held, event, event["totals"]))
            else:
                if event["event"] == "back":
                    del rounds[max(1, len(rounds) - 1) :]
                rounds[-1].add(event)
    return rounds


def latest_unfinished(paths: Iterable[Path], warn: Callable[[str], None]) -> Path | None:
    """The first of these records that can go on. A damaged game counts, so that it is reported."""
    for path in paths:
        try:
            if rounds_of(path)[-1].end is None:
                return path
        except FileError as error:
            if is_record(path):
                return path
            warn(f"Skipped: {error}")
    return None


def is_record(path: Path) -> bool:
    """Whether the first line of a file starts a game."""
    try:
        return bool(next(iter(Reader(path))))
    except FileError:
        return False
