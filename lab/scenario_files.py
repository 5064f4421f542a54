"""Telling scenario files from other YAML. Every pytest run imports this, so it imports little."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_KEYS = re.compile(
    rb"""(?:^|[{,-])[^\w#\n]{0,40}(scenarios|board|moves|play|expect)["']? *:""", re.M
)
_INDENTS = re.compile(rb"^[ \t]*(?=[^\s#:][^\n#:]*:)", re.M)
_NOT_SOURCES = ("build", "dist", "node_modules", "site-packages")


def looks_like_scenarios(path: Path) -> bool:
    """Two of the format's keys are enough, so that `squares test` reports a file with a mistake."""
    keys = set(_KEYS.findall(_text(path)))
    return bool(keys & {b"moves", b"board"}) and len(keys - {b"expect"}) >= 2


def is_ours(path: Path, *, named: bool) -> bool:
    """The stricter test for pytest, which also runs in projects that know nothing of Squares.

    Other tools have `scenarios` too, so a file that nobody `named` must also have moves to play.
    """
    text = _text(path)
    if b"scenarios" not in text:
        return False
    keys = set(_KEYS.findall(text))
    if not named and not (b"play" in keys and keys & {b"moves", b"expect"}):
        return False
    top = min(map(len, _INDENTS.findall(text)), default=0)
    outermost = (line for line in text.split(b"\n") if len(line) - len(line.lstrip()) == top)
    return any(b"scenarios" in _KEYS.findall(line) for line in outermost)


def scenario_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SOURCES)
        yield from filter(looks_like_scenarios, (Path(parent, name) for name in sorted(names)))


def _text(path: Path) -> bytes:
    """As much of a YAML file as the engine would read, in any encoding. Else nothing."""
    try:
        if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(1_000_000).replace(b"\0", b"").replace(b"\r", b"\n").lower()
    except OSError:
        return b""
