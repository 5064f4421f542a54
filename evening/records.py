"""Record files: JSON Lines that survive a kill, a full disk and a second process."""

import codecs
import json
import os
import sys
from collections.abc import Iterator
from io import FileIO
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from squares.core import FileError

FORMAT = 1
MAX_LINE = 4_000_000

Line = dict[str, Any]


class Reader:
    """The lines of a record, checked one at a time. Reading never changes the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self.line = 0
        """The number of the line that was read last."""
        self.size = 0
        """How many bytes hold whole lines."""

    def error(self, cause: str) -> FileError:
        return FileError(str(self.path), self.line or None, cause)

    def __iter__(self) -> Iterator[Line]:
        count = 0
        for raw in self._raw_lines():
            self.line += 1
            if len(raw) > MAX_LINE:
                raise self.error("this line is longer than 4 MB, so it is no part of a record.")
            if raw.strip():
                try:
                    entry = json.loads(raw.removeprefix(codecs.BOM_UTF8).decode())
                except (ValueError, RecursionError) as error:
                    if count and not raw.endswith(b"\n"):
                        self.notices.append(str(self.error("dropped a last line that was torn.")))
                        return
                    what = "the record is damaged" if count else "this is not a game record"
                    raise self.error(f"{what}: the line is not JSON.") from error
                self._check(entry, count)
                count += 1
                yield entry
            self.size += len(raw)
        if not count:
            raise self.error("the file is empty, so it holds no game.")

    def _raw_lines(self) -> Iterator[bytes]:
        try:
            with self.path.open("rb") as file:
                yield from iter(lambda: file.readline(MAX_LINE + 1), b"")
        except OSError as error:
            raise self.error(f"{error.strerror}.") from error

    def _check(self, entry: Any, count: int) -> None:
        # These models take a while to define, and a new game has no use for them.
        from squares.evening.record_format import Entry, Header

        if not count:
            if not isinstance(entry, dict) or type(entry.get("format")) is not int:
                raise self.error("this is not a game record: it has no format version.")
            if entry["format"] > FORMAT:
                raise self.error(
                    f"this record has format {entry['format']}, from a newer Squares. "
                    f"This one reads format {FORMAT}. Upgrade Squares to open it."
                )
        try:
            (Entry if count else Header).model_validate(entry)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "the line"
            raise self.error(f"the record is damaged at {where}: {first['msg']}.") from error
        if count and entry["n"] != count:
            raise self.error("the record is damaged: a line before this one is lost or repeated.")


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError(str(path), None, "this exists already. Choose another name, or resume it.")


class Writer:
    """Appends lines, each on disk before `write` returns. One process at a time holds the file.

    When the disk refuses, `notices` gets a warning, and the lines wait for the next try.
    """

    def __init__(self, path: Path, notices: list[str], *, new: bool) -> None:
        self.path, self._notices = path, notices
        self._file: FileIO | None = None
        self._waiting: list[bytes] = []
        self._failing = False
        self.size = 0
        """Where the next line goes. Anything after it is a torn line."""
        try:
            if new:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._file = FileIO(path, "x+" if new else "r+")
        except OSError as error:
            if new:
                refuse_existing(path)
            self._warn(error)
            return
        if not _lock(self._file):
            self.close()
            raise FileError(str(path), None, "another squares is playing this game. Stop it first.")

    @property
    def saved(self) -> bool:
        """Whether every line is on disk."""
        return not self._failing

    def write(self, line: Line) -> None:
        if self._file is None:
            return
        text = json.dumps(line, ensure_ascii=False, separators=(",", ":"))
        self._waiting.append(text.encode(errors="backslashreplace") + b"\n")
        try:
            self._flush(self._file)
        except OSError as error:
            self._warn(error)
        else:
            if self._failing:
                self._notices.append(f"Saving works again, and {self.path} is complete.")
            self._failing = False

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _flush(self, file: FileIO) -> None:
        file.truncate(self.size)
        file.seek(max(self.size - 1, 0))
        # An editor may have dropped the last line ending.
        data = (b"" if file.read(1) in (b"", b"\n") else b"\n") + b"".join(self._waiting)
        while data:
            data = data[file.write(data) :]
        os.fsync(file.fileno())
        self.size, self._waiting = file.tell(), []

    def _warn(self, error: OSError) -> None:
        if not self._failing:
            self._notices.append(
                f"Warning: cannot save to {self.path} ({error.strerror}). The game goes on."
            )
        self._failing = True


def _lock(file: FileIO) -> bool:
    """False if another process has the file. The system lifts the lock when a process dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A Windows lock also bars reading, so it is set far beyond the last line.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a file system that has no locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
