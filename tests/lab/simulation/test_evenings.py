from statistics import mean

import pytest

from squares.core import AddTo, Begin, Counter, Fired, Penalty, Sips, Variant, hookimpl, load_rules
from squares.lab.simulation import Simulation


class Named(Variant):
    name, rule = "named", "Two named rules."

    def fitting(self, guess):
        return ["Kings"] * (guess.card.rank == "K") + ["Spade ace"] * (guess.card == "AS")

    @hookimpl
    def on_turn(self, turn):
        return map(Fired, self.fitting(turn.guess))

    @hookimpl
    def extra_sips(self, guess):
        return [Sips(guess.player, 3, "Kings")] if "Kings" in self.fitting(guess) else []

    @hookimpl
    def extra_score(self, turn):
        return [Sips(turn.player, -5, "Spade ace")] if turn.guess.card == "AS" else []


class MostWins(Variant):
    name, rule = "most-wins", "The highest score wins."

    @hookimpl
    def standings(self, standings):
        return [row._replace(sort_by=-row.score) for row in standings]


def test_the_start_moves_on_and_each_round_knows_the_evening_so_far():
    starts = []

    def watcher(position, chance):
        if not (table := position.table).turns:
            starts.append((table.round, position.player, sum(table.earlier.values())))
        return position.moves[0]

    [evening] = Simulation(load_rules(), 3, watcher, seed=1, rounds=4).results(1)
    [game] = Simulation(load_rules(), 3, lambda position, _: position.moves[0], seed=1).results(1)
    assert starts[:2] == [(1, "North", 0), (2, "East", game.sips)]
    assert [start[:2] for start in starts[2:]] == [(3, "South"), (4, "North")]
    assert (evening.turns, evening.seconds) == (48, 48 * 30)
    assert list(evening.sips_by_seat) == ["North", "East", "South"]


def test_the_limit_of_an_evening_holds_over_its_rounds_and_makes_no_winner():
    rules = load_rules({"variants": [{"limits": {"max_sips_per_player": 5}}]})
    for result in Simulation(rules, 2, "random", seed=1, rounds=3).results(3):
        assert result.sips_by_seat == {"North": 5, "East": 5}
        assert result.winners == (min(result.score_by_seat, key=result.score_by_seat.get),)


def test_an_evening_stops_at_a_round_that_is_unfinished():
    report = Simulation(load_rules(), seed=1, rounds=3, max_turns=5).report(2)
    assert (report.unfinished, report.turns.mean) == (2, 5)
    assert {wins.mean for wins in report.wins_by_seat.values()} == {0}


def test_the_rules_say_who_wins():
    rules = load_rules({"variants": ["most-wins"]}, plugins=[MostWins])
    for result in Simulation(rules, 3, "random", seed=1, rounds=2).results(3):
        assert {result.sips_by_seat[player] for player in result.winners} == {result.heaviest}


def test_minutes_and_the_heaviest_player_come_with_their_spread():
    simulation = Simulation(load_rules(), bots="random", seed=1, seconds_per_turn=45)
    report = simulation.report(20)
    heaviest = sorted(max(result.sips_by_seat.values()) for result in simulation.results(20))
    assert (report.minutes, set(report.minutes_spread)) == ((9, 9, 9), {9})
    assert report.heaviest.mean == mean(heaviest)
    assert report.heaviest_spread == tuple(heaviest[place] for place in (0, 1, 9, 18, 19))


def test_named_rules_are_counted_over_all_games_also_those_before_they_first_fire():
    simulation = Simulation(load_rules({"variants": ["named"]}, plugins=[Named]), seed=1)
    report, results = simulation.report(30), list(simulation.results(30))
    kings, ace = report.house_rules
    aces = [sum(result.score_by_seat.values()) != result.sips for result in results]
    assert not aces[0]
    assert (ace.name, ace.fires.mean, ace.sips.mean) == ("Spade ace", sum(aces) / 30, 0)
    assert ace.score.mean == pytest.approx(-5 * ace.fires.mean)
    assert kings.sips == report.sips_by_rule["named"]
    assert kings.sips == pytest.approx([3 * figure for figure in kings.fires])


def test_the_rule_file_says_who_plays_unless_told_otherwise():
    rules = load_rules({"players": ["South", "West"]})
    assert Simulation(rules).players == ("South", "West")
    assert Simulation(rules, 3).players == ("North", "East", "South")


class Pot(Variant):
    name, rule = (
        "pot",
        "West begins with a sip. Each turn fills a pot, which East drinks at the end.",
    )

    @hookimpl
    def counters(self):
        return [Counter("pot", keep=True)]

    @hookimpl
    def on_start(self):
        return [Begin("West"), Sips("West", 1, "Toast"), Fired("Toast")]

    @hookimpl
    def on_turn(self):
        return [AddTo("pot", 2), Penalty(0, "")]

    @hookimpl
    def on_end(self, table):
        return [Sips("East", table.counter("pot"), "Drink up"), Fired("Drink up")]


def test_an_evening_keeps_counters_and_counts_the_start_and_the_end_of_each_round():
    starters = []

    def watcher(position, chance):
        starters.extend([position.player] * (not position.table.turns))
        return position.moves[0]

    rules = load_rules({"variants": ["pot"]}, plugins=[Pot])
    [evening] = Simulation(rules, 4, watcher, seed=1, rounds=2).results(1)
    assert starters == ["West", "West"]
    assert evening.sips_by_seat == {"North": 0, "East": 24 + 48, "South": 0, "West": 2}
    assert sum(evening.sips_by_rule.values()) == evening.sips
    assert evening.house_rules == {("pot", "Toast"): (2, 2, 0), ("pot", "Drink up"): (2, 72, 0)}
    assert evening.worst_turn == (48, "East", 1, 24)
