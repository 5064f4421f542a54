"""Rules that work together: what cases/together.yaml does not say."""

import json
from pathlib import Path

import pytest
from variants.house_rules.tables import BOARD, DECLARES, PLAYERS, game_of, played

from squares.core import Counter, Game, Reverse, Sips, Variant, hookimpl, load_rules


class Other(Variant):
    name, rule = "other", "Each turn reverses play, and costs East 3 sips."

    @hookimpl
    def counters(self):
        return [Counter("owed", start=7)]

    @hookimpl
    def on_turn(self):
        return [Reverse(), Sips("East", 3, "the other variant")]


def beside_another(*rules, order=1):
    variants = ["other", {"house-rules": list(rules)}][::order]
    return Game(load_rules({"variants": variants}, plugins=[Other]), PLAYERS, board=BOARD)


@pytest.mark.parametrize(("turn", "following"), [("reverse", "East"), ("skip", "East")])
def test_another_variant_shares_the_direction(turn, following):
    assert beside_another({"then": {"turn": turn}}).play("B1 higher").position.player == following


@pytest.mark.parametrize("order", [1, -1])
def test_drink_rules_come_after_what_any_variant_charges(order):
    game = beside_another({"at": "drink", "then": {"multiply": 2}}, order=order)
    assert game.play("B1 higher").sips == {"East": 6}


def test_the_next_guesser_does_not_see_the_reverse_of_their_own_then():
    game = game_of("then: {turn: reverse, next: next-guesser}")
    assert (game.play("B1 higher").position.player, game.table.direction) == ("East", -1)


def test_the_next_guesser_is_nobody_if_nobody_else_is_in():
    game = game_of("then: [{who: others, out: yes}, {who: next-guesser, sips: 1}]")
    assert game.play("B1 higher").sips == {}


def test_a_formula_rounds_towards_zero():
    game = game_of("then: {score: {of: value, times: -1, divide: 2}, sips: {of: value, divide: 2}}")
    outcome = game.play("B1 higher")
    assert (outcome.scored, outcome.sips) == ({"North": -4}, {"North": 4})


def test_drink_rules_act_at_the_start_and_the_end():
    game = game_of(
        "at: start, then: {who: player, sips: 1}",
        "at: end, then: {who: next, sips: 2}",
        "at: drink, then: {multiply: 3}",
    )
    game.end("stopped")
    assert game.totals == {"North": 3, "East": 6, "South": 0}


def test_a_booking_that_changes_a_counter_in_mid_turn_does_not_change_what_is_shared_out():
    game = game_of(
        "then: {who: choice, sips: glass, split: yes}",
        "at: drink, then: {add: {glass: 5}}",
        declares=DECLARES,
    )
    played(game, "B1 higher, give East 1")
    game.book("North", 1)
    assert game.play("give South 1").sips == {"East": 1, "South": 1}
    assert game.table.counter("glass") == 2 + 3 * 5


def test_one_person_serves_every_then_of_an_any_time_rule():
    thens = "[{who: anyone, sips: 2}, {who: anyone, mate: yes, say: '{player} and {who}'}]"
    game = game_of(f"name: Pact, at: any time, then: {thens}")
    outcome = game.play("use Pact by South on East")
    assert (outcome.sips, outcome.says) == ({"East": 2}, ("South and East",))
    assert (game.table.mates_of("South"), game.player) == (("East",), "North")


def test_someone_who_is_out_can_use_an_any_time_rule():
    game = game_of("then: {out: yes}", "name: Haunt, at: any time, then: {who: next, sips: 1}")
    game.play("B1 higher")
    assert game.play("use Haunt by North").sips == {"East": 1}


# A file's own counter or role with the name of a word


def write(name, options, **heading):
    Path(name).write_text(json.dumps(heading | {"variants": [{"house-rules": options}]}))
    return name


def sips_of_a_miss(rules):
    return Game(rules, PLAYERS, board=BOARD).play("B1 lower").sips


@pytest.mark.parametrize("name", ["cost", "Owed"])
def test_a_counter_wins_in_its_own_file_and_in_one_that_extends_it(name):
    own = {"counters": {name: 7}, "rules": [{"then": {"who": "next", "sips": name}}]}
    more = [{"then": {"who": "previous", "sips": {"of": name, "plus": 1}}}]
    rules = load_rules(write("more.yaml", more, extends=write("own.yaml", own)))
    assert sips_of_a_miss(rules) == {"North": 2, "East": 7, "South": 8}


@pytest.mark.parametrize("name", ["mates", "next guesser"])
def test_a_role_wins_in_its_own_file(name):
    thens = [{"who": "previous", "role": name}, {"who": name, "sips": 1}]
    rules = load_rules(write("own.yaml", {"roles": [name], "rules": [{"then": thens}]}))
    assert sips_of_a_miss(rules) == {"North": 2, "South": 1}


def test_inherited_rules_keep_the_word_also_when_the_rules_are_stored():
    base = [{"then": [{"who": "next", "mate": True}, {"who": "mates", "sips": "cost"}]}]
    thens = [{"who": "previous", "role": "mates"}, {"who": "mates", "sips": "cost"}]
    own = {"counters": {"Cost": 7, "glass": 0}, "roles": ["mates"], "rules": [{"then": thens}]}
    rules = load_rules(write("own.yaml", own, extends=write("base.yaml", base)))
    for each in (rules, load_rules(json.loads(json.dumps(dict(rules.data))))):
        assert sips_of_a_miss(each) == {"North": 2, "East": 2, "South": 7}


def test_another_variants_counter_keeps_its_name():
    game = beside_another({"then": {"sips": "owed"}})
    assert game.play("B1 higher").sips == {"North": 7, "East": 3}
