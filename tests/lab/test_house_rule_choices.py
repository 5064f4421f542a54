"""Odds and bots under house rules that ask: `use`, `decline`, `pick` and shared-out sips."""

from random import Random

import pytest

from squares.core import Card, Game, Sips, Told, Variant, hookimpl, imagine, load_rules
from squares.lab.bots import BOTS
from squares.lab.odds import hints, odds
from squares.lab.simulation import Simulation

PLAYERS = ["North", "East", "South", "West"]
SMALL = "7H ?? 2C\n?? . ??\nKD ?? AS"
HAS_SHIELD = {"count": {"shields": {"min": 1}}}
SHIELD = {
    "name": "Shield",
    "when": {"result": "wrong", **HAS_SHIELD},
    "optional": True,
    "then": {"cost": 0, "add": {"shields": -1}},
}
INSURANCE = {
    "name": "Insurance",
    "at": "turn",
    "when": HAS_SHIELD,
    "then": {"cost": 0, "add": {"shields": -1}},
}
SHARE = {"name": "Share", "then": {"who": "choice", "sips": 10, "split": True}}
PICK = {"name": "Pick", "then": {"next": "choice"}}
RACE = {"name": "Race", "then": {"who": "anyone", "sips": 2}}


def rules_of(*rules, size=3, more=(), plugins=(), keep=False):
    options = {
        "counters": {"shields": {"each": True, "start": 1, "keep": keep}},
        "rules": list(rules),
    }
    variants = [{"gassen": {"size": size}}, *more, {"house-rules": options}]
    return load_rules({"variants": variants}, plugins=plugins)


def position_of(*rules, **more):
    return Game(rules_of(*rules, **more), PLAYERS, board=SMALL).position


def least_sips(position):
    """North's sips by the end of this turn, with every way through its decisions tried."""
    after = (imagine(position, move, Told([])) for move in position.moves)
    return min(
        each.sips.get("North", 0) if each.position.table.turns else least_sips(each.position)
        for each in after
    )


@pytest.mark.parametrize("rules", [[SHARE], [PICK], [RACE], [RACE, PICK], [INSURANCE]])
def test_choices_that_cost_the_player_nothing_leave_the_odds_as_they_were(rules):
    assert odds(position_of(*rules)) == odds(position_of(PICK | {"then": {"say": "Hello."}}))


def test_a_miss_that_a_shield_pays_for_is_free():
    assert [each.expected_sips for each in odds(position_of(SHIELD))] == [0] * 8
    assert {each.expected_score for each in hints(position_of(SHIELD))} == {None}


def test_a_gift_that_comes_back_is_given_to_someone_else():
    class Echo(Variant):
        name, rule = "echo", "North drinks what East drinks."

        @hookimpl
        def follow_sips(self, bill):
            return [Sips("North", bill.sips.get("East", 0), "the echo")]

    share = SHARE | {"then": SHARE["then"] | {"sips": 2}}
    position = position_of(share, more=["echo"], plugins=[Echo])
    move, _, sips = odds(position)[0]
    turned = (imagine(position, move, Told([card])).position for card in position.table.unseen)
    assert sips == pytest.approx(sum(map(least_sips, turned)) / len(position.table.unseen))


def test_planner_shares_sips_out_to_its_nearest_rival():
    totals = {"North": 10, "East": 60, "South": 8, "West": 40}
    game = Game(rules_of(SHARE), PLAYERS, board=SMALL, totals=totals)
    game.play("C2 inside", dealer=Told([Card("9C")]))
    assert BOTS["planner"](game.position, Random(1)) == "give South 10"


@pytest.mark.parametrize(
    ("board", "answer"),
    [
        ("7H ?? ?? ?? KD\n?? . . . ??\n?? . . . ??\n?? . . . ??\n2C ?? ?? ?? AS", "decline"),
        ("7H ?? 9H 8H KD\n3D . . . 3S\n4D . . . 4S\n?? . . . ??\n2C ?? ?? ?? AS", "use Shield"),
    ],
)
def test_planner_keeps_a_shield_for_a_dear_miss_and_counter_does_not(board, answer):
    game = Game(rules_of(SHIELD, size=5), PLAYERS, board=board)
    game.play(game.moves[0], dealer=Told([Card("2H")]))
    assert {BOTS["planner"](game.position, Random(seed)) for seed in range(3)} == {answer}
    assert BOTS["counter"](game.position, Random(1)) == "use Shield"


@pytest.mark.parametrize(("keep", "answer"), [(False, "use Shield"), (True, "decline")])
def test_in_its_last_turn_planner_saves_a_shield_only_if_it_is_kept(keep, answer):
    board = "7H ?? ?? ?? KD\n?? . . . 3S\n?? . . . 4S\n?? . . . 5S\n2C 6S 7S 8S AS"
    game = Game(rules_of(SHIELD, size=5, keep=keep), [*PLAYERS, "Five", "Six"], board=board)
    game.play("B1 higher", dealer=Told([Card("2H")]))
    assert BOTS["planner"](game.position, Random(1)) == answer


def test_planner_spends_a_shield_on_a_cheap_miss_to_save_its_last_life():
    counters = {"shields": {"North": 1}, "lives": {"North": 1}}
    game = Game(load_rules("survival"), PLAYERS, seed=1, deck="7H 9S", counters=counters)
    game.play("B1 lower")
    assert {BOTS["planner"](game.position, Random(seed)) for seed in range(3)} == {"use Shield"}


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays_through_every_kind_of_choice_and_each_rule_is_counted(bot):
    toast = {"name": "Toast", "at": "start", "then": {"sips": 1}}
    rules = rules_of(toast, INSURANCE, SHIELD, SHARE, PICK)
    [game] = Simulation(rules, 3, [bot, "random", "random"], seed=1).results(1)
    assert game.ending == "complete"
    counted = {name: firing[:2] for (_, name), firing in game.house_rules.items()}
    assert (counted["Toast"], counted["Share"], counted["Pick"]) == ((1, 3), (4, 40), (4, 0))
