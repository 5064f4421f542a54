import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """Each test has an empty working folder, its own data folder and a plain terminal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("COLUMNS", "LINES", "FORCE_COLOR", "NO_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def squares():
    """Runs the installed command, and checks its exit status and that it shows no traceback."""

    def run(*arguments, stdin="", status=0, **environment):
        done = subprocess.run(
            ["squares", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | environment,
            timeout=120,
        )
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
    from typer.testing import CliRunner

    from squares.cli.app import app_for

    def run(*arguments, status=0):
        words = list(map(str, arguments))
        done = CliRunner().invoke(app_for(words[0]), words, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    return run
