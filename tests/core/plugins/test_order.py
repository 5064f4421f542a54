from pathlib import Path

import pytest
from core.making import rules, variant

from squares.core import Board, Cell, FileError, Order, load_rules


def mine(name="mine", **body):
    return variant(name, status=lambda self: [], **body)


@pytest.mark.parametrize(
    ("listed", "order"),
    [
        (["gas", "pole", mine(order=Order(before=("pole",)))], ["gas", "mine", "pole"]),
        ([mine(order=Order(after=("pole",))), "pole", "gas"], ["pole", "mine", "gas"]),
        (["gas", mine(order=Order(before=("pole", "unheard-of")))], ["gas", "mine"]),
        (["pole", mine(order=Order(before=("pole",)), requires=("gas",))], ["gas", "mine", "pole"]),
    ],
)
def test_a_variant_takes_its_place_and_brings_nobody_in(listed, order):
    assert [each.name for each in rules(*listed).variants] == ["basic", "gassen", *order]


@pytest.mark.parametrize(
    "other",
    [mine("other", order=Order(before=("mine",))), mine("other", order=Order(before=("gas",)))],
)
def test_a_contradiction_is_an_error_with_its_line(other):
    Path("rules.yaml").write_text("variants:\n  - pole\n  - mine\n  - other\n  - gas\n")
    first = mine(order=Order(before=("other",), after=("gas",)))
    with pytest.raises(FileError, match='"mine" after .*"other" after "mine"') as raised:  # noqa: RUF043
        load_rules("rules.yaml", plugins=[first, other])
    assert raised.value.line == 3


def moved(cells, columns, rows):
    return [Cell.at(cell.column + columns, cell.row + rows) for cell in cells]


@pytest.mark.parametrize(
    ("columns", "rows", "added", "removed"),
    [
        (1, 0, ["A1", "A2", "A3", "A4", "A5"], []),
        (1, 0, ["A3"], []),
        (0, 1, ["A1", "B1", "C1", "D1", "E1"], []),
        (0, 0, ["A6", "B6", "C6", "D6", "E6"], []),
        (0, 0, ["F1", "F2", "F3", "F4", "F5"], []),
        (0, 0, [], ["E5"]),
    ],
)
def test_the_cross_finds_a_ring_that_was_moved_or_built_on(columns, rows, added, removed):
    def adjust_board(self, board):
        cells, face_up = (moved(each, columns, rows) for each in (board.cells, board.face_up))
        return Board({*cells, *added} - {*removed}, {*face_up} - {*removed})

    change = variant(adjust_board=adjust_board)
    assert rules("gassen", change, "squares").setup == rules("squares", change).setup._replace(
        variants=("basic", "gassen", "mine", "squares")
    )
