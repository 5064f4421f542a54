"""Means with 95% intervals, from sums of whole numbers: exact, and in constant memory."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from itertools import accumulate
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

TAIL = 0.025
"""The chance that is left out on each side of an interval."""


class Estimate(NamedTuple):
    """A mean and its 95% interval over games. One game gives no interval."""

    mean: float
    low: float | None
    high: float | None


class Spread(NamedTuple):
    """How games vary. At least one in ten is as low as `p10`, and one in ten as high as `p90`."""

    least: float
    p10: float
    median: float
    p90: float
    most: float


def spread(games: Counter[float]) -> Spread:
    """From how many games had each value."""
    values, total = sorted(games), games.total()
    up_to = list(accumulate(games[value] for value in values))
    tenth = -(-total // 10)
    places = 1, tenth, -(-total // 2), total + 1 - tenth, total
    return Spread(*(values[bisect_left(up_to, place)] for place in places))


class Tally:
    """A ratio of two counts that each game gives, or the difference of two such ratios.

    The game is the unit, since the turns of one game share its cards and are not independent.
    """

    def __init__(self, least: float = -inf, most: float = inf) -> None:
        self._least, self._most = least, most
        self._games = 0
        self._sums = [0] * 4
        self._products = [[0] * 4 for _ in range(4)]

    def add(self, count: int, per: int = 1, less: tuple[int, int] | None = None) -> None:
        """One game's `count` and what it is `per`; `less` is the same for a ratio to subtract."""
        self._games += 1
        counts = list(enumerate((count, per, *(less or ()))))
        for i, first in counts:
            self._sums[i] += first
            for j, second in counts:
                self._products[i][j] += first * second

    def estimate(self) -> Estimate:
        mean, slopes = Fraction(), dict.fromkeys(range(4), Fraction())
        for i, sign in ((0, 1), (2, -1)):
            if per := self._sums[i + 1]:
                ratio = Fraction(sign * self._sums[i], per)
                mean += ratio
                slopes[i], slopes[i + 1] = Fraction(sign, per), -ratio / per
        if self._games < 2:
            return Estimate(float(mean), None, None)
        # The delta method. For a plain mean it is the usual standard error.
        squares = sum(slopes[i] * slopes[j] * self._products[i][j] for i in slopes for j in slopes)
        freedom = self._games - 1
        margin = _student(freedom) * sqrt(squares * self._games / freedom)
        return Estimate(
            float(mean), max(mean - margin, self._least), min(mean + margin, self._most)
        )


def joint_margins(estimates: Collection[Estimate], games: int) -> list[float]:
    """How far off each mean may be, if all of them are to hold 19 times in 20 (Bonferroni)."""
    wider = _student(games - 1, TAIL / len(estimates)) / _student(games - 1)
    return [inf if each.high is None else wider * (each.high - each.mean) for each in estimates]


def _student(freedom: int, tail: float = TAIL) -> float:
    """The value that Student's t exceeds with this chance: its series in 1 / freedom.

    The series falls short for a handful of games, so there the usual tail has a table.
    """
    if freedom <= 5 and tail == TAIL:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    z = round(-NormalDist().inv_cdf(tail), 5)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    # Statistical tables give the terms to four decimals, and seeded reports depend on that.
    return z + sum(round(term, 4) / freedom**power for power, term in enumerate(terms, 1))
