"""What a transport needs to know of a request that the page can make."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from squares.core import SquaresError
from squares.web.actions import Visitor

Reply = dict[str, Any]
"""Plain data, which the transport sends as JSON."""

_Returned = TypeVar("_Returned")


class Offload(Protocol):
    """Runs a slow job. A server takes a thread for it, and a browser's worker has none."""

    def __call__(
        self, job: Callable[..., _Returned], /, *arguments: Any
    ) -> Awaitable[_Returned]: ...


class MalformedError(SquaresError):
    """The body is not what the endpoint takes."""


class TooLargeError(SquaresError):
    """The body is past the endpoint's limit."""


class BusyError(Exception):
    """The same request may work in a moment."""


class Body(NamedTuple):
    model: type[BaseModel]
    what: str
    """Its name in a refusal, such as "an action"."""
    most_bytes: int

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise TooLargeError(f"{self.what.capitalize()} has at most {self.most_bytes} bytes.")

    def read(self, data: bytes) -> BaseModel:
        self.check_size(len(data))
        try:
            return self.model.model_validate_json(data)
        except ValidationError:
            raise MalformedError(f"This is not {self.what}.") from None


class Endpoint(NamedTuple):
    answer: Callable[[Visitor, Any], Awaitable[Reply | None]]
    """Takes who asks, and the body as its model or None. It refuses with a `SquaresError`."""
    body: Body | None = None
    """None for a request that only reads."""
