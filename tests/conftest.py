import json
import os
import signal
import subprocess
import sys
from io import BytesIO, TextIOBase, TextIOWrapper
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from squares.cli.__main__ import main
from squares.cli.app import app

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# A run in the background inherits an ignored Ctrl-C, and would hand that on to its commands.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """Each test has an empty working folder, its own data folder and a plain terminal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("COLUMNS", "LINES", "FORCE_COLOR", "NO_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


def _for_python():
    return {name: value for name, value in os.environ.items() if name.startswith("PYTHON")}


_AT_THE_START = _for_python()


def _in_a_process(words, stdin, environment):
    env = os.environ | environment
    return subprocess.run(
        words, input=stdin, capture_output=True, encoding="utf-8", env=env, timeout=120
    )


class _Keyboard(TextIOBase):
    """A terminal at which someone types these lines, each when it is asked for."""

    def __init__(self, lines):
        self._lines = lines

    def isatty(self):
        return True

    def readline(self, size=-1):
        return next((f"{line}\n" for line in self._lines), "")


def _in_this_process(words, stdin, environment):
    """Runs `main` as a process of its own would, without the time that Python takes to start."""
    typed = TextIOWrapper(BytesIO(stdin.encode()), "utf-8") if isinstance(stdin, str) else None
    streams = {name: TextIOWrapper(BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    given = {
        "stdin": typed or _Keyboard(stdin),
        "argv": words,
        "unraisablehook": sys.unraisablehook,
    }
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as end:  # noqa: PT012
        for name, value in {**streams, **given}.items():
            patch.setattr(sys, name, value)
        for name, value in environment.items():
            patch.setenv(name, value)
        main()
    for stream in streams.values():
        stream.seek(0)
    shown = streams["stdout"].read(), streams["stderr"].read()
    return subprocess.CompletedProcess(words, end.value.code or 0, *shown)


@pytest.fixture
def squares():
    """Runs the command, and checks its exit status and that it shows no traceback.

    `stdin` is a text that comes through a pipe, or an iterator of lines that a person types.
    The command gets a process of its own only for `--jobs`, and for environment variables that
    Python reads as it starts.
    """

    def run(*arguments, stdin="", status=0, **environment):
        words = ["squares", *map(str, arguments)]
        at_the_start = environment.keys() - {"COLUMNS", "LINES", "FORCE_COLOR", "NO_COLOR"}
        if at_the_start or _for_python() != _AT_THE_START or "--jobs" in " ".join(words):
            done = _in_a_process(words, stdin, environment)
        else:
            done = _in_this_process(words, stdin, environment)
        assert done.returncode == status, done.stdout + done.stderr
        assert "--debug" in arguments or "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def events(squares):
    """Runs a command with --json on some lines of input, and gives the events."""

    def run(*arguments, lines=()):
        done = squares(*arguments, "--json", stdin="".join(f"{line}\n" for line in lines))
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture
def invoke():
    """As `squares`, but in this process, which is quicker. An error in the input is raised."""

    def run(*arguments, status=0):
        words = list(map(str, arguments))
        done = CliRunner().invoke(app, words, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    return run
