"""One house rule, ready to be tested against a guess."""

from collections.abc import Mapping
from typing import Any

from squares.core import RuleError
from squares.variants.house_rules.conditions.when import AllOf
from squares.variants.house_rules.facts import Facts
from squares.variants.house_rules.numbers import NUMBERS, number

MOST = 1000
"""The largest amount in a `then`."""


class Rule:
    def __init__(self, place: int, written: Mapping[str, Any]) -> None:
        self.place = place
        self.name: str = written["name"]
        self.then: Mapping[str, Any] = written["then"]
        self.result: str | None = written["when"].get("result")
        self.when = AllOf(written["when"], ("rules", place, "when"))
        self.fits = self.when.holds
        self.counted = {
            key: number(amount, self.result)
            for key, amount in self.then.items()
            if key != "say" and amount in NUMBERS
        }
        """The amounts in `then` for which the name of a number stands."""

    def amount(self, key: str, facts: Facts) -> int:
        if counted := self.counted.get(key):
            # "sips: total" would double without end.
            return min(facts[counted.read], MOST)
        return int(self.then.get(key, 0))

    @property
    def remembered(self) -> bool:
        """Whether it needs the variant's memory."""
        tested = any(part.remembered for part in self.when.parts())
        return tested or any(amount.remembered for amount in self.counted.values())

    def error(self, key: str, cause: str) -> RuleError:
        return RuleError(cause, at=("rules", self.place, "then", key))
