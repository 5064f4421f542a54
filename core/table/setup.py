"""What the rules fix before the first card is dealt."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Self

from squares.core.table.board import Board, Cell
from squares.core.table.cards import Card
from squares.core.table.names import match_name
from squares.core.table.questions import Question

MAX_COUNT = 1000
EVERYONE_ELSE = "everyone else"
"""Stands in place of a name for all the people who have no limit of their own."""


class Counter(NamedTuple):
    """A whole number from 0 to `MAX_COUNT`. Variants that declare it alike share it."""

    name: str
    start: int = 0
    each: bool = False
    """Each player has one. Otherwise the table has one."""
    keep: bool = False
    """It lasts the evening. Otherwise it starts afresh in each round."""
    show: bool = True
    """Screens show it."""
    role: bool = False


class Role(Counter):
    """A kept counter for each player, which is 1 for whoever holds the role."""

    __slots__ = ()

    def __new__(cls, name: str) -> Self:
        return super().__new__(cls, name, each=True, keep=True, role=True)

    def __getnewargs__(self) -> tuple[str]:
        return (self.name,)


class Protection(NamedTuple):
    """What keeps one person from drinking. The sips that it waives still count in their score."""

    sober: bool = False
    limit: int | None = None
    """The most that they drink in the whole evening."""

    def joined(self, other: "Protection") -> "Protection":
        """The stricter of the two in each respect."""
        limits = [limit for limit in (self.limit, other.limit) if limit is not None]
        return Protection(self.sober or other.sober, min(limits, default=None))


UNPROTECTED = Protection()


class Setup(NamedTuple):
    """The board, the deck and all else that stays the same throughout a round."""

    board: Board
    neighbours: Mapping[Cell, tuple[Cell, ...]]
    deck: tuple[Card, ...]
    values: Mapping[Card, int]
    questions: tuple[Question, ...]
    fewest_players: int = 1
    variants: tuple[str, ...] = ()
    """The names of the variants in play."""
    counters: Mapping[str, Counter] = MappingProxyType({})
    protections: Mapping[str, Protection] = MappingProxyType({})
    """The people whom the rules protect, under the names that the rules give them."""
    evening_limit: int | None = None
    """The most that someone without a limit of their own drinks in an evening."""

    def protect(
        self, player: str, own: Protection = UNPROTECTED, among: Iterable[str] = ()
    ) -> Protection:
        """A person's protection once these rules come into force. Rules never weaken it.

        `among` are the other people, one of whom may match a name in the rules more exactly.
        """
        people = [player, *among]
        for name, protection in self.protections.items():
            if match_name(name, people) == player:
                own = own.joined(protection)
        return own
