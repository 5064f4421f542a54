"""Drawing a board as text."""

from collections.abc import Mapping

from squares.core import Cell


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
