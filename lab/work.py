"""A bound on the work for one answer. Unlike a clock, it gives the same answer on any machine.

The unit is roughly a microsecond. A step is priced by how many hook implementations it can call,
and by how much the variants' options hold, since one variant may carry many rules.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from squares.core import Position, Rules
from squares.core.engine import verdicts_last

SECOND = 1_000_000


class TooMuchWorkError(Exception):
    """Whoever set the bound catches this, and makes do with less."""


class Work:
    """What is left to spend. Each method pays for one step, or raises `TooMuchWorkError`."""

    def __init__(self, rules: Rules, seconds: float) -> None:
        self.left = int(seconds * SECOND)
        self._prices = _prices(rules)

    def judged(self, position: Position, guesses: int = 1) -> None:
        """Finding the cards that make so many guesses right."""
        self._spend(guesses * (8 + self._prices.verdict * len(position.table.unseen)))

    def billed(self, position: Position) -> None:
        """Playing a move as far as its bill."""
        table = position.table
        self._spend(self._prices.step + len(table.players) // 2 + len(table.turn.answers) ** 2 // 4)

    def listed(self, position: Position) -> None:
        """Finding the moves of a position."""
        self._spend(self._prices.step + 2 * len(position.questions) + 16 * len(position.offers))

    def played(self, after: Position) -> None:
        """Playing a whole move."""
        self.billed(after)
        self.billed(after)
        self.listed(after)

    def _spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooMuchWorkError


class _Prices(NamedTuple):
    verdict: int
    step: int


@lru_cache(maxsize=8)
def _prices(rules: Rules) -> _Prices:
    hooks, options = rules.hooks, _size(rules.data)
    calls = sum(len(hook) for hook in vars(hooks).values() if isinstance(hook, list))
    verdict = 0 if verdicts_last(rules) else 3 + 2 * len(hooks.judge) + options // 8
    return _Prices(verdict, 2 * calls + options // 2)


def _size(data: object) -> int:
    if isinstance(data, Mapping):
        return _size(list(data.values()))
    return sum(map(_size, data)) if isinstance(data, list) else bool(data)
