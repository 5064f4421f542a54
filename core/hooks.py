"""Asking variants, in order, and knowing which of them answered."""

import inspect
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

import pluggy

from squares.core import hookspecs
from squares.core.checks import CHECKS, NonsenseError
from squares.core.errors import RuleError, VariantError, listed, suggestion
from squares.core.table import Table
from squares.core.variant import Variant


class Ruling(NamedTuple):
    """One answer of one variant."""

    variant: str
    hook: str
    answer: Any


_rulings: ContextVar[list[Ruling] | None] = ContextVar("rulings", default=None)


@contextmanager
def trace() -> Iterator[list[Ruling]]:
    """Collect every answer that a variant gives inside the `with` block."""
    rulings: list[Ruling] = []
    token = _rulings.set(rulings)
    try:
        yield rulings
    finally:
        _rulings.reset(token)


def blame(name: str, package: str, fault: str) -> VariantError:
    return VariantError(f'the variant "{name}" ({package}) {fault}')


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


class Voice:
    """One variant's method for one hook."""

    def __init__(self, variant: str, package: str, caller: pluggy.HookCaller) -> None:
        self.variant, self.package, self.hook = variant, package, caller.name
        self.arguments = frozenset(caller.get_hookimpls()[0].argnames)
        self._caller, self._check = caller, CHECKS[caller.name]

    def ask(self, table: Table | None, arguments: dict[str, Any]) -> Any:
        """The variant's checked answer, or None. Before a game there is no table."""
        if table is not None:
            arguments["table"], arguments["turn"] = table, table.turn
            arguments["memory"] = table.memory[self.variant]
        try:
            answer = self._caller(**arguments)
            if answer is None:
                return None
            answer = self._check(answer, table or arguments.get("board"))
        except RuleError as error:
            error.variant = self.variant
            raise
        except NonsenseError as error:
            raise self.fault(f"returned {error}") from error
        except (Exception, SystemExit) as error:
            raise self.fault(f"raised {describe(error)}") from error
        if (rulings := _rulings.get()) is not None:
            rulings.append(Ruling(self.variant, self.hook, answer))
        return answer

    def fault(self, what: str) -> VariantError:
        return blame(self.variant, self.package, f"failed: its hook {self.hook} {what}.")


class Hooks:
    """For each hook, the variants that answer it, in the order in which they apply."""

    def __init__(self, variants: Iterable[tuple[Variant, str]]) -> None:
        self.voices: Mapping[str, list[Voice]] = {hook: [] for hook in CHECKS}
        for variant, package in variants:
            for caller in register(variant, package):
                self.voices[caller.name].append(Voice(variant.name, package, caller))

    def build(self, hook: str, subject: str, table: Table | None, **arguments: Any) -> Any:
        """Let each variant improve on the argument named `subject`, and return the result."""
        for voice in self.voices[hook]:
            if (answer := voice.ask(table, arguments)) is not None:
                arguments[subject] = answer
        return arguments[subject]

    def gather(self, hook: str, table: Table | None, **arguments: Any) -> list[tuple[Voice, Any]]:
        """Every item that any variant adds, each with who added it."""
        voices = self.voices[hook]
        if not voices:
            return []
        return [(voice, item) for voice in voices for item in voice.ask(table, arguments) or ()]


def register(variant: Variant, package: str) -> list[pluggy.HookCaller]:
    """The hooks that a variant answers, on a pluggy manager of its own.

    A shared manager could neither hand one variant's answer to the next, nor tell who gave it.
    """
    check_hooks(type(variant), package)
    manager = pluggy.PluginManager("squares")
    # Reading a specification takes time at every start, so only those in use are added.
    in_use = {hook: getattr(hookspecs, hook) for hook in CHECKS if hasattr(variant, hook)}
    manager.add_hookspecs(type("InUse", (), in_use))
    manager.register(variant, variant.name)
    return manager.get_hookcallers(variant) or []


def check_hooks(kind: type[Variant], package: str) -> None:
    methods = dict(inspect.getmembers(kind, callable))
    for name, method in methods.items():
        if fault := _fault_of(name, method):
            raise blame(kind.name, package, f"cannot load: {fault}")
    if not methods.keys() & CHECKS.keys():
        raise blame(
            kind.name, package, "cannot load: none of its methods is a hook with @hookimpl."
        )


def _fault_of(name: str, method: Any) -> str | None:
    """What pluggy would let pass in silence, or explain in its own terms."""
    marks = getattr(method, "squares_impl", None)
    if marks is None:
        return f"its method {name} needs the decorator @hookimpl." if name in CHECKS else None
    if name not in CHECKS:
        return f'there is no hook "{name}". {suggestion(name, CHECKS)}'
    if any(marks.values()):
        return f"@hookimpl on {name} takes no options: the rule file alone sets the order."
    offered = list(inspect.signature(getattr(hookspecs, name)).parameters)
    for parameter in inspect.signature(method).parameters.values():
        if parameter.name not in ("self", *offered):
            return f'the hook {name} has no argument "{parameter.name}", only {listed(offered)}.'
        plain = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        if not plain or parameter.default is not parameter.empty:
            return f'write the argument "{parameter.name}" of {name} with no default and no *.'
    return None
