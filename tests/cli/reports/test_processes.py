import json
import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pexpect
import pytest

from squares.cli.reports import running
from squares.cli.reports.processes import check_jobs
from squares.core import SquaresError, load_rules
from squares.lab.simulation import Simulation


def games_written():
    return len(Path("games.csv").read_text().splitlines()[1:]) if Path("games.csv").exists() else 0


@pytest.mark.parametrize(("jobs", "presses"), [(1, 1), (2, 1), (2, 2000)])
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_process(jobs, presses):
    command = ["squares", "simulate", "--games=10000000", "--csv=games.csv", "--json"]
    with subprocess.Popen(
        [*command, f"--jobs={jobs}"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        while process.poll() is None and not games_written():
            time.sleep(0.05)
        for _ in range(presses):
            os.killpg(process.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.02)
                break
        out, err = process.communicate(timeout=60)
    data = json.loads(out)
    assert (process.returncode, err, data["interrupted"]) == (0, b"", True)
    assert data["games"] == games_written()
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_terminal_shows_progress(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    with pexpect.spawn("squares simulate --games 10000000", timeout=60) as terminal:
        assert terminal.expect([r" [1-9][\d,]* of 10,000,000 .*\d:\d\d.* left", pexpect.EOF]) == 0


def test_windows_has_a_limit_on_jobs():
    check_jobs(61, "win32")
    check_jobs(62, "linux")
    with pytest.raises(SquaresError, match="Write --jobs 61 or fewer"):
        check_jobs(62, "win32")


@pytest.mark.parametrize(
    ("seconds_alone", "jobs", "started"), [(0, None, [7]), (1000, None, []), (0, 2, [2])]
)
def test_a_long_run_moves_to_every_core_and_keeps_its_numbers(
    monkeypatch, seconds_alone, jobs, started
):
    pools = []
    monkeypatch.setattr(running, "SECONDS_ALONE", seconds_alone)
    monkeypatch.setattr(running, "every_core", lambda: 7)
    monkeypatch.setattr(running, "workers", lambda n: pools.append(n) or ThreadPoolExecutor(1))
    simulation = Simulation(load_rules(), seed=1)
    assert running.run([simulation], {}, 10, jobs).reports == [simulation.report(10)]
    assert pools == started
