"""An evening: rounds with the same people. Every front end drives this, and so does a resume."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from squares.core import Card, Game, IllegalMoveError, Rules, SquaresError
from squares.core.plugins import Catalogue, Extra
from squares.core.table import UNPROTECTED, AsRecorded
from squares.evening import dealing, moves, seating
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
)
from squares.evening.events import Event
from squares.evening.laws import pass_or_repeal
from squares.evening.people import Person, people_from
from squares.evening.real_cards import Referee
from squares.evening.recorder import Recorder
from squares.evening.rounds import Round
from squares.evening.sentences import about_seat_refused
from squares.evening.state import Accepted, Cards, EveningState
from squares.evening.storage import Lobby, NoStorage, Storage, recorded_rules


class Evening(EveningState):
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
        super().__init__(rules, people_from(players), seed, deck, real_cards)
        self._recorder = Recorder(self, NoStorage() if storage is None else storage)
        self._referee = Referee(self, self._apply)
        for name, kind in (bots or {}).items():
            seating.seat_bot(self, SeatBot(name, kind))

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
            seating.know(evening, replace(evening.people.get(name, Person(name)), **own))
        for text in lobby.laws:
            pass_or_repeal(evening, Law(text))
        return evening

    @classmethod
    def from_game(cls, game: Game, seed: int | None = 0) -> Self:
        """An evening whose first round is this game, which a scenario can start anywhere."""
        table = game.table
        evening = cls(game.rules, table.players, seed=seed)
        for name in (*table.totals, *table.protections):
            seating.know(evening, Person(name).also(table.protections.get(name, UNPROTECTED)))
        opening = dealing.first_opening(evening)._replace(number=table.round, earlier=table.earlier)
        evening.rounds = [Round(opening, game, evening.facts)]
        return evening

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.storage.close()

    @property
    def storage(self) -> Storage:
        return self._recorder.storage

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
            self._recorder.store_what_waits()
        except KeyboardInterrupt:
            # The game may now be ahead of the record, which must not go on with a gap in it.
            self.storage.close()
            raise
        return events

    def _do(self, action: Action, cards: Cards = ()) -> Sequence[Event]:
        counts = self.dealt or self.real_cards
        events = (self._referee.do if self.real_cards else self._apply)(action, cards)
        self.number += counts
        return events

    def _apply(self, action: Action, cards: Cards) -> Sequence[Event]:
        # The storage can refuse rules, so these two store their line before they change anything.
        if isinstance(action, DealCards):
            return dealing.deal(self, cards, self._recorder)
        if isinstance(action, ChangeRules):
            return dealing.change_rules(self, action, self._recorder)
        accepted = self._handle(action, cards)
        # Before the deal nothing is stored, since the record's first line holds the whole lobby.
        if self.dealt:
            self._recorder.store(accepted)
        return accepted.events

    def _handle(self, action: Action, cards: Cards) -> Accepted:
        match action:
            case Play() | Stop() | Drink():
                return moves.play(self, action, cards)
            case Undo() if not self.can_undo_round:
                return moves.undo(self)
            case Fix() | Retype():
                return moves.fix(self, action)
            case Sober() | Limit():
                return seating.protect(self, action)
            case Join():
                return seating.join(self, action)
            case Leave():
                return seating.leave(self, action)
            case Rename():
                return seating.rename(self, action)
            case SeatBot():
                return seating.seat_bot(self, action)
            case Law() | Repeal():
                return pass_or_repeal(self, action)
            case DealAgain():
                return dealing.deal_again(self, cards)
            case NextRound():
                return dealing.next_round(self, cards)
            case Undo() | UndoRound():
                return dealing.undo_round(self)
            case Quit():
                return Accepted(action, [self.standings()])
            case ShowCard():
                raise IllegalMoveError("No card is asked for.")
        raise TypeError(f'{action!r} is no action. A move is written Play("B1 higher").')

    def _after_turn(self, change: SeatChange) -> list[Event]:
        return [seating.queue(self, change)] if self.mid_turn else [*self._do(change)]

    def _seat_those_waiting(self) -> list[Event]:
        events: list[Event] = []
        while self.waiting and not self.mid_turn:
            change = self.waiting.pop(0)
            try:
                events += self._do(change)
            except SquaresError as error:
                self.notices.append(about_seat_refused(change.name, str(error)))
        return events

    def prepare_deal(self, deck: Sequence[Card] = (), board: str | None = None) -> None:
        """Fix the cards of the next round, as a scenario does. No record holds them."""
        self.next_cards = deck, board

    # Resuming

    def redo(self, action: Action, cards: Sequence[Card]) -> Sequence[Event]:
        """Do an action of a record. It names all its cards, and nobody who waits is seated."""
        self.number += self.dealt or self.real_cards
        return self._apply(action, tuple(cards))

    def go_on(self, storage: Storage, pending: Action | None, cards: Sequence[Card]) -> None:
        """Take up what was waiting when a record stopped, and write there from now on."""
        if pending:
            self._referee.do(pending, tuple(cards))
        self._recorder = Recorder(self, storage)
        self._recorder.catch_up(with_pending=True)
        if self.dealt and self.round.cut_off and not self.round.log.end:
            events = self.with_end({"event": "stop", "unsettled": None, **self.table_facts()})
            for event in events:
                self.round.log.add(event)
            self._recorder.store(Accepted(Stop(str(self.game.table.ending)), events, ()))
        self._seat_those_waiting()
        self._recorder.store_what_waits()
