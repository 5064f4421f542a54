"""What the lines of a record say: an action with its events, and whatever still waits."""

from datetime import datetime

from squares.core import SquaresError
from squares.evening.actions import Quit, action_data
from squares.evening.state import Accepted, EveningState
from squares.evening.storage import FORMAT, WAIT, Line, Storage, line_of


class Recorder:
    """Writes an evening's lines to its storage."""

    def __init__(self, evening: EveningState, storage: Storage) -> None:
        self._evening, self.storage = evening, storage
        self._stored_waits: Line | None = None
        """What was waiting by the last line of the record, or None before its first."""

    def store(self, accepted: Accepted) -> None:
        action, events, cards = accepted
        line = {**line_of(action), **({} if cards is None else {"cards": cards}), "events": events}
        # Any other action may be the pending one, or its end. If not, a further line follows.
        self._write(line, self._waits(with_pending=isinstance(action, Quit)))

    def store_what_waits(self) -> None:
        """Write a line of its own, if the last one no longer says what is waiting."""
        begun = self._stored_waits is not None
        if (begun or self._evening.pending) and (waits := self._waits()) != self._stored_waits:
            try:
                self._write({"do": WAIT, "cards": [], "events": []}, waits)
            except SquaresError:
                if not begun:
                    self._evening.pending = None  # The record cannot begin, so there is no deal.
                raise

    def catch_up(self, *, with_pending: bool) -> None:
        """Take it that the record already says what is waiting now."""
        self._stored_waits = self._waits(with_pending)

    def _waits(self, with_pending: bool = True) -> Line:
        """All that a line says besides its action: what waits, and before the deal the lobby."""
        evening = self._evening
        waits = {} if evening.dealt else evening.lobby_data()
        if evening.waiting:
            waits["waiting"] = [action_data(change) for change in evening.waiting]
        if with_pending and (pending := evening.pending):
            waits["pending"] = {**action_data(pending.action), "cards": pending.cards}
        return waits

    def _write(self, line: Line, waits: Line) -> None:
        line = {**waits, **line}
        if self._stored_waits is None:
            started = datetime.now().astimezone().isoformat(timespec="seconds")
            line = {"format": FORMAT, "started": started, **line}
            del line["do"]
        self._evening.notices += self.storage.write(line)
        self._stored_waits = waits
