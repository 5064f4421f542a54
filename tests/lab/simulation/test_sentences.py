import pytest

from squares.core import Choice, Decision, Variant, hookimpl, load_rules
from squares.lab.simulation import Simulation, fairness, forecast, length_and_weight
from squares.lab.simulation.sentences import duration

PLAIN = load_rules()


def report(games, variants=(), **more):
    return Simulation(load_rules({"variants": ["gassen", *variants]}), seed=1, **more).report(games)


@pytest.fixture
def _little_work(monkeypatch):
    monkeypatch.setattr("squares.lab.simulation.forecasts.SECONDS", 0.15)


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
    found = report(3, [{"limits": {"max_sips_per_turn": 0}}], rounds=2)
    told = length_and_weight(found, PLAIN.unit, 2)
    assert told == "An evening of 2 rounds takes about 12 minutes, and costs no sips."
    assert fairness(found, PLAIN.unit) == "No seat is much worse off than another."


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
