"""The room of a device that has no server. page/worker.js runs this in Pyodide."""

import asyncio
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from squares.configs.loader import READY, stored_rules
from squares.core import SquaresError, load_rules
from squares.evening import Evening, TextRecord, resume
from squares.web.actions import PageAction, Visitor
from squares.web.bots import BOT_PAUSE, play_bots
from squares.web.endpoints import Body, BusyError, Endpoint, Reply
from squares.web.games import Games
from squares.web.keys import Keys
from squares.web.requests import endpoints
from squares.web.room import Room
from squares.web.rule_sets import RuleSets, title_of

HOST = Visitor(host=True)
MAX_BYTES = 64_000_000
"""Of a request that may hold a whole record. page/records.js has the same limit."""

_Returned = TypeVar("_Returned")
_to_the_console = partial(print, file=sys.stderr)


class _Stored(BaseModel, extra="forbid", strict=True):
    record: str = ""
    keys: str | None = None
    rule_sets: dict[str, str] | None = None
    """The text of each file, by its name. None if this browser has never stored any."""
    joining: list[PageAction] = []
    """Whoever was added to the lobby while the engine loaded."""


class _OpenedFile(BaseModel, extra="forbid", strict=True):
    name: str
    text: str


class _NewEvening(BaseModel, extra="forbid", strict=True):
    same_people: bool


class _RealCards(BaseModel, extra="forbid", strict=True):
    on: bool


class Device:
    """Runs one room at a time. `post` gets each view as JSON, with what to store before showing it.

    `folder` holds the rule sets. In a browser it lies in memory, so the page stores its files.
    """

    def __init__(
        self, post: Callable[[str], object], folder: str = "/rules", bot_pause: float = BOT_PAUSE
    ) -> None:
        self._post, self._folder, self._bot_pause = post, Path(folder), bot_pause
        self._sets = RuleSets(self._folder)
        self._tasks: list[asyncio.Task[None]] = []
        self._room: Room
        self._unposted: list[str] = []
        self._site_endpoints = {
            f"site/{name}": Endpoint(answer, Body(model, what, MAX_BYTES))
            for name, answer, model, what in (
                ("start", self._start, _Stored, "a stored evening"),
                ("check", self._check, _OpenedFile, "a record"),
                ("open", self._open, _OpenedFile, "a record"),
                ("new", self._new, _NewEvening, "a new evening"),
                ("real-cards", self._use_real_cards, _RealCards, "a choice of cards"),
            )
        }
        self._endpoints: dict[str, Endpoint] = self._site_endpoints

    async def request(self, name: str, body: str) -> str:
        """Return JSON with the `answer`, or with the `error` and whether asking again is no use."""
        endpoint = self._endpoints[name]
        try:
            read = endpoint.body.read(body.encode()) if endpoint.body else None
            answer = await endpoint.answer(HOST, read)
        except (SquaresError, BusyError) as error:
            return json.dumps({"error": str(error), "refused": isinstance(error, SquaresError)})
        # The new view goes first, so that the page has stored a change when it learns of it.
        await asyncio.sleep(0)
        return json.dumps({"answer": answer})

    async def _start(self, visitor: Visitor, stored: _Stored) -> None:
        try:
            keys = Keys.model_validate_json(stored.keys) if stored.keys else Keys.new()
        except ValidationError:
            if not stored.record:
                raise SquaresError("its lobby is damaged, or from a newer Squares.") from None
            keys = Keys.new()
        record = TextRecord(stored.record, self._keep)
        if stored.record:
            evening = resume(record)
        elif keys.lobby:
            evening = Evening.from_lobby(keys.lobby, record)
        else:
            evening = Evening(load_rules("house.yaml"), storage=record)
        self._folder.mkdir(exist_ok=True)
        for file, text in (stored.rule_sets or {}).items():
            (self._folder / file).write_text(text, encoding="utf-8")
        if stored.rule_sets is None:
            self._keep_rules_of(evening, keys)
        self._replace_room(evening, record, keys, {"resumed": bool(stored.record)})
        refusals = []
        for action in stored.joining:
            try:
                self._room.act(HOST, action)
            except SquaresError as error:
                refusals.append(str(error))
        if refusals:
            self._room.tell(" ".join(refusals))

    def _keep_rules_of(self, evening: Evening, keys: Keys) -> None:
        """Make rule sets of all the table's own rules that a storage without sets holds."""
        held = [evening.rules, *([evening.game.rules] if evening.dealt else [])]
        found = [(rules.data, rules.source) for rules in held if not rules.source.startswith(READY)]
        if keys.own_file:
            found.append((keys.own_file["rules"], keys.own_file["name"]))
        for data, source in found:
            # A record can go on under rules that a new game is refused.
            with suppress(SquaresError):
                self._sets.add(stored_rules(data, source, self._sets.catalogue))
        keys.own_file = None

    async def _check(self, visitor: Visitor, file: _OpenedFile) -> Reply:
        return {"players": resume(TextRecord(file.text, name=file.name)).players}

    async def _open(self, visitor: Visitor, file: _OpenedFile) -> None:
        record = TextRecord(file.text, self._keep, file.name)
        self._follow_with(resume(record), record)

    async def _new(self, visitor: Visitor, new: _NewEvening) -> None:
        old, record = self._room.evening, TextRecord(keep=self._keep)
        people = old.staying if new.same_people else []
        evening = Evening(old.rules, people, real_cards=old.real_cards, storage=record)
        self._follow_with(evening, record)

    async def _use_real_cards(self, visitor: Visitor, real_cards: _RealCards) -> None:
        lobby = self._room.evening.lobby().model_copy(update={"real_cards": real_cards.on})
        record = TextRecord(keep=self._keep)
        self._follow_with(Evening.from_lobby(lobby, record), record)

    def _follow_with(self, evening: Evening, record: TextRecord) -> None:
        old = self._room.evening
        self._replace_room(evening, record, Keys.new(), {"ended": old.dealt and _summary(old)})

    def _replace_room(self, evening: Evening, record: TextRecord, keys: Keys, how: Reply) -> None:
        """`how` tells the page what has become of the evening that it has stored."""
        room = self._room = Room(evening, None, keys, _to_the_console, one_device=True)
        games = Games(room, self._sets, _inline).endpoints()
        self._endpoints = endpoints(room, _inline) | games | self._site_endpoints
        for task in self._tasks:
            task.cancel()
        self._tasks = [
            asyncio.create_task(self._publish(room, record, how)),
            asyncio.create_task(play_bots(room, self._bot_pause, _inline)),
        ]

    def _keep(self, line: str) -> Sequence[str]:
        self._unposted.append(line)
        return ()

    async def _publish(self, room: Room, record: TextRecord, how: Reply) -> None:
        """The `first` view of a room comes with its whole record, and later ones with new lines."""
        first: Reply | None = how
        with room.screens.watch() as views:
            while update := await views.get():
                stored = {
                    "first": first,
                    "added": record.text if first else "".join(self._unposted),
                    "keys": room.keys.model_dump_json(),
                    "rule_sets": {file: self._sets.text(file) for file in self._sets.files()},
                }
                self._post(json.dumps({"message": update.message(HOST), **stored}))
                self._unposted, first = [], None


def _summary(evening: Evening) -> Reply:
    """What the list of past evenings shows. The standings are by unit."""
    end, rules = evening.standings(), evening.game.rules
    standings = {str(rules.unit): end["evening"] or end["standings"], **end["other_units"]}
    return {"name": title_of(rules), "rounds": len(evening.rounds), "standings": standings}


async def _inline(job: Callable[..., _Returned], /, *arguments: Any) -> _Returned:
    """Run a slow job at once, since the worker is already a thread apart from the page."""
    return job(*arguments)
