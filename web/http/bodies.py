"""Reading what a screen sends, within limits of size and time."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

BODY_SECONDS = 5

Model = TypeVar("Model", bound=BaseModel)


async def body_of(request: Request, model: type[Model], what: str, most: int) -> Model:
    """`what` names it in a refusal, and it has at most `most` bytes."""
    # A form on another site cannot send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, f"{what.capitalize()} is sent as application/json.")
    body, promised = b"", int(request.headers.get("content-length", 0))
    too_long = HTTPException(413, f"{what.capitalize()} has at most {most} bytes.")
    if promised > most:
        raise too_long
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for part in request.stream():
                body += part
                if len(body) > most:
                    raise too_long
        return model.model_validate_json(body)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "This did not arrive in time.") from None
    except ValidationError:
        raise HTTPException(400, f"This is not {what}.") from None
