"""What a variant can ask the engine to do: effects on the table, and steps with the cards."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from squares.core.table.board import Cell
from squares.core.table.sips import Bill, Penalty, Sips


class Score(NamedTuple):
    """An amount, also below 0, that goes to a player's score and that nobody drinks."""

    player: str
    amount: int
    reason: str


class AddTo(NamedTuple):
    """Add to a counter, or take from it. Of one that each has, by default the player's own."""

    counter: str
    amount: int
    player: str | None = None


class SetTo(NamedTuple):
    """Give a counter a value. Of one that each has, by default the player's own."""

    counter: str
    value: int
    player: str | None = None


class GiveRole(NamedTuple):
    """These players take a role, and everyone else loses it."""

    role: str
    players: Sequence[str]


class Out(NamedTuple):
    """This player has no more turns in this round."""

    player: str


class Begin(NamedTuple):
    """This player has the first turn."""

    player: str


@dataclass(frozen=True)
class Reverse:
    """Play changes direction."""


@dataclass(frozen=True)
class Skip:
    """The next player is passed over, in the direction that holds at the end of the turn."""


class Mate(NamedTuple):
    """These two are mates for the rest of the round, and so are their mates."""

    player: str
    other: str


class Owes(NamedTuple):
    """What a player owes of this bill, in place of what they owed until now."""

    player: str
    amount: int
    reason: str


class Say(NamedTuple):
    """A sentence for every screen."""

    text: str
    to: Sequence[str] = ()
    """Those whom it tells to drink. Screens leave it out if all of them are spared."""
    shown: bool = False
    """It came with a question or a choice already, so screens do not repeat it."""


class Fired(NamedTuple):
    """The rule of this name has run. `told` says what it did that no bill shows."""

    name: str
    told: str = ""
    spoken: str | None = None
    """What screens say in place of `told`. An empty text has them say nothing."""


Change = AddTo | SetTo | GiveRole | Out | Begin | Reverse | Skip | Mate
"""The effects that change the table. The others go to the bill or to the screens."""
Effect = Sips | Penalty | Owes | Score | Say | Fired | Change


class Ability(NamedTuple):
    """A move that a player can make between turns, whoever has the turn, once until the next.

    `use` gives its effects. It is passed one of `targets`, or None if there are none.
    """

    name: str
    player: str
    use: Callable[[Any], Iterable[Effect] | None]
    targets: Sequence[str] = ()

    @property
    def moves(self) -> tuple[str, ...]:
        """As they are typed: one for each target."""
        move = f"use {self.name} by {self.player}"
        return tuple(f"{move} on {target}" for target in self.targets) or (move,)


class Use(NamedTuple):
    """The use of an `Ability`."""

    variant: str
    name: str
    player: str
    target: str | None


class Settlement(NamedTuple):
    """What a turn, the start or the end of a round, a booking or an ability came to."""

    bill: Bill
    said: tuple[Say, ...] = ()
    fired: tuple[tuple[str, Fired], ...] = ()
    """The named rules that ran, each after the name of its variant."""

    @property
    def says(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.said)

    @property
    def applied(self) -> tuple[tuple[str, str], ...]:
        """The variant and the name of each rule that ran."""
        return tuple([(variant, rule.name) for variant, rule in self.fired])

    @property
    def announced(self) -> tuple[str, ...]:
        """What those rules did that no bill shows, in a sentence each."""
        return tuple(rule.told for _, rule in self.fired if rule.told)

    @property
    def spoken(self) -> tuple[str, ...]:
        """As much of that as screens should say."""
        told = (rule.told if rule.spoken is None else rule.spoken for _, rule in self.fired)
        return tuple(filter(None, told))


@dataclass(frozen=True)
class _OnCells:
    """A step that names its cells."""

    cells: Collection[Cell]


class Discard(_OnCells):
    """Move face-up cards to the discards, and leave their cells empty."""


class Deal(_OnCells):
    """Lay a card from the stock face-down on each of these empty cells, in reading order."""


class Reveal(_OnCells):
    """Turn face-down cards over."""


@dataclass(frozen=True)
class Shuffle:
    """Shuffle stock, discards and face-down cards together, and lay the face-down cells again."""


Step = Discard | Deal | Reveal | Shuffle
