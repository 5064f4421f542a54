"""Going on with an evening from its record, by doing every line again.

What a record says happened, happened. Where an earlier release gave other amounts or winners,
its figures stand and the round goes on. Where its game took another course, the round ends where
the record does. Any other difference is damage or a changed variant, and is refused.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, cast

from squares.configs.loader import BASIC_RULES, located
from squares.core import Card, SquaresError, listed
from squares.core.plugins import Catalogue, Extra
from squares.core.table import AsRecorded
from squares.core.words import quoted
from squares.evening.actions import Action, ChangeRules, DealAgain, DealCards, SeatChange, UndoRound
from squares.evening.evening import Evening
from squares.evening.records.as_recorded import stand_by
from squares.evening.records.history import History
from squares.evening.records.reading import Reader, action_in
from squares.evening.records.writing import RecordFile
from squares.evening.seating import wait_for
from squares.evening.sentences import ROUND_CUT_OFF
from squares.evening.storage import Line, Lobby, Storage, recorded_rules

# What must come out the same. Prompts and reasons are left out, since a variant may reword them.
_COURSE = (
    *("event", "player", "cell", "question", "guess", "card", "correct", "choice", "drawn"),
    *("removed", "board", "next", "reason", "out"),
)
_FIGURES = ("sips", "totals", "scores", "counters", "roles", "winners")
# No correction of ours has changed how a guess is judged.
_VERDICT = ("question", "correct")


class Record(Storage, Protocol):
    """Storage that can be read back."""

    def open(self) -> Reader:
        """Take the record as it is, to read it."""

    def go_on_from(self, reader: Reader) -> None:
        """Further lines come after those that were read."""


def resume(record: str | Path | Record, plugins: Iterable[Extra] = ()) -> Evening:
    """The evening as it was when its record stopped. It goes on writing to the same record."""
    record = RecordFile(record) if isinstance(record, str | Path) else record
    reader = record.open()
    try:
        replay = _Replay(reader, tuple(plugins))
        record.go_on_from(reader)
        evening, pending = replay.evening, replay.last.get("pending") or {}
        evening.notices = list(dict.fromkeys(reader.notices))
        if evening.dealt and evening.rounds[-1].cut_off and not evening.rounds[-1].log.end:
            evening.notices.append(ROUND_CUT_OFF)
        with located(str(reader.path), reader.line):
            evening.go_on(record, replay.action(pending) if pending else None, _cards(pending))
    except BaseException:
        record.close()
        raise
    return evening


class _Replay:
    """Does every line of a record. Afterwards `evening` is as the `last` line left it."""

    def __init__(self, reader: Reader, plugins: tuple[Extra, ...]) -> None:
        self._reader, self._plugins, self._moves = reader, plugins, 0
        lines = iter(reader)
        self.last = next(lines)
        self._history = History(reader.path, self.last)
        # Up to the deal each line holds the whole lobby, so only the last of them matters.
        while not self.last["events"] and (line := next(lines, None)):
            self.last = line
        with located(str(reader.path), reader.line):
            self.evening = Evening.from_lobby(Lobby.model_validate(self.last), plugins=plugins)
        self._add(self.last)
        for self.last in lines:
            self._add(self.last)

    def _add(self, line: Line) -> None:
        self._history.add(line)
        if line["events"]:
            with located(str(self._reader.path), self._reader.line):
                action = self.action(line) if self.evening.dealt else DealCards()
            self._redo(action, line)
        waiting = (self.action(change) for change in line.get("waiting", ()))
        wait_for(self.evening, cast(Iterable[SeatChange], waiting))

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._plugins)

    def action(self, line: Line) -> Action:
        if line["do"] == ChangeRules.do:
            return ChangeRules(recorded_rules(line, self._catalogue))
        if line["do"] == DealAgain.do and self.evening.dealt:
            return DealAgain()
        action = action_in(line)
        if "name" not in vars(action):
            return action
        exact: dict[str, Any] = {"name": AsRecorded(line["name"])}
        return replace(action, **exact)

    def _redo(self, action: Action, line: Line) -> None:
        evening, recorded = self.evening, line["events"]
        self._moves += action.do == "move"
        if isinstance(action, UndoRound):
            evening.rounds[-1].cut_off = False
        try:
            events: Sequence[Line] = evening.redo(action, _cards(line))
            course = _difference(recorded, events, _COURSE) or _other_ending(recorded, events)
        except SquaresError as error:
            events, course = [], str(error)
        if action.do == "quit":
            return
        figures = _difference(recorded, events, _FIGURES)
        if (course or figures) and not self._is_corrected(recorded, events):
            what = {"move": f"move {self._moves}, {line.get('move')},", "deal": "the opening"}
            changed = "".join(self._other_versions().values()) + self._suspects()
            cause = f"{what.get(action.do, action.do)} now differs: {course or figures}{changed}"
            raise self._reader.error(cause)
        round, played = evening.rounds[-1], self._history.rounds[-1]
        if course or figures or round.cut_off:
            stand_by(round, played, cut_off=bool(course) or round.cut_off)
        if recorded[-1]["event"] == "end" and BASIC_RULES in self._other_versions():
            round.recorded_end = recorded[-1]

    def _other_versions(self) -> dict[str, str]:
        """The variants of this round that have another package or version now, in words."""
        return {
            name: f' "{name}" was {then["package"]} {then["version"]}, and is now {" ".join(now)}.'
            for then in self._history.rounds[-1].rules["variants"]
            if (now := self.evening.rules_in_force.packages.get(name := then["name"]))
            and now != (then["package"], then["version"])
        }

    def _theirs(self) -> list[str]:
        """The variants of this round that do not come with Squares."""
        packages = self.evening.rules_in_force.packages
        return [name for name in packages if packages[name][0] != packages[BASIC_RULES][0]]

    def _suspects(self) -> str:
        names = [quoted(name) for name in self._theirs() if name not in self._other_versions()]
        return f" Has {listed(names)} been changed?" if names else ""

    def _is_corrected(self, recorded: Sequence[Line], events: Sequence[Line]) -> bool:
        """Whether a difference is our own doing, and not that of someone else's variant."""
        if len(self.evening.rounds) != len(self._history.rounds):
            return False
        if self.evening.rounds[-1].cut_off:
            return True
        theirs, changed = self._theirs(), self._other_versions()
        if BASIC_RULES not in changed or any(name in changed for name in theirs):
            return False
        # A variant in a plain file has no version, so it is judged by its own part in the line.
        same_verdict = not _difference(recorded, events, _VERDICT)
        same_charges = not events or _charges(recorded, theirs) == _charges(events, theirs)
        return not theirs or (same_verdict and same_charges)


def _cards(line: Line) -> list[Card]:
    return [Card(str(card)) for card in line.get("cards", ())]


def _charges(events: Sequence[Line], variants: Sequence[str]) -> Counter[str]:
    """What these variants charged each player in an action's first event."""
    charges = Counter[str]()
    for line in events[0].get("why", ()):
        if line["variant"] in variants:
            charges[line["player"]] += line["amount"]
    return charges


def _difference(recorded: Sequence[Line], now: Sequence[Line], keys: Iterable[str]) -> str:
    for then, event in zip(recorded, now, strict=False):
        for key in keys:
            if then.get(key) != event.get(key):
                was, is_now = (json.dumps(e.get(key), ensure_ascii=False) for e in (then, event))
                return f"{key} was {was}, and is now {is_now}."
    return ""


def _other_ending(recorded: Sequence[Line], now: Sequence[Line]) -> str:
    return "" if len(recorded) == len(now) else "the game now ends at another moment."
