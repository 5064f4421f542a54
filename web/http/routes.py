"""The routes behind a link: the page, its stream, and one for each of the room's endpoints."""

import asyncio
import mimetypes
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from squares.core import NotYourMoveError, SquaresError
from squares.web.actions import ForbiddenError
from squares.web.endpoints import Body, BusyError, Endpoint, MalformedError, TooLargeError
from squares.web.http.guard import COOKIE, guarded
from squares.web.http.network import LOOPBACK, link
from squares.web.http.streams import Streams
from squares.web.keys import new_secret
from squares.web.requests import endpoints
from squares.web.room import Room
from squares.web.view import qr_code

MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
"""Of every file in static/. The Windows registry may give others, which browsers then refuse."""
BODY_SECONDS = 5

_STATUSES = {
    MalformedError: 400,
    ForbiddenError: 403,
    NotYourMoveError: 403,
    TooLargeError: 413,
    SquaresError: 409,
    BusyError: 503,
}
_STATIC = Path(__file__).parents[1] / "static"
_A_MONTH = 30 * 24 * 3600


def application(room: Room, address: str, more: Mapping[str, Endpoint]) -> ASGIApp:
    """`address` is where phones reach this machine. `more` are served besides the room's own."""

    async def invitation(request: Request) -> Response:
        # Of several networks, the one by which this screen came is known to work.
        reached = request.scope["server"][0]
        url = link(address if reached == LOOPBACK else reached, room.keys.port, room.keys.room)
        return JSONResponse({"link": url, "code": qr_code(url)})

    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    answered = {**endpoints(room, asyncio.to_thread), **more}
    routes = [
        Route("/", _page),
        Route("/stream", Streams(room)),
        Route("/invitation", invitation),
        *(_route(name, each) for name, each in answered.items()),
        # An editable install links each file.
        Mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True)),
    ]
    app = Starlette(routes=[Mount("/{key}", routes=routes)])
    for kind in _STATUSES:
        app.add_exception_handler(kind, _refusal)
    return guarded(app, room.keys)


def _route(name: str, endpoint: Endpoint) -> Route:
    async def respond(request: Request) -> Response:
        body = await _read_body(request, endpoint.body) if endpoint.body else None
        answer = await endpoint.answer(request.state.visitor, body)
        return Response(status_code=204) if answer is None else JSONResponse(answer)

    return Route(f"/{name}", respond, methods=["POST" if endpoint.body else "GET"])


async def _read_body(request: Request, body: Body) -> BaseModel:
    # A form on another site cannot send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, f"{body.what.capitalize()} is sent as application/json.")
    body.check_size(int(request.headers.get("content-length", 0)))
    data = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for part in request.stream():
                data += part
                body.check_size(len(data))
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "This did not arrive in time.") from None
    return body.read(data)


async def _page(request: Request) -> Response:
    response = HTMLResponse((_STATIC / "index.html").read_bytes())
    phone = request.state.visitor.phone or new_secret()
    path = f"/{request.path_params['key']}/"
    response.set_cookie(COOKIE, phone, max_age=_A_MONTH, path=path, httponly=True, samesite="lax")
    return response


async def _refusal(request: Request, error: Exception) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return PlainTextResponse(str(error), status)
