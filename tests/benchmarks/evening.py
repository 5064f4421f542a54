"""Start-up, the cost of a late turn, and opening a long record: `make bench-evening`."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from squares.core import load_rules
from squares.evening import DealCards, Evening, Play, RecordFile, resume

IMPORTS = "import typer, rich.console, yaml, pluggy; from pydantic import BaseModel; print('ready')"
# Random guessing does not complete a board of this size.
ENDLESS = load_rules({"variants": [{"gassen": {"size": 7}}, "squares", "gas", "removing-cards"]})


def until(command, word, folder):
    """Seconds until a command prints a word. It runs, and keeps its records, in the folder."""
    start = time.perf_counter()
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        env=os.environ | {"XDG_DATA_HOME": folder},
    ) as process:
        next(line for line in process.stdout if word in line)
        seconds = time.perf_counter() - start
        process.communicate()
    return seconds


def start_up():
    """The time to the first table, against the time to import the libraries."""
    squares = Path(sys.executable).with_name("squares")
    play = [squares, "play", "--rules", "house", "--players", "North,East"]
    bare = [sys.executable, "-u", "-c", IMPORTS]
    with TemporaryDirectory() as folder:
        pairs = [
            (until(play, b"Type a move", folder), until(bare, b"ready", folder)) for _ in range(101)
        ]
    ours, theirs = (median(times) * 1e3 for times in zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    print(f"First table {ours:.0f} ms, imports {theirs:.0f} ms: {ratio:.2f}")


def played(moves, save=None):
    """Seconds that each move took."""
    chance, times = random.Random(moves), []
    with Evening(
        ENDLESS, ["North", "East", "South", "West"], storage=save and RecordFile(save)
    ) as evening:
        evening.do(DealCards())
        for _ in range(moves):
            move, start = chance.choice(evening.game.moves), time.perf_counter()
            evening.do(Play(move))
            times.append(time.perf_counter() - start)
    return times


def late_turns():
    games = [played(10_010) for _ in range(15)]
    early, late = (
        median(t for game in games for t in game[at - 10 : at + 10]) for at in (10, 10_000)
    )
    print(f"Turn 10 {early * 1e6:.0f} us, turn 10,000 {late * 1e6:.0f} us: {late / early:.2f}")


def opened(path):
    start = time.process_time()
    resume(path).storage.close()
    return time.process_time() - start


def long_records(folder):
    paths = [folder / f"{moves}.jsonl" for moves in (1_000, 10_000)]
    for path in paths:
        played(int(path.stem), path)
    rounds = [[opened(path) for path in paths] for _ in range(9)]
    short, long = (median(times) for times in zip(*rounds, strict=True))
    print(f"Resuming 1,000 moves {short:.2f} s, 10,000 moves {long:.2f} s: {long / short:.1f}")


if __name__ == "__main__":
    start_up()
    late_turns()
    with TemporaryDirectory() as name:
        long_records(Path(name))
