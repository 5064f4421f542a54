"""The requests by which the host chooses the rules."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from pydantic import BaseModel, model_validator

from squares.core import FileError, Rules, SquaresError, VariantError
from squares.evening import ChangeRules, Join
from squares.web.actions import ForbiddenError, Visitor
from squares.web.choosing.answers import Answers, decoded, outlook, refusal
from squares.web.choosing.drafts import (
    MAX_BYTES,
    SOURCE,
    Form,
    rule_file,
    rules_in_data,
    rules_in_file,
    rules_in_form,
)
from squares.web.choosing.offer import PageCatalogue
from squares.web.endpoints import Body, BusyError, Endpoint, Offload, Reply
from squares.web.room import MAX_SEATS, Room

MAX_JOBS = 4
"""How many jobs of one kind may run or wait. A screen asks for one at a time."""

_Returned = TypeVar("_Returned")


class _Upload(BaseModel, extra="forbid", strict=True, val_json_bytes="base64"):
    data: bytes


class _SentRules(BaseModel, extra="forbid", strict=True):
    """Rules as data, as the text of a file, or as a form."""

    rules: dict[str, Any] | None = None
    text: str | None = None
    form: Form | None = None

    @model_validator(mode="after")
    def _given_once(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("give one of rules, text and form.")
        return self

    def load(self, offer: PageCatalogue) -> Rules:
        if self.rules is not None:
            return rules_in_data(self.rules, offer)
        if self.text is not None:
            return rules_in_file(self.text, offer)
        return rules_in_form(self.form or {}, offer)


class _Unchecked(BaseModel, extra="allow", strict=True):
    """The data of a rule file, which may have gaps and mistakes."""

    variants: dict[str, dict[str, Any]]


class _Queue:
    """Runs one slow job at a time, so that the table goes on."""

    def __init__(self, offload: Offload) -> None:
        self._offload, self._lock, self._jobs = offload, asyncio.Lock(), 0

    async def run(self, job: Callable[..., _Returned], *arguments: object) -> _Returned:
        if self._jobs >= MAX_JOBS:
            raise BusyError("Other rules are being tried. Try again.")
        self._jobs += 1
        try:
            async with self._lock:
                return await self._offload(job, *arguments)
        finally:
            self._jobs -= 1


def choosing_endpoints(room: Room, offload: Offload) -> dict[str, Endpoint]:
    offer = PageCatalogue(room.evening.rules.extras)
    answers = Answers(offer)
    # There are two queues, so that a mistake shows without waiting for a forecast.
    reader, forecaster = _Queue(offload), _Queue(offload)

    async def menu(body: None) -> Reply:
        return await reader.run(answers.menu, room.evening.rules)

    async def upload(body: _Upload) -> Reply:
        return await reader.run(decoded, body.data)

    async def write(body: _Unchecked) -> Reply:
        return {"file": await reader.run(rule_file, body.model_dump(), offer)}

    async def open_rules(body: _SentRules) -> Reply:
        return await reader.run(answers.opened, await reader.run(body.load, offer))

    async def check(body: _SentRules) -> Reply:
        rules = await reader.run(body.load, offer)
        return await reader.run(answers.read_back, rules, room.evening.players)

    async def forecast(body: _SentRules) -> Reply:
        rules = await reader.run(body.load, offer)
        return await forecaster.run(outlook, rules, room.evening.players or rules.players)

    async def use(body: _SentRules) -> Reply:
        put_in_force(room, await reader.run(body.load, offer))
        return await menu(None)

    def for_the_host(
        answer: Callable[[Any], Awaitable[Reply]], body: Body | None = None
    ) -> Endpoint:
        async def guarded(visitor: Visitor, sent: BaseModel | None) -> Reply:
            if not visitor.host:
                raise ForbiddenError("Only the host can choose the rules.")
            try:
                with crashes_reported_to(room.warn, room.one_device):
                    return await answer(sent)
            except SquaresError as error:
                return refusal(error)

        return Endpoint(guarded, body)

    rules = Body(_SentRules, "a set of rules", MAX_BYTES)
    return {
        "rules/menu": for_the_host(menu),
        # UTF-16 takes two bytes for a letter, and base64 four for every three.
        "rules/decode": for_the_host(upload, Body(_Upload, "an upload", 3 * MAX_BYTES)),
        "rules/write": for_the_host(write, Body(_Unchecked, "a set of rules", MAX_BYTES)),
        "rules/open": for_the_host(open_rules, rules),
        "rules/check": for_the_host(check, rules),
        "rules/forecast": for_the_host(forecast, rules),
        "rules/use": for_the_host(use, rules),
    }


def put_in_force(room: Room, rules: Rules) -> None:
    """Use these rules from the next deal on, and seat their players if nobody sits yet."""
    newcomers = () if room.evening.players else rules.players
    if len(newcomers) > MAX_SEATS:
        raise SquaresError(f"these rules name more players than the table's {MAX_SEATS} seats.")
    room.do(ChangeRules(rules))
    for name in newcomers:
        room.do(Join(name))


@contextmanager
def crashes_reported_to(warn: Callable[[str], None], one_device: bool) -> Iterator[None]:
    """An exception in a variant can name the server's files, so only its terminal is told of it."""
    try:
        yield
    except SquaresError as error:
        crash = error if isinstance(error, VariantError) else error.__cause__
        if one_device or not (isinstance(crash, VariantError) and crash.__cause__):
            raise
        warn(str(crash))
        source = error.source if isinstance(error, FileError) else SOURCE
        cause = "a variant fails with these rules. The terminal of squares serve tells how."
        raise FileError(source, None, cause) from error
