import subprocess
from pathlib import Path

import pytest

from squares.evening.sentences import command_line

WORDS = [r"C:\Program Files\squares.exe", "resume", r"C:\Users\D'Arc $1\a.jsonl", r"C:\b.jsonl"]


@pytest.mark.parametrize(
    ("shell", "line"),
    [
        (
            "cmd",
            r""""C:\Program Files\squares.exe" resume "C:\Users\D'Arc $1\a.jsonl" C:\b.jsonl""",
        ),
        (
            "pwsh",
            r"& 'C:\Program Files\squares.exe' resume 'C:\Users\D''Arc $1\a.jsonl' C:\b.jsonl",
        ),
    ],
)
def test_a_command_is_quoted_for_a_windows_shell(shell, line):
    assert command_line(WORDS, shell) == line


def test_a_command_comes_through_this_shell_whole():
    line = command_line(["printf", "%s\\n", *WORDS])
    assert subprocess.check_output(line, shell=True, text=True).splitlines() == WORDS


def test_a_file_is_not_taken_for_a_flag():
    assert command_line(["resume", "--json", Path("-x.jsonl")], "sh") == "resume --json ./-x.jsonl"
