"""Cells, boards, and pictures of boards."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple, Self

from squares.core.cards import Card
from squares.core.errors import RuleError, SquaresError, quoted
from squares.core.fields import read_by

MAX_SIDE = len(ascii_uppercase)
CELL = r"[A-Z](1[0-9]|2[0-6]|[1-9])"


class Cell(str):
    """A place on the board. It is its own name, so `cell == "B1"` works."""

    __slots__ = ()

    @classmethod
    def at(cls, column: int, row: int) -> Self:
        """The cell in a column and row, both counted from 1."""
        if not (1 <= column <= MAX_SIDE and 1 <= row <= MAX_SIDE):
            raise RuleError(f"a board has at most {MAX_SIDE} columns and {MAX_SIDE} rows.")
        return cls(f"{ascii_uppercase[column - 1]}{row}")

    @classmethod
    def read(cls, text: str) -> Self:
        """Read `B1` or `b1`."""
        if not re.fullmatch(CELL, name := text.strip().upper()):
            raise SquaresError(f"{quoted(text)} is not a cell. Write column then row: B1.")
        return cls(name)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return read_by(cls.read)

    @property
    def column(self) -> int:
        """1 for A, 2 for B, and so on."""
        return ascii_uppercase.index(self[0]) + 1

    @property
    def row(self) -> int:
        """1 for the top row."""
        return int(self[1:])


@dataclass(frozen=True, init=False)
class Board:
    """The cells in reading order, and those of them that start face-up."""

    cells: tuple[Cell, ...]
    face_up: tuple[Cell, ...]

    def __init__(self, cells: Iterable[str], face_up: Iterable[str]) -> None:
        object.__setattr__(self, "cells", _reading_order(cells))
        object.__setattr__(self, "face_up", _reading_order(face_up))


def _reading_order(cells: Iterable[str]) -> tuple[Cell, ...]:
    return tuple(sorted({Cell(cell) for cell in cells}, key=lambda cell: (cell.row, cell.column)))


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


def draw_grid(marks: Mapping[Cell, str]) -> list[str]:
    """The rows of a picture that `read_grid` reads back."""
    rows, columns = (
        max((c.row for c in marks), default=0),
        max((c.column for c in marks), default=0),
    )
    width = max(map(len, marks.values()), default=0) + 1
    return [
        "".join(marks.get(Cell.at(c + 1, r + 1), ".").ljust(width) for c in range(columns)).rstrip()
        for r in range(rows)
    ]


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
