"""Server-sent events: the stream of views that each screen holds open."""

import asyncio
from collections.abc import AsyncIterator

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from squares.web.actions import Visitor
from squares.web.room import Room
from squares.web.view import Update

MAX_WATCHERS = 150
MAX_SCREENS = 200
"""The places above `MAX_WATCHERS` are kept for the host and for phones that have a seat."""
BEAT_SECONDS = 2
"""Well within the timeout after which static/common/server.js reconnects."""


class Streams:
    def __init__(self, room: Room) -> None:
        self._room, self._open = room, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visitor: Visitor = Request(scope).state.visitor
        playing = visitor.host or self._room.seat_of(visitor)
        if self._open >= (MAX_SCREENS if playing else MAX_WATCHERS):
            raise HTTPException(503, "The room is full.")
        self._open += 1
        try:
            with self._room.screens.watch() as views:
                messages = self._messages(visitor, views)
                response = StreamingResponse(messages, media_type="text/event-stream")
                await response(scope, receive, send)
        finally:
            self._open -= 1

    async def _messages(self, visitor: Visitor, views: asyncio.Queue[Update]) -> AsyncIterator[str]:
        while True:
            try:
                async with asyncio.timeout(BEAT_SECONDS):
                    update = await views.get()
            except TimeoutError:
                # Without it, a phone cannot tell a quiet table from a dead connection.
                yield "event: beat\ndata:\n\n"
            else:
                yield f"data: {update.message(visitor)}\n\n"
