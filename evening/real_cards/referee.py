"""With real cards an action waits while people say which cards it turned."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from squares.core import Card, CardNeededError, Cell, IllegalMoveError, SquaresError
from squares.evening.actions import (
    Action,
    DealAgain,
    Fix,
    Play,
    Quit,
    ShowCard,
    Stop,
    Undo,
    UndoRound,
)
from squares.evening.events import Event
from squares.evening.real_cards.fixing import replaced
from squares.evening.real_cards.instructions import Pending, instructions, putting_back, settled
from squares.evening.reporting import table_facts, undo_event

if TYPE_CHECKING:
    from squares.evening.evening import Evening

Cards = tuple[Card, ...]


class Referee:
    """Tries an action again with each new card, until it needs no more."""

    def __init__(
        self, evening: "Evening", apply: Callable[[Action, Cards], Sequence[Event]]
    ) -> None:
        self._evening, self._apply = evening, apply
        self.pending: Pending | None = None

    def do(self, action: Action, cards: Cards) -> Sequence[Event]:
        if self.pending:
            return self._while_waiting(self.pending, action)
        if action == Undo() and not self._evening.can_undo:
            return self._attempt(DealAgain(), self._evening.game.opening[:-1])
        return self._attempt(action, cards)

    def _while_waiting(self, pending: Pending, action: Action) -> Sequence[Event]:
        match action:
            case ShowCard(card):
                return self._attempt(pending.action, (*pending.cards, Card.read(card)))
            case Undo() if pending.cards:
                return self._ask_again(pending, pending.cards[:-1])
            case Undo():
                return self._call_off(pending)
            case Fix():
                return self._fix(pending, action)
            case Quit() if not self._evening.dealt:
                return [self._evening.standings()]
            case Quit() | Stop() | UndoRound():
                return self._attempt(action, ())
        raise IllegalMoveError(f"First the card. {pending.prompt}")

    def _attempt(self, action: Action, cards: Cards) -> Sequence[Event]:
        try:
            events = self._apply(action, cards)
        except CardNeededError as need:
            return self._ask(action, cards, need)
        self.pending = None
        return events

    def _ask(self, action: Action, cards: Cards, need: CardNeededError) -> Sequence[Event]:
        before, evening = self.pending, self._evening
        told: tuple[str, ...] = ()
        if isinstance(action, Play):
            told = settled(evening.game.position, action.move, cards, need.table)
        self.pending = Pending(action, cards, need, told)
        news = () if before and before.told == told else told
        return [self.pending.event([*instructions(need)], news)]

    def _ask_again(self, pending: Pending, cards: Cards) -> Sequence[Event]:
        """Nobody is told to lay cards twice."""
        events = self._attempt(pending.action, cards)
        if not (now := self.pending):
            return events
        moved = any(instructions(pending.need)) and len(cards) < len(pending.cards)
        lines = putting_back(pending.need.table, now.need.table) if moved else []
        return [now.event(lines, () if now.told == pending.told else now.told)]

    def _call_off(self, pending: Pending) -> Sequence[Event]:
        evening = self._evening
        if not evening.dealt:
            raise IllegalMoveError("There is no card to take back.")
        self.pending = None
        # A bot would only say the same again.
        if isinstance(pending.action, Play) and evening.game.player in evening.bots:
            return self.do(Undo(), ())
        return [undo_event(table_facts(evening.game.position, evening.bots), [], [], [])]

    def _fix(self, pending: Pending, action: Fix) -> Sequence[Event]:
        was = pending.need.table.face_up.get(Cell.read(action.cell))
        if was and was in pending.cards:
            return self._ask_again(pending, replaced(pending.cards, was, Card.read(action.card)))
        if pending.cards or not isinstance(pending.action, Play):
            raise IllegalMoveError(f"First the card, and then the fix. {pending.prompt}")
        events = list(self._attempt(action, ()))
        with suppress(SquaresError):
            events += self._attempt(pending.action, ())
        return events
