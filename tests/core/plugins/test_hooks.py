"""The order in which variants apply, and what happens when one is at fault."""

from typing import Literal

import pytest
from core.making import game, variant
from pydantic import Field

from squares.core import (
    Board,
    Cap,
    Card,
    Cell,
    Choice,
    Deal,
    Decision,
    Discard,
    FileError,
    Options,
    Order,
    Penalty,
    Question,
    Reveal,
    RuleError,
    Sips,
    SquaresError,
    Variant,
    VariantError,
    Verdict,
    hookimpl,
    load_rules,
)

DOUBLE = variant("double", adjust_penalty=lambda self, penalty: Penalty(penalty.amount * 2, "x2"))
PLUS_ONE = variant("plus", adjust_penalty=lambda self, penalty: Penalty(penalty.amount + 1, "+1"))
CAP = {"limits": {"max_sips_per_turn": 15}}


@pytest.mark.parametrize(
    ("variants", "sips"),
    [
        ([DOUBLE, PLUS_ONE], 5),
        ([PLUS_ONE, DOUBLE], 6),
        ([DOUBLE, "gas"], 18),
        (["gas", DOUBLE], 18),
        ([CAP, DOUBLE, "gas"], 15),
        (["gas", DOUBLE, CAP], 15),
    ],
)
def test_the_file_orders_variants_within_a_phase_and_never_the_phases(variants, sips):
    bill = game(*variants).play("B1 lower").bill
    assert bill.sips == {"North": sips}
    assert sum(charge.amount for charge in bill.charges) == sips


def test_a_required_variant_comes_before_the_one_that_needs_it():
    needy = variant(requires=("pole",), status=lambda self: [])
    order = [each.name for each in game("gas", needy, "pole").rules.variants]
    assert order == ["basic", "gassen", "gas", "pole", "mine"]


def test_false_zero_and_empty_are_answers_and_only_none_passes():
    free = variant(card_value=lambda self: 0, judge=lambda self: Verdict(False))
    silent = variant("silent", card_value=lambda self: None, judge=lambda self: None)
    outcome = game("gas", free, silent).play("B1 higher")
    assert (outcome.guess.correct, outcome.sips) == (False, {})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"jugde": lambda self: None}, 'there is no hook "jugde". Did you mean "judge"?'),
        ({"judge": lambda self, crad: None}, 'no argument "crad"'),
        ({"judge": lambda self, card=None: None}, "with no default"),
        ({"judge": lambda self, *, card: None}, "with no default and no *"),
        ({"judge": hookimpl(wrapper=True)(lambda self: (yield))}, "cannot be a wrapper"),
        ({}, "none of its methods is a hook"),
        ({"requires": ("absent",)}, 'requires "absent", which is not installed'),
        ({"requires": ("mine",)}, "requires it in turn"),
        ({"requires": "gas"}, "requires is not a tuple of names"),
        (
            {"conflicts": ("gas",), "status": lambda self: []},
            'cannot be played with "gas" (squares-engine)',
        ),
        ({"conflicts": ("removing_cards",)}, "not a tuple of names"),
        ({"require": ("gas",)}, 'Did you mean "requires"'),
        ({"memory": 3}, 'Did you mean "initial_memory"'),
        ({"ordre": Order(after=("gas",))}, 'call it "order"'),
        ({"order": Order(after="gas")}, "after is not a tuple of names"),
        ({"order": Order(before=("basic",)), "status": lambda self: []}, "before the basic rules"),
        ({"fewest_players": lambda self: "one"}, "a whole number"),
        ({"options": 3}, "with a colon"),
        ({"rule": None}, "no sentence for the players"),
        ({"initial_memory": bytearray()}, "not immutable"),
        ({"deck": lambda self, deck: [*deck, "7H"]}, "the card 7H twice"),
        ({"deck": lambda self: ["joker"]}, "not a rank and a suit"),
        ({"board": lambda self: None}, "returned no board"),
        ({"board": lambda self: Board(["A1"], ["B1"])}, "not on the board"),
        ({"card_value": lambda self: True}, "a whole number"),
        ({"check_setup": lambda self: False}, "raise RuleError to refuse"),
    ],
)
def test_a_variant_that_cannot_load_is_named_with_its_package(body, cause):
    with pytest.raises((FileError, VariantError)) as raised:
        game("gas", variant(**body))
    assert '"mine" (pack)' in str(raised.value)
    assert cause in str(raised.value)


def test_a_forgotten_decorator_is_an_error():
    class Forgetful(Variant):
        name, rule = "forgetful", "A rule."

        def judge(self):
            return Verdict(True)

    with pytest.raises(VariantError, match=r'"forgetful".*judge needs the decorator @hookimpl'):
        game(Forgetful)


def later(answer):
    return lambda self, table: answer if table.turns else None


@pytest.mark.parametrize(
    ("hook", "method", "cause"),
    [
        ("extra_sips", lambda self: [Sips("East", -1, "")], "-1 where a whole number, 0 or more"),
        ("extra_sips", lambda self: [Sips("East", 1.5, "")], "1.5 where a whole number"),
        ("extra_sips", lambda self: [Sips("West", 1, "")], "'West', who is not playing"),
        ("extra_sips", lambda self: Sips("East", 1, ""), "where a list is expected"),
        ("extra_sips", lambda self: (1 / 0 for _ in "x"), "raised ZeroDivisionError"),
        ("base_penalty", lambda self: 3, "3 where a Penalty is expected"),
        ("adjust_penalty", lambda self: Penalty(-2, ""), "0 or more"),
        ("adjust_penalty", lambda self: Penalty(10**5000, ""), "above 1,000,000,000"),
        ("cap_sips", lambda self: [Cap("North", -1, "")], "0 or more"),
        ("cap_sips", lambda self: [Sips("North", 1, "")], "where a Cap is expected"),
        ("cap_sips", lambda self: Cap("North", 1, ""), "where a list is expected"),
        ("follow_sips", lambda self: [Sips("East", -1, "")], "0 or more"),
        ("extra_score", lambda self: [Sips("East", -0.5, "")], "where a whole number is expected"),
        ("says", lambda self: "text", "where a list is expected"),
        ("says", lambda self: list, "where a list is expected"),
        ("counted_neighbours", later(["C1"]), "'C1', which is not face-up"),
        ("judge", lambda self: True, "where a Verdict is expected"),
        ("judge", lambda self, table: table.face_up.pop("A1"), "raised AttributeError"),
        ("after_guess", lambda self: [Decision("?", [])], "without a list of different choices"),
        ("after_guess", lambda self: [Decision("?", [Choice("x", draws=99)])], "no legal move"),
        ("change_board", lambda self: [Discard(["Z9"])], "'Z9', which is not on the board"),
        ("change_board", lambda self: [Discard(["A1"])] * 2, "A1, which is not face-up"),
        ("change_board", lambda self: [Deal(["A1"])], "A1, which is not empty"),
        ("change_board", lambda self: [Reveal(["A1"])], "A1, which is not face-down"),
        ("remember", lambda self: [bytearray()], "not immutable"),
        ("next_player", lambda self: "West", "'West', who is not playing"),
        ("extra_sips", lambda self: Board([], []).cels, "(test_hooks.py:"),
        (
            "after_guess",
            lambda self: [Decision("?", [Choice("x", steps=[3])])],
            "Reveal or Shuffle",
        ),
        ("ending", lambda self: True, "where a str is expected"),
        ("ending", lambda self: exit(), "raised SystemExit"),
        ("status", later("text"), "where a list is expected"),
        ("questions", later({"A1": Question("q", "?", ("a",))}), "'A1', which is not face-down"),
        ("questions", later({"C1": "suit"}), "where a Question is expected"),
        ("questions", later({}), "there is no legal move"),
    ],
)
def test_a_fault_in_a_move_names_the_variant_and_leaves_the_game_as_it_was(hook, method, cause):
    faulty = game(variant(**{hook: method}))
    before = faulty.position
    with pytest.raises(VariantError) as raised:
        faulty.play("B1 lower")
    assert '"mine" (pack)' in str(raised.value)
    assert cause in str(raised.value)
    assert faulty.position is before


def test_a_failed_move_uses_up_no_chance():
    picky = variant(extra_sips=lambda self, guess: [1 / 0] if guess.said == "lower" else None)
    failed, untouched = game(picky), game(picky)
    with pytest.raises(VariantError):
        failed.play("D1 lower")
    assert failed.play("D1 higher").shown == untouched.play("D1 higher").shown


@pytest.mark.parametrize(
    ("cell", "name", "said"),
    [("B1", "odd", "yes"), ("B1", "higher-lower", "same"), ("C1", "higher-lower", "lower")],
)
def test_a_guess_that_nobody_judges_is_an_error(cell, name, said):
    odd = game(variant(questions=lambda self: {cell: Question(name, "?", (said,))}))
    with pytest.raises(VariantError, match=r'no variant judges .*"mine" \(pack\)'):
        odd.play(f"{cell} {said}")


def test_memory_cannot_be_changed_in_place_and_is_each_variants_own():
    one = variant("one", initial_memory={"seen": []}, remember=lambda self, turn: {"seen": [1]})
    two = variant("two", initial_memory=5, remember=lambda self, memory: memory - 5)
    playing = game(one, two)
    playing.play("B1 higher")
    assert (playing.table.memory["one"], playing.table.memory["two"]) == ({"seen": (1,)}, 0)
    with pytest.raises(TypeError):
        playing.table.memory["one"]["seen"] = ()


def test_a_stake_comes_before_the_guess_and_another_player_may_answer_after_it():
    stake = variant(
        "stake",
        before_guess=lambda self: [Decision("Stake?", [Choice("one"), Choice("three")])],
        adjust_penalty=lambda self, turn, penalty: (
            Penalty(penalty.amount * 3, "stake") if turn.answer("stake").choice == "three" else None
        ),
    )
    rescue = Choice("share", sips=[Sips("East", 1, "sharing")])
    share = variant(after_guess=lambda self: [Decision("Share?", [rescue], player="East")])
    playing = game(stake, share, "removing-cards")
    assert playing.moves == ("one", "three")
    playing.play("three")
    guess = playing.play("B1 lower")
    assert (guess.sips, guess.removed, playing.player) == ({}, [], "East")
    with pytest.raises(SquaresError, match="between turns"):
        playing.join("West")
    settled = playing.play("share")
    assert (settled.sips, settled.removed) == ({"North": 6, "East": 1}, ["A1", "B1"])
    assert playing.table.turns == 1


def test_a_variant_can_end_the_game_turn_more_cards_and_make_diagonals_touch():
    wild = variant(
        neighbours=lambda self, cell, neighbours: [*neighbours, "A2"] if cell == "B1" else None,
        change_board=lambda self, guess: [Reveal(["A2"])] if guess.cell == "C1" else None,
        ending=lambda self, turn: "sudden-death" if turn.wrong else None,
    )
    playing = game(wild)
    assert playing.table.setup.neighbours["B1"] == ("A1", "C1", "A2")
    playing.play("B1 higher")
    assert playing.play("C1 higher").shown == ("4D", "7C")
    assert (playing.table.ending, playing.moves) == ("sudden-death", ())


def test_a_variant_may_put_one_decision_before_the_card_and_one_after_it():
    both = variant(
        before_guess=lambda self: [Decision("First?", [Choice("a")])],
        after_guess=lambda self: [Decision("Second?", [Choice("b")])],
    )
    playing = game(both)
    playing.play("a")
    assert playing.play("B1 lower").position.moves == ("b",)
    assert playing.play("b").sips == {"North": 2}


def test_a_choice_can_change_the_board_in_place_of_a_guess():
    swap = Choice("swap", ends_turn=True, steps=[Discard(["A1"]), Deal(["A1"]), Reveal(["A1"])])
    playing = game(variant(before_guess=lambda self: [Decision("?", [swap], optional=True)]))
    assert playing.play("swap").removed == ["A1"]
    assert (playing.table.discards, playing.player) == (("7H",), "East")


def test_an_empty_ending_leaves_a_limit_in_force():
    playing = game({"limits": {"max_turns": 1}}, variant(ending=lambda self: ""))
    assert playing.play("B1 lower").position.table.ending == "limit"


def test_a_bundle_needs_no_hook_and_two_boards_are_refused():
    assert game(variant(requires=("gas",))).play("B1 lower").sips == {"North": 9}
    with pytest.raises(FileError, match=r'"mine" \(pack\) cannot be played with "gassen"'):
        game(variant(board=lambda self: Board(["A1", "B1"], ["A1"])), "squares")


def test_options_of_any_usual_type_survive_a_record():
    class Rich(Options):
        card: Card = Card("QS")
        cells: list[Cell] = Field(default_factory=list)
        which: Literal["all", True, False] = "all"

    mine = variant(__annotations__={"options": Rich}, status=lambda self: [])
    given = {"card": "ace of hearts", "cells": ["b1"], "which": True}
    rules = load_rules({"variants": [{"mine": given}]}, plugins=[mine])
    options = load_rules(rules.data, plugins=[mine]).variants[-1].options
    assert (options.card.suit, options.cells[0].column, options.which) == ("hearts", 2, True)


def test_a_variant_can_set_the_deck_the_cost_and_the_next_player_and_greet_the_players():
    mine = variant(
        deck=lambda self, deck: [card for card in deck if card.rank != "J"],
        check_players=lambda self, table: [f"Welcome, {table.players[-1]}."],
        base_penalty=lambda self, guess: Penalty(guess.cell.column * 10, "the column"),
        next_player=lambda self, table, player: table.after(player),
    )
    playing = game(mine, players=["North", "East", "South"])
    assert (len(playing.table.setup.deck), playing.notices) == (48, ["Welcome, South."])
    assert (playing.play("B1 lower").sips, playing.player) == ({"North": 20}, "South")


def test_a_variant_can_refuse_the_setup_that_others_made():
    @hookimpl
    def check_setup(self, setup):
        if len(setup.deck) < 52:
            raise RuleError("it needs all 52 cards.")

    whole = variant(check_setup=check_setup)
    assert len(game(whole).position.rules.setup.deck) == 52
    with pytest.raises(FileError, match="it needs all 52 cards"):
        game(whole, "short-deck", board=None)
