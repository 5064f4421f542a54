"""How much less one bot drinks than three counters: `strategy.py RULES GAMES BOT...`.

The bot sits in each seat for a quarter of the games, and every bot gets the same seeds. Beside the
sips that were drunk stand the expected sips of the guesses that were made. Both have the same
mean, but the second leaves out the luck of the turned card, so its interval is much narrower.
"""

import sys
from collections import Counter

from squares.core import load_rules
from squares.lab.bots import BOTS
from squares.lab.expectation import Expectation
from squares.lab.odds import odds
from squares.lab.simulation import Simulation
from squares.lab.simulation.estimates import Tally
from squares.lab.work import Work

THOUSANDTHS = 1000


def cheapest(position, chance):
    return odds(position)[0].move


def savings(rules, bot, games):
    """For each game and measure: the sips saved against the counters, and the counters' sips."""
    expected = Counter()

    def watched(bot):
        def move(position, chance):
            chosen = bot(position, chance)
            sips = Expectation(Work(rules, seconds=1)).of(position, chosen)
            expected[position.player] += round(THOUSANDTHS * sips.get(position.player, 0))
            return chosen

        return move

    for seat in range(4):
        bots = [watched(bot if other == seat else BOTS["counter"]) for other in range(4)]
        simulation = Simulation(rules, bots=bots, seed=seat)
        for result in simulation.results(games // 4):
            game = {}
            for measure, sips in (("drunk", result.sips_by_seat), ("expected", expected)):
                own = sips[simulation.players[seat]]
                others = sum(sips.values()) - own
                game[measure] = others - 3 * own, others
            expected.clear()
            yield game


def show(name, games, baseline):
    line = f"{name:22}"
    for measure in ("drunk", "expected"):
        tally = Tally()
        for game, other in zip(games, baseline or games, strict=True):
            tally.add(*game[measure], less=other[measure] if baseline else None)
        line += "{:8.1%} ({:6.1%} to {:6.1%})".format(*tally.estimate())
    print(line, flush=True)


if __name__ == "__main__":
    source, count, *names = sys.argv[1:]
    rules, bots, played = load_rules(source), BOTS | {"cheapest": cheapest}, {}
    print(f"{'Less than a counter':22}{'sips drunk':>27}{'expected sips':>27}")
    for name in names:
        played[name] = list(savings(rules, bots[name], int(count)))
        show(name, played[name], None)
    for name in names[1:]:
        show(f"{name} - {names[0]}", played[name], played[names[0]])
