"""One round of an evening: a game, and what was done in it that still stands."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import NamedTuple

from squares.core import (
    Card,
    Game,
    IllegalMoveError,
    Result,
    Rules,
    Step,
    Table,
    Told,
    UnreadableMoveError,
)
from squares.core.words import quoted
from squares.evening.actions import Join, Leave, Play, Stop
from squares.evening.events import EndEvent, RoundEvent, TakenBack
from squares.evening.reporting import Bots, end_event, move_event, start_event, table_facts
from squares.evening.totals import add_up, evening_totals

STOPPED_BOTS = "bots"
"""The reason why a round ends when bots have played too long by themselves."""


class Opening(NamedTuple):
    """All that a round starts from."""

    rules: Rules
    players: Sequence[str]
    seed: int | None
    deck: Sequence[Card]
    real_cards: bool
    earlier: tuple[Result, ...] = ()
    drunk: Mapping[str, int] = MappingProxyType({})

    def dealer(self, cards: Sequence[Card]) -> Told | None:
        return Told(cards) if cards or self.real_cards else None

    def game(self, cards: Sequence[Card]) -> Game:
        number = len(self.earlier) + 1
        first = self.seed is None or number == 1
        return Game(
            self.rules,
            self.players,
            seed=self.seed if first else f"{self.seed}/round {number}",
            deck=self.deck,
            earlier=self.drunk,
            dealer=self.dealer(cards),
            round=number,
        )

    def end_event(self, table: Table, result: Result) -> EndEvent:
        return end_event(table, result, add_up([*self.earlier, result]) if self.earlier else None)


class Done(NamedTuple):
    """An action as the game read it, and what came of it."""

    action: Play | Stop | Join | Leave
    event: RoundEvent
    turns: int
    """How many turns were settled afterwards."""
    by_bot: bool = False
    cards: tuple[Card, ...] = ()
    steps: tuple[Step, ...] = ()
    undo: int = 0
    """For someone who came or went: the number of the last undo that went back past that."""

    @property
    def is_move(self) -> bool:
        """Whether it can be taken back."""
        return self.event["event"] not in ("join", "leave")


class Round:
    def __init__(self, opening: Opening, cards: Sequence[Card], bots: Bots) -> None:
        self.opening, self.game = opening, opening.game(cards)
        self.start = start_event(self.game.position, bots)
        self.done: list[Done] = []
        self.moves = 0

    @property
    def events(self) -> list[RoundEvent]:
        return [self.start, *(done.event for done in self.done)]

    @property
    def last_by_a_person(self) -> Done | None:
        return next((d for d in reversed(self.done) if d.is_move and not d.by_bot), None)

    def do(self, action: Play | Stop | Join | Leave, cards: Sequence[Card], bots: Bots) -> Done:
        game = self.game
        match action:
            case Play(move):
                done = self._play(move, cards, bots)
            case Stop(reason):
                game.end(reason)
                event: RoundEvent = {"event": "stop", **table_facts(game.position, bots)}
                done = Done(action, event, game.table.turns, reason == STOPPED_BOTS)
            case Join(name):
                name = game.join(name)
                event = {"event": "join", "player": name, **table_facts(game.position, bots)}
                done = Done(Join(name), event, game.table.turns)
            case Leave(name):
                name = game.leave(name)
                staying = {seat: kind for seat, kind in bots.items() if seat != name}
                event = {"event": "leave", "player": name, **table_facts(game.position, staying)}
                done = Done(Leave(name), event, game.table.turns)
        self.done.append(done)
        self.moves += done.is_move
        return done

    def _play(self, move: str, cards: Sequence[Card], bots: Bots) -> Done:
        outcome = self.game.play(move, dealer=self.opening.dealer(cards))
        if len(outcome.shown) < len(cards):
            self.game.undo()
            turns = "fewer cards" if outcome.shown else "no card. Type it by itself"
            raise UnreadableMoveError(f"{quoted(outcome.move)} turns {turns}.")
        event, turns_now = move_event(outcome, bots), self.game.table.turns
        by_bot = outcome.player in bots
        return Done(Play(outcome.move), event, turns_now, by_bot, outcome.shown, outcome.steps)

    def undo(self) -> tuple[list[str], list[TakenBack]]:
        """Go back to before the last move that a person made."""
        if not self.last_by_a_person:
            raise IllegalMoveError("There is no move to take back.")
        places = [place for place, done in enumerate(self.done) if done.is_move]
        count = [self.done[place].by_bot for place in reversed(places)].index(False) + 1
        undone = self.game.undo(count)
        self.moves -= len(undone)
        first, number = places[-len(undone)], max(done.undo for done in self.done) + 1
        events = [done.event for done in self.done[first:] if done.is_move]
        self.done[first:] = [d._replace(undo=number) for d in self.done[first:] if not d.is_move]
        return undone, [
            {"player": event["player"], "move": event["move"], "sips": event["sips"]}
            for event in events
            if event["event"] == "turn" or event["event"] == "decision"
        ]

    def seat_as_an_undo_did(self, changes: Sequence[Done]) -> None:
        """An undo gives the turn back to whoever had it, though they have left and returned."""
        self.game.end("undone")
        for done in changes:
            match done.action:
                case Join(name):
                    self.game.join(name)
                case Leave(name):
                    self.game.leave(name)
        if len(self.game.undo()) > 1:
            raise IllegalMoveError("People join and leave between turns.")
        self.done += changes

    def next_opening(self, rules: Rules) -> Opening:
        table, earlier = self.game.table, (*self.opening.earlier, self.game.result)
        starter, *others = table.totals
        players = [name for name in (*others, starter) if name in table.players]
        return self.opening._replace(
            rules=rules,
            players=players,
            deck=(),
            earlier=earlier,
            drunk=evening_totals(table),
        )

    def seated_with(self, players: Iterable[str], bots: Bots) -> "Round":
        """A copy in which people have come and gone until these are left."""
        other, now = copy(self), self.game.table.players
        other.game, other.done = copy(self.game), list(self.done)
        for name in (players := list(players)):
            if name not in now:
                other.do(Join(name), (), bots)
        for name in now:
            if name not in players:
                other.do(Leave(name), (), bots)
        return other
