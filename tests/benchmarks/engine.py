"""The engine's benchmark. `make bench` runs every part, and `make bench ARGS=moves` just one."""

import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from house_rules import house_rules
from random_play import ENGINES

from squares.core import Game, load_rules
from squares.lab.bots import BOTS
from squares.lab.odds import odds

HERE = Path(__file__).resolve().parent
PEERS = HERE.parents[1] / ".venv-peers"
PEER_PACKAGES = ["rlcard==1.2.0", "open_spiel==2.0.2"]
ROUNDS = 5


def output(*command):
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE).stdout


def peers_python():
    python, installed = PEERS / "bin" / "python", PEERS / "+".join(PEER_PACKAGES)
    if not installed.exists():
        print(f"Installing the peers in {PEERS.name}, once.", file=sys.stderr)
        output(sys.executable, "-m", "venv", PEERS)
        # RLCard imports distutils, which only setuptools has since Python 3.12.
        output(python, "-m", "pip", "install", "--quiet", "setuptools", *PEER_PACKAGES)
        installed.touch()
    return python


def moves():
    """Moves per second in random play, on one core."""
    peers, rates = peers_python(), {engine: [] for engine in ENGINES}
    # The engines take turns, so that a busy spell of the machine slows them all.
    for _ in range(ROUNDS):
        for engine, found in rates.items():
            python = sys.executable if engine.startswith("Squares") else peers
            found.append(float(output(python, HERE / "random_play.py", engine, 1)))
    ours = median(rates["Squares, plain Gassen"])
    print(f"{'':30}{'median':>9}{'slowest':>9}{'fastest':>9}  plain Gassen / this")
    for engine, found in rates.items():
        figures = "".join(f"{pick(found):9,.0f}" for pick in (median, min, max))
        print(f"{engine:30}{figures}  {ours / median(found):.2f}")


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
    """squares simulate with four counters: the best of two runs."""
    runs = {(4_000, 1): [], (40_000, 1): [], (40_000, 2): []}
    for _ in range(2):
        for size, found in runs.items():
            found.append(simulate(*size))
    few, many, shared = best = [min(found) for found in runs.values()]
    for (games, jobs), (seconds, megabytes) in zip(runs, best, strict=True):
        print(f"{games:6,} games, --jobs {jobs}: {seconds:5.1f} s, {megabytes:.1f} MB")
    print(f"Two processes against one: {many[0] / shared[0]:.2f} times the speed")
    print(f"Ten times the games: {many[0] / few[0]:.1f} times the time", end=", ")
    print(f"{many[1] / few[1]:.2f} times the memory")


def answers():
    """Milliseconds for an answer, median and slowest, over the positions of three games."""
    askers = {
        "odds": lambda position, _: odds(position),
        "counter": BOTS["counter"],
        "planner": BOTS["planner"],
    }
    print(f"{'':10}{''.join(f'{name:>16}' for name in askers)}")
    for source in ("gassen", "squares", "all"):
        times = [milliseconds(source, ask) for ask in askers.values()]
        print(f"{source:10}{''.join(f'{median(each):9.1f}{max(each):7.1f}' for each in times)}")


def milliseconds(source, ask):
    found = []
    for seed in range(3):
        # Rules that were just loaded have nothing worked out yet, as at the start of an evening.
        game = Game(load_rules(source), ["North", "East", "South", "West"], seed=seed)
        chance = Random(seed)
        while not game.over:
            start = time.perf_counter()
            ask(game.position, chance)
            found.append(1000 * (time.perf_counter() - start))
            game.play(BOTS["counter"](game.position, chance))
    return found


PARTS = {part.__name__: part for part in (moves, scaling, answers, house_rules)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{PARTS[name].__doc__}", flush=True)
        PARTS[name]()
