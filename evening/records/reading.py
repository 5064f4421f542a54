"""Reading a record, a line at a time."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import fields
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from squares.core import FileError
from squares.evening.actions import ACTIONS, Action, SeatChange, UnreadableActionError, action_from
from squares.evening.events import CardName, StartEvent, StoredEvent
from squares.evening.records.migrations import upgrade
from squares.evening.storage import FORMAT, WAIT, Line, Lobby, RulesInFull

MAX_LINE = 64_000_000


def _a_time(text: str) -> str:
    if not 1970 < datetime.fromisoformat(text).year < 3000:
        raise ValueError("no game was played at that time")
    return text


def _consistent(event: Any) -> Any:
    """Screens look a player up in one part of an event by their name in another."""
    totals = event.get("totals", {}).keys()
    if totals != event.get("scores", {}).keys() or not totals >= event.get("changed", {}).keys():
        raise ValueError("its totals and its scores are not of the same players")
    if "totals" in event and not (event["players"] and totals >= set(event["players"])):
        raise ValueError("its players are not among its totals")
    return event


class _Entry(BaseModel):
    """What every line after the first has. Any line may have further keys."""

    model_config = ConfigDict(strict=True, defer_build=True)

    n: int
    do: str
    cards: list[CardName] = []
    waiting: list[dict[str, Any]] = []
    pending: dict[str, Any] | None = None
    events: list[Annotated[StoredEvent, Field(discriminator="event"), AfterValidator(_consistent)]]


class _BeforePlay(Lobby):
    """A line up to the first deal. Its only event is `start`, once all opening cards are known."""

    cards: list[CardName]
    waiting: list[dict[str, Any]] = Field(default_factory=list)
    pending: dict[str, Any] | None = None
    events: list[Annotated[StartEvent, AfterValidator(_consistent)]] = Field(max_length=1)


class _Header(_BeforePlay):
    format: Literal[1]
    started: Annotated[str, AfterValidator(_a_time)]


def action_in(line: Line) -> Action:
    """The action in a line, which has other keys besides."""
    kind = ACTIONS.get(str(line.get("do")))
    keys = ["do", *(field.name for field in fields(kind))] if kind else ["do"]
    return action_from({key: line[key] for key in keys if key in line})


class Reader:
    """The lines of a record, checked one at a time. Reading never changes the file."""

    def __init__(self, path: str | Path, data: bytes | None = None) -> None:
        """With `data` no file is read, and `path` is only what errors call the record."""
        self.path, self.data = Path(path), data
        self.notices: list[str] = []
        self.line = 0
        """The number of the line that was read last."""
        self.size = 0
        """How many bytes hold whole lines."""
        self.last = 0
        """The `n` of the last of them."""

    def error(self, cause: str) -> FileError:
        return FileError(str(self.path), self.line or None, cause)

    def __iter__(self) -> Iterator[Line]:
        count = self.line = self.size = self.last = 0
        dealt = False
        for raw in self._raw_lines():
            self.line += 1
            if len(raw) > MAX_LINE:
                raise self.error("this line is longer than 64 MB, so it is no part of a record.")
            if raw.strip():
                try:
                    entry = json.loads(raw.removeprefix(codecs.BOM_UTF8).decode())
                except (ValueError, RecursionError) as error:
                    if count and not raw.endswith(b"\n"):
                        self.notices.append(str(self.error("dropped a last line that was torn.")))
                        return
                    what = "the record is damaged" if count else "this is not a game record"
                    raise self.error(f"{what}: the line is not JSON.") from error
                self._check(entry, count, dealt)
                count, dealt = count + 1, dealt or bool(entry["events"])
                yield entry
            self.size += len(raw)
        if not count:
            raise self.error("the file is empty, so it holds no game.")

    def _raw_lines(self) -> Iterator[bytes]:
        try:
            with self.path.open("rb") if self.data is None else BytesIO(self.data) as file:
                yield from iter(lambda: file.readline(MAX_LINE + 1), b"")
        except OSError as error:
            raise self.error(f"{error.strerror}.") from error

    def _check(self, entry: Any, count: int, dealt: bool) -> None:
        if not count:
            if not isinstance(entry, dict) or type(entry.get("format")) is not int:
                raise self.error("this is not a game record: it has no format version.")
            if entry["format"] > FORMAT:
                raise self.error(
                    f"this record has format {entry['format']}, from a newer Squares. "
                    f"This one reads format {FORMAT}. Upgrade Squares to open it."
                )
        upgrade(entry)
        try:
            _validate(entry, count, dealt)
        except UnreadableActionError as error:
            raise self.error(f"the record is damaged: {error}") from error
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "the line"
            raise self.error(f"the record is damaged at {where}: {first['msg']}.") from error
        if count:
            # A move that Ctrl-C cut off, before it was shown, may have used up a number.
            if entry["n"] - self.last not in ((1, 2) if entry["do"] == "quit" else (1,)):
                raise self.error(
                    "the record is damaged: a line before this one is lost or repeated."
                )
            self.last = entry["n"]


def _validate(line: Any, count: int, dealt: bool) -> None:
    (_Entry if count else _Header).model_validate(line)
    if count and not dealt:
        _BeforePlay.model_validate(line)
    elif count and line["do"] == "rules":
        RulesInFull.model_validate(line)
    elif count and line["do"] != WAIT:
        action_in(line)
    if dealt and (line["do"] == WAIT) == bool(line["events"]):
        raise UnreadableActionError("its events do not fit its action.")
    for change in line.get("waiting", ()):
        if not isinstance(action_in(change), SeatChange):
            raise UnreadableActionError("only a change of seats can wait for the end of a turn.")
    if line.get("pending"):
        action_in(line["pending"])
