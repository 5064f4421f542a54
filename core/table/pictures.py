"""Boards as text: a mark for each cell, in rows."""

from collections.abc import Mapping, Sequence

from squares.core.errors import RuleError, SquaresError
from squares.core.table.board import Cell
from squares.core.table.cards import Card
from squares.core.words import listed


def read_grid(picture: str) -> dict[Cell, str]:
    """The mark at each cell of a picture. Spaces part the marks, and `.` is no cell."""
    rows = [line.split() for line in picture.splitlines() if line.strip()]
    for number, marks in enumerate(rows, 1):
        if len(marks) != len(rows[0]):
            raise RuleError(
                f"row {number} of the picture has {len(marks)} places and row 1 has "
                f'{len(rows[0])}. Write "." where there is no cell.'
            )
    return {
        Cell.at(column, row): mark
        for row, marks in enumerate(rows, 1)
        for column, mark in enumerate(marks, 1)
        if mark != "."
    }


def read_picture(picture: str, cells: Sequence[Cell]) -> tuple[tuple[Cell, ...], dict[Cell, Card]]:
    """The face-up cells and the known cards: `7H` is face-up, `(7S)` face-down, `??` any card."""
    marks = read_grid(picture)
    known = {cell: mark for cell, mark in marks.items() if mark != "??"}
    hidden = {cell: mark[1:-1] for cell, mark in known.items() if mark[0] + mark[-1] == "()"}
    cards = {cell: Card.read(mark) for cell, mark in (known | hidden).items()}
    if odd := [cell for cell in (*marks, *cells) if (cell in marks) != (cell in cells)]:
        raise SquaresError(f"the picture and the rules' board differ at {listed(odd, 'and')}.")
    if len(known) - len(hidden) in (0, len(cells)):
        raise SquaresError("the picture needs both a face-up card and a face-down one.")
    return tuple(cell for cell in known if cell not in hidden), cards


def draw_grid(marks: Mapping[Cell, str]) -> list[str]:
    """The rows of a picture that `read_grid` reads back."""
    rows = range(1, max((cell.row for cell in marks), default=0) + 1)
    columns = range(1, max((cell.column for cell in marks), default=0) + 1)
    width = max(map(len, marks.values()), default=0) + 1
    return [
        "".join(marks.get(Cell.at(column, row), ".").ljust(width) for column in columns).rstrip()
        for row in rows
    ]
