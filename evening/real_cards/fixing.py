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
    for done, cards in zip(played.done, shown[1:], strict=True):
        try:
            same = _course(again.do(done.action, cards, done.event["bots"])) == _course(done)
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
