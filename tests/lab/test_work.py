"""Work is counted here in calls of a hook, since time would depend on the machine."""

import sys
from random import Random

import pytest

from squares.core import Choice, Decision, Game, Sips, Variant, hookimpl, load_rules
from squares.lab.bots import BOTS
from squares.lab.odds import odds
from squares.lab.work import SECOND, Work

BOUNDS = [
    "odds.SECONDS",
    "bots.simple.SECONDS_FOR_ALL_CARDS",
    "bots.simple.SECONDS_FOR_A_SAMPLE",
    "bots.planner.SECONDS_FOR_THIS_TURN",
    "bots.planner.SECONDS_FOR_LATER",
    "bots.planner.SECONDS_FOR_THE_LAST_TURN",
]


def fussy_game(monkeypatch, moves):
    """A game after so many guesses and answers, whose hook fails once it is asked too often."""
    calls = []

    class Fussy(Variant):
        name, rule = "fussy", "Answer ten questions, of ten choices each."

        def decisions(self, optional):
            calls.append(True)
            assert len(calls) < 1500
            return [
                Decision("?", [costly(f"pick {n} {m}") for m in range(10)], optional, name=str(n))
                for n in range(10)
            ]

        @hookimpl
        def before_guess(self):
            return self.decisions(optional=True)

        @hookimpl
        def after_guess(self):
            return self.decisions(optional=False)

    for bound in BOUNDS:
        module, _, name = f"squares.lab.{bound}".rpartition(".")
        monkeypatch.setattr(sys.modules[module], name, 0.02)
    game = Game(load_rules({"variants": ["fussy"]}, plugins=[Fussy]), seed=1)
    for _ in range(moves):
        game.play(game.moves[0])
    return game


def costly(name):
    """It draws a card and costs a sip, so that no way through the turn can be left untried."""
    return Choice(name, draws=1, sips=[Sips("North", 1, "fuss")])


def test_the_odds_are_bounded_where_decisions_are_many(monkeypatch):
    game = fussy_game(monkeypatch, moves=0)
    assert [each.expected_sips for each in odds(game.position)] == [None] * 16


@pytest.mark.parametrize("bot", ["tipsy", "table", "counter", "planner"])
@pytest.mark.parametrize("after_the_card", [False, True])
def test_a_bot_is_bounded_where_decisions_are_many(monkeypatch, bot, after_the_card):
    game = fussy_game(monkeypatch, moves=int(after_the_card))
    first, again = (BOTS[bot](game.position, Random(0)) for _ in range(2))
    assert first == again in game.moves


def test_a_step_costs_more_when_more_hooks_are_asked():
    def spent(*variants):
        work = Work(rules := load_rules({"variants": list(variants)}), seconds=1)
        work.billed(Game(rules).position)
        return SECOND - work.left

    assert spent("gas", "pole", "removing-cards") > spent()
