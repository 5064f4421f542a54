"""The Pythons that Squares is compared with, each in an environment beside .venv."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "185f991"
PEER_PACKAGES = ["rlcard==1.2.0", "open_spiel==2.0.2"]


def release_python():
    return _environment("release", RELEASE, _release_packages)


def peers_python():
    # RLCard imports distutils, which only setuptools has since Python 3.12.
    return _environment("peers", "+".join(PEER_PACKAGES), lambda _: ["setuptools", *PEER_PACKAGES])


def _environment(name, version, packages):
    """`packages` gives what to install, and may put files in the environment's folder."""
    folder = ROOT / f".venv-{name}"
    python, installed = folder / "bin" / "python", folder / version
    if not installed.exists():
        print(f"Installing the {name} in {folder.name}, once.", file=sys.stderr)
        _run(sys.executable, "-m", "venv", "--clear", folder)
        _run(python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *packages(folder))
        installed.touch()
    return python


def _release_packages(folder):
    archive = folder / "release.tar.gz"
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT).returncode:
        sys.exit(f"The release is commit {RELEASE}, so this needs a clone with the whole history.")
    return [archive]


def _run(*command):
    if subprocess.run([*map(str, command)], cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
