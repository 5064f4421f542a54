"""Random rule sets play as the plain interpreter says, through two rounds, undo and resume."""

from collections import Counter
from random import Random

import pytest
from variants.house_rules.interpreter import Interpreter
from variants.house_rules.random_rules import COUNTERS, ROLE, RandomRules

from squares.core import load_rules
from squares.evening import (
    DealCards,
    Drink,
    Evening,
    NextRound,
    Play,
    Stop,
    TextRecord,
    Undo,
    resume,
)

MOST_TURNS = 12


class Session:
    """An evening with now and then an undo, a resume, or sips booked by hand in mid-turn."""

    def __init__(self, options, players, chance):
        board = {"custom-board": {"picture": "U D D U\nD D . D\nU D D U"}}
        rules = load_rules({"variants": [board, {"house-rules": options}]})
        self.chance, self.booked = chance, Counter()
        # The interpreter cannot run a drink rule in the middle of a turn.
        self.books = all(rule.get("at") != "drink" for rule in options["rules"])
        self.evening = Evening(rules, players, seed=chance.randrange(10**6), storage=TextRecord())
        self.evening.do(DealCards())

    @property
    def table(self):
        return self.evening.game.table

    def move(self, legal):
        if self.chance.random() < 0.1:
            self.evening.do(Play(self.chance.choice(self.evening.game.moves)))
            self.evening.do(Undo())
        if self.chance.random() < 0.02:
            self.evening = resume(TextRecord(self.evening.storage.text))
        assert self.evening.game.moves == tuple(legal)
        # Among so many guesses, a choice would else hardly ever be made.
        move = self.chance.choice(legal[-2:] if self.chance.random() < 0.4 else legal)
        self.event, *_ = self.evening.do(Play(move))
        if self.books and self.table.turn.begun and self.chance.random() < 0.3:
            player = self.chance.choice(self.table.players)
            self.evening.do(Drink(player, 3))
            self.booked[player] += 3
        return move, self.event.get("card") and next(
            card for card in self.table.setup.deck if card == self.event["card"]
        )


def between_turns(session, model):
    """Now and then someone uses an `any time` rule, or sips are booked."""
    chance, evening = session.chance, session.evening
    while True:
        uses, abilities = model.uses(session.table), evening.game.position.abilities
        assert [move for each in abilities for move in each.moves] == [*uses]
        if chance.random() < 0.15:
            model.booking(session.table, player := chance.choice(model.players), 3)
            event, *_ = evening.do(Drink(player, 3))
        elif uses and chance.random() < 0.5:
            model.use(*uses[move := chance.choice([*uses])])
            event, *_ = evening.do(Play(move))
        else:
            return
        assert event["sips"] == +model.sips
        assert_alike(session.table, model)


def assert_alike(table, model):
    players = model.players
    assert dict(table.totals) == {each: model.totals[each] for each in players}
    assert table.scores == {each: model.totals[each] + model.scored[each] for each in players}
    assert (list(table.out), table.direction) == (model.out, model.direction)
    assert sorted(map(sorted, table.mates)) == sorted(sorted(g) for g in model.mates if len(g) > 1)
    for name in (*COUNTERS, ROLE):
        found = [table.counter(name, each) for each in players]
        assert found == [model.count(name, each) for each in players], name


def says_of(settlement):
    return list(settlement.says) if settlement else []


def play_a_round(session, model):
    model.start(session.table)
    assert says_of(session.table.at_start) == model.says
    while not model.ending and model.turns < MOST_TURNS:
        assert_alike(session.table, model)
        between_turns(session, model)
        assert session.evening.game.player == model.player
        before = session.table
        model.turn(before)
        assert (session.event["sips"], session.event["says"]) == (+model.sips, model.says)
        if "group" in model.redraws:
            assert session.event["removed"] == list(before.group(model.cell))
        else:
            assert session.event["removed"] == ([model.cell] if model.redraws else [])
    assert session.table.ending == model.ending
    if not model.ending:
        session.evening.do(Stop())
    model.player = model.had_last_turn
    model.outside_a_turn("end", session.table)
    assert says_of(session.table.at_end) == model.says
    assert_alike(session.table, model)


@pytest.mark.parametrize("seed", range(50))
def test_random_rules_play_as_the_plain_interpreter_says(seed):
    chance = Random(seed)
    options = RandomRules(chance).options()
    players = ["North", "East", "South", "West"][: chance.randint(2, 4)]
    session = Session(options, players, chance)
    model = Interpreter(options, players, session.move, session.booked)
    play_a_round(session, model)
    session.evening.do(NextRound())
    play_a_round(session, model)
