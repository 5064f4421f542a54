"""Nobody who is spared is told to drink, under any ready file or recipe."""

import re
from random import Random

import pytest
from yaml import safe_load

from squares.configs.loader import ready_names
from squares.configs.recipes import recipes
from squares.core import load_rules
from squares.evening import DealCards, Drink, Evening, Limit, NextRound, Play, Sober, Stop
from squares.evening.sentences import sentences_of
from squares.web.news import News

PLAYERS = ["North", "East", "South", "West"]
RULES = {name: name for name in ready_names()} | {
    each.title: safe_load(each.yaml) for each in recipes()
}

URGES = re.compile(
    r"\b(drinks?|takes? (a|\d+) \w+|bottoms up|down it|raise a glass|everyone follows)\b", re.I
)
ANYONE = re.compile(r"\b(every(one|body)|whoever|anyone|all|together|the (first|last))\b", re.I)


def told_to_drink(text, mover):
    """Whom a person who hears this takes to be meant. Words that name nobody go to the mover."""
    told = set()
    for sentence in filter(URGES.search, re.split(r"(?<=[.!?]) ", text)):
        meant, _, excepted = sentence.partition(", except ")
        named = {name for name in PLAYERS if name in meant}
        if ANYONE.search(meant):
            named = {name for name in PLAYERS if name not in excepted}
        told |= named or {mover}
    return told


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Bottoms up!", {"North"}),
        ("South takes 1 sip.", {"South"}),
        ("East starts, and everyone follows round the table.", set(PLAYERS)),
        ("Hands up! The last one up drinks.", set(PLAYERS)),
        ("Everyone drinks 1, except West.", {"North", "East", "South"}),
        ("East pours. West stays sober.", set()),
    ],
)
def test_the_listener_of_the_next_test_understands(text, told):
    assert told_to_drink(text, "North") == told


def any_action(evening, chance):
    game = evening.game
    if game.over:
        return NextRound()
    if game.table.turns >= 20 and not game.table.turn.begun:
        return Stop()
    if chance.random() < 0.05:
        return Drink(chance.choice(PLAYERS), 1, "swearing")
    uses = [move for each in game.position.abilities for move in each.moves]
    return Play(chance.choice(uses if uses and chance.random() < 0.2 else game.moves))


def all_that_is_shown(evening, events, news):
    """On the terminal and on the page, with the questions that are open."""
    rules, said = evening.log[0]["rules"], news.said()
    sentences = [each for event in events for each in sentences_of(event, rules)]
    prompts = [each["prompt"] for each in evening.table_facts()["decisions"]]
    return [each.text for each in (*sentences, *said["news"], *said["stake"])], prompts


@pytest.mark.parametrize("name", RULES)
def test_nobody_who_is_spared_is_told_to_drink(name):
    evening, chance = Evening(load_rules(RULES[name]), PLAYERS, seed=1), Random(name)
    for action in (Sober("East"), Limit("South", 0), Sober("West")):
        evening.do(action)
    events, bills = evening.do(DealCards()), 0
    # These two files have many rules, and each needs its card to come up for a spared player.
    for _ in range(200 if name in ("kings", "party") else 40):
        movers = [event["player"] for event in evening.log if "player" in event]
        news = News(evening, events)
        sentences, prompts = all_that_is_shown(evening, events, news)
        for text in sentences:
            assert told_to_drink(text, movers[-1] if movers else "North") <= {"North"}, text
        for text in prompts:
            assert told_to_drink(text, evening.game.player) <= {"North"}, text
        assert not any(news.last_bill(seat) for seat in PLAYERS[1:])
        bills += any(event.get("spared") for event in events)
        events = evening.do(any_action(evening, chance))
    assert bills
