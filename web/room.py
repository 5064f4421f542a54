"""A room: who holds which seat, who may do what, and what comes of it."""

from collections import deque
from collections.abc import Callable

from squares.core import IllegalMoveError, SquaresError
from squares.core.table import player_named, spelt_as
from squares.evening import (
    Action,
    AfterTurn,
    DealCards,
    Evening,
    Join,
    Law,
    Leave,
    Play,
    RecordFile,
    Rename,
    Repeal,
    SeatBot,
    ShowCard,
    Undo,
    UndoRound,
)
from squares.evening.sentences import Sentence, about_replacements
from squares.lab.bots import bot_named, replaced_bots
from squares.web.actions import (
    ForbiddenError,
    Free,
    GoodNight,
    PageAction,
    RoomRequest,
    Sit,
    Visitor,
)
from squares.web.keys import Keys
from squares.web.news import round_log
from squares.web.view import Screens, mover, question, views

MAX_SEATS = 40
REMEMBERED = 20
"""How many ids of actions the room keeps."""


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
        self._events = evening.opening()
        self._question: object = None
        self._step = 0
        """The turn since which the table has been asked the same. A booking does not change it."""
        self._good_night_at: int | None = None
        self._saved: Keys | None = None
        self._done: deque[str] = deque(maxlen=REMEMBERED)
        if deal:
            self._do(DealCards())
        self._show()

    def seat_of(self, visitor: Visitor) -> str | None:
        return self.keys.seats.get(visitor.phone or "")

    def log(self, visitor: Visitor) -> list[Sentence]:
        return round_log(self.evening, self.seat_of(visitor))

    def act(self, visitor: Visitor, sent: PageAction) -> None:
        """Do it and show it on every screen, or raise and change nothing."""
        if sent.id in self._done:
            return
        self._check_turn(sent.action, sent.turn)
        if not visitor.host:
            self._check_guest(self.seat_of(visitor), sent)
        if sent.bot is not None:
            bot_named(sent.bot)
        match sent.action:
            case Sit(name):
                self._sit(visitor, name)
            case Free(name):
                self._move_phone(player_named(name, self._names), None)
            case GoodNight():
                self._good_night_at = self.evening.number
            case Join(name):
                self._join(name, sent.bot)
            case Play(move) if not visitor.host:
                self._do(Play(move, by=self.seat_of(visitor)))
            case action:
                self._do(action)
        if sent.bot:
            self.evening.notices += about_replacements("bot", replaced_bots(), [sent.bot])
        if sent.id:
            self._done.append(sent.id)
        self._show()

    def do(self, action: Action) -> None:
        """As `act`, for what needs no permission."""
        self._do(action)
        self._show()

    def tell(self, *notices: str) -> None:
        self._show(*notices)

    @property
    def _names(self) -> tuple[str, ...]:
        """Who has a seat, or gets one when this turn ends."""
        joining = (change.name for change in self.evening.waiting if isinstance(change, Join))
        return (*self.evening.players, *joining)

    def _user_of(self, action: RoomRequest) -> str | None:
        """Whose move it is, if the action is one of the moves that can be made at any time."""
        if not (isinstance(action, Play) and self.evening.dealt):
            return None
        abilities = self.evening.game.position.abilities
        return next((each.player for each in abilities if action.move in each.moves), None)

    def _check_turn(self, action: RoomRequest, turn: int | None) -> None:
        """Refuse an answer to a table that has since been asked something else."""
        evening = self.evening
        if action.about not in ("move", "round") or self._user_of(action):
            return
        if not (evening.dealt or evening.pending):
            raise IllegalMoveError("The cards are not dealt yet.")
        since = self._step
        if isinstance(action, Undo):
            # The evening checks an undo that says what it takes back.
            since = 0 if action.of else evening.number
        if turn is None or not since <= turn <= evening.number:
            raise IllegalMoveError("The table has changed. Have another look.")

    def _check_guest(self, seat: str | None, sent: PageAction) -> None:
        match action := sent.action:
            case Sit():
                return
            case Play() | ShowCard():
                whose = self._user_of(action) or mover(self.evening)
                if seat is None or seat != whose or seat in self.evening.bots:
                    raise ForbiddenError("It is not your move.")
                return
            case Law() | Repeal() if seat:
                return
            # A phone calls off its leaving by joining.
            case object(about="person", name=name) if name == seat and not sent.bot:
                return
        raise ForbiddenError("Only the host can do that.")

    def _do(self, action: Action) -> None:
        match action:
            case Join(name):
                self._join(name)
            case Leave():
                self._after_turn(action)
            # A bot can take over in mid-turn, but not while a real card is asked for.
            case SeatBot() if self.evening.pending:
                self._after_turn(action)
            # Before the very first real card, there is only the deal to take back.
            case Undo(of=None) if not (self.evening.dealt or self.evening.next_undo):
                self._do(UndoRound())
            case Rename(name, to):
                name = player_named(name, self.evening.players)
                self.evening.do(action)
                self._move_phone(name, player_named(to, self.evening.players))
            case _:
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

    def _move_phone(self, name: str, to: str | None) -> None:
        seats = {phone: to if seat == name else seat for phone, seat in self.keys.seats.items()}
        self.keys.seats = {phone: seat for phone, seat in seats.items() if seat}

    def _save_keys(self) -> list[str]:
        """Returns a warning if the disk refuses."""
        evening, keys = self.evening, self.keys
        keys.seats = {phone: seat for phone, seat in keys.seats.items() if seat in self._names}
        keys.lobby = None if evening.dealt else evening.lobby()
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
        if (asked := question(evening)) != self._question:
            self._question, self._step = asked, evening.number
        shared, own = views(evening, events, self.keys, self._step)
        shared |= {"notices": notices, "one_device": self.one_device, "done": [*self._done]}
        shared["good_night"] = self._good_night_at == evening.number
        self.screens.show(shared, own)
