"""What stands of a round: its events, without those that were taken back.

An evening and a reader of its record feed the same events to this, and so tell the same story.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import TypeVar, cast

from squares.evening.events import (
    DrinkEvent,
    EndEvent,
    MoveEvent,
    RoundEvent,
    StartEvent,
    StoredEvent,
    TableFacts,
)

T = TypeVar("T")


class RoundLog:
    def __init__(self, start: StartEvent) -> None:
        self.start = start
        self.events: list[RoundEvent] = []
        """What followed the start."""
        self.totals = start["totals"]
        self.table: TableFacts = start
        """The table after the latest event."""
        self.end: EndEvent | None = None
        """None while the round is unfinished."""

    @property
    def moves(self) -> list[MoveEvent]:
        return [e for e in self.events if e["event"] == "turn" or e["event"] == "decision"]

    @property
    def booked_after_the_end(self) -> list[DrinkEvent]:
        since = takewhile(lambda event: event["next"] is None, reversed(self.events))
        return [event for event in since if event["event"] == "drink"]

    def last(self, count: int) -> list[RoundEvent]:
        """The events that an undo of so many moves takes back."""
        first = start_of_last(count, self.events, _can_be_undone)
        return list(filter(_can_be_undone, self.events[first:]))

    def add(self, event: StoredEvent) -> None:
        match event["event"]:
            case "end":
                self.end = event
            case "undo":
                first = start_of_last(len(event["undone"]), self.events, _can_be_undone)
                self.events[first:] = [e for e in self.events[first:] if not _can_be_undone(e)]
            case "fix":
                self.events = event["replayed"][1:]
                self.start = next(
                    (e for e in event["replayed"] if e["event"] == "start"), self.start
                )
            case "back":
                self.events += _carried_back(self.events[-1] if self.events else self.start, event)
            case "turn" | "decision" | "use" | "drink" | "stop":
                self.events.append(event)
            case "join" | "leave" | "sober" | "limit":
                self.events.append(event)
        if "totals" in event:
            self._count(event)

    def _count(self, table: TableFacts) -> None:
        self.table = table
        if table["next"] or not self.end:
            self.totals, self.end = table["totals"], None
        else:
            # Who joins once a round is over has no part in it.
            totals = table["totals"].items()
            self.totals = {name: sips for name, sips in totals if sips or name in self.totals}


def start_of_last(count: int, items: Sequence[T], counts: Callable[[T], bool]) -> int:
    """The index from which on so many of the items count, found from the end."""
    first = len(items)
    while count and first:
        first -= 1
        count -= counts(items[first])
    return first


def _can_be_undone(event: RoundEvent) -> bool:
    return event["event"] not in ("join", "leave", "sober", "limit")


def _carried_back(then: TableFacts, back: StartEvent) -> list[RoundEvent]:
    """What people changed about themselves in a round that is taken back, as earlier events."""
    were, are = then["players"], back["players"]
    changes: list[Mapping[str, object]] = [
        *({"event": "join", "player": name} for name in are if name not in were),
        *({"event": "leave", "player": name} for name in were if name not in are),
        *(
            {"event": "sober", "player": name, "on": name in back["sober"]}
            for name in are
            if (name in back["sober"]) != (name in then["sober"])
        ),
        *(
            {"event": "limit", "player": name, "limit": back["limits"].get(name)}
            for name in are
            if back["limits"].get(name) != then["limits"].get(name)
        ),
    ]
    return [cast(RoundEvent, {**back, **change}) for change in changes]
