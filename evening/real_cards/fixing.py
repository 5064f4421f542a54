"""Correcting a real card that was mistyped: the round is played again with the right one."""

from squares.core import Card, Cell, IllegalMoveError, SquaresError, Told
from squares.evening.actions import Play
from squares.evening.rounds import Done, Round


def fixed(played: Round, cell: Cell, card: Card) -> Round:
    """The round as it would have gone, if the same people could have made the same moves."""
    table = played.game.table
    if (was := table.face_up.get(cell)) is None:
        raise IllegalMoveError(f"There is no face-up card at {cell}.")
    Told([card]).name(table, cell)  # This refuses a card that lies elsewhere.
    shown = [played.game.opening, *(done.cards for done in played.done)]
    # After a reshuffle a card can turn up again, and it is the last time that counts.
    at = max(place for place, cards in enumerate(shown) if was in cards)
    shown[at] = replaced(shown[at], was, card)
    again = Round(played.opening, shown[0], played.start["bots"])
    for place, (done, cards) in enumerate(zip(played.done, shown[1:], strict=True)):
        try:
            if not done.undo:
                again.do(done.action, cards, done.event["bots"])
            elif len(again.done) == place:
                again.seat_as_an_undo_did([each for each in played.done if each.undo == done.undo])
            same = _course(again.done[place]) == _course(done)
        except SquaresError:
            same = False
        if not same:
            what = done.action.move if isinstance(done.action, Play) else done.action.do
            raise IllegalMoveError(
                f'With {card} at {cell}, "{what}" could not have gone as it did. '
                "Undo back to that move, and then fix the card."
            )
    return again


def replaced(cards: tuple[Card, ...], was: Card, card: Card) -> tuple[Card, ...]:
    at = max(place for place, each in enumerate(cards) if each == was)
    return (*cards[:at], card, *cards[at + 1 :])


def _course(done: Done) -> object:
    """Who moved, and what was done with the cards."""
    return done.event.get("player"), done.steps
