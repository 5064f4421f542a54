"""Every request that the page makes of a room, by name. Both transports answer from this table."""

import asyncio
from functools import lru_cache

from squares.lab.odds import Hint, hints
from squares.web.actions import PageAction, Visitor
from squares.web.choosing.endpoints import choosing_endpoints
from squares.web.endpoints import Body, Endpoint, Offload, Reply
from squares.web.room import Room

MAX_ACTION_BYTES = 2048


def endpoints(room: Room, offload: Offload) -> dict[str, Endpoint]:
    async def act(visitor: Visitor, action: PageAction) -> None:
        room.act(visitor, action)

    @lru_cache(maxsize=1)
    def odds_task(turn: int) -> asyncio.Future[list[Hint]]:
        """One for each turn, however many screens ask."""
        return asyncio.ensure_future(offload(hints, room.evening.game.position))

    async def odds_now(visitor: Visitor, body: None) -> Reply:
        turn = room.evening.number
        moves = [] if room.evening.pending else await asyncio.shield(odds_task(turn))
        return {"turn": turn, "moves": [move._asdict() for move in moves]}

    async def log(visitor: Visitor, body: None) -> Reply:
        return {"lines": room.log(visitor)}

    return {
        "act": Endpoint(act, Body(PageAction, "an action", MAX_ACTION_BYTES)),
        "odds": Endpoint(odds_now),
        "log": Endpoint(log),
        **choosing_endpoints(room, offload),
    }
