import subprocess
import sys
from pathlib import Path

import pytest
from lab.remembering import Lives

from squares.lab.scenario_files import is_ours

MOVES = "moves: [{play: B1 lower, expect: {result: wrong}}]"


def pytest_here():
    return subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)


def test_a_broken_scenario_or_file_fails_alone():
    Path("cases.yaml").write_text(
        f"scenarios:\n- {{stock: 7H 9S, {MOVES}}}\n- {{stock: 7H 2S, {MOVES}}}\n- moves: 3"
    )
    Path("torn.yaml").write_text(f"scenarios:\n- {{{MOVES}")
    Path("test_other.py").write_text("def test(): assert 1 + 1 == 2")
    shown = pytest_here().stdout
    assert "3 failed, 2 passed" in shown
    assert "move 1, by North: B1 lower" in shown
    assert 'cases.yaml:4: "moves" must be a list' in shown


def test_an_unrelated_pytest_run_does_not_load_the_engine():
    Path("load.yaml").write_text("scenarios:\n  - name: checkout\n    expect: 200\n")
    Path("chess.yaml").write_text("board: start\nmoves: [e4]\n")
    Path("test_other.py").write_text(
        "import sys\ndef test(): assert 'squares.core' not in sys.modules"
    )
    assert "1 passed in" in pytest_here().stdout


@pytest.mark.parametrize(
    ("text", "found", "named"),
    [
        (f"# Ours\nrules: gas\nscenarios:\n  - {MOVES}", True, True),
        (f"  Scenarios:\r\n    - {MOVES}", True, True),
        (f'{{\n "scenarios": [\n  {{{MOVES}}}]}}', True, True),
        (f"{{rules: gas, scenarios: [{{{MOVES}}}]}}", True, True),
        ("scenarios:\n  - board: nrf52\n    moves: [e4]", False, True),
        (f"board: start\n{MOVES}", False, False),
        (f"suite:\n  scenarios:\n    - {MOVES}", False, False),
        (f"# scenarios:\n{MOVES}", False, False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_which_files_pytest_collects_as_scenarios(text, found, named, encoding):
    (path := Path("some.yml")).write_bytes(text.encode(encoding))
    assert (is_ours(path, named=False), is_ours(path, named=True)) == (found, named)


def test_the_fixture_starts_as_a_scenario_does(squares_game):
    game = squares_game({"players": ["South", "West"]}, round=2, totals={"West": 3})
    assert (game.table.round, game.totals) == (2, {"South": 0, "West": 3})


def test_the_fixture_sets_counters(squares_game):
    game = squares_game({"variants": ["lives"]}, plugins=[Lives], counters={"lives": {"East": 1}})
    assert game.table.counters["lives"] == {"North": 2, "East": 1}
