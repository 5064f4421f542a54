"""Telling scenario files from other YAML. Every pytest run imports this, so it imports little."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_KEYS = re.compile(
    rb"""(?:^|[{,-])[^\w#\n]{0,40}(scenarios|board|moves|play)["']? *:""", re.I | re.M
)
_NOT_SOURCES = ("build", "dist", "node_modules", "site-packages")


def looks_like_scenarios(path: Path) -> bool:
    """Two of the format's keys are enough, so that a file with a mistake is reported."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        return False
    try:
        with path.open("rb") as file:
            start = file.read(65_536).replace(b"\0", b"").replace(b"\r", b"\n").lower()
    except OSError:
        return False
    return (b"moves" in start or b"board" in start) and len(set(_KEYS.findall(start))) >= 2


def scenario_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SOURCES)
        yield from filter(looks_like_scenarios, (Path(parent, name) for name in sorted(names)))
