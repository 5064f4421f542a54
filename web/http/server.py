"""Running a room: the routes under uvicorn, and the bots beside them."""

import asyncio
import socket
import time
from collections.abc import Mapping

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from squares.web.bots import BOT_PAUSE, play_bots
from squares.web.endpoints import Endpoint
from squares.web.http.guard import HEADERS
from squares.web.http.routes import application
from squares.web.room import Room

MAX_CONNECTIONS = 240
"""Above the number of screens, and below the 256 files that macOS lets a process open."""
MAX_UNSENT = 256 * 1024


class Connection(H11Protocol):
    """Limits connections. The limit that uvicorn has would refuse the players too."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._opened = time.monotonic()
        transport.set_write_buffer_limits(MAX_UNSENT)
        if len(self.connections) > MAX_CONNECTIONS:
            # The oldest idle one goes, so that silent connections cannot keep a move out.
            idle = [each for each in self.connections if isinstance(each, Connection) and each.idle]
            min(idle, key=lambda each: each._opened).shutdown()

    @property
    def idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def pause_writing(self) -> None:
        """A phone has stopped reading. It gets the current table when it comes back."""
        self.shutdown()

    def shutdown(self) -> None:
        """At once, because a stream never ends by itself."""
        self.connections.discard(self)
        self.transport.abort()

    def send_400_response(self, msg: str) -> None:
        # A body can turn out to be malformed when its request has had an answer already.
        if self.cycle is None:
            super().send_400_response(msg)
        else:
            self.shutdown()


class Server(uvicorn.Server):
    def __init__(
        self,
        room: Room,
        address: str,
        bot_pause: float = BOT_PAUSE,
        more: Mapping[str, Endpoint] | None = None,
    ) -> None:
        config = uvicorn.Config(
            application(room, address, more or {}),
            http=Connection,
            ws="none",
            lifespan="off",
            headers=HEADERS,
            proxy_headers=False,
            server_header=False,
            log_level="error",
            access_log=False,
        )
        super().__init__(config)
        self._room, self._bot_pause = room, bot_pause

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        bots = asyncio.create_task(play_bots(self._room, self._bot_pause, asyncio.to_thread))
        try:
            await super().serve(sockets)
        finally:
            bots.cancel()
