"""Amounts, and tests of a number against amounts.

An amount is a whole number, the name of a number or a counter, or a formula with such a name.
"""

from collections.abc import Callable
from math import trunc
from string import ascii_uppercase
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeInt, PositiveInt

from squares.core import Options, listed
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.numbers import ENDLESS, NUMBERS, NumberName, number
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import CounterName, is_plural, titled, word

MOST = 1000
"""The largest amount in a `then`."""

_IN_THE_UNIT = ("cost", "owed")
"""The numbers that are sips already, as in "takes what you owe"."""

_Signed = Annotated[int, Field(ge=-MOST, le=MOST)]
_TITLES = {name: each.title for name, each in NUMBERS.items()}
_Number = Annotated[NumberName, titled(_TITLES, {n: each.stages for n, each in NUMBERS.items()})]


class Formula(Options):
    model_config = ConfigDict(title="Worked out")

    of: _Number | CounterName = Field(
        title="Take", description="A number or a counter.", examples=["value"]
    )
    times: _Signed = Field(default=1, title="Times", description="Multiply it by this.")
    plus: _Signed = Field(default=0, title="Plus", description="Then add this.")
    divide: Annotated[int, Field(ge=1, le=MOST)] = Field(
        default=1, title="Divided by", description="Then divide by this, rounding towards 0."
    )

    def read(self, facts: Known, scope: Scope) -> int:
        return trunc((_read_name(self.of, facts, scope) * self.times + self.plus) / self.divide)

    def words(self, scope: Scope) -> str:
        whole = self._undivided(scope)
        if self.divide == 1:
            return whole
        share = f"half of {whole}" if self.divide == 2 else f"{whole} divided by {self.divide}"
        return f"{share} (rounded down)"

    def _undivided(self, scope: Scope) -> str:
        times, plus, noun = abs(self.times), self.plus, noun_of(self.of, scope)
        product = noun if times == 1 else f"{times} times {noun}"
        if self.times < 0:
            return f"{plus} minus {product}"
        return f"{product} {'plus' if plus > 0 else 'minus'} {abs(plus)}" if plus else product


_Variable = _Number | CounterName | Formula
AnyAmount = int | str | Formula
Amount = Annotated[int, Field(ge=0, le=MOST)] | _Variable
SignedAmount = _Signed | _Variable


def read(amount: AnyAmount, facts: Known, scope: Scope, low: int = 0, high: int = MOST) -> int:
    """What is worked out stays between `low` and `high`, as `sips: total` would not."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, str):
        return min(_read_name(amount, facts, scope), high)
    return min(max(amount.read(facts, scope), low), high)


def _read_name(name: str, facts: Known, scope: Scope) -> int:
    if name in NUMBERS and scope.is_built_in(name, facts.table.setup):
        return number(name, scope).read(facts)
    return facts.counter(name)


def check_amount(amount: AnyAmount, scope: Scope, review: Review) -> None:
    if isinstance(amount, Formula):
        check_amount(amount.of, scope, review)
    elif isinstance(amount, str) and amount in NUMBERS and scope.is_built_in(amount, review.setup):
        if scope.stage == "drink" and amount in ("cost", "penalty"):
            raise scope.error(f'a rule at: drink cannot read "{amount}". Write "owed".')
        scope.check_stage(amount, NUMBERS[amount].stages)
    elif isinstance(amount, str):
        fitting = [name for name, each in NUMBERS.items() if scope.stage in each.stages]
        review.counter(amount, scope, fitting)


def noun_of(amount: AnyAmount, scope: Scope) -> str:
    """Such as "2", "the card's value" or "your tokens"."""
    if isinstance(amount, int):
        return str(amount)
    if isinstance(amount, Formula):
        return amount.words(scope)
    if amount in NUMBERS and scope.is_built_in(amount):
        return number(amount, scope).noun.format(your=scope.your)
    return counter_noun(amount, scope)


def counter_noun(name: str, scope: Scope) -> str:
    counter = scope.declared(name)
    return f"{scope.your if counter and counter.each else 'the'} {scope.spelling(name)}"


def in_unit(amount: AnyAmount, scope: Scope) -> str:
    """Such as "2 sips" or "as many sips as the card's value"."""
    if isinstance(amount, int):
        return scope.unit.of(amount)
    if isinstance(amount, str) and amount in _IN_THE_UNIT and scope.is_built_in(amount):
        return noun_of(amount, scope)
    if isinstance(amount, Formula) and amount.of in _IN_THE_UNIT and scope.is_built_in(amount.of):
        return amount.words(scope)
    counter = scope.declared(amount) if isinstance(amount, str) else None
    holds = " holds" if counter and not (counter.each or is_plural(counter.name)) else ""
    return f"as many {scope.unit} as {noun_of(amount, scope)}{holds}"


def as_change(amount: AnyAmount, scope: Scope) -> tuple[bool, str]:
    """Whether an amount takes away, and the words for how much."""
    if isinstance(amount, int):
        return amount < 0, str(abs(amount))
    if isinstance(amount, Formula) and amount.times < 0 and not amount.plus:
        return True, amount.model_copy(update={"times": -amount.times}).words(scope)
    return False, noun_of(amount, scope)


# Tests of a number: one amount, a list of amounts, or bounds

_LETTERS = {letter: place for place, letter in enumerate(ascii_uppercase, 1)}
_Column = Annotated[
    PositiveInt,
    BeforeValidator(
        lambda column: _LETTERS.get(str(column).upper(), column),
        json_schema_input_type=PositiveInt | Annotated[str, Field(pattern="^[A-Za-z]$")],
    ),
]
_Bound = NonNegativeInt | _Variable
# A letter is a column before it is the name of a counter.
_ColumnBound = Annotated[_Column | _Variable, Field(union_mode="left_to_right")]


def column_letter(column: int) -> str:
    return ascii_uppercase[column - 1] if 0 < column <= len(ascii_uppercase) else str(column)


class Bounds(Options):
    model_config = ConfigDict(title="From and to")

    min: _Bound | None = word("At least", "This, or more.", 2)
    max: _Bound | None = word("At most", "This, or less.", 5)


class ColumnBounds(Bounds):
    min: _ColumnBound | None = word("From", "This column, or further right.", "B")
    max: _ColumnBound | None = word("To", "This column, or further left.", "D")


NumberTest = _Bound | list[_Bound] | Bounds
StreakTest = PositiveInt | _Variable | list[_Bound] | Bounds
ColumnTest = _ColumnBound | list[_ColumnBound] | ColumnBounds

Spans = list[tuple[AnyAmount, AnyAmount]]
"""The values that pass a test, each span from a low amount to a high one."""


def spans_of(test: NumberTest, *, or_more: bool = False) -> Spans:
    """With `or_more`, a bare amount is the least that passes."""
    if isinstance(test, Bounds):
        return [(test.min or 0, ENDLESS if test.max is None else test.max)]
    if isinstance(test, list):
        return [(each, each) for each in test]
    return [(test, ENDLESS if or_more else test)]


def passes(value: int, spans: Spans, facts: Known, scope: Scope) -> bool:
    for low, high in spans:
        least = low if isinstance(low, int) else read(low, facts, scope, high=ENDLESS)
        most = high if isinstance(high, int) else read(high, facts, scope, high=ENDLESS)
        if least <= value <= most:
            return True
    return False


def fixed_spans(spans: Spans) -> list[tuple[int, int]]:
    """The spans that do not depend on the table."""
    return [(low, high) for low, high in spans if isinstance(low, int) and isinstance(high, int)]


def is_fixed(spans: Spans) -> bool:
    return len(fixed_spans(spans)) == len(spans)


def only_value(spans: Spans) -> int | None:
    """The one value that passes, if there is just one."""
    ends = {end for span in fixed_spans(spans) for end in span}
    return ends.pop() if len(ends) == 1 and is_fixed(spans) else None


def spans_in_words(
    spans: Spans,
    scope: Scope,
    beyond: tuple[str, str] = ("or less", "or more"),
    name: Callable[[int], str] = str,
) -> str:
    words, fixed = [], is_fixed(spans)
    for low, high in spans:
        start, stop = (name(e) if isinstance(e, int) else noun_of(e, scope) for e in (low, high))
        if low == high:
            words.append(start)
        elif high == ENDLESS:
            words.append(f"{start} {beyond[1]}" if fixed else f"at least {start}")
        elif low == 0:
            words.append(f"{stop} {beyond[0]}" if fixed else f"at most {stop}")
        else:
            words.append(f"{start} to {stop}")
    return listed(words)


def check_spans(
    spans: Spans, scope: Scope, review: Review, name: Callable[[int], str] = str
) -> None:
    for span in spans:
        for end in span:
            check_amount(end, scope, review)
    for low, high in fixed_spans(spans):
        if low > high:
            raise scope.error(f"nothing is at least {name(low)} and at most {name(high)}.")
