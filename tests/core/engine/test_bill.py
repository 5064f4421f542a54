"""The lines of a bill: how much, why, by which variant, and the cells that were counted."""

import pytest
from core.making import game, variant

from squares.core import Cap, Choice, Decision, Penalty, Sips
from squares.core.engine.scoring import score
from squares.core.plugins import without

GROUP = ("North", 2, "a group of 2 cards", "basic")


@pytest.mark.parametrize(("cells", "counted"), [((), ("A1", "B1")), (["E1"], ("E1",))])
def test_an_adjustment_keeps_the_counted_cells_unless_it_names_others(cells, counted):
    double = variant(adjust_penalty=lambda self, penalty: Penalty(penalty.amount * 2, "x2", cells))
    bill = game(double).play("B1 lower").bill
    assert (bill.charges, bill.counted) == ((GROUP, ("North", 2, "x2", "mine")), counted)


def test_a_right_guess_has_no_line_and_counts_no_cell():
    bill = game().play("B1 higher").bill
    assert (bill.sips, bill.charges, bill.counted, bill.scored) == ({}, (), (), ())


def test_every_phase_writes_its_own_line_but_none_for_nothing():
    choice = Choice("pay", sips=[Sips("East", 1, "paying")])
    mine = variant(
        before_guess=lambda self: [Decision("?", [choice])],
        extra_sips=lambda self: [Sips("North", 3, "extra"), Sips("East", 0, "nothing")],
        cap_sips=lambda self: [Cap("North", 4, "a cap"), Cap("East", 9, "too high")],
        follow_sips=lambda self: [Sips("East", 2, "following")],
    )
    playing = game(mine)
    playing.play("pay")
    bill = playing.play("B1 lower").bill
    assert bill.charges == (
        GROUP,
        ("East", 1, "paying", "mine"),
        ("North", 3, "extra", "mine"),
        ("East", 2, "following", "mine"),
        ("North", -1, "a cap", "mine"),
    )
    assert (bill.sips, bill.counted) == ({"North": 4, "East": 3}, ("A1", "B1"))
    assert playing.totals == bill.sips


@pytest.mark.parametrize(
    ("others", "scored"), [(2, (("North", 1, "spared", "spare"),)), (1, ()), (0, ())]
)
def test_a_spared_player_has_a_line_only_for_what_scores(others, scored):
    spare = variant("spare", cap_sips=lambda self: [Cap("North", 1, "spared", scores=True)])
    cap = variant(cap_sips=lambda self: [Cap("North", others, "a cap")])
    assert game(spare, cap).play("B1 lower").bill.scored == scored


def test_what_is_scored_adds_up_over_lines_and_turns():
    mine = variant(
        cap_sips=lambda self, owed: [Cap(name, 0, "spared", scores=True) for name in owed],
        extra_score=lambda self: [Sips("North", 5, "a bonus")],
    )
    playing = game(mine)
    assert playing.play("B1 lower").scored == {"North": 7}
    playing.play("C1 lower")
    assert playing.table.scores == {"North": 12, "East": 0}


def test_a_miss_that_nobody_puts_a_price_on_starts_from_nothing():
    one_more = variant(adjust_penalty=lambda self, penalty: Penalty(penalty.amount + 1, "+1"))
    hooks = without(game(one_more).rules.hooks, frozenset(["basic"]))
    waiting = game("double-or-nothing").play("B1 lower").position.table
    assert score(hooks, waiting).charges == (("North", 1, "+1", "mine"),)


def test_a_cap_that_takes_nothing_away_is_not_named_for_what_scores():
    caps = [Cap("North", 1, "first", scores=True), Cap("North", 1, "second", scores=True)]
    bill = game(variant(cap_sips=lambda self: caps)).play("B1 lower").bill
    assert bill.scored == (("North", 1, "first", "mine"),)


def test_nobody_is_asked_for_a_cap_when_nobody_owes():
    assert game(variant(cap_sips=lambda self: 1 / 0)).play("B1 higher").sips == {}
