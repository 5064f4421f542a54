import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from unittest import mock

import pytest

from squares.core import Choice, Decision, SquaresError, Variant, hookimpl, load_rules
from squares.lab.simulation import Simulation


@pytest.mark.parametrize(
    ("variant", "bot", "right", "sips"),
    [
        ("gassen", "random", 0.46, 41),
        ("gassen", "counter", 0.76, 25),
        ("squares", "random", 0.45, 83),
        ("squares", "counter", 0.75, 52),
        ("gas", "random", 0.46, 52),
        ("gas", "counter", 0.76, 23),
        ("pole", "random", 0.54, 38),
        ("pole", "counter", 0.84, 21),
    ],
)
def test_figures_agree_with_an_independent_implementation(variant, bot, right, sips):
    report = Simulation(load_rules({"variants": [variant]}), 4, bot, seed=1).report(500)
    assert report.correct_rate.mean == pytest.approx(right, abs=0.02)
    # The reference is good to about 5%, and the interval allows for so few games.
    assert report.sips.low <= sips * 1.05
    assert report.sips.high >= sips * 0.95


def test_a_report_adds_up():
    simulation = Simulation(load_rules("all"), 3, "random", seed=2)
    report, results = simulation.report(10), list(simulation.results(10))
    assert report.sips.mean == sum(result.sips for result in results) / 10
    for parts in (report.sips_by_seat, report.sips_by_rule):
        assert sum(part.mean for part in parts.values()) == pytest.approx(report.sips.mean)
    assert list(report.sips_by_rule) == ["gas", "pole", "limits"]
    assert report.sips_by_rule["limits"].mean < 0
    north, east, south = (seat.mean for seat in report.sips_by_seat.values())
    assert report.first_seat_extra.mean == pytest.approx(north - (east + south) / 2)
    assert (report.endings, report.unfinished) == ({"limit": 10}, 0)
    assert (report.games_by_turns, sum(report.games_by_sips.values())) == ({60: 10}, 10)
    assert report.worst_turn.sips == 10


def test_the_worst_turn_on_the_ring_is_the_last_card():
    worst = Simulation(load_rules(), bots="random", seed=1).report(20).worst_turn
    assert (worst.sips, worst.player, worst.turn) == (16, "West", 12)


def test_endless_games_are_unfinished_and_a_game_that_just_ends_is_not():
    endless = load_rules({"variants": ["removing-cards"]})
    report = Simulation(endless, bots="random", seed=1, max_turns=15).report(5)
    assert (report.unfinished, report.turns.mean) == (5, 15)
    assert Simulation(load_rules(), seed=1, max_turns=12).report(5).unfinished == 0


def test_a_turn_without_end_is_unfinished_too():
    class Nagging(Variant):
        name, rule = "nagging", "Are you sure?"

        @hookimpl
        def before_guess(self, turn):
            return [Decision("Sure?", [Choice("yes")], name=str(len(turn.answers)))]

    rules = load_rules({"variants": ["nagging"]}, plugins=[Nagging])
    assert Simulation(rules, bots="random", max_turns=1).report(1).unfinished == 1


def test_a_bot_of_ones_own_plays_its_seat():
    asked = set()

    def first_move(position, chance):
        asked.add(position.player)
        return position.moves[0]

    Simulation(load_rules(), ["East", "West"], ["counter", first_move]).report(1)
    assert asked == {"West"}


@pytest.mark.parametrize(
    ("arguments", "games", "message"),
    [
        ({"bots": lambda position, chance: "Z9"}, 1, 'the bot of North returned "Z9"'),
        ({"bots": ["counter"]}, 1, "1 bots for 4 players"),
        ({"players": 1}, 1, "at least two players"),
        ({"players": 10**12}, 1, "at most 100 players"),
        ({"rounds": 0}, 1, "rounds must be at least 1"),
        ({"max_turns": 0}, 1, "max_turns must be at least 1"),
        ({}, 0, "games must be at least 1"),
    ],
)
def test_bad_arguments_are_refused(arguments, games, message):
    with pytest.raises(SquaresError, match=message):
        Simulation(load_rules(), **arguments).report(games)


def test_a_seed_is_chosen_and_can_be_used_again():
    rules = load_rules()
    first = Simulation(rules)
    assert first.report(20) == Simulation(rules, seed=first.seed).report(20)
    assert Simulation(rules, seed=1).report(20) != Simulation(rules, seed=2).report(20)


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_gives_the_same_games_in_order(kind):
    simulation = Simulation(load_rules("house"), seed=5)
    with kind(2) as executor:
        assert list(simulation.results(40, executor)) == list(simulation.results(40))


def test_work_is_handed_out_only_as_results_are_taken():
    with ThreadPoolExecutor(1) as executor:
        results = Simulation(load_rules(), seed=1).results(10**12, executor)
        assert [result.game for result in islice(results, 3)] == [1, 2, 3]
        results.close()


# Dask sets PYTHONHASHSEED for good, after which every later test would run commands in a process.
@mock.patch.dict(os.environ)
def test_a_dask_executor_gives_the_same_report():
    from dask.distributed import Client

    simulation = Simulation(load_rules("house"), seed=5)
    with Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client:
        assert simulation.report(30, client.get_executor()) == simulation.report(30)
