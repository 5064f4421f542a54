import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from squares.cli.app import app
from squares.cli.flags import at_home


def test_a_tilde_is_the_home_folder_in_any_path(squares, tmp_path):
    Path("home").mkdir()
    Path("home/r.yaml").write_text("variants: gas")
    squares("play", "--json", "--rules=~/r.yaml", "--save=~/x.jsonl", HOME=str(tmp_path / "home"))
    assert sorted(map(str, Path().rglob("*"))) == ["home", "home/r.yaml", "home/x.jsonl"]
    assert [at_home(word) for word in ("~West", "a~/b")] == ["~West", "a~/b"]


FULL = "squares: No space left on device.\n"


@pytest.mark.parametrize(("to", "status", "told"), [(">&-", 0, ""), (">/dev/full", 2, FULL)])
@pytest.mark.parametrize("flags", ["--players North,East", "--json"])
def test_a_closed_or_full_stdout_gives_at_most_one_line(flags, to, status, told):
    command = f"squares play --no-save {flags} <&- {to}"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, told)


@pytest.mark.parametrize("flags", ["--players North,East", "--json"])
def test_a_pipe_that_nobody_reads_ends_the_game_quietly(flags):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = f"squares play --no-save {flags} <&-"
        done = subprocess.run(command, shell=True, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_the_line_protocol_is_utf_8_under_any_code_page():
    done = subprocess.run(
        [Path(sys.executable).with_name("squares"), "play", "--json"],
        input="join Süd 東\n".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert done.returncode == 0
    assert '"player": "S\\u00fcd \\u6771"' in done.stdout.decode()


def commands(command, *words):
    yield words
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, *words, name)


@pytest.mark.parametrize("words", list(commands(get_command(app))), ids=" ".join)
def test_help_shows_no_python_type_and_cuts_no_sentence_short(words):
    done = CliRunner().invoke(app, [*words, "--help"])
    shown = done.output
    assert (done.exit_code, "Usage:" in shown) == (0, True)
    assert re.findall(r"<\w+|\b(?:TEXT|INTEGER)\b|\\\[|stray|[a-z]\.\.\.$", shown, re.M) == []
