"""Correcting a real card that was mistyped: the round is played again with the right one."""

from collections.abc import Sequence

from squares.core import Card, Cell, IllegalMoveError, SquaresError, Table, Told
from squares.evening.actions import Fix, Play, Retype
from squares.evening.events import FixEvent
from squares.evening.reporting import EveningFacts, table_facts
from squares.evening.rounds import Round

Corrections = dict[Card, Card]
"""Each card that was typed, and the one that it really is."""


def corrections(action: Fix | Retype, table: Table) -> Corrections:
    """One correction, or two for cards that change places."""
    card, seen = Card.read(action.card), {*table.face_up.values(), *table.discards}
    if isinstance(action, Fix):
        cell = Cell.read(action.cell)
        if (was := table.face_up.get(cell)) is None:
            raise IllegalMoveError(f"There is no face-up card at {cell}.")
    elif (was := Card.read(action.was)) not in seen:
        raise IllegalMoveError(f"{was} is neither face-up nor in the discards.")
    elif card in seen and card != was:
        return {was: card, card: was}
    Told([card]).name(table, None)  # This refuses a card that lies elsewhere.
    return {was: card}


def corrected(shown: Sequence[Sequence[Card]], changes: Corrections) -> list[tuple[Card, ...]]:
    """After a reshuffle a card can turn up again, and it is the last time that counts."""
    left = dict(changes)
    backwards = [[left.pop(card, card) for card in reversed(cards)] for cards in reversed(shown)]
    return [tuple(reversed(cards)) for cards in reversed(backwards)]


def fixed(played: Round, changes: Corrections, evening: EveningFacts) -> tuple[Round, FixEvent]:
    """The round as it would have gone, if the same people could have made the same moves."""
    before, (was, card) = played.game.table, next(iter(changes.items()))
    cell = next((cell for cell, each in before.face_up.items() if each == was), None)
    opening, *shown = corrected([played.game.opening, *(d.cards for d in played.done)], changes)
    at_the_deal = EveningFacts(played.log.start["bots"], played.log.start["laws"])
    again = Round(played.opening, played.opening.game(opening), at_the_deal)
    for done, cards in zip(played.done, shown, strict=True):
        try:
            now = again.redo(done, cards)
            same = (now.player, now.steps) == (done.player, done.steps)
        except SquaresError:
            same = False
        if not same:
            what = done.action.move if isinstance(done.action, Play) else done.action.do
            where = f"at {cell}" if cell else f"for {was}"
            raise IllegalMoveError(
                f'With {card} {where}, "{what}" could not have gone as it did. '
                "Undo back to that move, and then fix the card."
            )
    totals = again.game.table.totals
    return again, {
        "event": "fix",
        "cell": cell,
        "card": card,
        "was": was,
        "swapped": len(changes) > 1,
        "changed": {n: by for n, sips in totals.items() if (by := sips - before.totals[n])},
        "replayed": [again.log.start, *again.log.events],
        **table_facts(again.game.position, *evening),
    }
