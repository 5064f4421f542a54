"""All that can be done in an evening. `do` is the word by which a record knows an action."""

from dataclasses import dataclass
from typing import ClassVar

from squares.core import Rules


class _Action:
    """Having `dataclass` write these for each action would slow every start."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class DealCards(_Action):
    """Start the first round."""

    do: ClassVar = "start"


class DealAgain(_Action):
    """Lay this round's opening afresh. `Undo` does this to correct a real card."""

    do: ClassVar = "deal"


@dataclass(eq=False, repr=False)
class Play(_Action):
    """A move, as a person would type it."""

    do: ClassVar = "move"
    move: str


@dataclass(eq=False, repr=False)
class ShowCard(_Action):
    """The real card that the evening asked for."""

    do: ClassVar = "card"
    card: str


@dataclass(eq=False, repr=False)
class Fix(_Action):
    """Correct a real card that lies face-up, and judge the later moves again."""

    do: ClassVar = "fix"
    cell: str
    card: str


class Undo(_Action):
    """Go back to before the last thing that a person did."""

    do: ClassVar = "undo"


@dataclass(eq=False, repr=False)
class Join(_Action):
    """Seat someone, after the last player or in their old seat."""

    do: ClassVar = "join"
    name: str


@dataclass(eq=False, repr=False)
class Leave(_Action):
    """Let someone go. Their total stays."""

    do: ClassVar = "leave"
    name: str


@dataclass(eq=False, repr=False)
class Rename(_Action):
    """Correct a name before the first deal."""

    do: ClassVar = "rename"
    name: str
    to: str


@dataclass(eq=False, repr=False)
class SeatBot(_Action):
    """Give a player's seat to a kind of bot, or with None back to the person."""

    do: ClassVar = "bot"
    name: str
    bot: str | None = None


@dataclass(eq=False, repr=False)
class Stop(_Action):
    """End this round now. It counts, as far as it was played."""

    do: ClassVar = "stop"
    reason: str = "stopped"


@dataclass(eq=False, repr=False)
class ChangeRules(_Action):
    """Play by other rules from the next deal on."""

    do: ClassVar = "rules"
    rules: Rules


class NextRound(_Action):
    """Another game with the same people. The player after the last starter starts."""

    do: ClassVar = "round"


class UndoRound(_Action):
    """Take back a new round in which no person has moved."""

    do: ClassVar = "back"


class Quit(_Action):
    """Leave the table with the standings so far. The game can be resumed."""

    do: ClassVar = "quit"


SeatAction = Join | Leave | Rename | SeatBot
RoundAction = DealCards | DealAgain | NextRound | UndoRound | ChangeRules | Stop | Quit
Action = Play | ShowCard | Fix | Undo | SeatAction | RoundAction
