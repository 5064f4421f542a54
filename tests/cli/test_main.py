import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

START = """
import atexit, signal, sys
from squares.cli.__main__ import main

class Interrupt:
    def find_spec(self, name, *_):
        if name == "typer":
            signal.raise_signal(signal.SIGINT)

sys.argv[1:] = ["--version"]
"""


@pytest.mark.parametrize(
    ("moment", "status"),
    [
        ("sys.meta_path.insert(0, Interrupt())", 128 + signal.SIGINT),
        ("atexit.register(signal.raise_signal, signal.SIGINT)", 0),
    ],
    ids=["starting", "leaving"],
)
def test_ctrl_c_before_or_after_the_command_shows_no_traceback(moment, status):
    program = f"{START}\n{moment}\nmain()"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize(("where", "said"), [("pipe", ""), ("/dev/full", "No space left")])
def test_output_that_nothing_takes_gives_one_line_or_none(where, said):
    if where == "pipe":
        reader, where = os.pipe()
        os.close(reader)
    elif not Path(where).exists():
        pytest.skip("this system has no device that is always full")
    with open(where, "w") as stdout:  # noqa: PTH123 (it may be a descriptor)
        done = subprocess.run(
            ["squares", "--version"],
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert done.returncode in (1, 2)
    assert said in done.stderr
    assert len(done.stderr.splitlines()) == bool(said)
