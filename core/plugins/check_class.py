"""Finding the slips in a variant's class that Python and pluggy would let pass in silence."""

import inspect
import re
from difflib import get_close_matches
from typing import Any, get_type_hints

from squares.core.plugins.blaming import BadResultError
from squares.core.plugins.check_results import as_memory
from squares.core.plugins.hooks import DECLARED
from squares.core.plugins.variant import Options, Order, Variant, order_of
from squares.core.table import Question
from squares.core.words import listed, suggestion

NAME = r"[a-z][a-z0-9]*(-[a-z0-9]+)*"

# Only the first release's names are reserved. A variant of that time may have a helper with any
# other name, so these two never grow.
_RESERVED_HOOKS = (
    *("board", "adjust_board", "neighbours", "deck", "card_value", "check_setup", "check_players"),
    *("before_guess", "questions", "judge", "after_guess", "base_penalty", "adjust_penalty"),
    *("extra_sips", "cap_sips", "change_board", "remember", "ending", "next_player", "status"),
)
RESERVED = (
    *("name", "rule", "topic", "requires", "conflicts", "asks", "initial_memory", "options"),
    *("explain", *_RESERVED_HOOKS),
)


def check_class(kind: type[Variant]) -> type[Options]:
    """The model of a sound variant's options. Raises `BadResultError` with the first slip."""
    faults = [_member_fault(name, member) for name, member in members(kind).items()]
    if fault := next(filter(None, faults), None) or _class_fault(kind):
        raise BadResultError(fault)
    model = get_type_hints(kind)["options"]
    if not (isinstance(model, type) and issubclass(model, Options)):
        raise BadResultError("annotate options with a subclass of Options.")
    model.model_rebuild()
    return model


def members(kind: type[Variant]) -> dict[str, Any]:
    return {name: getattr(kind, name) for name in dir(kind) if not name.startswith("__")}


def is_hook(member: object) -> bool:
    return hasattr(member, "squares_impl")


def _class_fault(kind: type[Variant]) -> str | None:
    if not _is_name(getattr(kind, "name", None)):
        return 'it has no name of lower-case words with dashes, such as name = "ace-low".'
    if not isinstance(getattr(kind, "rule", None), str):
        return 'it has no sentence for the players, such as rule = "The ace is low."'
    lists = {"requires": kind.requires, "conflicts": kind.conflicts, **vars(order_of(kind))}
    for attribute, names in lists.items():
        if not isinstance(names, tuple | list) or not all(map(_is_name, names)):
            return f'{attribute} is not a tuple of names, such as ("removing-cards",).'
    if not all(isinstance(question, Question) for question in kind.asks):
        return "asks is not a tuple of Questions."
    try:
        as_memory(kind.initial_memory)
    except BadResultError as error:
        return f"it starts with {error}."
    if not kind.requires and not any(map(is_hook, members(kind).values())):
        return "none of its methods is a hook with @hookimpl."
    return None


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(NAME, name))


def _member_fault(name: str, member: Any) -> str | None:
    if is_hook(member):
        return _hook_fault(name, member, member.squares_impl)
    if isinstance(member, Order) and name != "order":
        return f'"{name}" is an Order, so call it "order".'
    if name in _RESERVED_HOOKS:
        return f"its method {name} needs the decorator @hookimpl."
    if name == "options":
        return 'write "options: YourOptions", with a colon.'
    if name in RESERVED or name.startswith("_") or isinstance(member, type):
        return None
    near = ["initial_memory"] if name == "memory" else get_close_matches(name, RESERVED, 1, 0.9)
    if near:
        return f'"{name}" has no meaning. Did you mean "{near[0]}"? If not, call it "_{name}".'
    return None


def _hook_fault(name: str, method: Any, marks: dict[str, Any]) -> str | None:
    if name not in DECLARED:
        return f'there is no hook "{name}". {suggestion(name, DECLARED)}'
    if any(marks.values()):
        return f"@hookimpl on {name} takes no options: the rule file alone sets the order."
    offered = DECLARED[name].arguments
    for parameter in inspect.signature(method).parameters.values():
        if parameter.name not in ("self", *offered):
            return f'the hook {name} has no argument "{parameter.name}", only {listed(offered)}.'
        plain = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        if not plain or parameter.default is not parameter.empty:
            return f'write the argument "{parameter.name}" of {name} with no default and no *.'
    return None
