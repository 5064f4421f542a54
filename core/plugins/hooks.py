"""Registering the variants in play with pluggy."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

import pluggy

from squares.core.plugins.calling import Hook, Implementation
from squares.core.plugins.hookspecs import Hookspecs
from squares.core.plugins.variant import Variant

DECLARED: dict[str, Hook[Any, *tuple[Any, ...]]] = {
    name: hook for name, hook in vars(Hookspecs).items() if isinstance(hook, Hook)
}

_hookspec = pluggy.HookspecMarker("squares")
_Specs = type("Specs", (), {name: _hookspec(hook.spec) for name, hook in DECLARED.items()})


class Hooks(Hookspecs):
    """The hooks of one set of rules, each with the variants that implement it."""

    __slots__ = tuple(DECLARED)

    def __init__(self, variants: Iterable[tuple[Variant, str]]) -> None:
        """`variants` come in the order in which they apply, each with its package."""
        manager, packages = pluggy.PluginManager("squares"), {}
        manager.add_hookspecs(_Specs)
        for variant, package in variants:
            packages[variant.name] = package
            manager.register(variant, variant.name)
        for name, hook in DECLARED.items():
            found = getattr(manager.hook, name).get_hookimpls()
            bound = (Implementation(hook, each, packages[each.plugin_name]) for each in found)
            setattr(self, name, hook.holding(bound))


@lru_cache(maxsize=32)
def without(hooks: Hooks, variants: frozenset[str]) -> Hooks:
    """The same hooks, but that some variants are not asked."""
    rest = copy(hooks)
    for name in DECLARED:
        hook = getattr(hooks, name)
        setattr(rest, name, hook.holding(each for each in hook if each.variant not in variants))
    return rest
