"""Odds, bots, reports and checks under direction, mates, `at: drink` and `at: any time`."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml
from lab.coverage.test_in_games import findings

from squares.core import Card, Game, Told, imagine, load_rules
from squares.lab.bots import BOTS
from squares.lab.conformance.companions import Roundabout
from squares.lab.coverage import in_games
from squares.lab.odds import odds
from squares.lab.simulation import Simulation, forecast

PLAYERS = ["North", "East", "South", "West"]
SMALL = "7H ?? 2C\n?? . ??\nKD ?? AS"
MATE = "{name: Mate, then: {who: {seat: 2}, mate: yes}}"
ALONG = "{name: Along, at: drink, then: {who: mates, sips: owed}}"
THUMB = "{name: Thumb, at: any time, then: {who: choice, sips: 1}}"


def file_with(*rules, counters=""):
    declared = f"counters: {{{counters}}}, " if counters else ""
    return f"variants: [gassen: 3, house-rules: {{{declared}rules: [{', '.join(rules)}]}}]"


def rules_with(*rules):
    return load_rules(yaml.safe_load(file_with(*rules)))


def test_odds_are_what_playing_every_card_gives_under_drink_rules_and_a_reverse():
    rules = rules_with(
        "{name: Turn, when: {colour: red}, then: {turn: reverse}}",
        "{name: Pass on, when: {result: right}, then: {who: next-guesser, sips: 3}}",
        "{name: Birthday, at: drink, when: {player: North}, then: {divide: 2}}",
        "{name: Echo, at: drink, when: {player: West}, then: {who: next, sips: owed}}",
        THUMB,
    )
    position = Game(rules, PLAYERS, board=SMALL).position
    found = odds(position)
    assert sorted(each.move for each in found) == sorted(position.moves)
    for move, _, sips in found:
        played = [imagine(position, move, Told([card])) for card in position.table.unseen]
        assert sips == pytest.approx(sum(e.sips.get("North", 0) for e in played) / len(played))


def with_a_gift_that_east_hands_back():
    back = "{name: Back, at: drink, when: {player: East}, then: {who: previous, sips: owed}}"
    gift = "{name: Gift, when: {result: right}, then: {who: choice, sips: 4}}"
    return Game(rules_with(gift, back), PLAYERS, board=SMALL)


def test_the_odds_give_no_sips_to_someone_who_hands_them_back():
    plain = Game(rules_with(THUMB), PLAYERS, board=SMALL).position
    assert odds(with_a_gift_that_east_hands_back().position) == odds(plain)


@pytest.mark.parametrize("bot", ["counter", "planner"])
def test_a_bot_gives_no_sips_to_someone_who_hands_them_back(bot):
    game = with_a_gift_that_east_hands_back()
    game.play("C2 inside", dealer=Told([Card("9C")]))
    assert "give East" not in {BOTS[bot](game.position, Random(seed)) for seed in range(6)}


def test_each_rule_has_its_share_of_a_miss_and_the_shares_add_up():
    rules = rules_with(
        "{name: Double, when: {result: wrong}, then: {multiply: 2}}",
        "{name: Triple, when: {result: wrong}, then: {multiply: 3}}",
        "{name: Halve, at: drink, then: {divide: 2}}",
    )
    report = Simulation(rules, bots="random", seed=1).report(5)
    usual = report.sips_by_rule["basic"].mean
    shares = {rule.name: rule.sips.mean / usual for rule in report.house_rules}
    assert shares == pytest.approx({"Double": 1, "Triple": 4, "Halve": -3})
    assert report.sips.mean == pytest.approx(3 * usual)


def test_a_free_miss_shows_what_it_saves():
    free = rules_with("{name: Free, when: {result: wrong}, then: {cost: 0}}")
    [rule] = Simulation(free, bots="random", seed=1).report(5).house_rules
    plain = Simulation(rules_with(THUMB), bots="random", seed=1).report(5)
    assert rule.sips.mean == -plain.sips.mean < 0


def test_reports_say_that_bots_use_no_any_time_rule_and_do_not_call_it_dead(squares, monkeypatch):
    Path("r.yaml").write_text(file_with(THUMB))
    flags = "simulate", "--rules=r.yaml", "--games=2"
    shown = squares(*flags).stdout
    assert 'This leaves out "Thumb"' in shown
    assert "Never fired" not in shown
    data = json.loads(squares(*flags, "--json").stdout)
    assert data["left_out"] == [{"variant": "house-rules", "name": "Thumb"}]
    assert data["house_rules"] == data["never_fired"] == []
    monkeypatch.setattr("squares.lab.simulation.sentences.FORECAST_GAMES", 2)
    assert 'This leaves out "Thumb"' in forecast(load_rules("r.yaml"))


@pytest.mark.parametrize(
    "text",
    [
        file_with(THUMB),
        file_with(MATE, ALONG),
        file_with(
            "{name: Five, when: {rank: 5}, then: {set: {thumbs: 1}}}",
            "{name: Thumb, at: any time, when: {count: {thumbs: 1}}, then: {who: anyone, sips: 1}}",
            counters="thumbs: {each: yes, show: no}",
        ),
        file_with(
            "{name: Charge, at: any time, then: {add: {charge: 1}}}",
            "{name: Bang, when: {count: {charge: {min: 2}}}, then: {sips: 1}}",
            counters="charge: {show: no}",
        ),
        file_with(
            "{name: Present, at: start, then: {set: {new: 0}}}",
            "{name: Latecomer, then: {who: {has: new}, sips: 3, next: them, set: {new: 0}}}",
            counters="new: {each: yes, start: 1, show: no}",
        ),
    ],
    ids=["any time", "mates", "earned", "charged", "latecomer"],
)
def test_rules_check_reaches_what_only_people_do(text):
    assert findings(text) == [[], []]


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ("when: {turn: 1, left: 1}, then: {sips: 1}", "It never fitted"),
        ("then: {sips: 0}", "It fitted, but"),
    ],
)
def test_an_any_time_rule_that_does_nothing_is_still_found(rule, why, monkeypatch):
    monkeypatch.setattr(in_games, "MOST_GAMES", in_games.FEWEST_GAMES)
    warnings, _ = findings(file_with(f"{{name: Idle, at: any time, {rule}}}"))
    assert [why in each for each in warnings if "made no difference" in each] == [True]


def test_a_report_leaves_out_a_variants_ability_and_a_rule_that_never_comes_on_offer():
    never = "{name: Never, at: any time, when: {turn: 1, left: 1}, then: {sips: 1}}"
    data = yaml.safe_load(file_with(never))
    data["variants"].append("roundabout")
    report = Simulation(load_rules(data, plugins=[Roundabout]), seed=1).report(1)
    assert report.left_out == [("house-rules", "Never"), ("roundabout", "Nudge")]
    assert report.never_fired == []
