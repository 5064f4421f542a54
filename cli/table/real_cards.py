"""Refereeing a game with real cards: saying what to lay where, and asking what was turned."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from squares.cli.table.protocol import JsonLines
from squares.cli.table.screen import Screen
from squares.core import Card, Deal, Discard, Reveal, SquaresError, Table
from squares.core.engine import CardNeededError, CardRefusedError

T = TypeVar("T")

QUIT = ("quit", "exit")


class CalledOffError(Exception):
    """`undo` was typed with no card to take back, so the action itself is off."""


class Referee:
    def __init__(self, screen: Screen | JsonLines) -> None:
        self._screen = screen
        self.table: Table | None = None
        """The table when a card was last asked for."""

    def with_cards(self, action: Callable[[list[Card]], T], typed: Iterable[Card] = ()) -> T:
        """Do an action, and ask for each card that it turns. Nothing counts until the last."""
        cards = list(typed)
        given = len(cards)
        # Asking again must not make anyone lay cards twice.
        again = moved = False
        while True:
            try:
                return action(cards)
            except CardRefusedError as error:
                if len(cards) <= given:
                    raise
                self._screen.show({"event": "error", "message": str(error)})
                cards.pop()
                again, moved = True, False
            except CardNeededError as need:
                lines = restoring(need.table) if moved else [] if again else [*_instructions(need)]
                if card := self._ask(need, lines):
                    cards.append(card)
                elif cards:
                    cards.pop()
                    given = min(given, len(cards))
                else:
                    raise CalledOffError from None
                again, moved = not card, not card and any(_instructions(need))

    def _ask(self, need: CardNeededError, lines: list[str]) -> Card | None:
        """The card, or None for `undo`."""
        self.table = need.table
        self._screen.show({"event": "card", "cell": need.cell, "lines": lines})
        place = (
            f"Turn {need.cell}" if need.cell else "Turn the top card of the stock, and discard it"
        )
        while True:
            line = self._screen.ask(f"{place}. Which card is it?")
            if line.lower() in QUIT:
                raise EOFError
            if line.lower() == "undo":
                return None
            try:
                if line:
                    return Card.read(line)
            except SquaresError as error:
                self._screen.show({"event": "error", "message": f"{error} Or type undo or quit."})


def _instructions(need: CardNeededError) -> Iterator[str]:
    table = need.table
    if need.steps and (guess := table.turn.guess):
        yield f"{guess.player} guessed {'right' if guess.correct else 'wrong'}."
    for step in need.steps:
        match step:
            case Deal() if not table.turns:
                yield f"Shuffle the {len(table.setup.deck)} cards, and lay some face-down, so:"
                cells = table.setup.board.cells
                for row in range(1, cells[-1].row + 1):
                    names = {cell.column: cell for cell in cells if cell.row == row}
                    columns = range(1, max(names, default=0) + 1)
                    yield "  " + "".join(f"{names.get(column, ''):4}" for column in columns)
                yield "The rest is the stock."
            case Deal(cells):
                yield f"Lay cards from the stock face-down at {' '.join(cells)}."
            case Discard(cells):
                yield f"Put the cards at {' '.join(cells)} on the discards."
            case Reveal():
                pass
            case _:
                yield (
                    "Reshuffle: shuffle the stock, all discards and the face-down cards together, "
                    "and lay new ones on the cells that were face-down."
                )


def restoring(table: Table) -> list[str]:
    """How to get real cards back to a table. Unseen cards are all alike, so any shuffle serves."""
    face_up = ", ".join(f"{card} at {cell}" for cell, card in table.face_up.items())
    return [
        f"If cards were moved, put back face-up {face_up}; discards "
        f"{' '.join(table.discards) or 'none'}. Shuffle the rest, and lay the face-down cells."
    ]


def split_card(line: str) -> tuple[str, list[Card]]:
    """`B1 higher 10 hearts` as a move and its card; a line with no card at its end as it is."""
    words = line.split()
    for length in (3, 2, 1):
        try:
            return " ".join(words[:-length]), [Card.read(" ".join(words[-length:]))]
        except SquaresError:
            continue
    return line, []
