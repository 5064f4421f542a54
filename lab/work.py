"""A bound on the work for one answer. Unlike a clock, it gives the same answer on any machine.

The unit is roughly a microsecond. A step is priced by how many hook implementations it can call,
by how much the variants' options hold (one variant may carry many rules), and by the size of the
decisions of the turn so far, which the engine asks for again at every step.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from squares.core import Position, Rules
from squares.core.engine import kept_verdicts
from squares.core.plugins import HOOKS

SECOND = 1_000_000


class TooMuchWorkError(Exception):
    """The bound was reached. Whoever set it catches this, and settles for a rougher answer."""


class Work:
    """What is left to spend. Each method pays for one step, or raises `TooMuchWorkError`."""

    def __init__(self, rules: Rules, seconds: float) -> None:
        self.left = int(seconds * SECOND)
        self._prices = _prices(rules)
        self._decisions: dict[tuple[str, str], int] = {}
        """The size of each decision that has been seen, by its variant and name."""

    def judged(self, position: Position, guesses: int = 1) -> None:
        """Finding the cards that make so many guesses right."""
        self._spend(guesses * (8 + self._prices.verdict * len(position.table.unseen)))

    def billed(self, position: Position) -> None:
        """Playing a move as far as its bill."""
        table = position.table
        self._spend(self._step(position) + len(table.players) + len(table.turn.answers) ** 2 // 4)

    def listed(self, position: Position) -> None:
        """Finding the moves of a position."""
        self._spend(self._step(position) + 2 * len(position.questions))

    def played(self, after: Position) -> None:
        """Playing a whole move."""
        self.billed(after)
        self.listed(after)
        self._spend(self._prices.step)

    def _step(self, position: Position) -> int:
        met = [(answer.variant, answer.decision) for answer in position.table.turn.answers]
        if offers := position.offers:
            variant, decision, choice = next(iter(offers.values()))
            met.append((variant, decision.name))
            self._decisions[met[-1]] = len(offers) * (6 + 10 * len(choice.sips))
        return self._prices.step + sum(self._decisions.get(each, 0) for each in met)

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
    calls = sum(len(getattr(hooks, name)) for name in HOOKS)
    verdict = 3 + 2 * len(hooks.judge) + options // 16 if kept_verdicts(rules) is None else 0
    return _Prices(verdict, 2 * calls + options // 3)


def _size(data: object) -> int:
    if isinstance(data, Mapping):
        return _size(list(data.values()))
    return sum(map(_size, data)) if isinstance(data, list) else bool(data)
