"""Writing a record: to a file that survives a kill, or to text for a front end with no disk."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from itertools import accumulate, count
from pathlib import Path

from squares.core import FileError
from squares.evening.records.reading import Reader
from squares.evening.storage import Line

MAX_RULES = 4_000_000
# A lock on Windows also bars reading, and `history` must be able to read a game in play.
LOCK_BESIDE = sys.platform == "win32"


class _NumberedLines:
    """The lines of a record as bytes, each with its number."""

    def __init__(self, source: str) -> None:
        self._source = source
        self.parts: list[bytes] = []
        """What was read, if anything, and then each new line."""
        self._skipped = 0
        """What to add to a line's index in `parts` to get its `n`."""

    def go_on_from(self, whole: bytes, last: int) -> None:
        """New lines come after these, of which the last has that `n`."""
        # An editor may have dropped the last line ending.
        self.parts = [whole, b"" if whole.endswith(b"\n") else b"\n"]
        self._skipped = last - 1

    def add(self, line: Line) -> bytes:
        number = {"n": len(self.parts) + self._skipped} if self.parts else {}
        text = json.dumps({**number, **line}, ensure_ascii=False, separators=(",", ":"))
        data = text.encode(errors="backslashreplace") + b"\n"
        if "rules" in line and len(data) > MAX_RULES:
            cause = "these rules take more than 4 MB, which is too much for a record."
            raise FileError(self._source, None, cause)
        self.parts.append(data)
        return data


class TextRecord:
    """`keep` gets each new line of `text` before its action is shown, and returns warnings."""

    def __init__(
        self,
        text: str | bytes = "",
        keep: Callable[[str], Sequence[str]] | None = None,
        name: str = "the record",
    ) -> None:
        self._data = text.encode(errors="backslashreplace") if isinstance(text, str) else text
        self._keep, self._name = keep, name
        self._lines = _NumberedLines(name)
        self._closed = False

    @property
    def text(self) -> str:
        """The whole record, as a file would hold it."""
        return (b"".join(self._lines.parts) or self._data).decode(errors="replace")

    def open(self) -> Reader:
        return Reader(self._name, b"".join(self._lines.parts) or self._data)

    def go_on_from(self, reader: Reader) -> None:
        whole = (b"".join(self._lines.parts) or self._data)[: reader.size]
        self._lines.go_on_from(whole, reader.last)
        self._closed = False

    def write(self, line: Line) -> Sequence[str]:
        if self._closed:
            return ()
        data = self._lines.add(line)
        return self._keep(data.decode()) if self._keep else ()

    def close(self) -> None:
        self._closed = True


class RecordFile:
    """Each line is on disk before `write` returns, and one process at a time holds the file.

    All lines are kept here too. So when the disk refuses, or the file is deleted or replaced,
    the next write makes the record whole again.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.saved = True
        """Whether every line is on disk."""
        self._lines = _NumberedLines(str(self.path))
        self._held = ExitStack()
        self._file: FileIO | None = None
        self._written = 0, 0
        """How many of the lines the file holds, and their bytes. Anything after that is torn."""
        self._stamp: object = None
        self._closed = False

    def refuse_existing(self) -> None:
        if os.path.lexists(self.path):
            raise self._error("this exists already. Choose another name, or resume it.")

    def open(self) -> Reader:
        """Take an existing record, before it is read."""
        reader = Reader(self.path)
        try:
            self._file = self._held.enter_context(_open_locked(self.path, "r+"))
            self._stamp = _stamp(self.path)
        except BlockingIOError:
            raise self._error("another squares is playing this game. Stop it first.") from None
        except OSError as error:
            reader.notices += self._failed(error)
        return reader

    def go_on_from(self, reader: Reader) -> None:
        """Further lines come after those that were read."""
        whole = (
            _read(self._file, reader.size) if self._file else self.path.read_bytes()[: reader.size]
        )
        self._lines.go_on_from(whole, reader.last)
        self._written = 1, len(whole)

    def write(self, line: Line) -> Sequence[str]:
        if self._closed:
            return ()
        if not self._lines.parts:
            self.refuse_existing()
        self._lines.add(line)
        try:
            notices = self._flush()
        except OSError as error:
            return self._failed(error)
        if not self.saved:
            notices.append(f"Saving works again, and {self.path} is complete.")
        self.saved = True
        return notices

    def close(self) -> None:
        self._closed = True
        self._release()

    def _flush(self) -> list[str]:
        notices: list[str] = []
        if self._file is None or self._stamp != _stamp(self.path):
            self._file = self._reopen(notices)
        file, (lines, size) = self._file, self._written
        data = b"".join(self._lines.parts[lines:])
        try:
            file.truncate(size)
            file.seek(size)
            while data:
                data = data[file.write(data) :]
            # The first line holds no move, so it can wait for the next.
            if len(self._lines.parts) > 1:
                os.fsync(file.fileno())
            self._written = len(self._lines.parts), file.tell()
        finally:
            self._stamp = _stamp(self.path)
        return notices

    def _reopen(self, notices: list[str]) -> FileIO:
        """The file at the path. If it holds anything but the start of this record, it is kept."""
        self._release()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        whole = b"".join(self._lines.parts)
        with suppress(FileNotFoundError):
            file = self._held.enter_context(_open_locked(self.path, "r+"))
            if whole.startswith(found := _read(file, len(whole) + 1)):
                sizes = [0, *accumulate(map(len, self._lines.parts))]
                self._written = max(pair for pair in enumerate(sizes) if pair[1] <= len(found))
                return file
            self._release()
            names = (self.path.with_name(f"{self.path.name}.replaced-{n}") for n in count(1))
            aside = self.path.rename(next(name for name in names if not os.path.lexists(name)))
            notices.append(f"{self.path} was changed by something else. That version is {aside}.")
        self._written = 0, 0
        return self._held.enter_context(_open_locked(self.path, "x+"))

    def _release(self) -> None:
        self._file = None
        self._held.close()

    def _failed(self, error: OSError) -> list[str]:
        first, self.saved = self.saved, False
        warning = f"Warning: cannot save to {self.path} ({error.strerror}). The game goes on."
        return [warning] if first else []

    def _error(self, cause: str) -> FileError:
        return FileError(str(self.path), None, cause)


def _stamp(path: Path) -> object:
    """This changes when anything writes, replaces or deletes the file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def _read(file: FileIO, most: int) -> bytes:
    file.seek(0)
    with open(file.fileno(), "rb", closefd=False) as buffered:
        return buffered.read(most)


@contextmanager
def _open_locked(path: Path, mode: str) -> Iterator[FileIO]:
    """Raises `BlockingIOError` if another process has the file. A lock dies with its process."""
    import portalocker  # It cannot be imported in a browser, where records are no files.

    with ExitStack() as files:
        file = files.enter_context(FileIO(path, mode))
        lock = files.enter_context(FileIO(f"{path}.lock", "a")) if LOCK_BESIDE else file
        try:
            portalocker.lock(lock, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.AlreadyLocked:
            raise BlockingIOError(errno.EAGAIN, "another squares has it") from None
        except portalocker.LockException:
            pass  # This file system has no locks.
        yield file
