"""Finding the mistakes in a variant's class that Python and pluggy would let pass in silence."""

import re
from difflib import get_close_matches
from typing import Any

from squares.core.plugins.blaming import BadResultError
from squares.core.plugins.check_results import as_memory
from squares.core.plugins.hookspecs import HOOKS
from squares.core.plugins.introspection import annotation_of, hookimpl_opts, members
from squares.core.plugins.variant import Options, Order, Variant
from squares.core.table import Question

NAME = r"[a-z][a-z0-9]*(-[a-z0-9]+)*"

RESERVED = (*Variant.__annotations__, "initial_memory", "explain", "unused_hooks", *HOOKS)
"""The names that mean something to the engine."""


def check_class(kind: type[Variant]) -> type[Options]:
    """The model of a valid variant's options. Raises `BadResultError` with the first mistake."""
    faults = [_member_fault(name, member) for name, member in members(kind).items()]
    if fault := next(filter(None, faults), None) or _class_fault(kind):
        raise BadResultError(fault)
    model = annotation_of(kind, "options")
    if not (isinstance(model, type) and issubclass(model, Options)):
        raise BadResultError("annotate options with a subclass of Options.")
    model.model_rebuild()
    return model


def _class_fault(kind: type[Variant]) -> str | None:
    if not _is_name(getattr(kind, "name", None)):
        return 'it has no name of lower-case words with dashes, such as name = "ace-low".'
    if not isinstance(getattr(kind, "rule", None), str):
        return 'it has no sentence for the players, such as rule = "The ace is low."'
    if not isinstance(kind.order, Order):
        return 'order is not an Order, such as Order(after=("gas",)).'
    if not isinstance(kind.heading, str):
        return 'heading is not a text. If it is a helper, call it "_heading".'
    lists = {"requires": kind.requires, "conflicts": kind.conflicts, **vars(kind.order)}
    for attribute, names in lists.items():
        if not isinstance(names, tuple | list) or not all(map(_is_name, names)):
            return f'{attribute} is not a tuple of names, such as ("removing-cards",).'
    if not all(isinstance(question, Question) for question in kind.asks):
        return "asks is not a tuple of Questions."
    try:
        initial_memory_of(kind)
    except BadResultError as error:
        return f"it starts with {error}."
    return None


def initial_memory_of(kind: type[Variant]) -> object:
    return as_memory(kind.initial_memory)


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(NAME, name))


def _member_fault(name: str, member: Any) -> str | None:
    if hookimpl_opts(member):
        return None
    if isinstance(member, Order) and name != "order":
        return f'"{name}" is an Order, so call it "order".'
    if name in HOOKS:
        return (
            f'its method {name} needs the decorator @hookimpl. If it is no hook, call it "_{name}".'
        )
    if name == "options":
        return 'write "options: YourOptions", with a colon.'
    if name in RESERVED or name.startswith("_") or isinstance(member, type):
        return None
    near = ["initial_memory"] if name == "memory" else get_close_matches(name, RESERVED, 1, 0.9)
    if near:
        return f'"{name}" has no meaning. Did you mean "{near[0]}"? If not, call it "_{name}".'
    return None
