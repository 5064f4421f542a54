"""Variants and scenarios that were written against the release still pass."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from release.pinned import KEPT, plugin_flags

from squares.lab.conformance import check_variant

PACKAGES = KEPT / "packages"
SOURCES = [
    *sorted(PACKAGES.glob("*/squares_*.py")),
    *sorted(PACKAGES.glob("cookbook/squares_cookbook/[a-z]*.py")),
]


def test_the_scenarios_pass_with_plugin_files(squares):
    done = squares("test", PACKAGES, KEPT / "scenarios", *plugin_flags(SOURCES))
    assert re.search(r"\b45 passed", done.stdout)


def test_the_wrong_scenario_of_the_manual_fails(squares):
    assert "12" in squares("test", KEPT / "wrong-scenario.yaml", status=1).stdout


def test_their_own_tests_pass_when_they_are_installed():
    folders = [file.parent for file in sorted(PACKAGES.glob("*/pyproject.toml"))]
    for folder in folders:
        install(tomllib.loads((folder / "pyproject.toml").read_text())["project"])
    Path("pytest.ini").touch()
    command = [sys.executable, "-B", "-m", "pytest", "-q", "-c", "pytest.ini"]
    command += ["-p", "no:cacheprovider", f"--confcutdir={PACKAGES}", f"--rootdir={PACKAGES}"]
    # Their random games take long. The next test plays fewer.
    command += ["-k", "not conforms and not random_games"]
    done = subprocess.run(
        [*command, *(folder / "tests" for folder in folders)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [Path.cwd(), *folders]))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\b21 passed", done.stdout)


def install(project):
    """Write a package's name and entry points as pip would."""
    info = Path(f"{project['name'].replace('-', '_')}-0.dist-info")
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    points = project["entry-points"]["squares.variants"]
    lines = [f"{name} = {target}" for name, target in points.items()]
    (info / "entry_points.txt").write_text("\n".join(["[squares.variants]", *lines]))


@pytest.mark.parametrize("name", ["vierkanten", "sevens"])
def test_random_games_find_no_fault(name):
    checked = check_variant(name, options={}, plugins=SOURCES, games=1, seed=0)
    assert 0 < checked.rule_sets <= checked.games < checked.moves
