import pickle

import pytest
from rule_files import load, refusal

from squares.configs.loader import stored_rules
from squares.core import load_rules
from squares.core.plugins import Catalogue


@pytest.mark.parametrize(
    "written",
    [
        *("[North, East]", "North, East", '"North, East"', "North; East"),
        *("\n  - North\n  - East", "\n  North\n  East", "\n  \u2022 North\n  \u2022 East"),
    ],
)
def test_players_however_they_are_listed(written):
    assert load(f"players: {written}").players == ("North", "East")


def test_a_name_that_yaml_would_convert_stays_a_name():
    assert load("players: [No, 007, 12]").players == ("No", "007", "12")
    assert load("name: Nobody").players == ()


@pytest.mark.parametrize(
    ("written", "cause"),
    [("[North, north]", "given twice"), ("4", "takes their names"), ("x" * 41, "longer than 40")],
)
def test_players_who_cannot_be_seated(written, cause):
    error = refusal(f"name: x\nplayers: {written}")
    assert error.line == 2
    assert cause in error.cause


def test_both_forms_of_a_unit_reach_the_sentences_and_the_record():
    rules = load("unit: {one: foot, many: feet}\nvariants: pole")
    for each in (rules, load_rules(rules.data), pickle.loads(pickle.dumps(rules))):
        assert (each.unit, each.unit.of(1), each.unit.of(2)) == ("feet", "1 foot", "2 feet")
        assert "takes 1 foot," in " ".join(each.explain())


@pytest.mark.parametrize("unit", ["movies", "knives", "shoes", "feet", "kids movies", "bomen"])
def test_a_singular_that_is_not_sure_is_asked_for(unit):
    rules = load(f"name: x\nunit: {unit}")
    [warning] = rules.warnings
    assert (warning.line, rules.unit.one) == (2, unit)
    assert warning.cause.endswith(f'unit: {{one: ..., many: "{unit}"}}')


@pytest.mark.parametrize("unit", ["shots", "shot", "beer", "slokken bier", "\U0001f37a", "candles"])
def test_a_singular_that_is_sure_is_not(unit):
    assert load(f"unit: {unit}\n").warnings == ()


def test_a_new_game_has_at_most_100_players_and_a_record_any_number():
    players = [f"Player {number}" for number in range(101)]
    assert len(load(f"players: {players[:100]}").players) == 100
    error = refusal(f"name: x\nplayers: {players}")
    assert (error.line, error.cause) == (2, "a table has at most 100 players, and these are 101.")
    assert len(stored_rules({"players": players}, "record", Catalogue()).players) == 101


@pytest.mark.parametrize(
    ("written", "one", "many"),
    [
        *(("Sips", "Sip", "Sips"), ("Sip", "Sip", "Sips"), ("SIP", "SIP", "SIPS")),
        *(("SIPS", "SIP", "SIPS"), ("Glas", "Glas", "Glazen"), ("Points", "Point", "Points")),
    ],
)
def test_a_unit_has_the_same_forms_in_any_letter_case(written, one, many):
    rules = load(f"unit: {written}")
    assert (rules.unit.one, rules.unit, rules.warnings) == (one, many, ())
