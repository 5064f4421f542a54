"""Reading from any terminal and writing to it, with users' text kept as text."""

import io
import locale
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

_MAX_LINE = 4096

_CONTROL = dict.fromkeys(
    [
        *range(10),
        *range(11, 32),
        *range(0x7F, 0xA0),
        *range(0x202A, 0x202F),
        *range(0x2066, 0x206A),
    ],
    "?",
)


def prepare_streams() -> None:
    """Replace closed streams by empty ones, and print characters that a stream lacks as "?"."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (open until the exit)
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def flush_stdout() -> None:
    """Drop output that cannot be written, or Python would try again at the exit and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def has_unicode(terminal: Console) -> bool:
    # Under LC_ALL=C Python writes UTF-8 all the same, so the locale is asked as well.
    encodings = [terminal.encoding, *([locale.getencoding()] if os.name == "posix" else [])]
    return all(encoding.lower().startswith("utf") for encoding in encodings)


def text(words: object, style: str = "") -> Text:
    """Words with no markup and no control character. All that users wrote goes through here."""
    return Text(str(words).translate(_CONTROL), style)


def say(words: object, style: str = "") -> None:
    """One line on stdout, which the terminal wraps."""
    console().print(text(words, style), soft_wrap=True)


def warn(words: object, style: str = "yellow") -> None:
    """One line on stderr."""
    console(stderr=True).print(text(words, style), soft_wrap=True)


def show_traceback(error: BaseException) -> None:
    """With --debug, where an error came from."""
    if "--debug" in sys.argv:
        traceback.print_exception(error)


def read_line() -> str:
    """A line of stdin. Only the start of a very long line is kept."""
    line = rest = sys.stdin.readline(_MAX_LINE)
    if not line:
        raise EOFError
    while len(rest) == _MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_MAX_LINE)
    return line.lstrip("\ufeff").strip()


def edited_line(prompt: str) -> str:
    """A line from a terminal, with arrow keys. The prompt comes back after Ctrl-Z and fg."""
    if sys.platform == "win32":
        return input(prompt)[:_MAX_LINE].strip()
    typed: Callable[[], str] = str
    with suppress(ImportError):
        import readline

        typed = readline.get_line_buffer
    before = signal.signal(signal.SIGCONT, lambda *_: print(prompt + typed(), end="", flush=True))
    try:
        return input(prompt)[:_MAX_LINE].strip()
    finally:
        signal.signal(signal.SIGCONT, before)
