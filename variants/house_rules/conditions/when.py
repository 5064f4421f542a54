"""A `when`: the list of all conditions, and the ways to combine them."""

from collections.abc import Iterator, Mapping
from typing import Any, ForwardRef, Optional

from pydantic import create_model

from squares.core import Options, Setup, Unit, listed
from squares.variants.house_rules.conditions.base import Condition, Path
from squares.variants.house_rules.conditions.cards import Beside, HasColour, HasRank, HasSuit
from squares.variants.house_rules.conditions.guesses import (
    Asked,
    AtCell,
    ByPlayer,
    Result,
    Said,
    Tie,
)
from squares.variants.house_rules.conditions.numbers import HasNumber, HasStreak, InColumn
from squares.variants.house_rules.facts import Facts
from squares.variants.house_rules.numbers import NUMBERS

_WHEN: Any = ForwardRef("When")


class AllOf:
    """The conditions of one `when`. One that is nested sees the `result` of those around it."""

    def __init__(self, when: Mapping[str, Any], at: Path, result: str | None = None) -> None:
        context = {"result": result, **when}
        self.conditions = [CONDITIONS[key](key, context, at) for key in when]

    def holds(self, facts: Facts) -> bool:
        # Twice as fast as all() on a generator, and every rule comes here in every turn.
        for condition in self.conditions:  # noqa: SIM110
            if not condition.holds(facts):
                return False
        return True

    def clauses(self, unit: Unit) -> list[str]:
        # Rank, suit and colour each describe the whole card.
        return [*filter(None, dict.fromkeys(each.words(unit) for each in self.conditions))]

    def words(self, unit: Unit) -> str:
        return listed(self.clauses(unit) or ["anything is guessed"], "and")

    def opening(self, unit: Unit) -> str:
        """The start of a rule's sentence, in which a `not` reads as "unless"."""
        clauses, last = self.clauses(unit), self.conditions[-1:]
        unless = [f"unless {each.whens[0].words(unit)}" for each in last if isinstance(each, Not)]
        clauses = clauses[:-1] if unless else clauses
        return ", ".join(
            [f"when {listed(clauses, 'and')}" if clauses else "on every guess", *unless]
        )

    def check(self, setup: Setup) -> None:
        for condition in self.conditions:
            condition.check(setup)

    def parts(self) -> Iterator[Condition]:
        for condition in self.conditions:
            yield from condition.parts()


class Nested(Condition):
    def __init__(self, key: str, when: Mapping[str, Any], at: Path) -> None:
        super().__init__(key, when, at)
        self.whens = [
            AllOf(inner, (*self.at, place) if inner is not self.wanted else self.at, when["result"])
            for place, inner in enumerate(self.choices)
        ]

    def any_holds(self, facts: Facts) -> bool:
        return any(when.holds(facts) for when in self.whens)

    def check(self, setup: Setup) -> None:
        for when in self.whens:
            when.check(setup)

    def parts(self) -> Iterator[Condition]:
        for when in self.whens:
            yield from when.parts()


class AnyOf(Nested):
    """A list of whens, of which one must hold."""

    option = Optional[list[_WHEN]]  # noqa: UP045 (a ForwardRef has no "|")

    def holds(self, facts: Facts) -> bool:
        return self.any_holds(facts)

    def words(self, unit: Unit) -> str:
        if len(self.whens) < 2:
            return self.whens[0].words(unit) if self.whens else "one of an empty list holds"
        long = any(len(when.clauses(unit)) > 1 for when in self.whens)
        return "either " + (", or " if long else " or ").join(w.words(unit) for w in self.whens)


class Not(Nested):
    """A when that must not hold."""

    option = Optional[_WHEN]  # noqa: UP045

    def holds(self, facts: Facts) -> bool:
        return not self.any_holds(facts)

    def words(self, unit: Unit) -> str:
        return f"it is not so that {self.whens[0].words(unit)}"


CONDITIONS: Mapping[str, type[Condition]] = {
    "result": Result,
    "player": ByPlayer,
    "question": Asked,
    "said": Said,
    "rank": HasRank,
    "suit": HasSuit,
    "colour": HasColour,
    "tie": Tie,
    "cell": AtCell,
    "beside": Beside,
    **dict.fromkeys(NUMBERS, HasNumber),
    "streak": HasStreak,
    "column": InColumn,
    "any": AnyOf,
    "not": Not,
}
"""By key, in the order in which they are tested and read out."""

_FIELDS: dict[str, Any] = {key: kind.field(key) for key, kind in CONDITIONS.items()}
When: Any = create_model("When", __base__=Options, __module__=__name__, **_FIELDS)
When.model_rebuild()
