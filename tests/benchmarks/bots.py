"""The bots' parts of `make bench`: `standing_offer`, `answers` and `strength`."""

import time
from pathlib import Path
from random import Random
from statistics import median

import yaml
from printing import heading, row

from squares.configs.loader import ready_rules
from squares.core import Game, load_rules
from squares.lab.bots import BOTS
from squares.lab.expectation import Expectation, scores
from squares.lab.odds import odds
from squares.lab.simulation import Simulation
from squares.lab.simulation.estimates import Tally
from squares.lab.work import Work

PLAYERS = ["North", "East", "South", "West"]
DEALS = {"stake": 80, "keep-guessing": 100, "party": 150}
THOUSANDTHS = 1000
HOUSE_RULES = [
    {"name": "Lucky seven", "when": {"rank": "7"}, "then": {"counts_as": "right"}},
    {"name": "Gift", "when": {"result": "right"}, "then": {"who": "choice", "sips": 2}},
    {"name": "Red", "when": {"colour": "red", "result": "wrong"}, "then": {"multiply": 2}},
    {"name": "Jack", "when": {"rank": "J"}, "then": {"turn": "reverse"}},
]
TWELVE = [
    "squares",
    "gas",
    "pole",
    "removing-cards",
    "ace-low",
    "keep-guessing",
    "call-same",
    "double-or-nothing",
    "stake",
    {"teams": {"teams": {"Red": ["North", "South"], "Blue": ["East", "West"]}}},
    {"house-rules": {"rules": HOUSE_RULES}},
    {"limits": {"max_turns": 12, "max_sips_per_turn": 20}},
]


def lead(amounts, seat):
    """How much less one seat has than the mean of the others."""
    return sum(amounts.get(player, 0) - amounts.get(seat, 0) for player in PLAYERS) / 3


def planner_game(rules, seat, deal):
    """The planner's lead in score, in score less the luck of the cards, and in places."""
    game, luck = Game(rules, PLAYERS, seed=deal), 0
    while not game.over:
        # Each move has its own chance, so that what the planner uses up changes no counter's gift.
        before = game.position
        chance = Random(f"{deal}/{before.table.turns}/{len(before.table.turn.answers)}")
        outcome = game.play(BOTS["planner" if game.player == seat else "counter"](before, chance))
        if outcome.guess:
            # What this card was worth beyond the mean of all: over many games that comes to 0.
            expectation = Expectation(Work(rules, seconds=10), scores)
            luck += lead(expectation.of(before, outcome.move, (outcome.guess.card,)), seat)
            luck -= lead(expectation.of(before, outcome.move), seat)
    ahead = lead(game.table.scores, seat)
    places = {each.player: each.place for each in game.result.standings}
    return ahead, ahead - luck, lead(places, seat)


def strength(deals=DEALS):
    """How far one planner ends ahead of three counters. It plays each deal from each seat."""
    heading("Rules", "Games", "Score", "Score, less luck", "Places")
    for name, count in deals.items():
        rules = load_rules(name if name in ready_rules() else {"variants": [name]})
        tallies = Tally(), Tally(), Tally()
        for deal in range(count):
            # The four games of a deal are one sample, so that the luck of the seat drops out.
            games = [planner_game(rules, seat, deal) for seat in PLAYERS]
            for tally, leads in zip(tallies, zip(*games, strict=True), strict=True):
                tally.add(round(THOUSANDTHS * sum(leads)), per=THOUSANDTHS * len(leads))
        figures = ("{:.2f} ({:.2f} to {:.2f})".format(*tally.estimate()) for tally in tallies)
        row(f"`{name}`", 4 * count, *figures)


def milliseconds(source, ask, seeds):
    """The processor time of each answer in some games."""
    found = []
    for seed in seeds:
        # Rules that were just loaded have nothing worked out yet, as at the start of an evening.
        game, chance = Game(load_rules(source), PLAYERS, seed=seed), Random(seed)
        while not game.over:
            start = time.process_time()
            if ask(game.position, chance):
                found.append(1000 * (time.process_time() - start))
            game.play(BOTS["counter"](game.position, chance))
    return found


def answers():
    """Milliseconds for an answer, median and slowest, over the positions of three games."""
    askers = {"odds": lambda position, _: odds(position)}
    askers |= {name: BOTS[name] for name in ("counter", "planner")}
    sources = {f"`{name}`": name for name in ("gassen", "party", "survival")}
    heading("Rules", *(f"`{name}`" for name in askers))
    for name, source in (sources | {"Twelve variants": {"variants": TWELVE}}).items():
        times = (milliseconds(source, ask, range(3)) for ask in askers.values())
        row(name, *(f"{median(each):.1f}, {max(each):.0f}" for each in times))


def milliseconds_a_game(rules, bot, games):
    results, start = Simulation(rules, bots=bot, seed=1).results(games), time.process_time()
    played = len(list(results))
    return 1000 * (time.process_time() - start) / played


def standing_offer():
    """Milliseconds a game under slow-to-simulate.yaml, with and without its first two rules."""
    data = yaml.safe_load(Path(__file__).with_name("slow-to-simulate.yaml").read_text())
    files = [load_rules(data)]
    del data["variants"][0]["house-rules"]["rules"][:2]
    files.append(load_rules(data))
    heading("Bot", "With them", "Without", "Ratio")
    for bot, games in (("tipsy", 30), ("counter", 3)):
        # The files take turns, so that a busy spell of the machine slows both.
        rounds = [[milliseconds_a_game(rules, bot, games) for rules in files] for _ in range(5)]
        slow, plain = map(median, zip(*rounds, strict=True))
        row(f"`{bot}`", f"{slow:.0f}", f"{plain:.0f}", f"{slow / plain:.1f}")
