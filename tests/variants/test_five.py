"""What the scenarios in cases/ do not say of the five variants: sizes, reasons and words."""

import pytest
from core.making import game, rules, variant

from squares.core import Board, Cell, FileError, Verdict


def picture(board):
    """A row for each word: U starts face-up, and D face-down."""
    columns, rows = max(c.column for c in board.cells), max(c.row for c in board.cells)
    marks = dict.fromkeys(board.cells, "D") | dict.fromkeys(board.face_up, "U")
    return " ".join(
        "".join(marks.get(Cell.at(x + 1, y + 1), ".") for x in range(columns)) for y in range(rows)
    )


def redrawn(drawing):
    marks = {
        Cell.at(x, y): mark
        for y, row in enumerate(drawing.split(), 1)
        for x, mark in enumerate(row, 1)
    }
    board = Board([c for c in marks if marks[c] != "."], [c for c in marks if marks[c] == "U"])
    return variant(requires=("gassen",), adjust_board=lambda self: board)


@pytest.mark.parametrize(
    ("size", "others", "board"),
    [
        (3, [], "UDU D.D UDU"),
        (4, [], "UDDU D..D D..D UDDU"),
        (3, ["squares"], "UDU DUD UDU"),
        (7, ["squares"], "UDDDDDU D..D..D D..D..D DDDUDDD D..D..D D..D..D UDDDDDU"),
    ],
)
def test_the_board_of_each_size(size, others, board):
    in_force = rules({"gassen": {"size": size}}, *others)
    assert picture(in_force.setup.board) == board
    assert in_force.explain()[0].endswith(f"corners face-up. A side has {size} cards.")


def test_an_even_ring_has_no_cross():
    with pytest.raises(FileError, match="a ring of size 4 has no middle"):
        rules({"gassen": {"size": 4}}, "squares")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("..UDU ..D.D ..UDU", "..UDU ..DUD ..UDU"),
        ("... ... UDU D.D UDU", "... ... UDU DUD UDU"),
        ("UDU D.D UDU DDD", "UDU DUD UDU DDD"),
        ("DUDU DD.D DUDU", "DUDU DDUD DUDU"),
        ("UDD.U D...D D...D ....D UDDD.", "UDD.U D.D.D DDUDD ..D.D UDDD."),
        ("U...U .DDD. .D.D. .DDD. U...U", "U...U .DDD. .DUD. .DDD. U...U"),
        ("UDD", "UDD"),
        ("U.... ..... ..DDD ..D.D ..DDD", "U.... ..... ..DDD ..DUD ..DDD"),
    ],
)
def test_the_cross_finds_a_ring_that_was_moved_built_on_or_cut(before, after):
    assert picture(rules(redrawn(before), "squares").setup.board) == after


def test_gas_gives_its_reason_and_counts_no_cells():
    bill = game("gas").play("B1 lower").bill
    assert (bill.charges, bill.counted) == ((("North", 9, "the value of the card", "gas"),), ())


def test_the_pole_is_a_tie_that_is_right_and_costs_everyone_a_sip():
    outcome = game("pole").play("A2 lower")
    assert (outcome.guess.correct, outcome.guess.tie) == (True, True)
    assert outcome.bill.charges == tuple((name, 1, "the pole", "pole") for name in outcome.sips)
    assert [*outcome.sips] == ["North", "East"]


def test_the_pole_costs_nothing_without_a_tie_or_where_a_later_variant_calls_it_wrong():
    assert game("pole").play("B1 higher").sips == {}
    assert game("pole").play("B1 lower").sips == {"North": 2}
    strict = variant(judge=lambda self: Verdict(False, tie=True))
    assert game("pole", strict).play("A2 lower").sips == {"North": 2}


@pytest.mark.parametrize(("spare", "discards"), [(2, ("7H", "9S")), (1, ())])
def test_removing_cards_shuffles_only_when_the_stock_is_too_short(spare, discards):
    deck = variant(deck=lambda self: ["7H", "9S", "4D", *["2C", "3C"][:spare]])
    row = {"custom-board": {"picture": "U D D"}}
    playing = game(row, deck, "removing-cards", board="7H (9S) ??")
    assert playing.play("B1 lower").position.table.discards == discards
