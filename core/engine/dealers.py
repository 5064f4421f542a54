"""Dealers name a card at the moment when it is turned. Each dealer serves one move.

A move that fails, a hint or a look ahead therefore changes no later card: its dealer is discarded.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import NamedTuple, Protocol

from squares.core.errors import IllegalMoveError, SquaresError
from squares.core.table import Card, Cell, Deal, Shuffle, Step, Table

_HASH = blake2b(digest_size=8)  # Copying a hash is quicker than making one.


class Dealer(Protocol):
    def hear(self, step: Step) -> None:
        """Cards are about to be dealt, turned, discarded or shuffled."""

    def name(self, table: Table, cell: Cell | None) -> Card:
        """Which of `table.unseen` lies at a cell, or on top of the stock if the cell is None."""


class Chance:
    """Picks among the unseen cards by hashing a key: the same on every machine and Python."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._named = 0

    def hear(self, step: Step) -> None:
        pass

    def name(self, table: Table, cell: Cell | None) -> Card:
        self._named += 1
        unseen, hashed = table.unseen, _HASH.copy()
        hashed.update(f"{self._key}/{self._named}".encode())
        return unseen[int.from_bytes(hashed.digest()) % len(unseen)]


class CardNeededError(SquaresError):
    """A `Told` dealer ran out. Play the move again with one more card."""

    def __init__(self, table: Table, cell: Cell | None, steps: tuple[Step, ...]) -> None:
        super().__init__(f"no card is given for {cell or 'the top of the stock'}.")
        self.table, self.cell = table, cell
        self.steps = steps
        """What was done with the cards since the last one was named."""


class CardRefusedError(IllegalMoveError):
    """A `Told` dealer was given a card that cannot be the one that is turned."""


class Told:
    """Names the cards that it was given: from a record, or from people who turn real ones."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = iter(cards)
        self.steps: list[Step] = []

    def hear(self, step: Step) -> None:
        self.steps.append(step)

    def name(self, table: Table, cell: Cell | None) -> Card:
        if (card := next(self._cards, None)) is None:
            raise CardNeededError(table, cell, tuple(self.steps))
        if card not in table.unseen and card.startswith("JOKER"):
            # Nobody can tell two real jokers apart.
            card = next((other for other in table.unseen if other.rank == "JOKER"), card)
        if card not in table.unseen:
            raise CardRefusedError(f"{card} {_whereabouts(table, card)}.")
        self.steps.clear()
        return card


def _whereabouts(table: Table, card: Card) -> str:
    for cell, other in table.face_up.items():
        if other == card:
            return f"is already face-up at {cell}"
    if card in table.discards:
        return "is already in the discards"
    if card in table.setup.deck:
        return "cannot lie there"
    return "is not in this deck (an ace is A, a ten 10)"


class Stack(NamedTuple):
    """Hidden cards that were fixed beforehand: on cells, and on top of the stock."""

    lying: Mapping[Cell, Card]
    top: tuple[Card, ...]


class Stacked:
    """Narrows another dealer to the cards that were fixed. `stack` has those still hidden."""

    def __init__(self, stack: Stack, dealer: Dealer) -> None:
        self.stack, self._dealer = stack, dealer

    def hear(self, step: Step) -> None:
        lying, top = self.stack
        if isinstance(step, Shuffle):
            self.stack = Stack({}, ())
        elif isinstance(step, Deal):
            dealt = dict(zip(step.cells, top, strict=False))
            self.stack = Stack({**lying, **dealt}, top[len(dealt) :])
        self._dealer.hear(step)

    def name(self, table: Table, cell: Cell | None) -> Card:
        lying, top = self.stack
        if cell is None and top:
            possible, self.stack = top[:1], Stack(lying, top[1:])
        elif cell is not None and cell in lying:
            possible = (lying[cell],)
            self.stack = Stack({other: lying[other] for other in lying if other != cell}, top)
        else:
            fixed = {*lying.values(), *top}
            possible = tuple(card for card in table.unseen if card not in fixed)
        return self._dealer.name(table._replace(unseen=possible), cell)
