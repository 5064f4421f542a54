"""What every part of a `when` has: an option, a test and words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo

from squares.core import RuleError, Setup, Unit, suggestion
from squares.variants.house_rules.facts import Facts

Path = tuple[str | int, ...]
"""Where a value stands in the variant's options, so that an error can give its line."""


class Condition(ABC):
    """The docstring of a subclass is what an editor shows for its key."""

    option: ClassVar[Any]
    """The type of what a host writes."""
    before_card = False
    """Whether it is known before the card is turned."""
    needs_verdict = False
    remembered = False
    """Whether it needs the variant's memory."""

    def __init__(self, key: str, when: Mapping[str, Any], at: Path) -> None:
        self.key, self.when, self.at = key, when, (*at, key)
        self.wanted = when[key]
        self.choices = each(self.wanted)

    @classmethod
    def field(cls, key: str) -> tuple[Any, Any]:
        return cls.option, Field(default=None, description=cls.__doc__)

    @abstractmethod
    def holds(self, facts: Facts) -> bool: ...

    @abstractmethod
    def words(self, unit: Unit) -> str:
        """A clause that can follow "when"."""

    def check(self, setup: Setup) -> None:  # noqa: B027 (most conditions can always hold)
        """Raise `RuleError` if this cannot hold under these rules."""

    def parts(self) -> Iterator["Condition"]:
        """The plain conditions that this is made of."""
        yield self

    def error(self, cause: str) -> RuleError:
        return RuleError(cause, at=self.at)

    def check_among(self, wanted: Any, known: Collection[str], what: str, lack: str) -> None:
        for name in each(wanted):
            if name not in known:
                raise self.error(f'this names {what} "{name}", {lack}. {suggestion(name, known)}')


def several(one: Any) -> Any:
    """The type of one value or a list, which may be typed without its brackets: `J, Q`."""
    return Annotated[list[one] | one | None, PARTED]


def is_recorded(info: ValidationInfo) -> bool:
    """Whether the rules come from a record, and so must load as they did then."""
    return bool(info.context and info.context.get("recorded"))


def _parted(written: object, info: ValidationInfo) -> object:
    if isinstance(written, str) and "," in written and not is_recorded(info):
        return [part.strip() for part in written.split(",") if part.strip()]
    return written


PARTED = BeforeValidator(_parted)


def each(wanted: Any) -> list[Any]:
    """One value may stand for a list."""
    return wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
