"""The routes behind a link. They are private to the page."""

import asyncio
import mimetypes
from functools import lru_cache
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from squares.core import SquaresError
from squares.lab.odds import Odds, odds
from squares.web.actions import Action, ForbiddenError
from squares.web.choosing import choosing_routes
from squares.web.http.bodies import body_of
from squares.web.http.guard import COOKIE, guarded
from squares.web.http.network import LOOPBACK, link
from squares.web.http.streams import Streams
from squares.web.keys import new_secret
from squares.web.room import Room

MAX_BODY = 2048

_STATIC = Path(__file__).parents[1] / "static"
_A_MONTH = 30 * 24 * 3600


def application(room: Room, address: str) -> ASGIApp:
    """`address` is where phones reach this machine."""

    async def act(request: Request) -> Response:
        room.act(request.state.visitor, await body_of(request, Action, "an action", MAX_BODY))
        return Response(status_code=204)

    @lru_cache(maxsize=1)
    def reckoning(turn: int) -> asyncio.Task[list[Odds]]:
        return asyncio.create_task(asyncio.to_thread(odds, room.evening.game.position))

    async def odds_now(request: Request) -> Response:
        turn = room.evening.number
        moves = [] if room.evening.pending else await asyncio.shield(reckoning(turn))
        return JSONResponse({"turn": turn, "moves": [move._asdict() for move in moves]})

    async def log(request: Request) -> Response:
        return JSONResponse({"lines": room.log(request.state.visitor)})

    async def invitation(request: Request) -> Response:
        # Of several networks, the one by which this screen came is known to work.
        reached = request.scope["server"][0]
        url = link(address if reached == LOOPBACK else reached, room.keys.port, room.keys.room)
        code = segno.make(url).svg_data_uri(border=3, light="white", omitsize=True)
        return JSONResponse({"link": url, "code": code})

    # The Windows registry may call scripts plain text, and then no browser runs them.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        Route("/", _page),
        Route("/stream", Streams(room)),
        Route("/act", act, methods=["POST"]),
        Route("/odds", odds_now),
        Route("/log", log),
        Route("/invitation", invitation),
        *choosing_routes(room),
        # An editable install links each file.
        Mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True)),
    ]
    app = Starlette(routes=[Mount("/{key}", routes=routes)])
    app.add_exception_handler(SquaresError, _refusal)
    return guarded(app, room.keys)


async def _page(request: Request) -> Response:
    response = HTMLResponse((_STATIC / "index.html").read_bytes())
    phone = request.state.visitor.phone or new_secret()
    path = f"/{request.path_params['key']}/"
    response.set_cookie(COOKIE, phone, max_age=_A_MONTH, path=path, httponly=True, samesite="lax")
    return response


async def _refusal(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 403 if isinstance(error, ForbiddenError) else 409)
