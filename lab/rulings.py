"""Which variant answered what."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from squares.core import Rules
from squares.core.plugins import HOOKS, listener


class Ruling(NamedTuple):
    """One answer of one variant."""

    variant: str
    hook: str
    answer: Any


@contextmanager
def trace() -> Iterator[list[Ruling]]:
    """Collect every answer that a variant gives inside the `with` block."""
    rulings: list[Ruling] = []
    token = listener.set(lambda *told: rulings.append(Ruling(*told)))
    try:
        yield rulings
    finally:
        listener.reset(token)


def names_its_rules(variant: str, rules: Rules) -> bool:
    """Whether a variant has a hook through which it can say which of its rules ran."""
    return any(HOOKS[hook].effects for hook in rules.hooks_of(variant))
