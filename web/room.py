"""A room: who holds which seat, who may do what, and what comes of it."""

from collections.abc import Callable

from squares.core import IllegalMoveError, SquaresError
from squares.core.table import player_named, spelt_as
from squares.evening import (
    DealCards,
    Evening,
    Event,
    Join,
    Leave,
    NextRound,
    Play,
    RecordFile,
    SeatBot,
    Stop,
    Undo,
)
from squares.lab.bots import bot_named
from squares.web.actions import Action, ForbiddenError, Visitor
from squares.web.keys import Keys
from squares.web.screens import Screens
from squares.web.view import view

MAX_PLAYERS = 40


class Room:
    """No method awaits, so actions happen one at a time, and screens see them in that order."""

    def __init__(
        self, evening: Evening, record: RecordFile | None, keys: Keys, warn: Callable[[str], None]
    ) -> None:
        self.evening, self.record, self.keys, self._warn = evening, record, keys, warn
        self.screens = Screens()
        self._events = evening.opening() if evening.dealt else []
        self._show(*self._save_keys())

    @property
    def players(self) -> tuple[str, ...]:
        return self.evening.players

    def seat_of(self, visitor: Visitor) -> str | None:
        return self.keys.seats.get(visitor.phone or "")

    def act(self, visitor: Visitor, action: Action) -> None:
        """Do it and show it on every screen, or raise and change nothing."""
        self._check(visitor, action)
        if action.do in ("move", "undo", "round"):
            self._events = self._play(action)
            self._show()
        else:
            self._events = self._arrange(visitor, action) or self._events
            self._show(*self._save_keys())

    def do(self, action: Play | Stop) -> None:
        """What a bot does."""
        self._events = self.evening.do(action)
        self._show()

    def tell(self, notice: str) -> None:
        self._show(notice)

    def _check(self, visitor: Visitor, action: Action) -> None:
        if action.do in ("move", "undo", "round") and not self.evening.dealt:
            raise IllegalMoveError("The cards are not dealt yet.")
        if action.do in ("move", "undo", "round") and action.turn != self.evening.number:
            raise IllegalMoveError("The table has changed. Have another look.")
        if visitor.host or action.do == "sit":
            return
        seat = self.seat_of(visitor)
        if action.do == "move":
            if seat is None or seat != self.evening.game.player or seat in self.evening.bots:
                raise ForbiddenError("It is not your move.")
        elif (action.do, action.name) != ("free", seat):
            raise ForbiddenError("Only the host can do that.")

    def _play(self, action: Action) -> list[Event]:
        if action.do == "move":
            return self.evening.do(Play(action.move))
        return self.evening.do(Undo() if action.do == "undo" else NextRound())

    def _arrange(self, visitor: Visitor, action: Action) -> list[Event]:
        if action.bot is not None:
            bot_named(action.bot)
        match action.do:
            case "deal":
                return self.evening.do(DealCards())
            case "sit":
                return self._sit(visitor, action.name)
            case "join":
                events = self._join(action.name)
                return self.evening.do(SeatBot(action.name, action.bot)) if action.bot else events
        name = player_named(action.name, self.players)
        if action.do == "bot":
            return self.evening.do(SeatBot(name, action.bot))
        events = self.evening.do(Leave(name)) if action.do == "leave" else []
        self.keys.seats = {phone: seat for phone, seat in self.keys.seats.items() if seat != name}
        return events

    def _sit(self, visitor: Visitor, text: str) -> list[Event]:
        """Give a phone the seat of that name, which is a new one if need be."""
        if visitor.phone is None:
            raise ForbiddenError("A seat needs a cookie. Allow cookies, and load the page again.")
        if seat := self.seat_of(visitor):
            raise SquaresError(f"You are seated already, as {seat}.")
        name = spelt_as(text, self.players)
        if name in self.keys.seats.values() or name in self.evening.bots:
            raise ForbiddenError(f"The seat of {name} is taken. The host can free it.")
        events = [] if name in self.players else self._join(name)
        self.keys.seats[visitor.phone] = player_named(name, self.players)
        return events

    def _join(self, name: str) -> list[Event]:
        if len(self.players) >= MAX_PLAYERS:
            raise SquaresError(f"The table is full: it has {MAX_PLAYERS} seats.")
        return self.evening.do(Join(name))

    def _save_keys(self) -> list[str]:
        """Returns a warning if the disk refuses."""
        # Someone may have left while the game was in the terminal.
        self.keys.seats = {p: seat for p, seat in self.keys.seats.items() if seat in self.players}
        if self.evening.dealt and self.record:
            try:
                self.keys.save(self.record.path)
            except OSError as error:
                return [f"Warning: cannot save links and seats ({error.strerror})."]
        return []

    def _show(self, *notices: str) -> None:
        notices = (*self.evening.notices, *notices)
        self.evening.notices.clear()
        for notice in notices:
            self._warn(notice)
        self.screens.show(view(self.evening, self._events, self.keys) | {"notices": notices})
