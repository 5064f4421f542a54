"""What records say by themselves, with no variant loaded."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from squares.core import FileError
from squares.evening.records import Reader
from squares.evening.reporting import Event


class Played(NamedTuple):
    """One round of a record. `ending` is None while it is unfinished."""

    path: Path
    started: datetime
    round: int
    rules: str
    unit: str
    totals: dict[str, int]
    ending: str | None


def stored_events(reader: Reader) -> Iterator[Event]:
    """A record's events. A quit that was followed by a resume is left out."""
    held: list[Event] = []
    for line in reader:
        held = line["events"] if line.get("do") == "quit" else []
        if not held:
            yield from line["events"]
    yield from held


def rounds_of(path: Path) -> list[Played]:
    rounds: dict[int, Played] = {}
    for line in Reader(path):
        if not rounds:
            started = datetime.fromisoformat(line["started"]).astimezone()
        for event in line["events"]:
            if event["event"] == "start":
                number, rules = event["round"], event["rules"]
                played = Played(path, started, number, rules["name"], rules["unit"], {}, None)
            if event["event"] == "end":
                played = played._replace(
                    ending=None if line.get("do") == "quit" else event["reason"]
                )
            elif event["next"] or not played.ending:
                # Who joins once a round is over has no part in it.
                played = played._replace(totals=event["totals"], ending=None)
            rounds[number] = played
    return list(rounds.values())


def latest_unfinished(paths: Iterable[Path]) -> Path | None:
    """The first of these records that can go on. A damaged one counts, so that it is reported."""
    for path in paths:
        try:
            if rounds_of(path)[-1].ending is None:
                return path
        except FileError as error:
            if error.line is not None:
                return path
    return None
