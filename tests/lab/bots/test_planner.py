from random import Random

import pytest

from squares.core import (
    AddTo,
    Card,
    Choice,
    Counter,
    Decision,
    Game,
    Out,
    Penalty,
    Sips,
    Told,
    Variant,
    hookimpl,
    load_rules,
)
from squares.lab.bots import BOTS
from squares.lab.bots.later_turns import weights

PLAYERS = ["North", "East", "South", "West"]


class Bet(Variant):
    name, rule = "bet", "Bet 1 or 5. A miss costs that, and a right guess gives it away."

    @hookimpl
    def before_guess(self):
        return [Decision("How much?", [Choice("bet 1"), Choice("bet 5")], name="bet")]

    @hookimpl
    def after_guess(self, table, turn):
        amount = int(turn.answer(self.name, "bet").choice[-1])
        takers = [p for p in table.players if (p != turn.player) == turn.right]
        return [
            Decision("Who?", [Choice(f"to {p}", sips=[Sips(p, amount, "bet")]) for p in takers])
        ]


class Pairs(Variant):
    name, rule = "pairs", "North and South play together."

    @hookimpl
    def standings(self, standings):
        return [row._replace(team=str(row.player in ("North", "South"))) for row in standings]


class MostWins(Variant):
    name, rule = "most-wins", "The highest score wins."

    @hookimpl
    def standings(self, standings):
        return [row._replace(sort_by=-row.score) for row in standings]


def last_card(*kinds, between=("2C", "AS"), **more):
    rules = load_rules(
        {"variants": [{"gassen": {"size": 3}}, *(k.name for k in kinds)]}, plugins=kinds
    )
    return Game(rules, PLAYERS, board="7H 8H {}\n9H . ??\nKD 3C {}".format(*between), **more)


def moves(game):
    return {BOTS["planner"](game.position, Random(seed)) for seed in range(4)}


def test_it_bets_high_on_a_good_guess_and_low_on_a_poor_one():
    assert moves(last_card(Bet)) == {"bet 5"}
    assert moves(last_card(Bet, between=("5C", "JS"))) == {"bet 1"}


@pytest.mark.parametrize(
    ("kinds", "totals", "takers"),
    [
        ([Bet], {"North": 10, "East": 60, "South": 8, "West": 40}, {"to South"}),
        ([Bet, Pairs], {"North": 10, "East": 60, "South": 8, "West": 40}, {"to East", "to West"}),
    ],
)
def test_it_gives_sips_to_the_nearest_rival_and_never_to_a_partner(kinds, totals, takers):
    game = last_card(*kinds, totals=totals)
    game.play("bet 5")
    game.play("C2 inside", dealer=Told([Card("9C")]))
    assert moves(game) <= takers


def test_it_misses_on_purpose_where_the_highest_score_wins():
    assert moves(last_card()) == {"C2 inside"}
    assert moves(last_card(MostWins)) == {"C2 outside"}


def test_rivals_together_weigh_as_much_as_oneself():
    expected = {"North": 1} | dict.fromkeys(PLAYERS[1:], -1 / 3)
    assert weights(last_card().position) == pytest.approx(expected)


class Shield(Variant):
    name, rule = "shield", "Each player can make one miss free."

    @hookimpl
    def counters(self):
        return [Counter("shields", start=1, each=True)]

    @hookimpl
    def after_guess(self, table, guess):
        if not guess.correct and table.counter("shields"):
            return [Decision("Shield?", [Choice("shield"), Choice("drink")])]
        return None

    @hookimpl
    def on_turn(self, turn):
        if (answer := turn.answer(self.name)) and answer.choice == "shield":
            return [AddTo("shields", -1), Penalty(0, "the shield")]
        return None


@pytest.mark.parametrize(
    ("first_row", "move", "answer"),
    [("7H ?? ?? ?? KD", "B1 higher", "drink"), ("7H 8H 9H ?? KD", "D1 inside", "shield")],
)
def test_it_spends_a_shield_on_a_dear_miss_and_not_on_the_first_cheap_one(first_row, move, answer):
    side = "?? . . . ??" if answer == "drink" else "{} . . . {}"
    sides = [side.format(f"{n}D", f"{n}S") for n in (3, 4)]
    board = "\n".join([first_row, *sides, "?? . . . ??", "2C ?? ?? ?? AS"])
    game = Game(load_rules({"variants": ["shield"]}, plugins=[Shield]), PLAYERS[:3], board=board)
    game.play(move, dealer=Told([Card("2H")]))
    assert moves(game) == {answer}


def test_it_does_not_go_out_to_be_spared_further_misses():
    class WayOut(Variant):
        name, rule = "way-out", "After a guess, take a sip or be out."

        @hookimpl
        def after_guess(self, turn):
            stay = Choice("stay", sips=[Sips(turn.player, 1, "staying")])
            return [Decision("Well?", [Choice("go"), stay])] if turn.player == "North" else None

        @hookimpl
        def on_turn(self, turn):
            return [Out(turn.player) for answer in turn.answers if answer.choice == "go"]

    game = Game(load_rules({"variants": ["way-out"]}, plugins=[WayOut]), PLAYERS, seed=1)
    game.play(game.moves[0])
    assert moves(game) == {"stay"}


@pytest.mark.parametrize(
    ("between", "north", "bet"), [(("5C", "JS"), 14, "bet 5"), (("2C", "AS"), 2, "bet 1")]
)
def test_its_last_bet_is_the_one_that_can_win(between, north, bet):
    """Behind, only a high bet on a poor guess wins. Ahead, only a high bet can lose."""
    totals = {"North": north, "East": 12, "South": 40, "West": 40}
    assert moves(last_card(Bet, between=between, totals=totals)) == {bet}
