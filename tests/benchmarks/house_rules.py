"""What house rules cost. It is a part of `make bench`, and `ARGS=house_rules` runs it alone."""

import itertools
import random
from statistics import median

import yaml
from random_play import moves_per_second, squares

ROUNDS = 5
# Every condition and every effect, so that no hook is left out.
RULES = yaml.safe_load("""
- {when: {rank: K}, then: {say: "{player} makes up a rule."}}
- {when: {rank: A}, then: {who: everyone, sips: 1}}
- {when: {rank: J}, then: {turn: reverse}}
- {when: {rank: 8}, then: {turn: skip}}
- {when: {rank: Q, suit: spades}, then: {counts_as: wrong}}
- {when: {tie: yes, said: inside}, then: {counts_as: right}}
- {when: {tie: yes, said: lower}, then: {cost: 0, redraw: yes, turn: again}}
- {when: {neighbours: 2, spread: 0}, then: {ask: higher-lower}}
- {when: {turn: 1}, then: {ask: colour}}
- {when: {question: suit, result: right}, then: {who: choice, sips: 5}}
- {when: {left: 1, result: wrong}, then: {multiply: 2}}
- {when: {result: wrong, colour: red, row: 1}, then: {multiply: 2}}
- {when: {result: wrong}, then: {cost: gap}}
- {when: {result: wrong, misses: 1}, then: {cost: 0}}
- {when: {total: {min: 20}}, then: {cost: 1}}
- {when: {streak: 3}, then: {who: others, sips: 1}}
- {when: {result: wrong, streak: 3}, then: {say: "Poor {player}."}}
- {when: {value: {max: 4}}, then: {who: previous, sips: value}}
- {when: {group: {min: 12}}, then: {who: leader, sips: 1}}
- {when: {gap: 1}, then: {score: -1}}
- {when: {gap: {min: 9}}, then: {score: gap}}
- {when: {beside: {rank: [Q, K]}}, then: {who: next, sips: group}}
- {when: {cell: [C1, C5]}, then: {sips: 1}}
- {when: {column: E, result: right}, then: {who: next, sips: 1}}
- {when: {player: North, suit: hearts}, then: {say: Happy birthday}}
- {when: {round: {min: 2}, result: wrong}, then: {sips: round}}
- {when: {any: [{rank: 7}, {suit: clubs}]}, then: {sips: 1}}
- {when: {not: {result: right, colour: black}}, then: {score: 1}}
- {when: {said: [hearts, diamonds]}, then: {who: others, score: 1}}
- {when: {spread: {min: 10}, result: wrong}, then: {sips: 2}}
""")


def under(count):
    rules = [
        {"name": f"Rule {number}", **rule}
        for number, rule in zip(range(count), itertools.cycle(RULES))
    ]
    return squares("squares", *([{"house-rules": {"rules": rules}}] if rules else []))


def house_rules():
    """Moves per second in random play on the cross, under 0, 30 and 300 house rules."""
    random.seed(1)
    games = {count: under(count) for count in (0, 30, 300)}
    # The files take turns, so that a busy spell of the machine slows them all.
    rounds = [[moves_per_second(play, 0.3) for play in games.values()] for _ in range(ROUNDS)]
    none, some, many = rates = [median(each) for each in zip(*rounds, strict=True)]
    for count, rate in zip(games, rates, strict=True):
        print(f"{count:4} rules: {rate:7,.0f} moves a second")
    print(f"30 rules against none: {some / none:.2f} times the speed")
    print(f"Ten times the rules: {some / many:.1f} times the time")
