"""The engine's benchmark. `make bench` runs every part, and `make bench ARGS=moves` just one."""

import os
import platform
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from bots import stacked, strength
from house_rules import house_rules
from random_play import OURS, PEERS

from evening import start_up
from squares.core import Game, load_rules
from squares.lab.bots import BOTS
from squares.lab.odds import odds

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASE = "4c4ef72"
PEER_PACKAGES = ["rlcard==1.2.0", "open_spiel==2.0.2"]
ROUNDS, SECONDS = 25, 0.2


def run(*command):
    if subprocess.run([*map(str, command)], cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def environment(name, version, packages):
    """The Python of an environment beside .venv. `packages` gives what to install in its folder."""
    folder = ROOT / f".venv-{name}"
    python, installed = folder / "bin" / "python", folder / version
    if not installed.exists():
        print(f"Installing the {name} in {folder.name}, once.", file=sys.stderr)
        run(sys.executable, "-m", "venv", "--clear", folder)
        run(python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *packages(folder))
        installed.touch()
    return python


def release_packages(folder):
    archive = folder / "release.tar.gz"
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT).returncode:
        sys.exit(f"The release is commit {RELEASE}, so this needs a clone with the whole history.")
    return [archive]


def peer_packages(_):
    # RLCard imports distutils, which only setuptools has since Python 3.12.
    return ["setuptools", *PEER_PACKAGES]


def rates_of(pythons):
    """The moves per second of each engine and game, in each round."""
    with ExitStack() as stack:
        processes = {
            (engine, game): stack.enter_context(
                subprocess.Popen(
                    [python, HERE / "random_play.py", game],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for (engine, game), python in pythons.items()
        }
        rates = {key: [] for key in processes}
        # The engines take short turns, so that a busy spell of the machine slows them all.
        for _ in range(1 + ROUNDS):
            for key, process in processes.items():
                print(SECONDS, file=process.stdin, flush=True)
                rates[key].append(float(process.stdout.readline()))
    # The first round warms up.
    return {key: found[1:] for key, found in rates.items()}


def moves():
    """Moves per second in random play, on one core."""
    release = environment("release", RELEASE, release_packages)
    peers = environment("peers", "+".join(PEER_PACKAGES), peer_packages)
    pythons = {}
    for game in OURS:
        pythons |= {("Squares, ", game): sys.executable, ("The release, ", game): release}
    rates = rates_of(pythons | {("", game): peers for game in PEERS})
    print(f"{'':32}{'median':>9}{'slowest':>9}{'fastest':>9}  Squares / this")
    for (engine, game), found in rates.items():
        ours = rates["Squares, ", game if game in OURS else "plain Gassen"]
        ratio = median(one / other for one, other in zip(ours, found, strict=True))
        figures = "".join(f"{pick(found):9,.0f}" for pick in (median, min, max))
        print(f"{engine + game:32}{figures}" + ("" if ours is found else f"  {ratio:.2f}"))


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


PARTS = {
    part.__name__: part
    for part in (moves, start_up, scaling, answers, house_rules, strength, stacked)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{PARTS[name].__doc__}", flush=True)
        PARTS[name]()
