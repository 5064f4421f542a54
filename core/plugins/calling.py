"""Calling variants: in order, with each answer checked and its author known.

pluggy's own call would take the last plugin first, could not hand one answer to the next variant,
and would not tell who gave it. So each implementation that pluggy has found is called directly.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from copy import copy
from operator import itemgetter
from typing import Any, Generic, Self, TypeVar, TypeVarTuple

import pluggy

from squares.core.errors import RuleError, VariantError
from squares.core.plugins.blaming import BadResultError, blame, describe
from squares.core.plugins.hookspecs import HOOKS
from squares.core.table import Table, Turn

T = TypeVar("T")
Item = TypeVar("Item")
Arguments = TypeVarTuple("Arguments")

Check = Callable[[Any, Any], T]
"""Takes an answer and the hook's first argument. Gives the answer in its plain form, or raises."""

InGame = Callable[[Any, Table, Turn, Any, *Arguments], object]
"""A hook's specification. The engine passes only the table, which holds the turn and the memory."""

_FROM_THE_TABLE = ("turn", "memory")

listener: ContextVar[Callable[[str, str, Any], None] | None] = ContextVar("listener", default=None)
"""While one is set, it is told the variant, the hook and the answer of each call."""


class Implementation(Generic[T, *Arguments]):
    """One variant's method for one hook. Its arguments are bound when the rules load."""

    def __init__(self, hook: "Hook[T, *Arguments]", found: pluggy.HookImpl, package: str) -> None:
        self.variant, self.package, self.hook = found.plugin_name, package, hook.spec.__name__
        self.arguments = frozenset(found.argnames)
        self._function, self._check = found.function, hook.check
        self._may_refuse = HOOKS[self.hook].may_refuse
        self._reads_table = not self.arguments.isdisjoint(_FROM_THE_TABLE)
        given = [name for name in hook.arguments if name not in _FROM_THE_TABLE]
        self._pick = _picker([[*given, *_FROM_THE_TABLE].index(name) for name in found.argnames])

    def ask(self, *arguments: *Arguments) -> T | None:
        """The variant's checked answer, or None if it has no opinion."""
        return self.answer_to(arguments)

    def answer_to(self, given: Sequence[Any]) -> T | None:
        """The same as `ask`, for a caller that has the arguments in a list. Unpacking is slow."""
        if self._reads_table:
            given = (*given, given[0].turn, given[0].memory[self.variant])
        try:
            if (answer := self._function(*self._pick(given))) is None:
                return None
            checked = self._check(answer, given[0])
        except (Exception, SystemExit) as error:
            if self._may_refuse and isinstance(error, RuleError):
                error.variant = self.variant
                raise
            raise self.fault_from(error) from error
        if tell := listener.get():
            tell(self.variant, self.hook, checked)
        return checked

    def fault_from(self, error: BaseException) -> VariantError:
        """The error to show when its code raised, or gave an answer that the game cannot use."""
        bad_answer = isinstance(error, BadResultError)
        return self.fault(f"returned {error}" if bad_answer else f"raised {describe(error)}")

    def fault(self, what: str) -> VariantError:
        return blame(self.variant, self.package, f"failed: its hook {self.hook} {what}.")


def _picker(places: list[int]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    if len(places) > 1:
        return itemgetter(*places)
    # Given a single index, itemgetter would return the item itself and not a sequence.
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


class Hook(list[Implementation[T, *Arguments]]):
    """One hook, as the list of its implementations in the order in which they apply."""

    def __init__(self, spec: Callable[..., object], check: Check[T]) -> None:
        self.spec, self.check = spec, check
        self.arguments = inspect.getargs(spec.__code__).args[1:]

    def with_impls(self, implementations: Iterable[Implementation[T, *Arguments]]) -> Self:
        hook = copy(self)
        hook[:] = implementations
        return hook

    def build(self, *arguments: *Arguments) -> T:
        """Let each variant improve on the last argument, and return the result."""
        given: list[Any] = [*arguments]
        for each in self:
            if (answer := each.answer_to(given)) is not None:
                given[-1] = answer
        result: T = given[-1]
        return result

    def gather(
        self: "Hook[tuple[Item, ...], *Arguments]", *arguments: *Arguments
    ) -> tuple[Item, ...]:
        """Every item that any variant adds."""
        items: tuple[Item, ...] = ()
        for each in self:
            items += each.answer_to(arguments) or ()
        return items

    def with_authors(
        self: "Hook[tuple[Item, ...], *Arguments]", *arguments: *Arguments
    ) -> list[tuple[str, Item]]:
        """Every item that any variant adds, as pairs of the variant's name and the item."""
        return [(each.variant, item) for each in self for item in each.answer_to(arguments) or ()]


def before_the_deal(
    spec: Callable[[Any, *Arguments], object], check: Check[T]
) -> Hook[T, *Arguments]:
    """A hook to which the engine passes the arguments of its specification."""
    return Hook(spec, check)


def in_a_game(spec: InGame[*Arguments], check: Check[T]) -> Hook[T, Table, *Arguments]:
    """A hook to which the engine passes the table in place of `table`, `turn` and `memory`."""
    return Hook(spec, check)
