"""Everything that can be done in an evening, and how an action is written as plain data.

A request of the page, a line of a record and a step of a scenario all become one of these.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from squares.core import Rules, SquaresError, suggestion
from squares.core.words import quoted


class _Action:
    do: ClassVar[str]
    """The action's word in plain data."""
    about: ClassVar[Literal["move", "round", "person", "table", "program"]]
    """What it concerns, from which a front end tells who may ask for it.

    A "move" is the mover's, and a "person" action is about its `name`. The host has the
    "round" and the "table". Only the front end itself gives a "program" action.
    """


@dataclass(frozen=True)
class DealCards(_Action):
    """Start the first round."""

    do, about = "deal", "table"


@dataclass(frozen=True)
class DealAgain(_Action):
    """Lay this round's opening afresh. `Undo` does this to correct a real card."""

    do, about = "deal", "program"


@dataclass(frozen=True)
class Play(_Action):
    """A move, as a person would type it. With `by`, it must be that player's move."""

    do, about = "move", "move"
    move: str
    by: str | None = None


@dataclass(frozen=True)
class ShowCard(_Action):
    """The real card that the evening asked for."""

    do, about = "card", "move"
    card: str


@dataclass(frozen=True)
class Fix(_Action):
    """Correct a real card that lies face-up, and judge the later moves again."""

    do, about = "fix", "round"
    cell: str
    card: str


@dataclass(frozen=True)
class Retype(_Action):
    """Correct a real card wherever it lies. If both cards have been seen, they change places."""

    do, about = "retype", "round"
    was: str
    card: str


@dataclass(frozen=True)
class Undo(_Action):
    """Go back to before the last thing that a person did.

    With `of`, the `id` of `Evening.next_undo`, it is refused if it would take back anything else.
    """

    do, about = "undo", "round"
    of: str | None = None


@dataclass(frozen=True)
class Drink(_Action):
    """Book sips by hand, for what only the table can see."""

    do, about = "drink", "person"
    name: str
    sips: int
    reason: str = ""


@dataclass(frozen=True)
class Sober(_Action):
    """From now on someone drinks nothing, or with False drinks again."""

    do, about = "sober", "person"
    name: str
    sober: bool = True


@dataclass(frozen=True)
class Limit(_Action):
    """Give someone a personal limit for the evening, or lift it with None."""

    do, about = "limit", "person"
    name: str
    limit: int | None


@dataclass(frozen=True)
class Join(_Action):
    """Seat someone, after the last player or in their old seat."""

    do, about = "join", "person"
    name: str


@dataclass(frozen=True)
class Leave(_Action):
    """Let someone go. Their total stays."""

    do, about = "leave", "person"
    name: str


@dataclass(frozen=True)
class Rename(_Action):
    """Correct a name before the first deal."""

    do, about = "rename", "person"
    name: str
    to: str


@dataclass(frozen=True)
class SeatBot(_Action):
    """Give a player's seat to a kind of bot, or with None back to the person."""

    do, about = "bot", "table"
    name: str
    bot: str | None = None


SeatChange = Join | Leave | SeatBot


@dataclass(frozen=True)
class AfterTurn(_Action):
    """Change a seat now if no turn is under way, and else when that turn ends."""

    do, about = "after turn", "program"
    change: SeatChange


@dataclass(frozen=True)
class Law(_Action):
    """Pin a short sentence on every screen for the rest of the evening."""

    do, about = "law", "table"
    text: str


@dataclass(frozen=True)
class Repeal(_Action):
    """Remove a law, given by its text or by its number from 1."""

    do, about = "repeal", "table"
    law: str | int


@dataclass(frozen=True)
class Stop(_Action):
    """End this round now. It counts, as far as it was played."""

    do, about = "stop", "round"
    reason: str = "stopped"


@dataclass(frozen=True)
class ChangeRules(_Action):
    """Play by other rules from the next deal on."""

    do, about = "rules", "program"
    rules: Rules


@dataclass(frozen=True)
class NextRound(_Action):
    """Another game with the same people. The player after the last starter starts."""

    do, about = "round", "round"


@dataclass(frozen=True)
class UndoRound(_Action):
    """Take back a new round in which no person has moved, or a first deal that waits for cards."""

    do, about = "back", "round"


@dataclass(frozen=True)
class Quit(_Action):
    """Leave the table with the standings so far. The game can be resumed."""

    do, about = "quit", "program"


Action = (
    (Play | ShowCard | Fix | Retype | Undo | Drink)
    | (Sober | Limit | Join | Leave | Rename | SeatBot | AfterTurn | Law | Repeal)
    | (DealCards | DealAgain | Stop | ChangeRules | NextRound | UndoRound | Quit)
)

ACTIONS: Mapping[str, type[Action]] = {
    kind.do: kind for kind in get_args(Action) if kind not in (AfterTurn, ChangeRules, DealAgain)
}
"""The actions that plain data can give, by their words."""


class UnreadableActionError(SquaresError):
    """Plain data that is no action."""


def action_from(data: Mapping[str, Any]) -> Action:
    """The action in data such as `{"do": "drink", "name": "East", "sips": 2}`."""
    word = str(data.get("do", ""))
    if word not in ACTIONS:
        advice = suggestion(word, ACTIONS)
        raise UnreadableActionError(f"there is no action {quoted(word)}. {advice}")
    try:
        values = _model(word).model_validate({key: data[key] for key in data if key != "do"})
    except ValidationError as error:
        first = error.errors()[0]
        key = quoted(first["loc"][0]) if first["loc"] else "a key"
        raise UnreadableActionError(f'{key} of "{word}": {first["msg"]}.') from error
    return ACTIONS[word](**dict(values))


def action_data(action: Action) -> dict[str, Any]:
    """The data that `action_from` reads."""
    return {"do": action.do, **vars(action)}


@cache
def _model(word: str) -> type[BaseModel]:
    keys: dict[str, Any] = {
        field.name: (field.type, ... if field.default is MISSING else field.default)
        for field in fields(ACTIONS[word])
    }
    return create_model(word, __config__=ConfigDict(strict=True, extra="forbid"), **keys)
