"""What a variant is made of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import pluggy
from pydantic import BaseModel, ConfigDict

from squares.core.table import Question
from squares.core.words import Unit

hookimpl = pluggy.HookimplMarker("squares")


class Options(BaseModel):
    """The options of a variant: one pydantic field for each."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True
    )


class Joined:
    """Marks an option, as in `Annotated[list[str], Joined]`, whose items `extends` adds to."""


@dataclass(frozen=True)
class Drops:
    """Marks a list of names, as in `Annotated[list[str], Drops("rules")]`.

    `extends` leaves out the items of that other option that have these names.
    """

    option: str


@dataclass(frozen=True)
class Declares:
    """Marks an option that declares names, as in `Annotated[..., Declares(("rules",), "newer")]`.

    Under `extends`, each inherited item of those other options gets the names that only the
    extending file declares, as a list under `key`. So the item can keep the meaning that it had.
    """

    options: tuple[str, ...]
    key: str


@dataclass(frozen=True, kw_only=True)
class Order:
    """The variants that a variant applies before and after, if they are in play."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class Variant:
    """A rule of the game. Subclass it, and mark the methods that answer hooks with `@hookimpl`."""

    name: ClassVar[str]
    """What a rule file calls it: lower case, with dashes."""
    rule: ClassVar[str]
    """A sentence that tells players the rule."""
    topic: ClassVar[str] = ""
    """The topic of the usual sentence that `rule` replaces, such as "ties" or "penalty"."""
    requires: ClassVar[tuple[str, ...]] = ()
    """Variants that it brings with it, and that apply before it."""
    conflicts: ClassVar[tuple[str, ...]] = ()
    """Variants that it cannot be played with."""
    asks: tuple[Question, ...] = ()
    """The new questions that it can ask, so that rule files and error messages know them."""
    order: ClassVar[Order] = Order()
    """The variants that it must apply before or after, if they are in play."""
    heading: ClassVar[str] = ""
    """With one, its sentences that belong to no topic are read out last, under this heading."""
    if TYPE_CHECKING:
        # mypy lets a subclass override a property with or without an annotation or ClassVar.
        @property
        def initial_memory(self) -> Any: ...
    else:
        initial_memory = None
        """Its `memory` when a round starts."""

    options: Options
    """Annotate this with a subclass of `Options` to take options from the rule file."""

    def __init__(self, options: Options, unit: Unit) -> None:
        self.options = options
        self.unit = unit

    def explain(self) -> dict[str, str]:
        """Sentences to read out, by topic. Override it when the options change the words."""
        rule = re.sub(r"\b1 sip\b", lambda _: self.unit.of(1), self.rule)
        return {self.topic or self.name: re.sub(r"\bsips\b", lambda _: self.unit, rule)}

    def unused_hooks(self) -> Iterable[str]:
        """The names of its hook methods that these options do not need. They are never called."""
        return ()
