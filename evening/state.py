"""What an evening holds, and what can be read from it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from squares.core import Card, CardNeededError, Game, IllegalMoveError, Protection, Rules, result_of
from squares.evening.actions import Action, Play, SeatBot, SeatChange
from squares.evening.events import (
    CardEvent,
    CardStep,
    EarlyBill,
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
)
from squares.evening.people import Person, all_under, seats_after
from squares.evening.reporting import (
    EveningFacts,
    laying,
    next_rules_event,
    start_event,
    table_facts,
    unsettled,
)
from squares.evening.rounds import Round
from squares.evening.sentences import Sentence, card_prompt, instructions, stop_warning
from squares.evening.standings import end_event
from squares.evening.storage import Lobby, rules_in_full

MOST_BOT_TURNS = 1000

Cards = tuple[Card, ...]


class Pending(NamedTuple):
    """An action that counts once its last card is named."""

    action: Action
    cards: Cards
    need: CardNeededError
    outcome: EarlyBill | None = None
    """What the move came to, once that is settled."""
    told: tuple[str, ...] = ()
    """The same in sentences, for the line protocol."""

    @property
    def prompt(self) -> str:
        return card_prompt(self.need.cell)

    @property
    def steps(self) -> list[CardStep]:
        """What to do with the cards before this one is turned."""
        return laying(self.need)

    def event(self, steps: Sequence[CardStep] = (), outcome: EarlyBill | None = None) -> CardEvent:
        """The request for the card. Pass the steps and the outcome where they are news."""
        return {
            "event": "card",
            "cell": self.need.cell,
            "outcome": outcome,
            "steps": list(steps),
            "told": list(self.told) if outcome else [],
            "lines": [sentence.text for sentence in instructions(steps)],
        }


class Accepted(NamedTuple):
    """What the handler of an action returns: the action as it was understood, and its events."""

    action: Action
    events: Sequence[StoredEvent] = ()
    cards: Sequence[Card] | None = None
    """The cards that it turned, if it is a kind of action that can turn any."""


class EveningState:
    """The part of an `Evening` that front ends read, and that the handlers of actions change."""

    def __init__(
        self,
        rules: Rules,
        people: Mapping[str, Person],
        seed: int | None,
        deck: Sequence[Card],
        real_cards: bool,
    ) -> None:
        self.rules = rules
        """The rules of the next deal. `game.rules` are those of this round."""
        self.new_rules = False
        """Whether `rules` have yet to come into force."""
        self.seed, self.deck, self.real_cards = seed, deck, real_cards
        self.people = all_under(rules, people)
        """Everyone whom the evening knows, also those who have left or who wait to join."""
        self.lobby_seats = tuple(people)
        self.rounds: list[Round] = []
        """The rounds that have not been taken back, the current one last."""
        self.next_cards: tuple[Sequence[Card], str | None] = (), None
        """The deck and the board of the next round, if a scenario has fixed them."""
        self.laws: tuple[str, ...] = ()
        self.waiting: list[SeatChange] = []
        """Changes of seats that happen when this turn ends."""
        self.pending: Pending | None = None
        """With real cards, the action that waits for one."""
        self.number = 0
        """How many actions there have been since the deal. Compare it to refuse a stale answer."""
        self.notices: list[str] = []
        """Warnings for the table. A front end shows them, and empties the list."""

    @property
    def dealt(self) -> bool:
        return bool(self.rounds)

    @property
    def round(self) -> Round:
        if not self.rounds:
            raise IllegalMoveError("The cards are not dealt yet.")
        return self.rounds[-1]

    @property
    def game(self) -> Game:
        """This round's game, to be read and not to be played on."""
        return self.round.game

    @property
    def rules_in_force(self) -> Rules:
        """The rules of this round or, in the lobby, those of the first deal."""
        return self.game.rules if self.dealt else self.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.table.players if self.dealt else self.lobby_seats

    @property
    def seated(self) -> list[Person]:
        return [self.people.get(name) or Person(name) for name in self.players]

    @property
    def staying(self) -> list[Person]:
        """Who is seated after the changes that wait for the end of this turn."""
        bots = self.bots | {c.name: c.bot for c in self.waiting if isinstance(c, SeatBot)}
        seats = seats_after(self.waiting, self.players)
        return [replace(self.people[name], bot=bots.get(name)) for name in seats]

    @property
    def bots(self) -> dict[str, str]:
        """The kind of bot in each seat that has one."""
        return {person.name: person.bot for person in self.seated if person.bot}

    @property
    def absent(self) -> list[str]:
        """The names that the next deal's new rules protect, and that match nobody here."""
        if not self.dealt:
            return self.rules.absent(self.players)
        return self.rules.absent(self.people) if self.new_rules else []

    @property
    def protections(self) -> dict[str, Protection]:
        """What protects each player now, and each name that the rules in force still expect."""
        rules = self.rules_in_force
        expected = {name: rules.setup.protections[name] for name in rules.absent(self.people)}
        return {person.name: person.protection for person in self.seated} | expected

    @property
    def rule_change(self) -> NextRulesEvent | None:
        """What changes at the next deal, if other rules have been chosen for it."""
        return next_rules_event(self.game.rules, self.rules) if self.new_rules else None

    @property
    def mid_turn(self) -> bool:
        return self.pending is not None or (self.dealt and self.game.table.turn.begun)

    @property
    def waits_for_a_bots_card(self) -> bool:
        """A bot has said its move, and someone must turn the real card."""
        moving = self.pending is not None and isinstance(self.pending.action, Play)
        return moving and self.game.player in self.bots

    @property
    def log(self) -> list[RoundEvent]:
        """This round's events, without those that were taken back."""
        return [self.round.log.start, *self.round.log.events]

    @property
    def can_undo(self) -> bool:
        """A person has made a move, or booked sips, in this round."""
        return self.dealt and self.round.last_by_a_person is not None

    @property
    def can_deal_again(self) -> bool:
        """Nothing that people did would be lost if this round's opening were laid afresh."""
        return self.dealt and not self.can_undo and not self.round.cut_off

    @property
    def can_undo_round(self) -> bool:
        return len(self.rounds) > 1 and self.can_deal_again

    @property
    def next_undo(self) -> NextUndo | None:
        """What `Undo` would take back now."""
        if self.real_cards and (card := self._card_to_undo()):
            return card
        if self.can_undo_round:
            key = f"round {self.round.opening.number}"
            return {"what": "round", "taken_back": [], "card": None, "id": key}
        return self.round.next_undo() if self.dealt else None

    def _card_to_undo(self) -> NextUndo | None:
        """What an undo would take back, where that is a real card and not a whole move."""
        pending = self.pending
        cards = pending.cards if pending else ()
        if pending and not cards and self.dealt and not self.waits_for_a_bots_card:
            key = f"{pending.action}"
            return {"what": "unfinished", "taken_back": [], "card": None, "id": key}
        if not cards and self.can_deal_again:
            cards = self.game.opening
        if not cards:
            return None
        return {"what": "card", "taken_back": [], "card": cards[-1], "id": " ".join(cards)}

    @property
    def bots_must_stop(self) -> bool:
        """Some rules never end, and nobody is there to say so."""
        last = self.round.last_by_a_person
        return self.game.table.turns - (last.turns if last else 0) >= MOST_BOT_TURNS

    def lobby(self) -> Lobby:
        """The people and the rules as data, from which `from_lobby` starts an evening."""
        return Lobby(**self.lobby_data())

    def lobby_data(self) -> dict[str, Any]:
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
        facts = table_facts(self.game.position, *self.facts)
        if self.pending:
            facts["abilities"] = []
        return facts

    def start_event(self) -> StartEvent:
        """`start` for the table as it is now."""
        return start_event(self.game.position, self.facts)

    def opening(self) -> list[Event]:
        """What a screen shows first: `start`, `end` if the round is over, and a card's request."""
        events: list[Event] = [*self.with_end(self.start_event())] if self.dealt else []
        if pending := self.pending:
            events.append(pending.event(pending.steps, pending.outcome))
        return events

    def with_end(self, event: TableEvent) -> list[StoredEvent]:
        """The event, and after it the standings if the round is over."""
        return [event, self.standings()] if self.game.over else [event]

    def standings(self) -> EndEvent:
        """The end of the round, or what it would be if people stopped now."""
        if self.pending and not self.dealt:
            table = self.pending.need.table
            return end_event(table, result_of(self.rules, table))
        event = self.round.end_event()
        event["unsettled"] = None if self.game.over else self.unsettled_turn()
        return event

    def stop_warning(self) -> Sentence | None:
        """What to ask people to agree to, if a stop would now drop a turn."""
        turn = self.unsettled_turn()
        return stop_warning(turn, self.round.log.start["rules"]) if turn else None

    def unsettled_turn(self) -> Unsettled | None:
        """The turn that a stop would drop."""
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
        place = f"{len(self.rounds)}/{self.round.moves}"
        return Random(None if self.seed is None else f"bot/{self.seed}/{place}")

    @property
    def facts(self) -> EveningFacts:
        return EveningFacts(self.bots, self.laws)
