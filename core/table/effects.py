"""What a variant can ask the engine to do: effects on the table, and steps with the cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from squares.core.table.board import Cell
from squares.core.table.sips import Bill, Penalty, Sips


class Score(NamedTuple):
    """An amount, also below 0, that goes to a player's score and that nobody drinks."""

    player: str
    amount: int
    reason: str


class AddTo(NamedTuple):
    """Add to a counter, or take from it. Of one that each has, by default the player's own."""

    counter: str
    amount: int
    player: str | None = None


class SetTo(NamedTuple):
    """Give a counter a value. Of one that each has, by default the player's own."""

    counter: str
    value: int
    player: str | None = None


class GiveRole(NamedTuple):
    """These players take a role, and everyone else loses it."""

    role: str
    players: Sequence[str]


class Out(NamedTuple):
    """This player has no more turns in this round."""

    player: str


class Begin(NamedTuple):
    """This player has the first turn."""

    player: str


class Say(NamedTuple):
    """A sentence for every screen."""

    text: str


class Fired(NamedTuple):
    """The rule of this name has run. `told` is how screens announce that, if they should."""

    name: str
    told: str = ""


Change = AddTo | SetTo | GiveRole | Out | Begin
"""The effects that change the table. The others go to the bill or to the screens."""
Effect = Sips | Penalty | Score | Say | Fired | Change


class Settlement(NamedTuple):
    """What a turn, or the start or the end of a round, came to."""

    bill: Bill
    says: tuple[str, ...] = ()
    announced: tuple[str, ...] = ()
    applied: tuple[tuple[str, str], ...] = ()
    """The named rules that ran, each after its variant."""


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
