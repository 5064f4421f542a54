"""What every part of a `then` has: an option, the hooks that carry it out, and words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal

from pydantic import Field

from squares.core import Table, Unit
from squares.variants.house_rules.facts import Facts
from squares.variants.house_rules.rule import Rule


class Effect(ABC):
    """A small plugin: when some rule has the effect, its hooks become the variant's.

    The docstring of a subclass is what an editor shows for its key.
    """

    key: ClassVar[str]
    option: ClassVar[Any]
    """The type of what a host writes."""
    default: ClassVar[Any] = None
    topic: ClassVar[str]
    """The part of the game under which a rule with this effect is read out."""

    def __init__(self, rules: Sequence[Rule], unit: Unit) -> None:
        self.rules = [rule for rule in rules if self.is_in(rule)]
        self.unit = unit

    @classmethod
    def field(cls) -> tuple[Any, Any]:
        return cls.option, Field(default=cls.default, description=cls.__doc__)

    @classmethod
    def is_in(cls, rule: Rule) -> bool:
        return cls.key in rule.then

    def hooks(self) -> dict[str, Any]:
        """Its methods that have `@hookimpl`, by name."""
        methods = vars(type(self)).items()
        return {
            name: getattr(self, name) for name, each in methods if hasattr(each, "squares_impl")
        }

    @abstractmethod
    def words(self, rule: Rule) -> str:
        """A clause that says what happens."""

    def check(self, rule: Rule) -> None:  # noqa: B027 (most effects can always work)
        """Raise `RuleError` if the effect cannot work in this rule."""

    def fitting(self, table: Table) -> list[tuple[Rule, Facts]]:
        """The rules with this effect that fit the turn's guess. A pass fits none."""
        if not (guess := table.turn.guess):
            return []
        facts = Facts.of(table, guess)
        return [(rule, facts) for rule in self.rules if facts[rule.fits]]


def one_of(words: Iterable[str]) -> Any:
    """The type of an option that is one of these words."""
    return Literal[tuple(words)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
