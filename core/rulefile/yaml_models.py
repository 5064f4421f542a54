"""Fitting YAML nodes to a pydantic model, forgiving of spelling and exact about mistakes."""

import re
from collections.abc import Collection, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from squares.core.errors import FileError
from squares.core.rulefile.nodes import Node
from squares.core.words import listed, quoted, slug, suggestion

Model = TypeVar("Model", bound=BaseModel)

YES, NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": 'lines of "name: value"',
    "model": 'lines of "name: value"',
}


def entries(node: Node, valid: Collection[str], what: str = "key") -> dict[str, Node]:
    """The entries of a mapping, under the right spelling of their keys."""
    if node.value is None:
        return {}
    if not isinstance(node.value, dict):
        hint = colon_hint(node) or f" Start with {listed(quoted(f'{name}:') for name in valid)}."
        raise node.error(f'expected lines of "name: value", not {_shown(node)}.{hint}')
    spelling = {slug(name): name for name in valid}
    found: dict[str, Node] = {}
    for key, value in node.value.items():
        name = spelling.get(slug(key))
        if name is None:
            hint = colon_hint(value._replace(value=key)) or f" {suggestion(key, valid)}"
            raise value.error(f"there is no {what} {quoted(key)}.{hint}")
        if name in found:
            raise value.error(f'"{name}" is already set on line {found[name].line}.')
        found[name] = value
    return found


def colon_hint(node: Node) -> str:
    """YAML reads `size:7` as one word."""
    glued = isinstance(node.value, str) and re.search(r"\w:\S", node.value)
    return ' Put a space after the ":".' if glued else ""


def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    """What a file calls each field of a model, and the field's type."""
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def fit(node: Node, model: type[Model], what: str = "key") -> Model:
    """The model for a node, or an error at the line of the first mistake."""
    try:
        return model.model_validate(respelt(node, model, what))
    except ValidationError as error:
        raise _mistake(node, error) from error


def respelt(node: Node, annotation: Any, what: str) -> Any:
    """A node as plain data, with keys and fixed words spelt as the annotation spells them."""
    for kind in _alternatives(annotation):
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal or _is(kind, Enum):
            for word in arguments or [member.value for member in kind]:
                spellings = (YES if word else NO) if isinstance(word, bool) else (slug(word),)
                if slug(node.value) in spellings:
                    return word
        elif _is(kind, BaseModel) and (kind is annotation or isinstance(node.value, dict)):
            keys = keys_of(kind)
            found = entries(node, keys, what)
            return {key: respelt(value, keys[key], what) for key, value in found.items()}
        elif isinstance(node.value, dict) and _is(origin, Mapping) and arguments:
            return {key: respelt(value, arguments[1], what) for key, value in node.value.items()}
        elif isinstance(node.value, list) and arguments[1:] in ((), (...,)) and arguments:
            return [respelt(item, arguments[0], what) for item in node.value]
    return node.plain()


def _is(kind: object, parent: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, parent)


def _alternatives(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _alternatives(arguments[0])
    if origin in (Union, UnionType):
        return [kind for each in arguments if each is not NoneType for kind in _alternatives(each)]
    return [annotation]


def _mistake(root: Node, error: ValidationError) -> FileError:
    """Pydantic reports each side of a union; the side that got furthest was the one meant."""
    places = [(*_follow(root, each["loc"]), each) for each in error.errors()]
    path, node, _ = places[0]
    for other, deeper, _ in places:
        if other[: len(path)] == path:
            path, node = other, deeper
    details = [each for other, _, each in places if other == path]
    name = next((f'"{step}"' for step in reversed(path) if isinstance(step, str)), "this")
    expected: list[str] = []
    for detail in details:
        kind, message = detail["type"], detail["msg"]
        if kind == "missing":
            return node.error(f'"{detail["loc"][-1]}" is missing here.')
        if kind in ("literal_error", "enum"):
            expected += re.split(", | or ", detail["ctx"]["expected"].replace("'", ""))
        elif kind.endswith(("_type", "_parsing")) and kind.split("_")[0] in _EXPECTED:
            expected.append(_EXPECTED[kind.split("_")[0]])
        elif kind in ("value_error", "assertion_error"):
            return node.error(str(detail["ctx"]["error"]))
        else:
            return node.error(f"{name} cannot be {_shown(node)}: {message.lower()}.")
    near = suggestion(node.value, expected)
    hint = f" {near}" if near.endswith("?") else colon_hint(node)
    wanted = listed(dict.fromkeys(expected))
    return node.error(f"{name} must be {wanted}, not {_shown(node)}.{hint}")


def _follow(node: Node, steps: tuple[int | str, ...]) -> tuple[tuple[int | str, ...], Node]:
    path: list[int | str] = []
    for step in steps:
        if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
        elif isinstance(node.value, dict) and (
            keys := [key for key in node.value if slug(key) == slug(step)]
        ):
            node = node.value[keys[0]]
        else:
            continue
        path.append(step)
    return tuple(path), node


def _shown(node: Node) -> str:
    if isinstance(node.value, list | dict):
        return "a list" if isinstance(node.value, list) else "a mapping"
    return "empty" if node.value is None else quoted(node.value)
