"""Boards as text: a mark for each cell, in rows."""

from collections.abc import Mapping
from typing import NamedTuple

from squares.core.errors import RuleError
from squares.core.table.board import Cell
from squares.core.table.cards import Card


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


class Picture(NamedTuple):
    """A game in progress: `7H` is face-up, `(7S)` face-down and known, `??` any card."""

    cells: tuple[Cell, ...]
    face_up: tuple[Cell, ...]
    cards: Mapping[Cell, Card]


def read_picture(picture: str) -> Picture:
    marks = read_grid(picture)
    known = {cell: mark for cell, mark in marks.items() if mark != "??"}
    hidden = {cell: mark[1:-1] for cell, mark in known.items() if mark[0] + mark[-1] == "()"}
    return Picture(
        cells=tuple(marks),
        face_up=tuple(cell for cell in known if cell not in hidden),
        cards={cell: Card.read(mark) for cell, mark in (known | hidden).items()},
    )
