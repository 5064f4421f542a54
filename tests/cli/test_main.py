import signal
import subprocess
import sys

import pytest

START = """
import atexit, signal, sys
from squares.cli.__main__ import main

class Interrupt:
    def find_spec(self, name, *_):
        if name == "typer":
            signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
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
