"""Which variant answered what."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from squares.core.plugins import listener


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
