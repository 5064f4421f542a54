"""Moving cards between stock, board and discards. No card is made or lost here."""

from collections.abc import Collection, Iterable
from types import MappingProxyType
from typing import TypeVar

from squares.core.engine.dealers import Chance, Dealer
from squares.core.errors import SquaresError
from squares.core.plugins import BadResultError
from squares.core.table import Card, Cell, Deal, Discard, Reveal, Shuffle, Step, Table, Turn

T = TypeVar("T")


class CardMover:
    """Handles the cards for one move, and notes the cards and steps that everyone saw."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self.shown: tuple[Card, ...] = ()
        self.steps: tuple[Step, ...] = ()

    def name(self, table: Table, cell: Cell | None) -> Card:
        """The card at a face-down cell, or on top of the stock."""
        card = self._dealer.name(table, cell)
        if type(self._dealer) is not Chance:
            if card not in table.unseen:
                raise SquaresError(f"the dealer named {card}, which is not unseen.")
            card = Card(card)
        self.shown += (card,)
        return card

    def draw(self, table: Table, count: int) -> Table:
        """Show cards from the stock and discard them, after a shuffle if it has too few."""
        if table.stock < count:
            table = self.do(table, [Shuffle()])
        for _ in range(count):
            card = self.name(table, None)
            unseen = _without(table.unseen, card)
            table = table._replace(unseen=unseen, discards=(*table.discards, card))
        return table

    def do_chosen(self, table: Table) -> Table:
        """Do the steps of this turn's choices, as far as they are still needed.

        They were possible when they were offered. Since then, the guess or another choice may
        have turned or moved one of their cards already.
        """
        for answer in table.turn.answers:
            for step in answer.offered.steps:
                table = self.do(table, _still_needed(step, table))
        return table

    def do(self, table: Table, steps: Iterable[Step]) -> Table:
        for step in steps:
            if isinstance(step, Deal) and len(step.cells) > table.stock:
                table = self.do(table, [Shuffle()])
            self._dealer.hear(step)
            self.steps += (step,)
            match step:
                case Discard():
                    table = _discard(table, step.cells)
                case Deal():
                    table = _deal(table, step.cells)
                case Reveal():
                    for cell in step.cells:
                        if cell not in table.face_down:
                            raise BadResultError(f"a Reveal of {cell}, which is not face-down")
                        table = turned(table, cell, self.name(table, cell), table.turn)
                case Shuffle():
                    showing = set(table.face_up.values())
                    unseen = tuple(card for card in table.setup.deck if card not in showing)
                    table = table._replace(discards=(), unseen=unseen)
        return table


def turned(table: Table, cell: Cell, card: Card, turn: Turn) -> Table:
    """The table with a face-down cell turned over, and the turn as it then stands."""
    return table._replace(
        face_up=MappingProxyType(table.face_up | {cell: card}),
        face_down=_without(table.face_down, cell),
        unseen=_without(table.unseen, card),
        turn=turn,
    )


def _still_needed(step: Step, table: Table) -> list[Step]:
    match step:
        case Shuffle():
            return [step]
        case Reveal():
            cells = [cell for cell in step.cells if cell in table.face_down]
        case Discard():
            cells = [cell for cell in step.cells if cell in table.face_up]
        case Deal():
            cells = [c for c in step.cells if c not in table.face_up and c not in table.face_down]
    return [type(step)(tuple(cells))] if cells else []


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def _discard(table: Table, cells: Collection[Cell]) -> Table:
    face_up = table.face_up.copy()
    if strays := [cell for cell in cells if cell not in face_up]:
        raise BadResultError(f"a Discard of {strays[0]}, which is not face-up")
    discards = table.discards + tuple(map(face_up.pop, cells))
    return table._replace(face_up=MappingProxyType(face_up), discards=discards)


def _deal(table: Table, cells: Collection[Cell]) -> Table:
    hidden = set(table.face_down)
    if taken := [cell for cell in cells if cell in table.face_up or cell in hidden]:
        raise BadResultError(f"a Deal to {taken[0]}, which is not empty")
    hidden.update(cells)
    return table._replace(face_down=tuple([c for c in table.setup.board.cells if c in hidden]))
