from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from squares.core import (
    Card,
    Choice,
    Decision,
    Game,
    Penalty,
    Sips,
    SquaresError,
    Told,
    Variant,
    hookimpl,
    load_rules,
)
from squares.lab.bots import BOTS, bot_named
from squares.lab.odds import odds
from squares.lab.simulation import Simulation

THINKERS = ["table", "counter", "planner"]
SMALL = {"gassen": {"size": 3}}


class Passing(Variant):
    name, rule = "passing", "You may pass."

    @hookimpl
    def before_guess(self):
        return [Decision("Pass?", [Choice("pass", ends_turn=True)], optional=True)]


class Toll(Variant):
    name, rule = "toll", "Choose a road before you guess."

    @hookimpl
    def before_guess(self, turn):
        dear = Choice("dear", sips=[Sips(turn.player, 5, "the toll")])
        return [Decision("Which road?", [dear, Choice("free")])]


class Gamble(Variant):
    name, rule = "gamble", "After a miss, draw: on a heart it is tripled, and else it is free."

    @hookimpl
    def after_guess(self, guess):
        choices = [Choice("accept"), Choice("gamble", draws=1)]
        return [] if guess.correct else [Decision("Gamble?", choices)]

    @hookimpl
    def adjust_penalty(self, turn, penalty):
        if drawn := turn.answer(self.name).drawn:
            return Penalty(penalty.amount * 3 * (drawn[0].suit == "hearts"), "the gamble")
        return None


class Gifts(Variant):
    name, rule = "gifts", "After a guess, the next player gives anyone a sip."

    @hookimpl
    def after_guess(self, table, guess):
        gifts = [Choice(f"give {p}", sips=[Sips(p, 1, "a gift")], player=p) for p in table.players]
        return [Decision("Who?", gifts, player=table.after(guess.player))]


def rules_with(*kinds):
    return load_rules({"variants": [SMALL, *(kind.name for kind in kinds)]}, plugins=kinds)


def moves_of(name, game, tries=6):
    return {BOTS[name](game.position, Random(seed)) for seed in range(tries)}


def test_an_unknown_bot_gets_a_suggestion():
    with pytest.raises(SquaresError, match='Did you mean "planner"'):
        bot_named("planer")


def test_random_reaches_every_move():
    game = Game(rules_with(Passing), seed=1)
    assert moves_of("random", game, tries=100) == set(game.moves)


def test_counter_counts_the_cards_that_table_forgets():
    game = Game(rules_with(), board="KC KD KH\nQD . 8C\n8D ?? ??")
    assert moves_of("table", game) == {"B3 higher"}
    assert moves_of("counter", game) == {"B3 lower"}


def test_planner_prefers_a_small_group_to_a_better_chance():
    rows = ["8C 9D 9H 9S 4C", "8D . . . ??", "?? . . . ??", "?? . . . ??", "?? ?? ?? ?? 5D"]
    game = Game(load_rules(), ["North", "East", "South", "West"], board="\n".join(rows))
    assert moves_of("counter", game) == {"E2 higher"}
    assert moves_of("planner", game, tries=2) <= {"E4 higher", "D5 higher"}


def test_planner_pays_a_little_now_to_leave_itself_a_better_turn():
    class Trap(Variant):
        name, rule = "trap", "Who guesses C2 first takes 9 sips at the next player's guess."

        @hookimpl
        def remember(self, turn):
            return turn.guess.cell

        @hookimpl
        def extra_sips(self, table, memory):
            return [Sips("North", 9, "the trap")] if (table.turns, memory) == (1, "C2") else []

    game = Game(rules_with(Trap), board="7H ?? 2C\n?? . ??\nKD ?? AS")
    assert odds(game.position)[0].move == "C2 inside"
    assert "C2 inside" not in moves_of("planner", game, tries=2)


@pytest.mark.parametrize("name", THINKERS)
def test_bots_take_the_cheaper_choice_before_and_after_the_card(name):
    game = Game(rules_with(Toll, Gamble), board="7H ?? 2C\n?? . ??\nKD ?? AS")
    assert moves_of(name, game, tries=1) == {"free"}
    game.play("free")
    game.play("C2 outside", dealer=Told([Card("9C")]))
    assert moves_of(name, game, tries=1) == {"gamble"}


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_gives_sips_to_others_and_not_to_itself(name):
    game = Game(rules_with(Gifts), ["North", "East", "South"], board="7H 8H 2C\n9H . ??\nKD 3C AS")
    game.play("C2 inside")
    assert game.player == "East"
    assert moves_of(name, game, tries=12) == {"give North", "give South"}


@pytest.mark.parametrize("name", THINKERS)
def test_bots_pass_when_it_is_cheaper_yet_finish_the_game(name):
    game = Game(rules_with(Passing), board="7H 8H 8C\n9H . ??\nKD 3C 5S", seed=1)
    chance = Random(2)
    while not game.over and game.table.turns < 200:
        game.play(BOTS[name](game.position, chance))
    assert game.over
    assert game.table.turns > 1


@pytest.mark.parametrize("name", BOTS)
def test_the_same_seed_gives_the_same_game_with_every_kind_of_decision(name):
    rules = rules_with(Toll, Gamble, Gifts)
    first, again = (Simulation(rules, 2, [name, "random"], seed=4).report(1) for _ in range(2))
    assert first == again
    assert first.endings == {"complete": 1}


def one_number_explains(choices):
    """Whether `random` would have made all these moves, each from its list, with the same draw."""
    places = [(moves.index(move), len(moves)) for move, moves in choices]
    return max(at / of for at, of in places) < min((at + 1) / of for at, of in places)


def test_a_seeded_bot_at_a_table_draws_afresh_for_each_move(events):
    shown = events("play", "--seed=1", "--players=N,E", "--bot=N=random", "--bot=E=random")
    tables = [event for event in shown if event["event"] in ("start", "turn")]
    choices = [(f"{b['cell']} {b['guess']}", a["moves"]) for a, b in pairwise(tables)]
    assert len(choices) == 12
    assert not one_number_explains(choices)


def test_a_simulated_bot_draws_afresh_for_each_move():
    choices = []

    def watched(position, chance):
        choices.append((BOTS["random"](position, chance), position.moves))
        return choices[-1][0]

    Simulation(load_rules(), bots=watched, seed=1).report(1)
    assert not one_number_explains(choices)


def test_tipsy_takes_any_card_and_mostly_the_obvious_guess():
    position = Game(rules_with(), board="3H ?? 4C\n?? . ??\n3D ?? 4S").position
    moves = Counter(BOTS["tipsy"](position, Random(seed)) for seed in range(400))
    assert set(moves) == set(position.moves)
    assert all(
        moves[f"{cell} outside"] > 5 * moves[f"{cell} inside"] for cell in position.questions
    )


def test_tipsy_takes_the_cheaper_road_and_names_anyone():
    game = Game(rules_with(Toll, Gifts), ["North", "East", "South"], seed=1)
    assert moves_of("tipsy", game) == {"free"}
    game.play("free")
    game.play(game.moves[0])
    assert moves_of("tipsy", game, tries=20) == set(game.moves)


@pytest.mark.parametrize("name", ["tipsy", "table", "counter"])
def test_a_bot_that_is_sober_plays_as_one_that_drinks(name):
    rules = rules_with(Toll, Gamble)
    games = Game(rules, seed=1), Game(rules, seed=1, sober=["North"])
    played = []
    for game in games:
        chance = Random(1)
        played.append([game.play(BOTS[name](game.position, chance)).move for _ in range(8)])
    assert played[0] == played[1]


def test_tipsy_weighs_a_standing_offer_with_a_few_cards_and_not_with_all():
    settled = []

    class Offer(Variant):
        name, rule = "offer", "You may knock."

        @hookimpl
        def before_guess(self):
            return [Decision("Knock?", [Choice("knock")], optional=True)]

        @hookimpl
        def on_turn(self):
            settled.append(True)

    moves_of("tipsy", Game(rules_with(Offer), seed=1), tries=10)
    assert 0 < len(settled) <= 4 * 10
