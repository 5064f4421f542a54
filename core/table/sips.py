"""Amounts: what variants ask for, the bill of a turn, and the standings of a game."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from squares.core.table.board import Cell


class Penalty(NamedTuple):
    """What a miss costs, why, and the cells that were counted for it."""

    amount: int
    reason: str
    cells: Sequence[Cell] = ()


class Sips(NamedTuple):
    """An amount for one player, and why."""

    player: str
    amount: int
    reason: str


class Cap(NamedTuple):
    """The most that a player takes this turn, and why. With `scores`, the rest still scores."""

    player: str
    amount: int
    reason: str
    scores: bool = False


class Charge(NamedTuple):
    """One line of a turn's bill. An adjustment or a cap that takes sips away is negative."""

    player: str
    amount: int
    reason: str
    variant: str


class Bill(NamedTuple):
    """Who drinks how much, why, and which cells were counted."""

    sips: Mapping[str, int]
    charges: tuple[Charge, ...]
    counted: tuple[Cell, ...]
    scored: tuple[Charge, ...] = ()
    """Lines that go to a score, and that nobody drinks."""
    spared: Mapping[str, int] = MappingProxyType({})
    """What each player would have drunk besides, were they not sober or at a limit."""


NOTHING = Bill(MappingProxyType({}), (), ())


class Standing(NamedTuple):
    """One player's row in the standings. A variant may change all but the first three."""

    player: str
    place: int
    sips: int
    score: int
    team: str | None = None
    """The members of a team share the place that their sum gives."""
    sort_by: int | None = None
    """What the places go by, lowest first, if not the score."""
    competing: bool = True
    """False for whoever missed the round or had no turn. They are last, and cannot win."""
    out: int = 0
    """The number of the turn that put them out, or 0."""


class Result(NamedTuple):
    """The standings, best first, and the winners in the order of their seats."""

    standings: tuple[Standing, ...]
    winners: tuple[str, ...]
    players: tuple[str, ...] = ()
    """Those who did not miss this game, in the order of their seats."""
