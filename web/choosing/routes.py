"""The routes by which the host chooses the rules."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from squares.core import SquaresError
from squares.evening import ChangeRules
from squares.web.actions import ForbiddenError
from squares.web.choosing.answers import Answer, Answers, crashes_told_to, outlook, placed
from squares.web.choosing.forms import MAX_BYTES, Form
from squares.web.http.bodies import body_of
from squares.web.room import Room

MAX_JOBS = 4
"""Of one kind, running or waiting. A screen asks for one at a time."""

Result = TypeVar("Result")


class _File(BaseModel, extra="forbid", strict=True):
    text: str


class _Filled(BaseModel, extra="forbid", strict=True):
    form: Form


class _Worker:
    """Runs one job at a time off the event loop, so that the table goes on."""

    def __init__(self) -> None:
        self._lock, self._jobs = asyncio.Lock(), 0

    async def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        if self._jobs >= MAX_JOBS:
            raise HTTPException(503, "The computer is busy with other rules. Try again.")
        self._jobs += 1
        try:
            async with self._lock:
                return await asyncio.to_thread(job, *arguments)
        finally:
            self._jobs -= 1


def choosing_routes(room: Room) -> list[Route]:
    answers = Answers(room.evening.rules)
    # There are two, so that a mistake shows without waiting for a forecast.
    reader, forecaster = _Worker(), _Worker()

    async def form_in(request: Request) -> Form:
        return (await body_of(request, _Filled, "a set of rules", MAX_BYTES)).form

    async def menu(request: Request) -> Answer:
        return await reader.run(answers.menu, room.evening.rules)

    async def open_file(request: Request) -> Answer:
        file = await body_of(request, _File, "a rule file", MAX_BYTES)
        return await reader.run(answers.opened, file.text)

    async def check(request: Request) -> Answer:
        return await reader.run(answers.read_back, await form_in(request))

    async def forecast(request: Request) -> Answer:
        rules = await reader.run(answers.rules, await form_in(request))
        return await forecaster.run(outlook, rules, room.evening.players)

    async def use(request: Request) -> Answer:
        room.do(ChangeRules(await reader.run(answers.rules, await form_in(request))))
        return await menu(request)

    def route(method: str, path: str, answer: Callable[[Request], Awaitable[Answer]]) -> Route:
        async def endpoint(request: Request) -> Response:
            if not request.state.visitor.host:
                raise ForbiddenError("Only the host can choose the rules.")
            try:
                with crashes_told_to(room.warn):
                    return JSONResponse(await answer(request))
            except SquaresError as error:
                return JSONResponse({"mistake": placed(error)})

        return Route(f"/rules/{path}", endpoint, methods=[method])

    return [
        route("GET", "menu", menu),
        route("POST", "open", open_file),
        route("POST", "check", check),
        route("POST", "forecast", forecast),
        route("POST", "use", use),
    ]
