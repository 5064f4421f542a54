"""A record file that survives a kill, a full disk, a second process and being replaced."""

import errno
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from itertools import accumulate, count
from pathlib import Path

from squares.core import FileError
from squares.evening.records.reading import Reader
from squares.evening.storage import Line

MAX_RULES = 4_000_000


class RecordFile:
    """Each line is on disk before `write` returns, and one process at a time holds the file.

    All lines are kept here too. So when the disk refuses, or the file is deleted or replaced,
    the next write makes the record whole again.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.saved = True
        """Whether every line is on disk."""
        self._lines: list[bytes] = []
        self._skipped = 0
        """What to add to a line's place in `_lines` to get its `n`."""
        self._file: FileIO | None = None
        self._written = 0, 0
        """How many of the lines the file holds, and their bytes. Anything after that is torn."""
        self._stamp: object = None
        self._closed = False

    def refuse_existing(self) -> None:
        if os.path.lexists(self.path):
            raise self._error("this exists already. Choose another name, or resume it.")

    def hold(self) -> list[str]:
        """Take an existing record, before it is read."""
        try:
            self._file = _locked(self.path, "r+")
        except BlockingIOError:
            raise self._error("another squares is playing this game. Stop it first.") from None
        except OSError as error:
            return self._failed(error)
        self._stamp = _stamp(self.path)
        return []

    def go_on_from(self, reader: Reader) -> None:
        """Further lines come after those that were read."""
        whole = (
            _read(self._file, reader.size) if self._file else self.path.read_bytes()[: reader.size]
        )
        # An editor may have dropped the last line ending.
        self._lines = [whole, b"" if whole.endswith(b"\n") else b"\n"]
        self._written, self._skipped = (1, len(whole)), reader.last - 1

    def write(self, line: Line) -> Sequence[str]:
        if self._closed:
            return ()
        number = {"n": len(self._lines) + self._skipped} if self._lines else {}
        text = json.dumps({**number, **line}, ensure_ascii=False, separators=(",", ":"))
        data = text.encode(errors="backslashreplace") + b"\n"
        if "rules" in line and len(data) > MAX_RULES:
            raise self._error("these rules take more than 4 MB, which is too much for a record.")
        if not self._lines:
            self.refuse_existing()
        self._lines.append(data)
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
        self._let_go()

    def _flush(self) -> list[str]:
        notices: list[str] = []
        if self._file is None or self._stamp != _stamp(self.path):
            self._file = self._open_afresh(notices)
        file, (lines, size) = self._file, self._written
        data = b"".join(self._lines[lines:])
        try:
            file.truncate(size)
            file.seek(size)
            while data:
                data = data[file.write(data) :]
            if len(self._lines) > 1:  # The first line holds no move, so it can wait for the next.
                os.fsync(file.fileno())
            self._written = len(self._lines), file.tell()
        finally:
            self._stamp = _stamp(self.path)
        return notices

    def _open_afresh(self, notices: list[str]) -> FileIO:
        """The file at the path. If it holds anything but the start of this record, it is kept."""
        self._let_go()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        whole = b"".join(self._lines)
        with suppress(FileNotFoundError):
            file = _locked(self.path, "r+")
            if whole.startswith(found := _read(file, len(whole) + 1)):
                sizes = [0, *accumulate(map(len, self._lines))]
                self._written = max(pair for pair in enumerate(sizes) if pair[1] <= len(found))
                return file
            file.close()
            names = (self.path.with_name(f"{self.path.name}.replaced-{n}") for n in count(1))
            aside = self.path.rename(next(name for name in names if not os.path.lexists(name)))
            notices.append(f"{self.path} was changed by something else. That version is {aside}.")
        self._written = 0, 0
        return _locked(self.path, "x+")

    def _let_go(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()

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


def _locked(path: Path, mode: str) -> FileIO:
    """Raises `BlockingIOError` if another process has the file. A lock dies with its process."""
    file = FileIO(path, mode)
    try:
        if sys.platform == "win32":
            import msvcrt

            # A Windows lock also bars reading, so it is set far beyond the last line.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        raise BlockingIOError(errno.EAGAIN, "another squares has it") from None
    except OSError:
        pass  # This file system has no locks.
    return file
