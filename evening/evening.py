"""An evening: rounds with the same people. Every front end drives this, and so does a resume."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Self

from squares.core import (
    Card,
    Cell,
    Game,
    IllegalMoveError,
    Rules,
    result_of,
)
from squares.core.table import player_named
from squares.evening import lobby
from squares.evening.actions import (
    Action,
    ChangeRules,
    DealAgain,
    DealCards,
    Fix,
    Join,
    Leave,
    NextRound,
    Play,
    Quit,
    Rename,
    SeatBot,
    ShowCard,
    Stop,
    Undo,
    UndoRound,
)
from squares.evening.events import (
    EndEvent,
    Event,
    FixEvent,
    RoundEvent,
    StartEvent,
    StoredEvent,
    TableEvent,
    TableFacts,
)
from squares.evening.real_cards.fixing import fixed
from squares.evening.real_cards.instructions import Pending, putting_back
from squares.evening.real_cards.referee import Referee
from squares.evening.reporting import Bots, about_rules, start_event, table_facts, undo_event
from squares.evening.rounds import Opening, Round
from squares.evening.storage import NoStorage, Storage, first_line, line_of

MOST_BOT_TURNS = 1000


class Evening:
    """People gather, `DealCards` starts the first round, and every action goes through `do`."""

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str] = (),
        *,
        seed: int | None = None,
        deck: Sequence[Card] = (),
        bots: Bots | None = None,
        real_cards: bool = False,
        storage: Storage | None = None,
    ) -> None:
        self.rules = rules
        """Those of the next deal. `game.rules` are those of this round."""
        self.seed, self.deck, self.real_cards = seed, deck, real_cards
        self.storage = NoStorage() if storage is None else storage
        self._waiting = lobby.seated(players)
        self.bots = {player_named(name, self._waiting): kind for name, kind in (bots or {}).items()}
        self.number = 0
        """How many actions there have been since the deal. Name it to act only once."""
        self.notices: list[str] = []
        """Warnings for the table. A front end shows them, and empties the list."""
        self._rounds: list[Round] = []
        self._referee = Referee(self, self._apply)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.storage.close()

    @property
    def dealt(self) -> bool:
        return bool(self._rounds)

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
        return self.game.table.players if self.dealt else self._waiting

    @property
    def pending(self) -> Pending | None:
        """With real cards, the action that waits for one."""
        return self._referee.pending

    @property
    def log(self) -> list[RoundEvent]:
        """This round's events, without those that were taken back."""
        return self._round.events

    @property
    def can_undo(self) -> bool:
        """A person has made a move in this round."""
        return self.dealt and self._round.last_by_a_person is not None

    @property
    def can_undo_round(self) -> bool:
        return len(self._rounds) > 1 and not self.can_undo

    @property
    def bots_must_stop(self) -> bool:
        """Some rules never end, and nobody is there to say so."""
        last = self._round.last_by_a_person
        return self.game.table.turns - (last.turns if last else 0) >= MOST_BOT_TURNS

    def opening(self) -> list[Event]:
        """`start` for the table as it is now, and `end` if the round is over."""
        return [*self._with_end(start_event(self.game.position, self.bots))]

    def standings(self) -> EndEvent:
        """The end of the round, or what it would be if people stopped now."""
        if self.pending and not self.dealt:
            table = self.pending.need.table
            return self._first_opening().end_event(table, result_of(self.rules, table))
        return self._round.opening.end_event(self.game.table, self.game.result)

    def bot_chance(self) -> Random:
        """Chance for a bot's next move: apart from the cards', and the same after a resume."""
        place = f"{len(self._rounds)}/{self._round.moves}"
        return Random(None if self.seed is None else f"bot/{self.seed}/{place}")

    def do(self, action: Action, cards: Sequence[Card] = ()) -> list[Event]:
        """Give the events once they are stored, or raise and change nothing.

        `cards` are those that the action turns, where people or a record know them.
        """
        counts = self.dealt or self.real_cards
        try:
            events = (self._referee.do if self.real_cards else self._apply)(action, tuple(cards))
        except KeyboardInterrupt:
            # The game may now be ahead of the record, which must not go on with a gap in it.
            self.storage.close()
            raise
        self.number += counts
        return list(events)

    def _apply(self, action: Action, cards: tuple[Card, ...]) -> Sequence[Event]:
        match action:
            case Play() | Stop():
                return self._in_round(action, cards)
            case Join() | Leave() | Rename():
                return self._seat(action)
            case SeatBot():
                return self._seat_bot(action)
            case Undo():
                return self._undo()
            case Fix():
                return self._fix(action)
            case DealCards():
                return self._deal(cards)
            case DealAgain():
                opening = self._round.opening._replace(players=self.players)
                return self._lay(action, self._rounds[:-1], Round(opening, cards, self.bots))
            case NextRound():
                opening = self._round.next_opening(self.rules)
                return self._lay(action, self._rounds, Round(opening, cards, self.bots))
            case UndoRound():
                return self._undo_round()
            case ChangeRules():
                return self._change_rules(action)
            case Quit():
                return self._keep(action, [self.standings()])
            case ShowCard():
                raise IllegalMoveError("No card is asked for.")
        raise TypeError(f'{action!r} is no action. A move is written Play("B1 higher").')

    # Moves and people

    def _in_round(
        self, action: Play | Stop | Join | Leave, cards: Sequence[Card]
    ) -> Sequence[Event]:
        done = self._round.do(action, cards, self.bots)
        self.bots = dict(done.event["bots"])
        if not done.is_move:
            self.notices += self.game.notices
            return self._keep(done.action, [done.event])
        if self.pending and self.pending.told and "why" in done.event:
            done.event["told"] = True
        return self._keep(done.action, self._with_end(done.event), done.cards)

    def _seat(self, action: Join | Leave | Rename) -> Sequence[Event]:
        if not self.dealt:
            self._waiting, self.bots = lobby.after(action, self._waiting, self.bots)
            return []
        if isinstance(action, Rename):
            raise IllegalMoveError("A name can be changed only before the first deal.")
        if isinstance(action, Join):
            lobby.check_room([*self.players, action.name])
        return self._in_round(action, ())

    def _seat_bot(self, action: SeatBot) -> Sequence[Event]:
        name, bot = player_named(action.name, self.players), action.bot
        self.bots = {seat: kind for seat, kind in (self.bots | {name: bot}).items() if kind}
        if not self.dealt:
            return []
        return self._keep(
            SeatBot(name, bot), [{"event": "bot", "player": name, "bot": bot, **self._facts()}]
        )

    def _undo(self) -> Sequence[Event]:
        if self.can_undo_round:
            return self._undo_round()
        before = self.game.table
        undone, taken_back = self._round.undo()
        lines = putting_back(before, self.game.table) if self.real_cards else []
        return self._keep(Undo(), [undo_event(self._facts(), undone, taken_back, lines)])

    def _fix(self, action: Fix) -> Sequence[Event]:
        if not self.real_cards:
            raise IllegalMoveError("Only a real card can be mistyped, and these are not real.")
        cell, card, before = Cell.read(action.cell), Card.read(action.card), self.game.table
        self._rounds[-1] = fixed(self._round, cell, card)
        changes = {name: n - before.totals[name] for name, n in self.game.table.totals.items()}
        event: FixEvent = {
            "event": "fix",
            "cell": cell,
            "card": card,
            "was": before.face_up[cell],
            "changed": {name: change for name, change in changes.items() if change},
            "replayed": self.log,
            **self._facts(),
        }
        return self._keep(Fix(cell, card), self._with_end(event))

    # Rounds

    def _first_opening(self) -> Opening:
        return Opening(self.rules, self._waiting, self.seed, self.deck, self.real_cards)

    def _deal(self, cards: Sequence[Card]) -> Sequence[Event]:
        if self.dealt:
            raise IllegalMoveError("The cards are dealt already.")
        first = Round(self._first_opening(), cards, self.bots)
        self.notices += [*first.game.notices, *self.storage.write(first_line(first))]
        self._rounds = [first]
        return [first.start]

    def _lay(self, action: Action, earlier: list[Round], new: Round) -> Sequence[Event]:
        self.notices += [each for each in new.game.notices if each not in self.game.notices]
        self._rounds = [*earlier, new]
        return self._keep(action, [new.start], new.game.opening)

    def _undo_round(self) -> Sequence[Event]:
        if not self.can_undo_round:
            raise IllegalMoveError("Only a new round can be taken back, before its first move.")
        self._rounds[-2:] = [self._rounds[-2].seated_with(self.players, self.bots)]
        event: StartEvent = {**start_event(self.game.position, self.bots), "event": "back"}
        return self._keep(UndoRound(), self._with_end(event))

    def _change_rules(self, action: ChangeRules) -> Sequence[Event]:
        events: list[StoredEvent] = [{"event": "next_rules", "rules": about_rules(action.rules)}]
        if self.dealt:
            # Rules that refuse these people are refused now, and not at the deal.
            self._round.next_opening(action.rules)._replace(real_cards=False).game(())
            self._keep(action, events)
        self.rules = action.rules
        return events

    # Events

    def _facts(self) -> TableFacts:
        return table_facts(self.game.position, self.bots)

    def _with_end(self, event: TableEvent) -> list[StoredEvent]:
        return [event, self.standings()] if self.game.over else [event]

    def _keep(
        self, action: Action, events: Sequence[StoredEvent], cards: Sequence[Card] | None = None
    ) -> Sequence[Event]:
        self.notices += self.storage.write(line_of(action, events, cards))
        return events
