"""The engine's benchmark. `make bench` runs every part, and `make bench ARGS=moves` just one."""

import os
import platform
import subprocess
import sys
from pathlib import Path
from statistics import median

from random_play import ENGINES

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


PARTS = {part.__name__: part for part in (moves,)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{PARTS[name].__doc__}", flush=True)
        PARTS[name]()
