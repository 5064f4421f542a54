"""`make bench` runs the parts that take a minute together, and `ARGS="answers peers"` any."""

import os
import platform
import subprocess
import sys
import time
from pathlib import Path

from bots import answers, standing_offer, strength
from house_rules import house_rules, runs
from moves import moves, peers
from printing import heading, row
from start_up import start_up


def simulate(games, jobs):
    """The seconds and the peak megabytes of the whole command, its start-up included."""
    squares = Path(sys.executable).with_name("squares")
    command = [squares, "simulate", "--seed=1", "--json", f"--games={games}", f"--jobs={jobs}"]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("squares simulate failed.")
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return time.perf_counter() - start, usage.ru_maxrss / megabyte


def scaling():
    """squares simulate with four counters, with more games and more processes."""
    heading("Games", "`--jobs`", "Seconds", "MB")
    for games, jobs in ((2_000, 1), (20_000, 1), (20_000, 2)):
        row(f"{games:,}", jobs, *(f"{figure:.1f}" for figure in simulate(games, jobs)))


USUAL = (moves, start_up, house_rules, runs, standing_offer)
PARTS = {part.__name__: part for part in (*USUAL, peers, scaling, answers, strength)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in [PARTS[name] for name in sys.argv[1:]] or USUAL:
        print(f"\n{part.__doc__}\n", flush=True)
        part()
