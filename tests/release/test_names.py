"""The names that the release's manual gave are there, and can be called as they could."""

import inspect
import pickle
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import pytest
from release.pinned import KEPT, kept

import squares.core
from squares.core import (
    Card,
    Cell,
    Chance,
    FileError,
    Game,
    Told,
    imagine,
    listed,
    load_rules,
    read_grid,
    read_rank,
    right_cards,
    sips_if,
    suggestion,
)
from squares.lab.bots import BOTS, bot_named
from squares.lab.odds import Odds, odds
from squares.lab.simulation import Estimate, GameSummary, Report, Simulation, WorstTurn
from squares.variants.basic import HIGHER_LOWER, INSIDE_OUTSIDE, SUIT

NAMES = kept("names.json")
DOUBLE = KEPT / "packages/cookbook/squares_cookbook/double_or_nothing.py"


def assert_has(value, names):
    assert [name for name in names.split() if not hasattr(value, name)] == []


def test_the_core_exports_them_all():
    assert set(NAMES["core"]) <= set(squares.core.__all__)
    assert_has(squares.core, " ".join(NAMES["core"]))


@pytest.mark.parametrize("name", NAMES["parameters"])
def test_it_takes_the_same_parameters(name):
    now, then = inspect.signature(resolve_name(name)), NAMES["parameters"][name]
    positional, keywords = then["positional"].split(), then["keyword"].split()
    assert list(now.bind(*positional, **dict.fromkeys(keywords)).args) == positional
    assert list(now.parameters)[: len(positional)] == positional
    now.bind(**dict.fromkeys(positional + keywords))
    now.bind(*positional[: then["required"]])


@pytest.mark.parametrize(
    ("error", "parent"),
    [
        *((f"{kind}MoveError", "MoveError") for kind in ("Unreadable", "Ambiguous", "Illegal")),
        *((f"{kind}Error", "SquaresError") for kind in ("File", "Move", "Rule", "Variant")),
    ],
)
def test_an_error_is_caught_by_its_parent(error, parent):
    assert issubclass(getattr(squares.core, error), getattr(squares.core, parent))


def test_a_fault_in_a_variant_fails_a_test():
    assert issubclass(resolve_name("squares.lab.conformance:VariantFaultError"), AssertionError)


def test_a_file_error_says_where():
    Path("typo.yaml").write_text("name: Typo\nvariants: poll\n")
    with pytest.raises(FileError) as caught:
        load_rules("typo.yaml")
    assert (caught.value.source, caught.value.line) == ("typo.yaml", 2)
    assert "poll" in caught.value.cause


def test_the_values_of_a_game():
    rules = load_rules({"variants": ["double-or-nothing"]}, plugins=[DOUBLE])
    game = Game(pickle.loads(pickle.dumps(rules)), deck="7H 9S", seed=1, earlier={"North": 3})
    guessed = game.play("B1 lower")
    turn = game.table.turn
    answered = game.play("double", dealer=Told([Card("2C")]))
    table = game.table
    assert_has(rules, "name description unit source variants setup data explain")
    assert_has(rules.variants[-1], "name rule topic options requires conflicts asks")
    assert_has(rules.variants[-1], "initial_memory explain")
    assert rules.variants[-1].unit.of(2) == "2 sips"
    assert_has(game, "moves player over totals table position notices")
    assert_has(game.position, "rules table player moves questions status")
    assert_has(guessed, "move player guess answer sips removed shown position bill")
    assert_has(guessed.guess, "player cell question said card correct tie")
    assert_has(guessed.guess.question, "name prompt guesses spellings")
    assert_has(answered.answer, "player choice drawn")
    assert_has(answered.bill.charges[0], "player amount reason variant")
    assert_has(turn, "player guess right wrong answers answer")
    assert_has(table, "face_up face_down discards unseen stock players totals earlier turn")
    assert_has(table, "turns ending setup")
    assert_has(table.setup, "board neighbours deck values questions")
    assert (answered.sips, table.earlier["North"], table.stock) == ({"North": 4}, 3, 35)
    assert (table.value(Card("AS")), table.after("North")) == (14, "East")
    assert (list(table.beside(Cell("C1"))), list(table.group(Cell("B1")))) == (["9S"], ["A1", "B1"])
    game.join("South")
    game.leave("East")
    game.undo(2)
    assert (list(game.table.players), game.table.turns) == (["North", "South"], 0)


def test_looking_ahead():
    game = Game(
        load_rules({"variants": ["gas"]}), deck="KH 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS", seed=1
    )
    assert set(right_cards(game.position, "B1 higher")) == {"AC", "AD", "AH", "AS"}
    assert sips_if(game.position, "B1 higher", Card("2S")) == {"North": 2}
    assert imagine(game.position, "B1 lower", Told([Card("3S")])).guess.correct
    assert imagine(game.position, "B1 lower", Chance("key")).guess.card == "2H"
    assert game.table.turns == 0


def test_a_dealer_of_ones_own():
    class First:
        def name(self, table, cell):
            return table.unseen[0]

        def hear(self, step):
            heard.append(step)

    heard = []
    game = Game(load_rules({}), dealer=First())
    assert game.play("B1 higher", dealer=First()).guess.card == "6C"
    assert any(isinstance(step, squares.core.Deal) for step in heard)


def test_reading_and_wording_text():
    card, cell = Card.read("10 hearts"), Cell.read("b1")
    assert (card, card.rank, card.suit, card.colour) == ("10H", "10", "hearts", "red")
    assert (cell, cell.column, cell.row) == (Cell.at(2, 1), 2, 1)
    assert read_rank("q") == "Q"
    assert read_grid("U D\nD U") == {"A1": "U", "B1": "D", "A2": "D", "B2": "U"}
    assert listed(["a", "b", "c"]) == "a, b or c"
    assert "pole" in suggestion("poll", ["gas", "pole"])


def test_the_usual_questions():
    assert {each.name: set(each.guesses) for each in (HIGHER_LOWER, INSIDE_OUTSIDE, SUIT)} == {
        "higher-lower": {"higher", "lower"},
        "inside-outside": {"inside", "outside"},
        "suit": {"clubs", "diamonds", "hearts", "spades"},
    }


@pytest.mark.parametrize("name", ["random", "table", "counter", "planner"])
def test_a_bot_is_a_function(name):
    position = Game(load_rules({"variants": [{"gassen": {"size": 3}}]}), seed=1).position
    assert BOTS[name](position, Random(1)) == bot_named(name)(position, Random(1)) in position.moves


def test_the_values_of_the_lab():
    resolve_name("squares.lab.bots:Bot")
    rules = load_rules({})
    assert isinstance(odds(Game(rules).position)[0], Odds)
    bots = [lambda position, chance: chance.choice(position.moves), "random"]
    simulation = Simulation(rules, ["North", "East"], bots, seed=1)
    report, [result] = simulation.report(games=2), simulation.results(1)
    values = (report, result, report.sips, report.worst_turn)
    assert all(map(isinstance, values, (Report, GameSummary, Estimate, WorstTurn)))
    assert_has(report, "games unfinished endings correct_rate turns sips sips_by_seat")
    assert_has(report, "sips_by_rule first_seat_extra worst_turn games_by_turns games_by_sips")
    assert_has(result, "game sips")
    assert_has(report.sips, "mean low high")
    assert_has(report.worst_turn, "sips player game turn")
