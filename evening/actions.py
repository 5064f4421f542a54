"""All that can be done in an evening. `do` is the word by which a record knows an action."""

from dataclasses import dataclass
from typing import ClassVar

from squares.core import Rules


@dataclass(frozen=True)
class _Bare:
    """An action with no fields. These share one dataclass, as each slows the start."""


class DealCards(_Bare):
    """Start the first round."""

    do: ClassVar = "start"


class DealAgain(_Bare):
    """Lay this round's opening afresh. `Undo` does this to correct a real card."""

    do: ClassVar = "deal"


@dataclass(frozen=True)
class Play:
    """A move, as a person would type it."""

    do: ClassVar = "move"
    move: str


@dataclass(frozen=True)
class ShowCard:
    """The real card that the evening asked for."""

    do: ClassVar = "card"
    card: str


@dataclass(frozen=True)
class Fix:
    """Correct a real card that lies face-up, and judge the later moves again."""

    do: ClassVar = "fix"
    cell: str
    card: str


class Undo(_Bare):
    """Go back to before the last thing that a person did."""

    do: ClassVar = "undo"


@dataclass(frozen=True)
class Join:
    do: ClassVar = "join"
    name: str


@dataclass(frozen=True)
class Leave:
    do: ClassVar = "leave"
    name: str


@dataclass(frozen=True)
class Rename:
    """Correct a name before the first deal."""

    do: ClassVar = "rename"
    name: str
    to: str


@dataclass(frozen=True)
class SeatBot:
    """Give a player's seat to a kind of bot, or with None back to the person."""

    do: ClassVar = "bot"
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Stop:
    """End this round now. It counts, as far as it was played."""

    do: ClassVar = "stop"
    reason: str = "stopped"


@dataclass(frozen=True)
class ChangeRules:
    """Play by other rules from the next deal on."""

    do: ClassVar = "rules"
    rules: Rules


class NextRound(_Bare):
    """Another game with the same people. The player after the last starter starts."""

    do: ClassVar = "round"


class UndoRound(_Bare):
    """Take back a new round in which no person has moved."""

    do: ClassVar = "back"


class Quit(_Bare):
    """Leave the table with the standings so far. The game can be resumed."""

    do: ClassVar = "quit"


SeatAction = Join | Leave | Rename | SeatBot
RoundAction = DealCards | DealAgain | NextRound | UndoRound | ChangeRules | Stop | Quit
Action = Play | ShowCard | Fix | Undo | SeatAction | RoundAction
