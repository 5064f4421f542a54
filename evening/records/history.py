"""What records tell. Nothing is played again, so no variant is needed."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path

from squares.core import FileError
from squares.evening.events import StartEvent, StoredEvent
from squares.evening.log import RoundLog
from squares.evening.records.reading import Reader
from squares.evening.storage import Line


class Played(RoundLog):
    """One round of a record."""

    def __init__(self, path: Path, started: datetime, rules: Line, start: StartEvent) -> None:
        super().__init__(start)
        self.path, self.started = path, started
        self.rules = rules
        """The line that holds its rules in full."""


class History:
    """The rounds of a record, as far as its lines have been added."""

    def __init__(self, path: Path, header: Line) -> None:
        self.rounds: list[Played] = []
        self._path, self._next_rules = path, header
        self._started = datetime.fromisoformat(header["started"]).astimezone()

    def add(self, line: Line) -> None:
        rounds, do = self.rounds, line.get("do")
        if not rounds or do == "rules":
            self._next_rules = line
        for event in [] if rounds and do == "quit" else line["events"]:
            if event["event"] == "start":
                rules = rounds.pop().rules if rounds and do == "deal" else self._next_rules
                rounds.append(Played(self._path, self._started, rules, event))
                continue
            if event["event"] == "back":
                del rounds[max(1, len(rounds) - 1) :]
            rounds[-1].add(event)


def stored_events(reader: Reader) -> Iterator[StoredEvent]:
    """A record's events. A quit that was followed by a resume is left out."""
    held: list[StoredEvent] = []
    for line in reader:
        held = line["events"] if line.get("do") == "quit" else []
        if not held:
            yield from line["events"]
    yield from held


def rounds_of(path: Path) -> list[Played]:
    """The rounds of a record. There are none while its opening cards are being told."""
    reader = Reader(path)
    history = History(path, next(iter(reader)))
    for line in reader:
        history.add(line)
    return history.rounds


def latest_unfinished(
    paths: Iterable[Path], warn: Callable[[str], None], *, played: bool = False
) -> Path | None:
    """The first of these records that can go on. A damaged game counts, so that it is reported.

    With `played`, a record in which no move was made is passed over.
    """
    for path in paths:
        try:
            rounds = rounds_of(path)
        except FileError as error:
            if is_record(path):
                return path
            warn(f"Skipped: {error}")
            continue
        over = rounds and rounds[-1].end
        if not over and (not played or any(each.moves for each in rounds)):
            return path
    return None


def is_record(path: Path) -> bool:
    """Whether the first line of a file starts a game."""
    try:
        return bool(next(iter(Reader(path))))
    except FileError:
        return False
