import subprocess
import sys
from pathlib import Path
from random import Random
from textwrap import indent

import pytest
from samples import EXAMPLE_FILES, EXAMPLES, RING, ROOT

from squares.core import FileError, load_rules
from squares.evening import DealCards, Evening, Join, NextRound, Play, RecordFile, Undo
from squares.lab.scenarios import ScenarioFailedError, run_scenario
from squares.lab.scenarios.from_records import scenario_of
from squares.lab.scenarios.reading import read_scenarios

PATH = Path("case.yaml")


def write(move, top=""):
    """The move is on line 9."""
    board = indent(RING.strip("\n"), "  ")
    PATH.write_text(f"scenarios:\n  - board: |\n{board}\n    moves:\n      - {move}\n{top}")


def run(*plugins):
    scenarios = read_scenarios(PATH, plugins)
    for scenario in scenarios:
        run_scenario(scenario)
    return len(scenarios)


@pytest.mark.parametrize(
    ("expect", "row"),
    [
        ("correct: yes", "correct true false"),
        ("sips: {}", "sips {} {North: 2}"),
        ("totals: {North: 0}", "totals North 0 2"),
        ("totals: {West: 0}", "totals West 0 (not there)"),
        ("board: {B1: null}", "board B1 null 9S"),
        ("board: {B2: null}", "board B2 null ."),
        ("next: null", "next null East"),
        ("over: true", "over true false"),
        ("illegal: true", "illegal true false"),
        ("drawn: []", "drawn [] (not there)"),
    ],
)
def test_a_failure_shows_place_board_move_and_expected_beside_actual(expect, row):
    write(f"{{play: B1 lower, expect: {{{expect}}}}}")
    with pytest.raises(ScenarioFailedError) as raised:
        run()
    shown = " ".join(str(raised.value).split())
    assert shown.startswith("case.yaml:9: scenario 1 7H ?? ?? ?? KD")
    assert shown.endswith(f"move 1, by North: B1 lower expected actual {row}")


def test_a_move_that_is_refused_by_surprise_fails():
    write("{play: C1 lower, expect: {over: false}}")
    with pytest.raises(ScenarioFailedError, match="C1 is not open yet"):
        run()


@pytest.mark.parametrize(
    ("move", "top", "line", "cause"),
    [
        ("{play: B1 lower, expect: {corect: no}}", "", 9, 'Did you mean "correct"'),
        ("{play: B1 lower, expct: {}}", "", 9, 'Did you mean "expect"'),
        ("{play: B1 lower, expect: {card: nine}}", "", 9, "is not a card"),
        ("{play: B1 lower}", "", 2, "expects nothing"),
        ("{play: B1 lower, expect: {board: {}}}", "", 2, "expects nothing"),
        ("{expect: {over: no}}", "", 9, '"play" is missing'),
        ("{play: B1 lower, expect: {over: no}}", "rule: gas", 10, 'Did you mean "rules"'),
        ("{play: B1 lower, expect: {over: no}}", "rules: lost.yaml", 10, "no such file"),
        ("{play: B1 lower, expect: {over: no}}", "rules: squares", 2, "board differ at C2"),
    ],
)
def test_a_mistake_in_a_scenario_is_an_error_with_its_line(move, top, line, cause):
    write(move, top)
    with pytest.raises(FileError, match=cause) as raised:
        run()
    assert raised.value.line == line


def test_the_command_passes_fails_and_refuses_to_find_nothing(squares):
    assert "21 passed, 0 failed" in squares("test", ROOT / "tests/variants/cases").stdout
    Path("rules.yaml").write_text("variants: gas")
    assert "no scenario" in squares("test", ".", status=2).stderr
    write("{play: B1 lower, expect: {sips: {North: 2}}}", "rules: rules.yaml")
    assert "{North: 2}  {North: 9}" in squares("test", ".", status=1).stdout
    PATH.write_text(PATH.read_text().replace("scenarios", "scenario"))
    assert 'Did you mean "scenarios"' in squares("test", ".", status=2).stderr


def test_the_examples_pass_their_scenarios(squares):
    plugins = [word for path in EXAMPLE_FILES for word in ("--plugin", path)]
    assert " 0 failed" in squares("test", ROOT / "docs/examples", *plugins).stdout


def pytest_here():
    return subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)


def test_pytest_collects_scenarios_and_shows_the_same_failure():
    write("{play: B1 lower, expect: {correct: true}}")
    done = pytest_here()
    assert "1 failed" in done.stdout
    assert "move 1, by North: B1 lower" in done.stdout


def test_an_unrelated_pytest_run_does_not_load_the_engine():
    Path("load.yaml").write_text("scenarios:\n  - name: checkout\n    expect: 200\n")
    Path("test_other.py").write_text(
        "import sys\ndef test(): assert 'squares.core' not in sys.modules"
    )
    assert "1 passed in" in pytest_here().stdout


def recorded(variants, act):
    rules = load_rules({"variants": variants}, plugins=EXAMPLES.values())
    with Evening(rules, ["North", "no"], seed=4, storage=RecordFile("g.jsonl")) as evening:
        evening.do(DealCards())
        act(evening)
    PATH.write_text(scenario_of(Path("g.jsonl"), EXAMPLES.values()))


def play(evening, moves):
    chance = Random(1)
    for _ in range(moves):
        if not evening.game.over:
            evening.do(Play(chance.choice(evening.game.moves)))
        if chance.random() < 0.2:
            evening.do(Undo())


@pytest.mark.parametrize(
    "variants", ["squares, pole", "removing-cards, double-or-nothing", "vierkanten"]
)
def test_a_record_with_undo_becomes_a_scenario_that_passes(variants):
    recorded(variants, lambda evening: play(evening, 14))
    assert run(*EXAMPLES.values()) == 1


def two_rounds(evening):
    play(evening, 30)
    evening.do(NextRound())
    play(evening, 30)


def test_each_round_becomes_a_scenario():
    recorded("gas", two_rounds)
    assert run() == 2


@pytest.mark.parametrize(
    ("variants", "act", "cause"),
    [
        ("gas", lambda evening: evening.do(Join("West")), "West joins"),
        ("gas", lambda evening: None, "has no move"),
        ("removing-cards", lambda evening: play(evening, 100), "reshuffled"),
    ],
)
def test_what_a_scenario_cannot_express_is_refused(variants, act, cause):
    with pytest.raises(FileError, match=cause):
        recorded(variants, act)
