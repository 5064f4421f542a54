"""Conditions on the numbers of a guess: one number, a list of them, or bounds."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from squares.core import Options, Setup, Unit, listed
from squares.variants.house_rules.conditions.base import Condition, Path
from squares.variants.house_rules.facts import Facts
from squares.variants.house_rules.numbers import ENDLESS, NUMBERS, number

_LETTERS = {letter: place for place, letter in enumerate(ascii_uppercase, 1)}

Column = Annotated[
    PositiveInt,
    BeforeValidator(
        lambda column: _LETTERS.get(str(column).upper(), column),
        json_schema_input_type=PositiveInt | Annotated[str, Field(pattern="^[A-Za-z]$")],
    ),
]


class Bounds(Options):
    min: NonNegativeInt | None = Field(default=None, description="At least this.")
    max: NonNegativeInt | None = Field(default=None, description="At most this.")


class ColumnBounds(Bounds):
    min: Column | None = Field(default=None, description="This column, or further right.")
    max: Column | None = Field(default=None, description="This column, or further left.")


class HasNumber(Condition):
    option = NonNegativeInt | list[NonNegativeInt] | Bounds | None

    def __init__(self, key: str, when: Mapping[str, Any], at: Path) -> None:
        super().__init__(key, when, at)
        self._number = number(key, when.get("result"))
        self._read, self.before_card = self._number.read, self._number.before_card
        self.needs_verdict = self.remembered = self._number.remembered
        self.numbers = self._numbers()

    @classmethod
    def field(cls, key: str) -> tuple[Any, Any]:
        about = f"Tests {NUMBERS[key].noun}. {cls.__doc__ or 'A number, a list, or min and max.'}"
        return cls.option, Field(default=None, description=about)

    def _numbers(self) -> Sequence[int]:
        if isinstance(self.wanted, dict):
            return range(self.wanted.get("min", 0), self.wanted.get("max", ENDLESS) + 1)
        return self.choices

    def holds(self, facts: Facts) -> bool:
        return facts[self._read] in self.numbers

    def words(self, unit: Unit) -> str:
        only = self.numbers[0] if self.numbers[:1] and not self.numbers[1:] else -1
        if only in self._number.exactly:
            return self._number.exactly[only]
        plural, sips = ("", unit.one) if only == 1 else ("s", unit)
        return self._number.clause.format(n=self._in_words(), s=plural, sips=sips)

    def _in_words(self) -> str:
        if not isinstance(self.numbers, range):
            return listed(map(self._name, self.numbers))
        low, high = self.numbers.start, self.numbers.stop - 1
        below, above = self._number.beyond
        if low == high:
            return self._name(low)
        if high == ENDLESS:
            return f"{self._name(low)} {above}"
        return f"{self._name(low)} to {self._name(high)}" if low else f"{self._name(high)} {below}"

    def _name(self, number: int) -> str:
        return str(number)

    def check(self, setup: Setup) -> None:
        spans = [(each, each) for each in self.choices]
        if isinstance(self.numbers, range):
            spans = [(self.numbers.start, self.numbers.stop - 1)]
        possible = self._number.possible(setup)
        for low, high in spans:
            if low > high:
                low_name, high_name = self._name(low), self._name(high)
                raise self.error(f"min ({low_name}) is above max ({high_name}). Swap them.")
            place = bisect_left(possible, low)
            if place == len(possible) or possible[place] > high:
                end = "up" if possible[-1] >= ENDLESS - 1 else f"to {self._name(possible[-1])}"
                wanted = self._name(low) if low == high else self._in_words()
                raise self.error(
                    f'"{self.key}" is never {wanted} under these rules. '
                    f"It runs from {self._name(possible[0])} {end}."
                )


class HasStreak(HasNumber):
    """A bare number means at least so many. With result: wrong, it counts misses in a row."""

    option = PositiveInt | list[NonNegativeInt] | Bounds | None

    def _numbers(self) -> Sequence[int]:
        bare = isinstance(self.wanted, int)
        return range(self.wanted, ENDLESS + 1) if bare else super()._numbers()

    def check(self, setup: Setup) -> None:
        # A streak can have any length, and a bare one has no upper end to get wrong.
        if isinstance(self.wanted, dict):
            super().check(setup)

    def _in_words(self) -> str:
        exactly = "exactly " if isinstance(self.wanted, list) else ""
        return exactly + super()._in_words()


class InColumn(HasNumber):
    """A letter or a number, a list, or min and max."""

    option = Column | list[Column] | ColumnBounds | None

    def _name(self, number: int) -> str:
        return ascii_uppercase[number - 1] if 0 < number <= len(ascii_uppercase) else str(number)
