"""The handlers of what happens within a round: moves, bookings, undo and a mistyped card."""

from squares.core import IllegalMoveError
from squares.evening.actions import Drink, Fix, Play, Retype, Stop, Undo
from squares.evening.fixing import corrections, fixed
from squares.evening.state import Accepted, Cards, EveningState


def play(evening: EveningState, action: Play | Stop | Drink, cards: Cards) -> Accepted:
    dropped = evening.unsettled_turn()
    done, event = evening.round.do(action, evening.facts, cards)
    if isinstance(action, Drink):
        return Accepted(done.action, [event])
    if event["event"] == "stop":
        event["unsettled"] = dropped
    elif evening.pending and evening.pending.outcome and "settled" in event:
        event["told"] = True
    return Accepted(done.action, evening.with_end(event), done.cards)


def undo(evening: EveningState) -> Accepted:
    event = evening.round.undo(evening.facts)
    # With fewer people at the table, the round can be over at an earlier move too.
    bookings = [each for each in event["taken_back"] if "booked" in each]
    only_bookings = len(bookings) == len(event["undone"])
    return Accepted(Undo(), [event] if only_bookings else evening.with_end(event))


def fix(evening: EveningState, action: Fix | Retype) -> Accepted:
    if not evening.real_cards:
        raise IllegalMoveError("Only a real card can be mistyped, and these are not real.")
    if evening.round.cut_off:
        raise IllegalMoveError("This round cannot be played again by today's rules.")
    changes = corrections(action, evening.game.table)
    evening.rounds[-1], event = fixed(evening.round, changes, evening.facts)
    if isinstance(action, Fix):
        return Accepted(Fix(str(event["cell"]), event["card"]), evening.with_end(event))
    return Accepted(Retype(event["was"], event["card"]), evening.with_end(event))
