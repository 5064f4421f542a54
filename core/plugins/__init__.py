"""Variants: what they can decide, and how they are found, checked and called."""

from squares.core.plugins.blaming import BadResultError, blame, describe
from squares.core.plugins.calling import Implementation, Ruling, trace
from squares.core.plugins.catalogue import Catalogue, Extra, Found
from squares.core.plugins.check_class import NAME
from squares.core.plugins.check_results import as_memory
from squares.core.plugins.hooks import Hooks
from squares.core.plugins.variant import Options, Variant, hookimpl

__all__ = [
    "NAME",
    "BadResultError",
    "Catalogue",
    "Extra",
    "Found",
    "Hooks",
    "Implementation",
    "Options",
    "Ruling",
    "Variant",
    "as_memory",
    "blame",
    "describe",
    "hookimpl",
    "trace",
]
