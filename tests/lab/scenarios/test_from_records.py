from pathlib import Path
from random import Random

import pytest
import yaml
from samples import EXAMPLES

from squares.core import FileError, load_rules
from squares.evening import (
    ChangeRules,
    DealCards,
    Evening,
    Join,
    NextRound,
    Play,
    RecordFile,
    Stop,
    Undo,
)
from squares.lab.scenarios import read_scenarios, run_scenario, scenario_of

PATH = Path("case.yaml")


def run(*plugins):
    for scenario in (scenarios := read_scenarios(PATH, plugins)):
        run_scenario(scenario)
    return len(scenarios)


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
    while not evening.game.over:
        evening.do(Play(evening.game.moves[0]))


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


def written():
    return yaml.safe_load(PATH.read_text())["scenarios"]


def test_a_later_round_starts_from_its_number_and_the_earlier_totals():
    late = {"house-rules": [{"when": {"round": 2}, "then": {"say": "Late"}}]}
    recorded(["gas", late, {"limits": {"max_sips_per_player": 5}}], two_rounds)
    assert run() == 2
    second = written()[1]
    assert (second["round"], second["earlier"]) == (2, {"North": 5, "no": 5})
    assert second["moves"][-1]["expect"].keys() >= {"says", "scores", "winners"}


def test_a_stop_a_latecomer_after_it_and_other_rules_are_carried():
    def act(evening):
        play(evening, 3)
        for action in (Stop(), Join("West"), ChangeRules(load_rules("squares")), NextRound()):
            evening.do(action)
        play(evening, 3)

    recorded("gas", act)
    assert run() == 2
    first, second = written()
    assert first["moves"][-1]["stop"]
    assert second["rules"]["name"] == "Squares"
