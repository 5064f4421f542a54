"""The bots' parts of `make bench`: `ARGS=strength` and `ARGS=stacked`."""

import time
from random import Random
from statistics import median

from squares.core import Game, load_rules
from squares.lab.bots import BOTS
from squares.lab.odds import odds
from squares.lab.simulation import Simulation
from squares.lab.simulation.estimates import Tally

PLAYERS = ["North", "East", "South", "West"]
DEALS = 50
DECISIVE = {
    "stake": {"variants": ["stake"]},
    "keep-guessing": {"variants": ["keep-guessing"]},
    "party": "party",
}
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
    {"limits": {"max_turns": 30, "max_sips_per_turn": 20}},
]


def strength():
    """One planner against three counters. It plays each deal from each of the four seats."""
    print(f"{'':15}{'its place':>10}{'theirs':>8}{'places ahead':>24}{'its wins':>10}{'theirs':>8}")
    for name, source in DECISIVE.items():
        rules, tallies = load_rules(source), [Tally() for _ in range(5)]
        tables = [["planner" if p == seat else "counter" for p in PLAYERS] for seat in PLAYERS]
        runs = [Simulation(rules, PLAYERS, bots, seed=1).results(DEALS) for bots in tables]
        # The four games of a deal are one sample, so that the luck of the seat drops out.
        for results in zip(*runs, strict=True):
            seated = list(zip(PLAYERS, results, strict=True))
            place = sum(result.place_by_seat[seat] for seat, result in seated)
            places = sum(sum(result.place_by_seat.values()) for result in results) - place
            won = sum(seat in result.winners for seat, result in seated)
            wins = sum(len(result.winners) for result in results) - won
            counts = (place, 4), (places, 12), (places - 3 * place, 12), (won, 4), (wins, 12)
            for tally, count in zip(tallies, counts, strict=True):
                tally.add(*count)
        place, places, ahead, won, wins = (tally.estimate() for tally in tallies)
        lead = "{:.2f} ({:.2f} to {:.2f})".format(*ahead)
        print(f"{name:15}{place.mean:10.2f}{places.mean:8.2f}{lead:>24}", end="")
        print(f"{won.mean:10.0%}{wins.mean:8.0%}", flush=True)


def stacked():
    """Milliseconds of processor time for an answer under twelve variants, over 30 turns."""
    print(f"{'':10}{'answers':>9}{'median':>9}{'slowest':>9}")
    for name, ask in {"odds": lambda position, _: odds(position), **BOTS}.items():
        # Rules that were just loaded have nothing worked out yet, as at the start of an evening.
        game, chance, times = Game(load_rules({"variants": TWELVE}), PLAYERS, seed=1), Random(1), []
        while not game.over:
            start = time.process_time()
            answer = ask(game.position, chance)
            if answer:
                times.append(1000 * (time.process_time() - start))
            game.play(answer if name in BOTS else BOTS["random"](game.position, chance))
        print(f"{name:10}{len(times):9}{median(times):9.0f}{max(times):9.0f}", flush=True)
