"""What a screen can ask for, and who is asking."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from squares.core import SquaresError


class Visitor(NamedTuple):
    host: bool
    """Whether they came by the host's link."""
    phone: str | None = None
    """The secret by which their browser is known."""


class Action(BaseModel, extra="forbid", strict=True):
    do: Literal["move", "undo", "round", "deal", "sit", "free", "join", "leave", "bot"]
    turn: int | None = None
    """The turn that a move, an undo or a new round answers."""
    move: str = ""
    name: str = ""
    bot: str | None = None


class ForbiddenError(SquaresError):
    """Only someone else may do this."""
