"""Cells and boards."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Self

from pydantic_core import core_schema

from squares.core.errors import RuleError, SpellingError
from squares.core.words import quoted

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
            raise SpellingError(f"{quoted(text)} is not a cell. Write column then row: B1.")
        return cls(name)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return core_schema.no_info_after_validator_function(cls.read, core_schema.str_schema())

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
