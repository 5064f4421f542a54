"""Say what pydantic has refused, each mistake at the node that it is about."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from squares.configs.loader.models import (
    alternatives,
    fields_of,
    is_a,
    item_type,
    key_type,
    words_of,
)
from squares.configs.loader.nodes import NO, YES, KeyPath, Node, colon_hint, is_typo, slug, together
from squares.core.errors import FileError, RuleError
from squares.core.words import listed, quoted, suggestion

UnknownKey = Callable[[str, Node, Collection[str]], FileError]
"""Makes the error for a key, from the key, the node after it and the keys that are allowed."""

_MAPPING = 'lines of "name: value"'
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text",
    **dict.fromkeys(("list", "tuple", "set", "frozen_set"), "a list"),
    **dict.fromkeys(("dict", "model", "model_attributes", "dataclass"), _MAPPING),
}


class Slot(NamedTuple):
    """A node that was handed to pydantic, with the types that may stand there."""

    node: Node
    model: type[BaseModel] | None
    """The model that the node is meant for."""
    kinds: list[Any]

    @property
    def models(self) -> list[type[BaseModel]]:
        return [kind for kind in self.kinds if is_a(kind, BaseModel)]


def key_hint(key: str, node: Node, valid: Collection[str]) -> str:
    """The key that was probably meant, or else all that are allowed."""
    return colon_hint(node._replace(value=key)).strip() or suggestion(key, valid)


def no_such_key(key: str, node: Node, valid: Collection[str]) -> FileError:
    return node.error(f"there is no key {quoted(key)}. {key_hint(key, node, valid)}")


def unknown_key_in(path: KeyPath, outermost: UnknownKey) -> UnknownKey:
    """How to refuse a key of the mapping at `path`. An inner mapping is named in the message."""

    def inner(key: str, node: Node, valid: Collection[str]) -> FileError:
        mapping = f"this item of {_named(path)}" if isinstance(path[-1], int) else _named(path)
        return node.error(f"{mapping} has no {quoted(key)}. {key_hint(key, node, valid)}")

    return inner if path else outermost


def ambiguous_number(slot: Slot) -> FileError | None:
    """The error for `1.000` or `1,500` where a whole number is wanted."""
    text, kinds = slot.node.value, slot.kinds
    whole = int in kinds and float not in kinds and str not in kinds
    if not (whole and isinstance(text, str) and re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", text)):
        return None
    thousands = re.sub("[.,]", "", text)
    return slot.node.error(
        f"{quoted(text)} is {thousands} in some countries and "
        f"{int(thousands) / 1000:g} in others. Write a whole number in digits alone."
    )


def grouped_with(error: RuleError) -> list[RuleError]:
    """A variant's refusal, and the further ones in the group that it was raised from."""
    group = error.__cause__.exceptions if isinstance(error.__cause__, ExceptionGroup) else ()
    return [each for each in (error, *group) if isinstance(each, RuleError)]


class ModelErrors:
    """Pydantic's errors, sorted by the node that each is about."""

    def __init__(self, error: ValidationError, slots: dict[KeyPath, Slot]) -> None:
        self._slots = slots
        found: dict[KeyPath, list[ErrorDetails]] = {}
        for detail in error.errors(include_url=False):
            if (path := self._path_of(detail)) is not None:
                found.setdefault(path, []).append(detail)
        # Pydantic reports each side of a union, and the side that got furthest was the one meant.
        # This also drops "missing" where a key of the same mapping is mistyped.
        passed = {path[:length] for path in found for length in range(len(path))}
        self._found = {path: each for path, each in found.items() if path not in passed}
        self._found = self._found or {(): error.errors()}

    def _path_of(self, detail: ErrorDetails) -> KeyPath | None:
        """None if the error is about a side of a union that was not meant."""
        path: KeyPath = ()
        for step in detail["loc"]:
            slot = self._slots[path]
            if (*path, step) in self._slots:
                path = (*path, step)
            elif isinstance(slot.node.value, dict) and _is_other_side(str(step), slot):
                return None
        node, model, _ = self._slots[path]
        if model and isinstance(node.value, dict) and isinstance(detail["input"], str | int):
            # A validator has moved this value from the key under which it was written.
            keys = [key for key, each in node.value.items() if each.value == detail["input"]]
            moved = [(*path, slug(key).replace("-", "_")) for key in keys]
            path = next((each for each in moved if each in self._slots), path)
        return path

    def lists_wanted(self) -> set[KeyPath]:
        """Where a list is allowed, and one value or a text with commas was refused."""
        paths = set()
        for path, details in self._found.items():
            node, expected = self._slots[path].node, set(map(_expected, details))
            if "a list" not in expected or isinstance(node.value, list | None):
                continue
            if expected <= {"a list", _MAPPING} or len(node.items()) > 1:
                paths.add(path)
        return paths

    def as_one(self, unknown: UnknownKey) -> FileError:
        """The mistakes, in the order of their lines."""
        paths = sorted(self._found, key=lambda path: self._slots[path].node.line or 0)
        return together(error for path in paths for error in self._errors_at(path, unknown))

    def _errors_at(self, path: KeyPath, unknown: UnknownKey) -> Iterator[FileError]:
        slot, details = self._slots[path], self._found[path]
        raised = (detail.get("ctx", {}).get("error") for detail in details)
        if path and any(detail["type"] == "extra_forbidden" for detail in details):
            yield self._extra_key(path, unknown)
        elif error := ambiguous_number(slot):
            yield error
        elif refusal := next((each for each in raised if isinstance(each, RuleError)), None):
            yield from (slot.node.at(*each.at).error(str(each)) for each in grouped_with(refusal))
        else:
            yield _wrong_value(slot, path, details)

    def _extra_key(self, path: KeyPath, unknown: UnknownKey) -> FileError:
        parent, node = self._slots[path[:-1]], self._slots[path].node
        written = (key for key, each in parent.node.entries().items() if each is node)
        key, valid = next(written, str(path[-1])), fields_of(parent.model) if parent.model else {}
        if path[-1] in valid:
            return node.error(f"{quoted(key)} is already set, under another name.")
        return unknown_key_in(path[:-1], unknown)(key, node, valid)


def _is_other_side(step: str, slot: Slot) -> bool:
    """In an error's location, pydantic names the side of a union by its type: `dict[str,int]`."""
    types = re.findall(r"\w+", step) or [""]
    rivals = {model.__name__ for model in slot.models if model is not slot.model}
    return types[-1] in rivals or (slot.model is not None and types[0] == "dict")


def _wrong_value(slot: Slot, path: KeyPath, details: list[ErrorDetails]) -> FileError:
    node, name, kinds = slot.node, _named(path), slot.kinds
    if "[key]" in details[0]["loc"]:
        node, name = node._replace(value=path[-1]), "a name here"
        kinds = alternatives(key_type(kinds))
    words = words_of(kinds) or words_of(alternatives(item_type(kinds, 0)))
    expected: list[str] = []
    for detail in details:
        kind, wanted = detail["type"], _expected(detail)
        if kind == "missing":
            key = detail["loc"][-1]
            return node._replace(path=(*node.path, key)).error(f'"{key}" is missing here.')
        if kind in ("value_error", "assertion_error"):
            return node.error(str(detail["ctx"]["error"]))
        if kind in ("literal_error", "enum") and words:
            expected += map(_as_written, words)
        elif wanted:
            expected += (
                map(_sample, slot.models) if wanted == _MAPPING and slot.models else [wanted]
            )
        else:
            return node.error(f"{name} cannot be {node.shown()}. {detail['msg']}.")
    if slot.model and not isinstance(node.value, dict | None):
        return no_mapping(node, fields_of(slot.model))
    mistyped = isinstance(node.value, str) and is_typo(node.value, expected)
    hint = f" {suggestion(node.value, expected)}" if mistyped else colon_hint(node)
    return node.error(
        f"{name} must be {listed(dict.fromkeys(expected))}, not {node.shown()}.{hint}"
    )


def no_mapping(node: Node, valid: Collection[str]) -> FileError:
    hint = colon_hint(node) or f" Start with {listed(quoted(f'{name}:') for name in valid)}."
    return node.error(f"expected {_MAPPING}, not {node.shown()}.{hint}")


def _as_written(word: object) -> str:
    return (YES if word else NO)[0] if isinstance(word, bool) else str(word)


def _named(path: KeyPath) -> str:
    """What a message calls the value at the end of a path."""
    return next((quoted(step) for step in reversed(path) if isinstance(step, str)), "this")


def _expected(detail: ErrorDetails) -> str | None:
    kind, _, ending = detail["type"].rpartition("_")
    return _EXPECTED.get(kind) if ending in ("type", "parsing") else None


def _sample(model: type[BaseModel]) -> str:
    keys = fields_of(model)
    return _MAPPING if len(keys) > 3 else f"{{{', '.join(f'{key}: ...' for key in keys)}}}"
