from random import Random

import pytest

from squares.core import Choice, Decision, Sips, Variant, hookimpl, load_rules
from squares.lab.simulation import (
    Estimate,
    Simulation,
    fairness,
    forecast,
    glance,
    length_and_weight,
    limits,
)
from squares.lab.simulation.estimates import Tally
from squares.lab.simulation.sentences import duration

PLAIN = load_rules()


def report(games, variants=(), **more):
    return Simulation(load_rules({"variants": ["gassen", *variants]}), seed=1, **more).report(games)


@pytest.fixture
def _little_work(monkeypatch):
    monkeypatch.setattr("squares.lab.simulation.sentences.FORECAST_SECONDS", 0.15)


def test_a_host_hears_how_long_how_heavy_and_which_seat_is_unfair():
    found = report(60)
    assert length_and_weight(found, PLAIN.unit) == (
        f"A game takes about 6 minutes and costs a player about {found.sips.mean / 4:.0f} sips, "
        f"but in one game of ten someone takes {found.heaviest_spread.p90} or more."
    )
    assert fairness(found, PLAIN.unit).startswith("The seats are unfair: West takes about ")


@pytest.mark.parametrize("games", [1, 3])
def test_a_few_games_claim_little(games):
    assert "of ten" not in length_and_weight(report(games), PLAIN.unit)
    assert fairness(report(games), PLAIN.unit).startswith("It takes more games")


def test_a_limit_does_not_make_a_seat_look_better():
    found = report(60, [{"limits": {"max_sips_per_player": {"West": 0}}}])
    assert fairness(found, PLAIN.unit).startswith("The seats are unfair: West scores about ")


def test_rules_that_cost_nothing_are_fair():
    found = report(10, [{"limits": {"max_sips_per_turn": 0}}], rounds=2)
    told = length_and_weight(found, PLAIN.unit, 2)
    assert told == "An evening of 2 rounds takes about 12 minutes, and costs no sips."
    assert fairness(found, PLAIN.unit) == "No seat is much worse off than another."


def test_seats_that_each_start_once_are_not_called_unfair():
    found = Simulation(load_rules("squares"), 5, seed=6, rounds=5).report(20)
    assert fairness(found, PLAIN.unit, 5).startswith("It takes more games")


@pytest.mark.parametrize("seats", [5, 12])
def test_equal_seats_are_called_unfair_less_than_one_time_in_twenty(seats):
    chance, base, alarms = Random(1), report(20), 0
    for _ in range(100):
        tallies = {str(seat): Tally() for seat in range(seats)}
        for tally in [*tallies.values()] * base.games:
            tally.add(int(chance.random() * 40))
        means = {seat: tally.estimate() for seat, tally in tallies.items()}
        found = base._replace(sips_by_seat=means, score_by_seat=means)
        alarms += fairness(found, PLAIN.unit).startswith("The seats are unfair")
    assert alarms < 5


def test_equal_scores_do_not_hide_unequal_sips():
    class Handicap(Variant):
        name, rule = "handicap", "What you drink does not count."

        @hookimpl
        def extra_score(self, bill):
            return [Sips(player, -sips, "the handicap") for player, sips in bill.sips.items()]

    found = Simulation(load_rules({"variants": ["handicap"]}, plugins=[Handicap]), seed=1).report(
        60
    )
    assert fairness(found, PLAIN.unit).startswith("The sips fall unevenly: West takes about ")


def test_a_sober_player_does_not_make_the_sips_uneven():
    even = dict.fromkeys(["North", "East", "South"], Estimate(9, 8.9, 9.1))
    found = report(10)._replace(score_by_seat=even, sips_by_seat=even | {"East": Estimate(0, 0, 0)})
    assert fairness(found, PLAIN.unit) == "No seat is much worse off than another."


def test_only_a_table_that_does_not_take_turns_to_start_is_told_to():
    found = report(60)
    assert fairness(found, PLAIN.unit).endswith(", so take turns to start.")
    assert "take turns" not in fairness(found, PLAIN.unit, rounds=2)


def test_a_host_hears_how_early_a_limit_is_reached_and_what_it_waives():
    def each_turn_costs_five(**limit):
        rules = [{"name": "Toll", "then": {"cost": 0, "sips": 5}}]
        return report(2, [{"limits": limit}, {"house-rules": {"rules": rules}}], rounds=2)

    # North owes 5 in turns 1, 5 and 9, so the limit first bites after four and a half minutes.
    found = each_turn_costs_five(max_sips_per_player=12, sober=["West"])
    assert found.minutes_to_limit.mean == 4.5
    assert limits(found, PLAIN.unit, 2) == (
        "In every evening someone reaches their limit, after about 4 minutes. "
        "Limits waive 60% of all sips."
    )
    assert limits(each_turn_costs_five(max_sips_per_turn=3), PLAIN.unit) == (
        "Limits waive 40% of all sips."
    )
    assert limits(each_turn_costs_five(sober=["West"]), PLAIN.unit) == ""


def test_durations_are_round():
    told = [duration(minutes) for minutes in (0.2, 1.4, 119, 170, 200)]
    assert told == ["1 minute", "1 minute", "119 minutes", "3 hours", "3.5 hours"]


@pytest.mark.usefixtures("_little_work")
def test_a_forecast_is_the_same_each_time():
    told = forecast(PLAIN, ["North", "East"])
    assert told.startswith("A game takes about 6 minutes and costs a player about 1")
    assert told == forecast(load_rules(), 2)


@pytest.mark.usefixtures("_little_work")
def test_a_forecast_ends_although_the_game_does_not():
    class Endless(Variant):
        name, rule = "endless", "You can only pass."

        @hookimpl
        def before_guess(self):
            return [Decision("Well?", [Choice("pass", ends_turn=True)])]

    class Nagging(Variant):
        name, rule = "nagging", "Are you sure?"

        @hookimpl
        def before_guess(self, turn):
            return [Decision("Sure?", [Choice("yes")], name=str(len(turn.answers)))]

    endless, nagging = (load_rules({"variants": [k.name]}, plugins=[k]) for k in (Endless, Nagging))
    assert forecast(endless, 4).startswith("A game can outlast 3 hours")
    assert forecast(nagging, 4).startswith("These rules take too long")


@pytest.mark.parametrize(
    ("variants", "line"),
    [
        ([{"limits": {"max_sips_per_player": 1}}], "About 6 minutes and 1 sip each."),
        ([{"limits": {"max_sips_per_turn": 0}}], "About 6 minutes, and no sips."),
    ],
)
def test_a_glance_is_one_short_line(variants, line):
    assert glance(load_rules({"variants": variants})) == line


def test_a_personal_limit_makes_the_rules_look_neither_lighter_nor_uneven():
    toll = {"house-rules": [{"name": "Toll", "then": {"cost": 0, "sips": 5}}]}
    found = report(10, [{"limits": {"max_sips_per_player": {"West": 3}}}, toll])
    assert (found.protected, found.sips_by_seat["West"].mean) == (["West"], 3)
    assert found.sips_by_rule["limits"].mean == -12
    assert length_and_weight(found, PLAIN.unit).endswith("costs a player about 15 sips.")
    assert fairness(found, PLAIN.unit) == "No seat is much worse off than another."
