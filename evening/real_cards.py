"""With real cards, an action waits while people say which cards it turned."""

from collections.abc import Callable, Sequence

from squares.core import (
    Card,
    CardNeededError,
    IllegalMoveError,
    Position,
    SquaresError,
    Table,
    Told,
    imagine,
)
from squares.evening.actions import (
    Action,
    DealAgain,
    Drink,
    Fix,
    Law,
    Limit,
    Play,
    Quit,
    Repeal,
    Retype,
    ShowCard,
    Sober,
    Stop,
    Undo,
    UndoRound,
)
from squares.evening.events import EarlyBill, Event, note
from squares.evening.fixing import corrected, corrections
from squares.evening.reporting import about_rules, putting_back, settled_facts, undo_event
from squares.evening.sentences import DEAL_TAKEN_BACK, about_called_off, early_bill
from squares.evening.state import Cards, EveningState, Pending


class Referee:
    """Tries an action again with each new card, until it needs no more."""

    def __init__(
        self, evening: EveningState, apply: Callable[[Action, Cards], Sequence[Event]]
    ) -> None:
        self._evening, self._apply = evening, apply

    def do(self, action: Action, cards: Cards) -> Sequence[Event]:
        if self._evening.pending:
            return self._while_waiting(self._evening.pending, action)
        if isinstance(action, Undo) and self._evening.can_deal_again:
            return self._attempt(DealAgain(), self._evening.game.opening[:-1])
        return self._attempt(action, cards)

    def _while_waiting(self, pending: Pending, action: Action) -> Sequence[Event]:
        match action:
            case ShowCard(card):
                return self._attempt(pending.action, (*pending.cards, Card.read(card)))
            case Undo() if pending.cards:
                return self._ask_again(pending, pending.cards[:-1])
            case Undo():
                return self._call_off()
            case Fix() | Retype():
                return self._fix(pending, action)
            case Drink() if pending.action == DealAgain():
                pass  # The booking would go with the deal that is being replaced.
            case Drink() | Sober() | Limit() | Law() | Repeal():
                return self._and_go_on(pending, self._apply(action, ()), pending.cards)
            case Quit() if not self._evening.dealt:
                return [self._evening.standings()]
            case UndoRound() if not self._evening.dealt:
                self._evening.pending = None
                return [note(DEAL_TAKEN_BACK)]
            case Quit():
                return self._apply(action, ())
            case Stop() | UndoRound():
                return self._attempt(action, ())
        raise IllegalMoveError(f"First the card. {pending.prompt}")

    def _attempt(self, action: Action, cards: Cards) -> Sequence[Event]:
        try:
            events = self._apply(action, cards)
        except CardNeededError as need:
            return self._ask(action, cards, need)
        self._evening.pending = None
        return events

    def _ask(self, action: Action, cards: Cards, need: CardNeededError) -> Sequence[Event]:
        before, pending = self._evening.pending, Pending(action, cards, need)
        if isinstance(action, Play):
            position = self._evening.game.position
            if outcome := _early_bill(position, action.move, cards, need.table):
                told = tuple(each.text for each in early_bill(outcome, about_rules(position.rules)))
                pending = pending._replace(outcome=outcome, told=told)
        self._evening.pending = pending
        news = None if before and before.outcome == pending.outcome else pending.outcome
        return [pending.event(pending.steps, news)]

    def _ask_again(self, pending: Pending, cards: Cards) -> Sequence[Event]:
        """Nobody is told to lay cards twice."""
        events = self._attempt(pending.action, cards)
        if not (now := self._evening.pending):
            return events
        moved = pending.steps and len(cards) < len(pending.cards)
        steps = putting_back(pending.need.table, now.need.table) if moved else []
        return [now.event(steps, None if now.outcome == pending.outcome else now.outcome)]

    def _call_off(self) -> Sequence[Event]:
        evening = self._evening
        if not evening.dealt:
            raise IllegalMoveError("There is no card to take back.")
        by_a_bot, evening.pending = evening.waits_for_a_bots_card, None
        # A bot would only say the same again.
        if by_a_bot:
            return self.do(Undo(), ())
        return [undo_event(evening.table_facts())]

    def _fix(self, pending: Pending, action: Fix | Retype) -> Sequence[Event]:
        """A mistyped card is one of the waiting action's own, or one from before it."""
        changes = corrections(action, pending.need.table)
        [cards] = corrected([pending.cards], changes)
        earlier = [card for card in changes if card not in pending.cards]
        if not earlier:
            return self._ask_again(pending, cards)
        if len(earlier) < len(changes):
            action = Retype(earlier[0], changes[earlier[0]])
        return self._and_go_on(pending, self._apply(action, ()), cards)

    def _and_go_on(self, pending: Pending, events: Sequence[Event], cards: Cards) -> list[Event]:
        """Take up the waiting action again, on a table that has changed."""
        try:
            return [*events, *self._ask_again(pending, cards)]
        except SquaresError as error:
            self._evening.pending = None
            return [*events, note(about_called_off(str(error)))]


def _early_bill(position: Position, move: str, cards: Cards, now: Table) -> EarlyBill | None:
    """The verdict and the bill of a move that has got as far as clearing cards."""
    if now.turns == position.table.turns:
        return None
    try:
        # The bill is made before the board changes, so any cards will do for the rest.
        outcome = imagine(position, move, Told([*cards, *now.unseen]))
    except SquaresError:
        return None
    return {
        "player": now.turn.player,
        "correct": now.turn.guess.correct if now.turn.guess else None,
        **settled_facts(outcome.settlement, now),
    }
