from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml
from lab.remembering import Lives
from samples import EXAMPLES

from squares.core import FileError, SquaresError, load_rules
from squares.evening import (
    ChangeRules,
    DealCards,
    Drink,
    Evening,
    Join,
    Leave,
    Limit,
    NextRound,
    Play,
    Sober,
    Stop,
    TextRecord,
    Undo,
    UndoRound,
)
from squares.lab.conformance.companions import Roundabout
from squares.lab.scenarios import read_scenarios, run_scenario, scenario_of

PATH = Path("case.yaml")
TWICE = [
    {"house-rules": [{"when": {"result": "wrong"}, "then": {"redraw": True}}]},
    "removing-cards",
]
PLUGINS = {**EXAMPLES, "lives": Lives}


def run(*plugins):
    for scenario in (scenarios := read_scenarios(PATH, plugins)):
        run_scenario(scenario)
    return len(scenarios)


def plugins_in(variants):
    return [plugin for name, plugin in PLUGINS.items() if name in str(variants)]


def recorded(variants, act):
    record(load_rules({"variants": variants}, plugins=plugins_in(variants)), act)


def record(rules, act):
    text = TextRecord()
    with Evening(rules, ["North", "no"], seed=4, storage=text) as evening:
        evening.do(DealCards())
        act(evening)
    Path("g.jsonl").write_text(text.text)
    PATH.write_text(scenario_of(Path("g.jsonl"), rules.extras))


def play(evening, moves):
    chance = Random(1)
    for _ in range(moves):
        if not evening.game.over:
            evening.do(Play(chance.choice(evening.game.moves)))
        if chance.random() < 0.2:
            evening.do(Undo())


@pytest.mark.parametrize(
    "variants", ["squares, pole", "removing-cards, double-or-nothing", "vierkanten", TWICE]
)
def test_a_record_with_undo_becomes_a_scenario_that_passes(variants):
    recorded(variants, lambda evening: play(evening, 14))
    assert run(*plugins_in(variants)) == 1


def two_rounds(evening):
    play(evening, 30)
    evening.do(NextRound())
    while not evening.game.over:
        evening.do(Play(evening.game.moves[0]))


def test_each_round_becomes_a_scenario():
    recorded("gas", two_rounds)
    assert run() == 2


def undo_past_a_visit(evening):
    """The visit ends up in the middle of a turn."""
    while "double" not in evening.game.moves:
        evening.do(Play(evening.game.moves[0]))
    for action in (Play("double"), Join("West"), Leave("West"), Undo()):
        evening.do(action)


@pytest.mark.parametrize(
    ("variants", "act", "cause"),
    [
        ("double-or-nothing", undo_past_a_visit, "an undo goes back past"),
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


def test_a_stored_record_with_a_redraw_gives_a_scenario_that_passes_and_has_no_defaults():
    PATH.write_text(scenario_of(Path(__file__).with_name("redraw.jsonl")))
    assert run() == 1
    assert "null" not in PATH.read_text()
    assert "who: player" not in PATH.read_text()


def anything(seed):
    def act(evening):
        chance, people = Random(seed), ["North", "no", "South", "West"]
        evening.do(Play(evening.game.moves[0]))
        for _ in range(40):
            name, game = chance.choice(people), evening.game
            others = [Join(name), Join(name), Leave(name), Drink(name, 3), Undo(), Undo(), Stop()]
            others += [Sober(name, chance.random() < 0.7), UndoRound()]
            others += [Limit(name, chance.choice([None, 0, 4]))]
            others += [Play(move) for each in game.position.abilities for move in each.moves[:1]]
            usual = NextRound() if game.over else Play(chance.choice(game.moves))
            with suppress(SquaresError):
                evening.do(usual if chance.random() < 0.5 else chance.choice(others))

    return act


@pytest.fixture(scope="module")
def busy_rules():
    limits = {"max_sips_per_player": {"West": 5, "everyone else": 9}, "sober": ["South"]}
    variants = ["lives", "double-or-nothing", "roundabout", {"limits": limits}]
    return load_rules({"variants": variants}, plugins=[Lives, Roundabout])


@pytest.mark.parametrize("seed", range(40))
def test_any_evening_with_people_bookings_and_kept_counters_becomes_scenarios_that_pass(
    busy_rules, seed
):
    record(busy_rules, anything(seed))
    assert run(Lives, Roundabout) >= 1
