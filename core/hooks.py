"""Asking variants, in order, and knowing which of them answered."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple

import pluggy

from squares.core import hookspecs
from squares.core.checks import CHECKS, NonsenseError
from squares.core.errors import RuleError, VariantError
from squares.core.table import Table
from squares.core.variant import Variant

_ENGINE = ("squares.core", "pluggy", "pydantic", "importlib", "_frozen_importlib")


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
    """An exception, with the last line outside the engine that it passed through."""
    what = f"{type(error).__name__}: {error}".rstrip(": .")
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith(_ENGINE):
            return f"{what} ({Path(frame.f_code.co_filename).name}:{line})"
    return what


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
            if table and self.hook != "check_players":
                raise self.fault(f"raised {describe(error)}") from error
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

    def gather(self, hook: str, table: Table | None, **arguments: Any) -> list[Any]:
        """Every item that any variant adds."""
        return [item for voice in self.voices[hook] for item in voice.ask(table, arguments) or ()]


def register(variant: Variant, package: str) -> list[pluggy.HookCaller]:
    """The hooks that a variant answers, on a pluggy manager of its own.

    A shared manager could neither hand one variant's answer to the next, nor tell who gave it.
    """
    manager = pluggy.PluginManager("squares")
    # Reading a specification takes time at every start, so only those in use are added.
    in_use = {hook: getattr(hookspecs, hook) for hook in CHECKS if hasattr(variant, hook)}
    manager.add_hookspecs(type("InUse", (), in_use) if in_use else hookspecs)
    manager.register(variant, variant.name)
    return manager.get_hookcallers(variant) or []
