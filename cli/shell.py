"""Doing what a shell may have left undone, and writing commands that it will take."""

import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path


def at_home(word: str) -> str:
    """`~/x` and `--save=~/x`, with the home folder written out."""
    return re.sub(r"^(--[a-z-]+=|)~(?=[/\\])", lambda found: f"{found[1]}{Path.home()}", word)


def command_line(words: Sequence[str], shell: str | None = None) -> str:
    """A command to paste into a shell: by default the one in use."""
    shell = shell or _shell_in_use()
    if shell not in ("cmd", "powershell", "pwsh"):
        return shlex.join(words)
    quoted = [
        word if re.fullmatch(r"[\w.:/\\-]+", word) else _quoted(word, shell) for word in words
    ]
    # PowerShell takes a quoted first word for text, unless told to call it.
    return ("& " if shell != "cmd" and quoted[0] != words[0] else "") + " ".join(quoted)


def _quoted(word: str, shell: str) -> str:
    if shell == "cmd":
        return f'"{word}"'
    return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", word) + "'"


def _shell_in_use() -> str:
    if sys.platform == "win32":
        import shellingham

        with suppress(OSError):
            return str(shellingham.detect_shell()[0])
        return "cmd"
    return "sh"
