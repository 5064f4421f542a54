"""What a screen can ask for, and who is asking."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from squares.core import SquaresError


class Visitor(NamedTuple):
    host: bool
    """Whether they came by the host's link."""
    phone: str | None = None
    """The secret by which their browser is known."""


Playing = Literal["move", "card", "fix", "retype", "undo", "stop", "round", "back"]
"""These name the turn that they answer."""
Seating = Literal["deal", "sit", "free", "join", "leave", "rename", "bot"]
ByHand = Literal["drink", "sober"]
"""These name no turn, so that several people can book at once."""


class PageAction(BaseModel, extra="forbid", strict=True):
    do: Literal[Playing, Seating, ByHand]
    id: str = Field(default="", max_length=32)
    """The page's own word for this action, so that it is done once however often it arrives."""
    turn: int | None = None
    move: str = ""
    cell: str = ""
    card: str = ""
    was: str = ""
    name: str = ""
    to: str = ""
    bot: str | None = None
    sips: int = 0
    reason: str = ""
    sober: bool = True


Action = PageAction


class ForbiddenError(SquaresError):
    """Only someone else may do this."""
