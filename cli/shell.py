"""Doing what a shell may have left undone."""

import re
from pathlib import Path


def at_home(word: str) -> str:
    """`~/x` and `--save=~/x`, with the home folder written out."""
    return re.sub(r"^(--[a-z-]+=|)~(?=[/\\])", lambda found: f"{found[1]}{Path.home()}", word)
