"""An evening: rounds with the same people. Every front end drives this, and so does a resume."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any, Self

from squares.core import Card, Game, IllegalMoveError, Protection, Rules, SquaresError, result_of
from squares.core.plugins import Catalogue, Extra, replaced
from squares.core.table import UNPROTECTED, AsRecorded, player_named, spelt_as
from squares.evening.actions import (
    Action,
    AfterTurn,
    ChangeRules,
    DealAgain,
    DealCards,
    Drink,
    Fix,
    Join,
    Law,
    Leave,
    Limit,
    NextRound,
    Play,
    Quit,
    Rename,
    Repeal,
    Retype,
    SeatBot,
    SeatChange,
    ShowCard,
    Sober,
    Stop,
    Undo,
    UndoRound,
    action_data,
)
from squares.evening.events import (
    EndEvent,
    Event,
    NextRulesEvent,
    NextUndo,
    RoundEvent,
    StartEvent,
    StoredEvent,
    TableEvent,
    TableFacts,
    Unsettled,
    note,
)
from squares.evening.fixing import corrections, fixed
from squares.evening.laws import law_meant, new_law
from squares.evening.people import (
    Person,
    all_under,
    people_from,
    queued,
    renamed_in,
    seats_after,
    seats_for,
)
from squares.evening.real_cards import Pending, Referee
from squares.evening.reporting import (
    EveningFacts,
    next_rules_event,
    start_event,
    table_facts,
    unsettled,
)
from squares.evening.rounds import Opening, PersonAction, Round
from squares.evening.sentences import (
    Sentence,
    about_protected,
    about_replacements,
    about_seat_refused,
    about_waiting,
    stop_warning,
)
from squares.evening.standings import end_event
from squares.evening.storage import (
    FORMAT,
    WAIT,
    Line,
    Lobby,
    NoStorage,
    Storage,
    line_of,
    recorded_rules,
    rules_in_full,
)

MOST_BOT_TURNS = 1000


class Evening:
    """People gather, `DealCards` starts the first round, and every action goes through `do`."""

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str | Person] = (),
        *,
        seed: int | None = None,
        deck: Sequence[Card] = (),
        bots: Mapping[str, str] | None = None,
        real_cards: bool = False,
        storage: Storage | None = None,
    ) -> None:
        self.rules = rules
        """The rules of the next deal. `game.rules` are those of this round."""
        self.seed, self.deck, self.real_cards = seed, deck, real_cards
        self.storage = NoStorage() if storage is None else storage
        self.laws: tuple[str, ...] = ()
        self.number = 0
        """How many actions there have been since the deal. Compare it to refuse a stale answer."""
        self.notices: list[str] = []
        """Warnings for the table. A front end shows them, and empties the list."""
        self.waiting: list[SeatChange] = []
        """Changes of seats that happen when this turn ends."""
        self._rounds: list[Round] = []
        self._referee = Referee(self, self._apply)
        self._new_rules = False
        """Whether `rules` have yet to come into force."""
        self._next_cards: tuple[Sequence[Card], str | None] = (), None
        self._stored_waits: Line | None = None
        """What was waiting by the last line of the record, or None before its first."""

        self.people: Mapping[str, Person] = people_from(players)
        """Everyone whom the evening knows, also those who have left or who wait to join."""
        self._lobby_seats = tuple(self.people)
        self.people = all_under(rules, self.people)
        for name, kind in (bots or {}).items():
            self._seat_bot(SeatBot(name, kind))

    @classmethod
    def from_lobby(
        cls, lobby: Lobby, storage: Storage | None = None, plugins: Iterable[Extra] = ()
    ) -> Self:
        evening = cls(
            recorded_rules(dict(lobby), Catalogue(plugins)),
            map(AsRecorded, lobby.players),
            seed=lobby.seed,
            deck=[Card(card) for card in lobby.deck],
            bots={AsRecorded(name): kind for name, kind in lobby.bots.items()},
            real_cards=lobby.real_cards,
            storage=storage,
        )
        for name, own in lobby.protections.items():
            evening._know(replace(evening.people.get(name, Person(name)), **own))
        for text in lobby.laws:
            evening._pass_law(Law(text))
        return evening

    @classmethod
    def from_game(cls, game: Game, seed: int | None = 0) -> Self:
        """An evening whose first round is this game, which a scenario can start anywhere."""
        table = game.table
        evening = cls(game.rules, table.players, seed=seed)
        for name in (*table.totals, *table.protections):
            evening._know(Person(name).also(table.protections.get(name, UNPROTECTED)))
        opening = evening._first_opening()._replace(number=table.round, earlier=table.earlier)
        evening._rounds = [Round(opening, game, evening._facts)]
        return evening

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.storage.close()

    # How things stand

    @property
    def dealt(self) -> bool:
        return bool(self._rounds)

    @property
    def rounds(self) -> Sequence[Round]:
        """The rounds that have not been taken back, the current one last."""
        return self._rounds

    @property
    def _round(self) -> Round:
        if not self._rounds:
            raise IllegalMoveError("The cards are not dealt yet.")
        return self._rounds[-1]

    @property
    def game(self) -> Game:
        """This round's game, to be read and not to be played on."""
        return self._round.game

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.table.players if self.dealt else self._lobby_seats

    @property
    def seated(self) -> list[Person]:
        return [self.people.get(name) or Person(name) for name in self.players]

    @property
    def bots(self) -> dict[str, str]:
        """The kind of bot in each seat that has one."""
        return {person.name: person.bot for person in self.seated if person.bot}

    @property
    def absent(self) -> list[str]:
        """The names that the next deal's new rules protect, and that match nobody here."""
        if not self.dealt:
            return self.rules.absent(self.players)
        return self.rules.absent(self.people) if self._new_rules else []

    @property
    def rule_change(self) -> NextRulesEvent | None:
        """What changes at the next deal, if other rules have been chosen for it."""
        return next_rules_event(self.game.rules, self.rules) if self._new_rules else None

    @property
    def pending(self) -> Pending | None:
        """With real cards, the action that waits for one."""
        return self._referee.pending

    @property
    def log(self) -> list[RoundEvent]:
        """This round's events, without those that were taken back."""
        return [self._round.log.start, *self._round.log.events]

    @property
    def can_undo(self) -> bool:
        """A person has made a move, or booked sips, in this round."""
        return self.dealt and self._round.last_by_a_person is not None

    @property
    def can_deal_again(self) -> bool:
        """Nothing that people did would be lost if this round's opening were laid afresh."""
        return self.dealt and not self.can_undo and not self._round.cut_off

    @property
    def can_undo_round(self) -> bool:
        return len(self._rounds) > 1 and self.can_deal_again

    @property
    def next_undo(self) -> NextUndo | None:
        """What `Undo` would take back now."""
        if self.real_cards and (card := self._referee.next_undo()):
            return card
        if self.can_undo_round:
            key = f"round {self._round.opening.number}"
            return {"what": "round", "taken_back": [], "card": None, "id": key}
        return self._round.next_undo() if self.dealt else None

    @property
    def bots_must_stop(self) -> bool:
        """Some rules never end, and nobody is there to say so."""
        last = self._round.last_by_a_person
        return self.game.table.turns - (last.turns if last else 0) >= MOST_BOT_TURNS

    def lobby(self) -> Lobby:
        """The people and the rules as data, from which `from_lobby` starts an evening."""
        return Lobby(**self._lobby_data())

    def _lobby_data(self) -> dict[str, Any]:
        given = {"seed": self.seed, "deck": [*self.deck] or None, "laws": [*self.laws] or None}
        return {
            **rules_in_full(self.rules),
            "players": list(self.players),
            "bots": self.bots,
            "real_cards": self.real_cards,
            "protections": {n: p.protection._asdict() for n, p in self.people.items()},
            **{key: value for key, value in given.items() if value is not None},
        }

    def table_facts(self) -> TableFacts:
        facts = table_facts(self.game.position, *self._facts)
        if self.pending:
            facts["abilities"] = []
        return facts

    def start_event(self) -> StartEvent:
        """`start` for the table as it is now."""
        return start_event(self.game.position, self._facts)

    def opening(self) -> list[Event]:
        """What a screen shows first: `start`, `end` if the round is over, and a card's request."""
        events: list[Event] = [*self._with_end(self.start_event())] if self.dealt else []
        if pending := self.pending:
            events.append(pending.event(pending.steps, pending.outcome))
        return events

    def standings(self) -> EndEvent:
        """The end of the round, or what it would be if people stopped now."""
        if self.pending and not self.dealt:
            table = self.pending.need.table
            return end_event(table, result_of(self.rules, table))
        event = self._round.end_event()
        event["unsettled"] = None if self.game.over else self._unsettled()
        return event

    def stop_warning(self) -> Sentence | None:
        """What to ask people to agree to, if a stop would now drop a turn."""
        turn = self._unsettled()
        return stop_warning(turn, self._round.log.start["rules"]) if turn else None

    def _unsettled(self) -> Unsettled | None:
        if not self.dealt:
            return None
        position, pending = self.game.position, self.pending
        turn = unsettled(position)
        if pending and isinstance(pending.action, Play) and (pending.outcome or not turn):
            sips = pending.outcome["sips"] if pending.outcome else {}
            return {"player": position.table.turn.player, "sips": dict(sips)}
        return turn

    def bot_chance(self) -> Random:
        """Chance for a bot's next move: apart from the cards', and the same after a resume."""
        place = f"{len(self._rounds)}/{self._round.moves}"
        return Random(None if self.seed is None else f"bot/{self.seed}/{place}")

    @property
    def _facts(self) -> EveningFacts:
        return EveningFacts(self.bots, self.laws)

    # Doing

    def do(self, action: Action, cards: Sequence[Card] = ()) -> list[Event]:
        """Return the events once they are stored, or raise and change nothing.

        `cards` are those that the action turns, where people or a record know them.
        """
        if isinstance(action, Undo) and action.of is not None:
            if not (now := self.next_undo) or now["id"] != action.of:
                raise IllegalMoveError("The table has changed, so nothing was taken back.")
            action = Undo()
        try:
            if isinstance(action, AfterTurn):
                events = self._after_turn(action.change)
            else:
                events = [*self._do(action, tuple(cards)), *self._seat_those_waiting()]
            self._store_what_waits()
        except KeyboardInterrupt:
            # The game may now be ahead of the record, which must not go on with a gap in it.
            self.storage.close()
            raise
        return events

    def _do(self, action: Action, cards: tuple[Card, ...] = ()) -> Sequence[Event]:
        counts = self.dealt or self.real_cards
        events = (self._referee.do if self.real_cards else self._apply)(action, cards)
        self.number += counts
        return events

    def _apply(self, action: Action, cards: tuple[Card, ...]) -> Sequence[Event]:
        match action:
            case Play() | Stop() | Drink():
                return self._in_round(action, cards)
            case Sober(name, sober):
                person = replace(self._person(name), sober=bool(sober))
                return self._change_person(Sober(person.name, person.sober), person)
            case Limit(name, limit):
                person = replace(self._person(name), limit=limit)
                return self._change_person(Limit(person.name, limit), person)
            case Join():
                return self._join(action)
            case Leave():
                return self._leave(action)
            case Rename():
                return self._rename(action)
            case SeatBot():
                return self._seat_bot(action)
            case Law() | Repeal():
                return self._pass_law(action)
            case Undo() if not self.can_undo_round:
                return self._undo()
            case Undo() | UndoRound():
                return self._undo_round()
            case Fix() | Retype():
                return self._fix(action)
            case DealCards():
                return self._deal(cards)
            case DealAgain():
                return self._deal_again(cards)
            case NextRound():
                return self._next_round(cards)
            case ChangeRules():
                return self._change_rules(action)
            case Quit():
                return self._store(action, [self.standings()])
            case ShowCard():
                raise IllegalMoveError("No card is asked for.")
        raise TypeError(f'{action!r} is no action. A move is written Play("B1 higher").')

    # Moves

    def _in_round(self, action: Play | Stop | Drink, cards: Sequence[Card]) -> Sequence[Event]:
        dropped = self._unsettled()
        done, event = self._round.do(action, self._facts, cards)
        if isinstance(action, Drink):
            return self._store(done.action, [event])
        if event["event"] == "stop":
            event["unsettled"] = dropped
        elif self.pending and self.pending.outcome and "settled" in event:
            event["told"] = True
        return self._store(done.action, self._with_end(event), done.cards)

    def _undo(self) -> Sequence[Event]:
        event = self._round.undo(self._facts)
        # With fewer people at the table, the round can be over at an earlier move too.
        bookings = [each for each in event["taken_back"] if "booked" in each]
        only_bookings = len(bookings) == len(event["undone"])
        return self._store(Undo(), [event] if only_bookings else self._with_end(event))

    def _fix(self, action: Fix | Retype) -> Sequence[Event]:
        if not self.real_cards:
            raise IllegalMoveError("Only a real card can be mistyped, and these are not real.")
        if self._round.cut_off:
            raise IllegalMoveError("This round cannot be played again by today's rules.")
        changes = corrections(action, self.game.table)
        self._rounds[-1], event = fixed(self._round, changes, self._facts)
        if isinstance(action, Fix):
            return self._store(Fix(str(event["cell"]), event["card"]), self._with_end(event))
        return self._store(Retype(event["was"], event["card"]), self._with_end(event))

    def _pass_law(self, action: Law | Repeal) -> Sequence[Event]:
        if isinstance(action, Law):
            text = new_law(action.text, self.laws)
            self.laws, action = (*self.laws, text), Law(text)
        else:
            text = law_meant(action.law, self.laws)
            self.laws, action = tuple(law for law in self.laws if law != text), Repeal(text)
        if not self.dealt:
            return []
        word: Any = action.do
        return self._store(action, [{"event": word, "text": text, **self.table_facts()}])

    # People

    def _know(self, person: Person) -> None:
        self.people = {**self.people, person.name: person}

    def _person(self, name: str) -> Person:
        return self.people[player_named(name, tuple(self.people))]

    def _meet(self, text: str) -> Person:
        """The person of this name. The rules in force protect a newcomer whom they name."""
        name, rules = spelt_as(text, self.people), self.game.rules if self.dealt else self.rules
        return self.people.get(name) or Person(name).under(rules, self.people)

    def _change_person(self, action: PersonAction, person: Person) -> Sequence[Event]:
        if not self.dealt:
            self._know(person)
            return []
        was_over, name = self.game.over, person.name
        bots = {seat: kind for seat, kind in self.bots.items() if seat != name or person.bot}
        facts = EveningFacts(bots, self.laws)
        _, event = self._round.do(action, facts, protection=person.protection)
        self._know(person)
        if isinstance(action, Join | Leave):
            self.notices += self.game.notices
        return self._store(action, [event] if was_over else self._with_end(event))

    def _join(self, action: Join) -> Sequence[Event]:
        person = self._meet(action.name)
        if not self.dealt:
            self._lobby_seats = seats_after([Join(person.name)], self.players)
        elif person.name not in self.players:
            seats_for([*self.players, person.name])
        return self._change_person(Join(person.name), person)

    def _leave(self, action: Leave) -> Sequence[Event]:
        name = player_named(action.name, self.players)
        person = replace(self._meet(name), bot=None)
        events = self._change_person(Leave(name), person)
        if not self.dealt:
            self._lobby_seats = seats_after([action], self.players)
            if person.protection == UNPROTECTED:
                self.people = {each: self.people[each] for each in self.people if each != name}
        return events

    def _rename(self, action: Rename) -> Sequence[Event]:
        if self.dealt:
            raise IllegalMoveError("A name can be changed only before the first deal.")
        old = player_named(action.name, self.players)
        seats = seats_for(action.to if seat == old else seat for seat in self.players)
        new = seats[self.players.index(old)]
        # The new name may be that of someone who was here before, or whom the rules protect.
        namesake = self._meet(new)
        person = replace(self.people[old], name=new).also(namesake.protection)
        self.rules, self._lobby_seats = renamed_in(self.rules, old, new), seats
        self.people = {n: each for n, each in self.people.items() if n not in (old, namesake.name)}
        self._know(person)
        return []

    def _seat_bot(self, action: SeatBot) -> Sequence[Event]:
        name, bot = player_named(action.name, self.players), action.bot or None
        self._know(replace(self._meet(name), bot=bot))
        if not self.dealt:
            return []
        facts = self.table_facts()
        return self._store(
            SeatBot(name, bot), [{"event": "bot", "player": name, "bot": bot, **facts}]
        )

    @property
    def _mid_turn(self) -> bool:
        return self.pending is not None or (self.dealt and self.game.table.turn.begun)

    def _after_turn(self, change: SeatChange) -> list[Event]:
        if not self._mid_turn:
            return [*self._do(change)]
        change = replace(change, name=spelt_as(change.name, self.people))
        waiting = queued(self.waiting, change, self.players)
        called_off = len(waiting) < len(self.waiting)
        self.wait_for(waiting)
        bot = change.bot if isinstance(change, SeatBot) else None
        return [note(about_waiting(change.do, change.name, bot, called_off))]

    def _seat_those_waiting(self) -> list[Event]:
        events: list[Event] = []
        while self.waiting and not self._mid_turn:
            change = self.waiting.pop(0)
            try:
                events += self._do(change)
            except SquaresError as error:
                self.notices.append(about_seat_refused(change.name, str(error)))
        return events

    # Rounds

    def prepare_deal(self, deck: Sequence[Card] = (), board: str | None = None) -> None:
        """Fix the cards of the next round, as a scenario does. No record holds them."""
        self._next_cards = deck, board

    def _first_opening(self) -> Opening:
        opening = Opening(self.rules, self.players, self.seed, self.deck, self.real_cards)
        return opening._replace(protections=_protections(self.people))

    def _deal(self, cards: Sequence[Card]) -> Sequence[Event]:
        if self.dealt:
            raise IllegalMoveError("The cards are dealt already.")
        opening = self._first_opening()
        first = Round(opening, opening.game(cards), self._facts)
        self._store(DealCards(), [first.log.start], first.game.opening)
        self._rounds = [first]
        self._stored_waits = self._waits(with_pending=False)
        self.notices += [*first.game.notices, *_replaced_in(self.rules)]
        return [first.log.start]

    def _deal_again(self, cards: Sequence[Card]) -> Sequence[Event]:
        protections = _protections(self.people)
        opening = self._round.opening._replace(players=self.players, protections=protections)
        self._rounds[-1] = new = self._round_from(opening, cards)
        return self._store(DealAgain(), [new.log.start], new.game.opening)

    def _next_round(self, cards: Sequence[Card]) -> Sequence[Event]:
        people = all_under(self.rules, self.people) if self._new_rules else self.people
        deck, board = self._next_cards
        opening = self._round.next_opening(self.rules)._replace(
            deck=deck, board=board, protections=_protections(people), new_rules=self._new_rules
        )
        self._rounds.append(new := self._round_from(opening, cards))
        for before in self.seated:
            now = people.get(before.name, before).protection
            self.notices += about_protected(before.name, before.protection, now, self.rules.unit)
        self.people, self._new_rules, self._next_cards = people, False, ((), None)
        return self._store(NextRound(), [new.log.start], new.game.opening)

    def _round_from(self, opening: Opening, cards: Sequence[Card]) -> Round:
        game = opening.game(cards)
        self.notices += [each for each in game.notices if each not in self.game.notices]
        return Round(opening, game, self._facts)

    def _undo_round(self) -> Sequence[Event]:
        if not self.can_undo_round:
            raise IllegalMoveError("Only a new round can be taken back, before its first move.")
        event = self._rounds[-2].come_back_from(self._round, self._facts)
        self._new_rules |= self._rounds.pop().opening.new_rules
        return self._store(UndoRound(), self._with_end(event))

    def _change_rules(self, action: ChangeRules) -> Sequence[Event]:
        rules = action.rules
        if not self.dealt:
            self.rules, self.people = rules, all_under(rules, self.people)
            return [next_rules_event(rules, rules)]
        # Rules that refuse these people are refused now, and not at the deal.
        self._round.next_opening(rules)._replace(real_cards=False).game(())
        events = self._store(action, [next_rules_event(self.game.rules, rules)])
        self.rules, self._new_rules = rules, True
        self.notices += _replaced_in(rules)
        return events

    # The record

    def redo(self, action: Action, cards: Sequence[Card]) -> Sequence[Event]:
        """Do an action of a record. It names all its cards, and nobody who waits is seated."""
        self.number += self.dealt or self.real_cards
        return self._apply(action, tuple(cards))

    def wait_for(self, changes: Iterable[SeatChange]) -> None:
        """Let these changes wait. A newcomer is known from now on, and can be made sober."""
        self.waiting = list(changes)
        for change in self.waiting:
            self._know(self._meet(change.name))

    def go_on(self, storage: Storage, pending: Action | None, cards: Sequence[Card]) -> None:
        """Take up what was waiting when a record stopped, and write there from now on."""
        if pending:
            self._referee.do(pending, tuple(cards))
        self.storage, self._stored_waits = storage, self._waits()
        if self.dealt and self._round.cut_off and not self._round.log.end:
            events = self._with_end({"event": "stop", "unsettled": None, **self.table_facts()})
            for event in events:
                self._round.log.add(event)
            self._store(Stop(str(self.game.table.ending)), events, ())
        self._seat_those_waiting()
        self._store_what_waits()

    def _with_end(self, event: TableEvent) -> list[StoredEvent]:
        return [event, self.standings()] if self.game.over else [event]

    def _waits(self, with_pending: bool = True) -> Line:
        """All that a line says besides its action: what waits, and before the deal the lobby."""
        waits = {} if self.dealt else self._lobby_data()
        if self.waiting:
            waits["waiting"] = [action_data(change) for change in self.waiting]
        if self.pending and with_pending:
            waits["pending"] = {**action_data(self.pending.action), "cards": self.pending.cards}
        return waits

    def _store(
        self, action: Action, events: Sequence[StoredEvent], cards: Sequence[Card] | None = None
    ) -> Sequence[Event]:
        line = {**line_of(action), **({} if cards is None else {"cards": cards}), "events": events}
        # Any other action may be the pending one, or its end. If not, a further line follows.
        self._write(line, self._waits(with_pending=isinstance(action, Quit)))
        return events

    def _store_what_waits(self) -> None:
        begun = self._stored_waits is not None
        if (begun or self.pending) and (waits := self._waits()) != self._stored_waits:
            try:
                self._write({"do": WAIT, "cards": [], "events": []}, waits)
            except SquaresError:
                if not begun:
                    self._referee.pending = None  # The record cannot begin, so there is no deal.
                raise

    def _write(self, line: Line, waits: Line) -> None:
        line = {**waits, **line}
        if self._stored_waits is None:
            started = datetime.now().astimezone().isoformat(timespec="seconds")
            line = {"format": FORMAT, "started": started, **line}
            del line["do"]
        self.notices += self.storage.write(line)
        self._stored_waits = waits


def _replaced_in(rules: Rules) -> list[str]:
    return about_replacements("variant", replaced(), rules.packages)


def _protections(people: Mapping[str, Person]) -> dict[str, Protection]:
    return {name: person.protection for name, person in people.items()}
