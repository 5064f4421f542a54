"""Getting a line from whoever types, and finding a card at its end."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from squares.core import Card, SquaresError

_MAX_LINE = 4096


def read_line() -> str:
    """A line of stdin. Of an endless one only the start is kept."""
    line = rest = sys.stdin.readline(_MAX_LINE)
    if not line:
        raise EOFError
    while len(rest) == _MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_MAX_LINE)
    return line.lstrip("\ufeff").strip()


def edited_line(prompt: str) -> str:
    """A line from a terminal, with arrow keys. The prompt comes back after Ctrl-Z and fg."""
    if sys.platform == "win32":
        return input(prompt).strip()
    typed: Callable[[], str] = str
    with suppress(ImportError):
        import readline

        typed = readline.get_line_buffer
    before = signal.signal(signal.SIGCONT, lambda *_: print(prompt + typed(), end="", flush=True))
    try:
        return input(prompt).strip()
    finally:
        signal.signal(signal.SIGCONT, before)


def split_card(line: str) -> tuple[str, list[Card]]:
    """`B1 higher 10 hearts` as a move and its card; a line with no card at its end as it is."""
    words = line.split()
    for length in (3, 2, 1):
        with suppress(SquaresError):
            return " ".join(words[:-length]), [Card.read(" ".join(words[-length:]))]
    return line, []
