"""What a variant can have done with the cards."""

from collections.abc import Collection
from dataclasses import dataclass

from squares.core.table.board import Cell


@dataclass(frozen=True)
class _OnCells:
    """A step that names its cells."""

    cells: Collection[Cell]


class Discard(_OnCells):
    """Move face-up cards to the discards, and leave their cells empty."""


class Deal(_OnCells):
    """Lay a card from the stock face-down on each of these empty cells, in reading order."""


class Reveal(_OnCells):
    """Turn face-down cards over."""


@dataclass(frozen=True)
class Shuffle:
    """Shuffle stock, discards and face-down cards together, and lay the face-down cells again."""


Step = Discard | Deal | Reveal | Shuffle
