"""One round of an evening: what it starts from, its game, its log, and what still stands of it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple

from squares.core import (
    Card,
    Game,
    IllegalMoveError,
    Outcome,
    Protection,
    Result,
    Rules,
    SquaresError,
    Step,
    Table,
    Told,
    UnreadableMoveError,
    imagine,
)
from squares.core.table import UNPROTECTED, player_named
from squares.core.words import one_line, quoted
from squares.evening.actions import Drink, Join, Leave, Limit, Play, Sober, Stop
from squares.evening.events import (
    EndEvent,
    NextUndo,
    PersonEvent,
    RoundEvent,
    StartEvent,
    UndoEvent,
)
from squares.evening.log import RoundLog, start_of_last
from squares.evening.reporting import (
    EveningFacts,
    move_event,
    putting_back,
    settled_facts,
    start_event,
    table_facts,
    taken_back,
    undo_event,
    unsettled,
)
from squares.evening.standings import (
    RoundSums,
    SumsByUnit,
    end_event,
    evening_totals,
    with_bookings,
    with_round,
)

STOPPED_BOTS = "bots"
"""The reason why a round ends when bots have played too long by themselves."""

PersonAction = Join | Leave | Sober | Limit
"""An undo leaves these as they are."""
RoundAction = Play | Stop | Drink | PersonAction


class Opening(NamedTuple):
    """All that a round starts from."""

    rules: Rules
    players: Sequence[str]
    seed: int | None
    deck: Sequence[Card]
    real_cards: bool
    board: str | None = None
    number: int = 1
    sums: SumsByUnit = MappingProxyType({})
    earlier: Mapping[str, int] = MappingProxyType({})
    """What the limits of this round count from."""
    previous: Table | None = None
    """Hands on the kept counters."""
    protections: Mapping[str, Protection] = MappingProxyType({})
    new_rules: bool = False
    """The rules came into force at this deal."""

    def dealer(self, cards: Sequence[Card]) -> Told | None:
        return Told(cards) if cards or self.real_cards else None

    def game(self, cards: Sequence[Card]) -> Game:
        first = self.seed is None or self.number == 1
        return Game(
            self.rules,
            self.players,
            seed=self.seed if first else f"{self.seed}/round {self.number}",
            deck=self.deck,
            board=self.board,
            earlier=self.earlier,
            dealer=self.dealer(cards),
            round=self.number,
            previous=self.previous,
            protections=self.protections,
        )

    def following(self, table: Table, counted: Result, rules: Rules) -> "Opening":
        """The opening of the next round. The seats move on by one, whomever a rule let begin."""
        starter, *others = table.totals
        sums = with_round(self.sums, self.rules.unit, table, counted)
        earlier = evening_totals(table)
        if (unit := rules.unit.casefold()) != self.rules.unit.casefold():
            rows = sums.get(unit, RoundSums()).rows
            earlier = {name: rows[name].sips if name in rows else 0 for name in earlier}
        return self._replace(
            rules=rules,
            players=[name for name in (*others, starter) if name in table.players],
            deck=(),
            board=None,
            number=self.number + 1,
            sums=sums,
            earlier=earlier,
            previous=table,
            protections=table.protections,
        )


class Done(NamedTuple):
    """An action as the game read it, with all that it takes to do it again."""

    action: RoundAction
    evening: EveningFacts
    player: str | None = None
    by_bot: bool = False
    cards: tuple[Card, ...] = ()
    steps: tuple[Step, ...] = ()
    protection: Protection = UNPROTECTED
    """That of the person who is concerned, afterwards."""
    turns: int = 0
    """How many turns were settled afterwards."""
    number: int = 0
    """No other action of this round has had this number, not even one that was taken back."""
    undone_to: Table | None = None
    """The table after the last undo that went back past this action."""

    @property
    def can_be_undone(self) -> bool:
        return not isinstance(self.action, PersonAction)


class Round:
    def __init__(self, opening: Opening, game: Game, evening: EveningFacts) -> None:
        self.opening, self.game = opening, game
        self.log = RoundLog(start_event(game.position, evening))
        self.done: list[Done] = []
        self.moves = 0
        self.as_recorded = False
        """Today's rules would have given something else, and a record's figures stand."""
        self.cut_off = False
        """Today's rules could not follow its record, so it is over and cannot be taken back."""
        self.recorded_end: EndEvent | None = None
        """The standings in the record that it was read from, until something more happens."""
        self._actions = 0

    @property
    def last_by_a_person(self) -> Done | None:
        return next((d for d in reversed(self.done) if d.can_be_undone and not d.by_bot), None)

    def end_event(self) -> EndEvent:
        if self.recorded_end:
            return self.recorded_end.copy()
        table, result, counted = self.game.table, self.game.result, self._counted()
        unit = self.opening.rules.unit
        sums = dict(with_round(self.opening.sums, unit, table, counted))
        evening = sums.pop(unit.casefold(), None)
        more_than_the_round = self.opening.previous or counted != result
        event = end_event(table, result, evening if more_than_the_round else None)
        event["other_units"] = {each.unit: each.places() for each in sums.values()}
        return event

    def next_opening(self, rules: Rules) -> Opening:
        return self.opening.following(self.game.table, self._counted(), rules)

    def _counted(self) -> Result:
        return with_bookings(self.game.result, self.log.booked_after_the_end)

    # Doing

    def do(
        self,
        action: RoundAction,
        evening: EveningFacts,
        cards: Sequence[Card] = (),
        protection: Protection = UNPROTECTED,
    ) -> tuple[Done, RoundEvent]:
        """`protection` is that of the person whom the action is about, afterwards."""
        match action:
            case Play():
                done, event = self._play(action, cards, evening)
            case Stop():
                done, event = self._stop(action, evening)
            case Drink():
                done, event = self._book(action, evening)
            case _:
                done = _change_person(self.game, action, protection, evening)
                event = self._person_event(action, evening)
        self._actions += 1
        done = done._replace(turns=self.game.table.turns, number=self._actions)
        self.done.append(done)
        self.moves += _is_a_move(done)
        self._log(event)
        return done, event

    def redo(self, done: Done, cards: Sequence[Card]) -> Done:
        """Do what was done in another round with the same opening."""
        action, table = done.action, done.undone_to
        if not (table and isinstance(action, Join | Leave)):
            return self.do(action, done.evening, cards, done.protection)[0]
        # An undo gives the turn back to whoever had it, though they have left and returned.
        self.game.protect(action.name, done.protection)
        self.game.reseat(table.totals, table.players, table.missed)
        self.done.append(done)
        self._log(self._person_event(action, done.evening))
        return done

    def _log(self, event: RoundEvent | UndoEvent) -> None:
        self.log.add(event)
        self.recorded_end = None

    def _play(
        self, action: Play, cards: Sequence[Card], evening: EveningFacts
    ) -> tuple[Done, RoundEvent]:
        game = self.game
        if cards and not self.opening.real_cards:
            # A move uses up a draw of chance, which an undo does not give back.
            _refuse_extra_cards(imagine(game.position, action.move, Told(cards)), cards)
        outcome = game.play(action.move, dealer=self.opening.dealer(cards), by=action.by)
        try:
            _refuse_extra_cards(outcome, cards)
        except UnreadableMoveError:
            game.undo()
            raise
        # Bots use no abilities, so a person has pressed the button of a bot's seat.
        by_bot = outcome.player in evening.bots and not outcome.use
        done = Done(
            Play(outcome.move), evening, outcome.player, by_bot, outcome.shown, outcome.steps
        )
        return done, move_event(outcome, evening)

    def _stop(self, action: Stop, evening: EveningFacts) -> tuple[Done, RoundEvent]:
        dropped = unsettled(self.game.position)
        self.game.end(action.reason)
        done = Done(action, evening, by_bot=action.reason == STOPPED_BOTS)
        facts = table_facts(self.game.position, *evening)
        return done, {"event": "stop", "unsettled": dropped, **facts}

    def _book(self, action: Drink, evening: EveningFacts) -> tuple[Done, RoundEvent]:
        game, sips = self.game, action.sips
        if type(sips) is not int:
            raise SquaresError(f"{quoted(sips)} is not a whole number.")
        name = player_named(action.name, game.table.players)
        reason = one_line(action.reason).strip()
        game.book(name, sips, reason)
        return Done(Drink(name, sips, reason), evening, name), {
            "event": "drink",
            "player": name,
            "amount": sips,
            "reason": reason,
            **settled_facts(game.booked, game.table),
            **table_facts(game.position, *evening),
        }

    def _person_event(self, action: PersonAction, evening: EveningFacts) -> PersonEvent:
        facts = table_facts(self.game.position, *evening)
        match action:
            case Join(name):
                return {"event": "join", "player": name, **facts}
            case Leave(name):
                return {"event": "leave", "player": name, **facts}
            case Sober(name, sober):
                return {"event": "sober", "player": name, "on": sober, **facts}
            case Limit(name, limit):
                return {"event": "limit", "player": name, "limit": limit, **facts}

    # Taking back

    def next_undo(self) -> NextUndo | None:
        """The last thing that a person did, and what bots have done since."""
        if not (last := self.last_by_a_person):
            return None
        since = takewhile(lambda done: done is not last, reversed(self.done))
        count = len(self.game.would_undo(1 + sum(done.can_be_undone for done in since)))
        moves = [taken_back(event) for event in self.log.last(count)]
        key = f"round {self.opening.number}, action {last.number}"
        return {"what": "moves", "taken_back": moves, "card": None, "id": key}

    def undo(self, evening: EveningFacts) -> UndoEvent:
        if not (plan := self.next_undo()):
            raise IllegalMoveError("There is no move to take back.")
        before, count = self.game.table, len(plan["taken_back"])
        self.game.undo(count)
        table = self.game.table
        first = start_of_last(count, self.done, lambda done: done.can_be_undone)
        self.moves -= sum(map(_is_a_move, self.done[first:]))
        self.done[first:] = [
            done._replace(undone_to=table) for done in self.done[first:] if not done.can_be_undone
        ]
        steps = putting_back(before, table) if self.opening.real_cards else []
        event = undo_event(table_facts(self.game.position, *evening), plan["taken_back"], steps)
        self._log(event)
        return event

    def come_back_from(self, later: "Round", evening: EveningFacts) -> StartEvent:
        """Be the current round again, with the people of a later one that is taken back."""
        game, now = copy(self.game), later.game.table
        # The rules may refuse a change, so the game is replaced only after the last.
        self.done += [
            _change_person(game, action, now.protections.get(action.name, UNPROTECTED), evening)
            for action in _differences(self.game.table, now)
        ]
        self.game = game
        event: StartEvent = {**start_event(game.position, evening), "event": "back"}
        self._log(event)
        return event


def _is_a_move(done: Done) -> bool:
    return isinstance(done.action, Play | Stop)


def _change_person(
    game: Game, action: PersonAction, protection: Protection, evening: EveningFacts
) -> Done:
    if isinstance(action, Join):
        game.join(action.name)
    elif isinstance(action, Leave):
        game.leave(action.name)
    game.protect(action.name, protection)
    return Done(action, evening, action.name, protection=protection)


def _differences(then: Table, now: Table) -> Iterator[PersonAction]:
    """The actions that turn the people of one table into those of another."""
    yield from (Join(name) for name in now.players if name not in then.players)
    yield from (Leave(name) for name in then.players if name not in now.players)
    for name in now.players:
        old, new = (table.protections.get(name, UNPROTECTED) for table in (then, now))
        if old.sober != new.sober:
            yield Sober(name, new.sober)
        if old.limit != new.limit:
            yield Limit(name, new.limit)


def _refuse_extra_cards(outcome: Outcome, cards: Sequence[Card]) -> None:
    if len(outcome.shown) < len(cards):
        turns = "fewer cards" if outcome.shown else "no card. Type it by itself"
        raise UnreadableMoveError(f"{quoted(outcome.move)} turns {turns}.")
