"""The handlers of the actions about people: their seats, names, bots and protections."""

from collections.abc import Iterable
from dataclasses import replace

from squares.core import IllegalMoveError
from squares.core.table import UNPROTECTED, player_named, spelt_as
from squares.evening.actions import Join, Leave, Limit, Rename, SeatBot, SeatChange, Sober
from squares.evening.events import Event, note
from squares.evening.people import Person, queued, renamed_in, seats_after, seats_for
from squares.evening.reporting import EveningFacts
from squares.evening.rounds import PersonAction
from squares.evening.sentences import about_waiting
from squares.evening.state import Accepted, EveningState


def know(evening: EveningState, person: Person) -> None:
    evening.people = {**evening.people, person.name: person}


def protect(evening: EveningState, action: Sober | Limit) -> Accepted:
    person = evening.people[player_named(action.name, tuple(evening.people))]
    if isinstance(action, Sober):
        person = replace(person, sober=bool(action.sober))
        return _change_person(evening, Sober(person.name, person.sober), person)
    person = replace(person, limit=action.limit)
    return _change_person(evening, Limit(person.name, person.limit), person)


def join(evening: EveningState, action: Join) -> Accepted:
    person = _meet(evening, action.name)
    if not evening.dealt:
        evening.lobby_seats = seats_after([Join(person.name)], evening.players)
    elif person.name not in evening.players:
        seats_for([*evening.players, person.name])  # This refuses a table that is full.
    return _change_person(evening, Join(person.name), person)


def leave(evening: EveningState, action: Leave) -> Accepted:
    name = player_named(action.name, evening.players)
    person = replace(_meet(evening, name), bot=None)
    accepted = _change_person(evening, Leave(name), person)
    if not evening.dealt:
        evening.lobby_seats = seats_after([action], evening.players)
        if person.protection == UNPROTECTED:
            _forget(evening, name)
    return accepted


def rename(evening: EveningState, action: Rename) -> Accepted:
    if evening.dealt:
        raise IllegalMoveError("A name can be changed only before the first deal.")
    old = player_named(action.name, evening.players)
    seats = seats_for(action.to if seat == old else seat for seat in evening.players)
    new = seats[evening.players.index(old)]
    # The new name may be that of someone who was here before, or whom the rules protect.
    namesake = _meet(evening, new)
    person = replace(evening.people[old], name=new).also(namesake.protection)
    evening.rules, evening.lobby_seats = renamed_in(evening.rules, old, new), seats
    _forget(evening, old, namesake.name)
    know(evening, person)
    return Accepted(action)


def seat_bot(evening: EveningState, action: SeatBot) -> Accepted:
    name, bot = player_named(action.name, evening.players), action.bot or None
    know(evening, replace(_meet(evening, name), bot=bot))
    if not evening.dealt:
        return Accepted(action)
    facts = evening.table_facts()
    return Accepted(SeatBot(name, bot), [{"event": "bot", "player": name, "bot": bot, **facts}])


def queue(evening: EveningState, change: SeatChange) -> Event:
    """Let a change of seats wait for the end of this turn, and return the note that says so."""
    change = replace(change, name=spelt_as(change.name, evening.people))
    waiting = queued(evening.waiting, change, evening.players)
    called_off = len(waiting) < len(evening.waiting)
    wait_for(evening, waiting)
    return note(about_waiting(change, called_off))


def wait_for(evening: EveningState, changes: Iterable[SeatChange]) -> None:
    """Let these changes wait. A newcomer is known from now on, and can be made sober."""
    evening.waiting = list(changes)
    for change in evening.waiting:
        know(evening, _meet(evening, change.name))


def _meet(evening: EveningState, text: str) -> Person:
    """The person of this name. The rules in force protect a newcomer whom they name."""
    name = spelt_as(text, evening.people)
    return evening.people.get(name) or Person(name).under(evening.rules_in_force, evening.people)


def _forget(evening: EveningState, *names: str) -> None:
    evening.people = {name: each for name, each in evening.people.items() if name not in names}


def _change_person(evening: EveningState, action: PersonAction, person: Person) -> Accepted:
    if not evening.dealt:
        know(evening, person)
        return Accepted(action)
    was_over = evening.game.over
    bots = {seat: kind for seat, kind in evening.bots.items() if seat != person.name or person.bot}
    facts = EveningFacts(bots, evening.laws)
    _, event = evening.round.do(action, facts, protection=person.protection)
    know(evening, person)
    if isinstance(action, Join | Leave):
        evening.notices += evening.game.notices
    return Accepted(action, [event] if was_over else evening.with_end(event))
