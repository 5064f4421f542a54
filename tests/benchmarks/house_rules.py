"""What house rules cost. These are the parts `house_rules` and `runs` of `make bench`."""

import itertools
import random
import time
from collections import Counter
from statistics import median
from unittest import mock

import yaml
from printing import heading, row

from squares.core import Game, load_rules
from squares.variants.house_rules.running import Runner
from squares.variants.house_rules.when import When

ROUNDS, GAMES = 5, 20
DECLARED = {"counters": {"glass": 0, "shields": {"each": True, "start": 1}}, "roles": ["dealer"]}
# Rules at every moment, that use every hook and ask every kind of question.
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
- {when: {question: suit, result: right}, then: {who: choice, sips: 3, split: yes}}
- {when: {left: 1, result: wrong}, then: {multiply: 2}}
- {when: {result: right}, then: {add: {glass: 1}}}
- {when: {result: wrong}, then: {cost: gap}}
- {when: {result: wrong, misses: 1}, then: {cost: 0}}
- {when: {count: {glass: {min: 5}}}, then: {sips: glass, set: {glass: 0}}}
- {when: {streak: 3}, then: {who: others, sips: 1}}
- {when: {result: wrong, streak: 3}, then: {say: "Poor {player}."}}
- {when: {value: {max: 4}}, then: {who: previous, sips: value}}
- {when: {group: {min: 12}}, then: {who: leader, sips: 1}}
- {when: {gap: 1}, then: {score: -1}}
- {when: {alike: 3}, then: {next: choice}}
- {when: {beside: {rank: [Q, K]}}, then: {who: next, sips: group}}
- {when: {result: wrong, count: {shields: 1}}, optional: yes, then: {cost: 0, add: {shields: -1}}}
- {when: {cell: [C1, C5]}, then: {role: dealer}}
- {when: {player: North, suit: hearts}, then: {say: Happy birthday}}
- {at: end, then: {who: loser, add: {shields: 1}}}
- {when: {any: [{rank: 7}, {suit: clubs}]}, then: {sips: 1}}
- {when: {not: {result: right, colour: black}}, then: {score: 1}}
- {at: start, then: {who: previous, role: dealer}}
- {at: turn, when: {is: dealer}, then: {who: next, role: dealer, turn: pass}}
""")


def rules_of(count):
    rules = [
        {"name": f"Rule {number}", **rule}
        for number, rule in zip(range(count), itertools.cycle(RULES))
    ]
    own = [{"house-rules": DECLARED | {"rules": rules}}] if rules else []
    return load_rules({"variants": ["squares", *own]})


def play(rules):
    """The same random games each time. Returns their moves, their turns and the seconds."""
    chance, moves, turns, start = random.Random(1), 0, 0, time.process_time()
    for seed in range(GAMES):
        game = Game(rules, ["North", "East", "South", "West"], seed=seed)
        while not game.over:
            game.play(chance.choice(game.moves))
            moves += 1
        turns += game.table.turns
    return moves, turns, time.process_time() - start


def house_rules():
    """Random play on the cross under 0, 30 and 300 house rules. A move is a guess or an answer."""
    files = {count: rules_of(count) for count in (0, 30, 300)}
    # The files take turns, so that a busy spell of the machine slows them all.
    rounds = [[play(rules) for rules in files.values()] for _ in range(ROUNDS)]
    heading("House rules", "Moves a turn", "Moves a second", "Turns a second")
    rates = {}
    for count, results in zip(files, zip(*rounds, strict=True), strict=True):
        moves, turns, seconds = map(median, zip(*results, strict=True))
        rates[count] = moves / seconds, turns / seconds
        row(count, f"{moves / turns:.2f}", *(f"{rate:,.0f}" for rate in rates[count]))
    move, turn = (some / many for some, many in zip(rates[30], rates[300], strict=True))
    print(f"\nTen times the rules: a move takes {move:.1f} times as long, and a turn {turn:.1f}.")


def runs():
    """How often a move runs the house rules, and tests the `when` of a rule of each kind."""
    kinds = ("guess", "turn", "counts_as", "ask")
    heading("Rules", "Runs", *(f"`{kind}`" for kind in kinds))
    tested = Counter()
    with mock.patch.object(When, "test", counting_into(tested, When.test)):
        files = {"`party`": load_rules("party"), 30: rules_of(30), 300: rules_of(300)}
    for name, rules in files.items():
        own = {id(rule.when): kind_of(rule) for rule in rules.variants[-1].options.rules}
        sizes, tests = Counter(own.values()), Counter()
        tested.clear()
        with mock.patch.object(Runner, "turn", autospec=True, side_effect=Runner.turn) as ran:
            moves, _, _ = play(rules)
        for when, count in tested.items():
            tests[own.get(when)] += count
        each = (f"{tests[kind] / sizes[kind] / moves:.2f}" if sizes[kind] else "" for kind in kinds)
        row(name, f"{ran.call_count / moves:.2f}", *each)


def kind_of(rule):
    return "ask" if rule.question else "counts_as" if rule.verdict else rule.at


def counting_into(calls, make_test):
    """A `When.test` whose tests count their calls, by the id of their `when`."""

    def test(when, scope):
        holds = make_test(when, scope)

        def counted(facts):
            calls[id(when)] += 1
            return holds(facts)

        return counted

    return test
