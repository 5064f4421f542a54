"""What a screen can ask for, and who is asking."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from squares.core import SquaresError
from squares.evening import Action, UnreadableActionError, action_from


class Visitor(NamedTuple):
    host: bool
    """Whether they came by the host's link."""
    phone: str | None = None
    """The secret by which their browser is known."""


class ForbiddenError(SquaresError):
    """Only someone else may do this."""


@dataclass(frozen=True)
class Sit:
    """Give the asking phone a seat, which is a new one if nobody has that name."""

    about: ClassVar = "phone"
    name: str


@dataclass(frozen=True)
class Free:
    """Take a seat from the phone that holds it."""

    about: ClassVar = "person"
    name: str


@dataclass(frozen=True)
class GoodNight:
    """Show the winner of the evening on every screen, until something more happens."""

    about: ClassVar = "screens"


RoomRequest = Action | Sit | Free | GoodNight


class PageAction(BaseModel, extra="allow", strict=True):
    """An action as the page sends it: the fields of that action, and these beside them."""

    do: str
    id: str = Field(default="", max_length=32)
    """The page's own word for this action, so that it is done once however often it arrives."""
    turn: int | None = None
    """The `turn` of the view that the action answers."""
    bot: str | None = None
    """With "join", the bot that plays for the newcomer."""

    _action: RoomRequest

    @property
    def action(self) -> RoomRequest:
        return self._action

    @model_validator(mode="after")
    def _read(self) -> Self:
        fields = self.model_dump(exclude={"id", "turn"}, exclude_unset=True)
        match fields:
            case {"do": "sit" | "free", "name": str(name)} if len(fields) == 2:
                self._action = Sit(name) if self.do == "sit" else Free(name)
                return self
            case {"do": "good night"} if len(fields) == 1:
                self._action = GoodNight()
                return self
            case {"do": "join", "bot": _}:
                del fields["bot"]
        try:
            self._action = action_from(fields)
        except UnreadableActionError as error:
            raise ValueError(error) from error
        if self._action.about == "program":
            raise ValueError(f'a page cannot send "{self.do}".')
        return self
