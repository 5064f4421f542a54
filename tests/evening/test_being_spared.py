"""Being sober or at a limit changes nothing but the drinking."""

import json
import re
from random import Random

import pytest
from variants.house_rules.random_rules import RandomRules

from squares.configs.loader import ready_names
from squares.core import load_rules
from squares.evening import DealCards, Drink, Evening, Limit, NextRound, Play, Sober, Stop

PLAYERS = ("North", "East", "South", "West")
MOVES_IN_A_ROUND = 30
UNCHANGED = ("event", "next", "moves", "scores", "board", "counters", "roles", "out", "winners")


def what_must_not_change(events):
    facts = [{key: event.get(key) for key in UNCHANGED} for event in events]
    rows = [row for e in events for row in (*e.get("standings", ()), *e.get("evening", ()))]
    return facts, [(row["place"], row["player"], row["score"]) for row in rows]


def sips_spared_in_two_rounds(rules, seed):
    """Plays one evening twice, and protects people at random in one of the two."""
    chance = Random(seed)
    usual, careful = (Evening(rules, PLAYERS, seed=seed) for _ in range(2))
    spared = 0

    def both(action):
        assert what_must_not_change(careful.do(action)) == what_must_not_change(usual.do(action))

    careful.do(Sober(chance.choice(PLAYERS)))
    careful.do(Limit(chance.choice(PLAYERS), chance.randint(0, 6)))
    for deal in (DealCards(), NextRound()):
        both(deal)
        for _ in range(MOVES_IN_A_ROUND):
            if usual.game.over:
                break
            name, roll = chance.choice(PLAYERS), chance.random()
            uses = [move for ability in usual.game.position.abilities for move in ability.moves]
            if roll < 0.1:
                careful.do(chance.choice([Sober(name), Sober(name, False), Limit(name, 5)]))
            elif roll < 0.2:
                both(Play(chance.choice(uses)) if uses else Drink(name, 3))
            else:
                both(Play(chance.choice(usual.game.moves)))
        if not usual.game.over:
            both(Stop())
        spared += sum(usual.game.totals.values()) - sum(careful.game.totals.values())
    return spared


@pytest.mark.parametrize("name", ready_names())
def test_under_a_ready_file(name):
    rules = load_rules(name)
    assert sum(sips_spared_in_two_rounds(rules, seed) for seed in range(4)) > 0


def random_rules_without_total(seed):
    text = json.dumps(RandomRules(Random(seed)).options())
    text = re.sub(r'("(?:has|most|least)": )"total"', r'\1"score"', text)
    options = json.loads(text.replace('"total"', '"place"'))
    return load_rules({"variants": [{"house-rules": options}]})


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_under_random_house_rules(first):
    seeds = range(first, first + 10)
    assert sum(sips_spared_in_two_rounds(random_rules_without_total(n), n) for n in seeds) > 0
