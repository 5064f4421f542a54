"""A room: who holds which seat, who may do what, and what comes of it."""

from collections import deque
from collections.abc import Callable
from typing import get_args

from squares.core import IllegalMoveError, SquaresError
from squares.core.table import player_named, spelt_as
from squares.evening import (
    Action,
    AfterTurn,
    DealCards,
    Drink,
    Evening,
    Fix,
    Join,
    Leave,
    NextRound,
    Play,
    RecordFile,
    Rename,
    Retype,
    SeatBot,
    Sentence,
    ShowCard,
    Sober,
    Stop,
    Undo,
    UndoRound,
)
from squares.lab.bots import bot_named
from squares.web.actions import ForbiddenError, PageAction, Playing, Visitor
from squares.web.keys import Keys, Lobby
from squares.web.news import round_log
from squares.web.view import Screens, mover, own_views, view

MAX_SEATS = 40
REMEMBERED = 20
"""How many ids of actions the room keeps."""

_FOR_ONES_OWN_SEAT = ("free", "join", "leave", "rename", "drink", "sober")
"""To join is how a phone calls off its leaving."""


class Room:
    """No method awaits, so actions happen one at a time, and screens see them in that order."""

    def __init__(
        self,
        evening: Evening,
        record: RecordFile | None,
        keys: Keys,
        warn: Callable[[str], None],
        deal: bool = False,
        *,
        one_device: bool = False,
    ) -> None:
        self.evening, self.record, self.keys, self.warn = evening, record, keys, warn
        self.one_device = one_device
        """Whether the host's screen is the only one, as in the site."""
        self.screens = Screens()
        self._events = evening.opening() if evening.dealt else []
        self._saved: Keys | None = None
        self._done: deque[str] = deque(maxlen=REMEMBERED)
        if deal:
            self._do(DealCards())
        self._show()

    def seat_of(self, visitor: Visitor) -> str | None:
        return self.keys.seats.get(visitor.phone or "")

    def log(self, visitor: Visitor) -> list[Sentence]:
        return round_log(self.evening, self.seat_of(visitor))

    def act(self, visitor: Visitor, action: PageAction) -> None:
        """Do it and show it on every screen, or raise and change nothing."""
        if action.id in self._done:
            return
        self._check(visitor, action)
        if action.bot is not None:
            bot_named(action.bot)
        match action.do:
            case "sit":
                self._sit(visitor, action.name)
            case "free":
                self._move_phone(player_named(action.name, self._names), None)
            case "rename":
                self._rename(action.name, action.to)
            case "join":
                self._join(action.name, action.bot)
            case "leave":
                self._after_turn(Leave(action.name))
            # A bot can take over in mid-turn, but not while a real card is asked for.
            case "bot" if self.evening.pending:
                self._after_turn(SeatBot(action.name, action.bot))
            case "undo" if self._at_the_first_card:
                self._do(UndoRound())
            case _:
                self._do(_evening_action(action))
        if action.id:
            self._done.append(action.id)
        self._show()

    def do(self, action: Action) -> None:
        """As `act`, for what needs no permission."""
        if isinstance(action, Join):
            self._join(action.name)
        else:
            self._do(action)
        self._show()

    def tell(self, *notices: str) -> None:
        self._show(*notices)

    @property
    def _names(self) -> tuple[str, ...]:
        """Who has a seat, or gets one when this turn ends."""
        joining = (change.name for change in self.evening.waiting if isinstance(change, Join))
        return (*self.evening.players, *joining)

    @property
    def _at_the_first_card(self) -> bool:
        pending = self.evening.pending
        return pending is not None and not pending.cards and not self.evening.dealt

    def _check(self, visitor: Visitor, action: PageAction) -> None:
        if action.do in get_args(Playing) and action.turn != self.evening.number:
            dealt = self.evening.dealt or self.evening.pending
            changed = "The table has changed. Have another look."
            raise IllegalMoveError(changed if dealt else "The cards are not dealt yet.")
        if visitor.host or action.do == "sit":
            return
        seat = self.seat_of(visitor)
        if action.do in ("move", "card"):
            if seat is None or seat != mover(self.evening) or seat in self.evening.bots:
                raise ForbiddenError("It is not your move.")
        elif action.do not in _FOR_ONES_OWN_SEAT or action.name != seat or action.bot:
            raise ForbiddenError("Only the host can do that.")

    def _do(self, action: Action) -> None:
        self._events = self.evening.do(action) or self._events

    def _after_turn(self, change: Join | Leave | SeatBot) -> None:
        """A change that waits is no news yet: the view lists it."""
        events = self.evening.do(AfterTurn(change))
        self._events = [event for event in events if event["event"] != "note"] or self._events

    def _sit(self, visitor: Visitor, text: str) -> None:
        """Give a phone the seat of that name, which is a new one if need be."""
        if visitor.phone is None:
            raise ForbiddenError("A seat needs a cookie. Allow cookies, and load the page again.")
        if seat := self.seat_of(visitor):
            raise SquaresError(f"You are seated already, as {seat}.")
        name = spelt_as(text, self._names)
        if name in self.evening.bots:
            raise ForbiddenError(f"A bot plays for {name}. The host can hand that seat back.")
        if name in self.keys.seats.values():
            raise ForbiddenError(f"The seat of {name} is taken. The host can free it.")
        if name not in self._names:
            self._join(name)
        self.keys.seats[visitor.phone] = player_named(name, self._names)

    def _join(self, name: str, bot: str | None = None) -> None:
        if len(self._names) >= MAX_SEATS and Leave(name) not in self.evening.waiting:
            raise SquaresError(f"The table is full: it has {MAX_SEATS} seats.")
        self._after_turn(Join(name))
        if bot:
            self._after_turn(SeatBot(name, bot))

    def _rename(self, name: str, to: str) -> None:
        name = player_named(name, self.evening.players)
        self._do(Rename(name, to))
        self._move_phone(name, player_named(to, self.evening.players))

    def _move_phone(self, name: str, to: str | None) -> None:
        seats = {phone: to if seat == name else seat for phone, seat in self.keys.seats.items()}
        self.keys.seats = {phone: seat for phone, seat in seats.items() if seat}

    def _save_keys(self) -> list[str]:
        """Returns a warning if the disk refuses."""
        evening, keys = self.evening, self.keys
        keys.seats = {phone: seat for phone, seat in keys.seats.items() if seat in self._names}
        keys.lobby = None if evening.dealt else Lobby.of(evening)
        if self.record and keys != self._saved:
            self._saved = keys.model_copy(deep=True)
            try:
                keys.save(self.record.path)
            except OSError as error:
                return [f"Warning: cannot save links and seats ({error.strerror})."]
        return []

    def _show(self, *notices: str) -> None:
        evening, events = self.evening, self._events
        notices = (*evening.notices, *notices, *self._save_keys())
        evening.notices.clear()
        for notice in notices:
            self.warn(notice)
        shared = view(evening, events, self.keys)
        shared |= {"notices": notices, "one_device": self.one_device, "done": [*self._done]}
        self.screens.show(shared, own_views(evening, events, self.keys))


def _evening_action(action: PageAction) -> Action:
    known: dict[str, Action] = {
        "move": Play(action.move),
        "card": ShowCard(action.card),
        "fix": Fix(action.cell, action.card),
        "drink": Drink(action.name, action.sips, action.reason),
        "sober": Sober(action.name, action.sober),
        "retype": Retype(action.was, action.card),
        "undo": Undo(),
        "stop": Stop(),
        "round": NextRound(),
        "back": UndoRound(),
        "deal": DealCards(),
        "bot": SeatBot(action.name, action.bot),
    }
    return known[action.do]
