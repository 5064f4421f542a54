"""Variants: what they can decide, and how they are found, checked and called."""

from squares.core.plugins.blaming import BadResultError, blame, describe
from squares.core.plugins.calling import Implementation, listener
from squares.core.plugins.catalogue import Catalogue, Extra, Found
from squares.core.plugins.check_class import NAME, initial_memory_of
from squares.core.plugins.check_results import MAX_AMOUNT, as_effects
from squares.core.plugins.entry_points import (
    built_in,
    chosen,
    installed,
    load_entry_point,
    package_of,
    replaced,
)
from squares.core.plugins.hooks import Hooks, without
from squares.core.plugins.hookspecs import HOOKS, HookInfo, Topic
from squares.core.plugins.introspection import implements
from squares.core.plugins.variant import (
    Declares,
    Drops,
    Joined,
    Options,
    Order,
    Variant,
    hookimpl,
)
