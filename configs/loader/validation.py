"""Validate nodes with a pydantic model, in whichever spelling the dialect allows."""

import re
from collections.abc import Collection
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from squares.configs.loader.mistakes import (
    ModelErrors,
    Slot,
    UnknownKey,
    ambiguous_number,
    no_mapping,
    no_such_key,
    unknown_key_in,
)
from squares.configs.loader.models import (
    alternatives,
    fields_of,
    is_a,
    item_type,
    value_type,
    words_of,
)
from squares.configs.loader.nodes import NO, YES, KeyPath, Node, Quoted, slug, together
from squares.core.words import quoted

Model = TypeVar("Model", bound=BaseModel)


def validate(node: Node, model: type[Model]) -> Model:
    """The model for a node. The error tells each mistake at its line."""
    validated = Validated(node, model)
    if errors := list(filter(None, map(ambiguous_number, validated.slots.values()))):
        raise together(errors)
    return validated.result


def entries(
    node: Node, valid: Collection[str], unknown: UnknownKey = no_such_key
) -> dict[str, Node]:
    """The entries of a mapping, under the right spelling of their keys."""
    if node.value is not None and not isinstance(node.value, dict):
        raise no_mapping(node, valid)
    spelling = {slug(name): name for name in valid}
    if strays := [(key, each) for key, each in node.entries().items() if slug(key) not in spelling]:
        raise together(unknown(key, value, valid) for key, value in strays)
    found: dict[str, Node] = {}
    for key, value in node.entries().items():
        if (name := spelling[slug(key)]) in found:
            raise value.error(f"{quoted(name)} is already set on line {found[name].line}.")
        found[name] = value
    return found


class Validated(Generic[Model]):
    """A node, the model that was made of it, and the type that each part was taken for."""

    def __init__(self, node: Node, model: type[Model], unknown: UnknownKey = no_such_key) -> None:
        self.node, self._unknown = node, unknown
        self._lists: set[KeyPath] = set()
        while True:
            self.slots: dict[KeyPath, Slot] = {}
            self.data = self._normalise(node, model, ())
            """The node as plain data, with keys and fixed words as the model spells them."""
            try:
                # A file cannot write a tuple or a date, so no type can be strict about one.
                self.result = model.model_validate(self.data, strict=False)
                return
            except ValidationError as error:
                errors = ModelErrors(error, self.slots)
                # Only what the model has refused becomes a list, as a validator may split a text.
                if not (lists := errors.lists_wanted() - self._lists):
                    raise errors.as_one(unknown) from error
                self._lists |= lists
            except (AttributeError, KeyError, TypeError):
                # A validator that runs before the fields may count on having the right keys.
                for path, slot in self.slots.items():
                    if slot.model:
                        entries(slot.node, fields_of(slot.model), unknown_key_in(path, unknown))
                raise

    def _normalise(self, node: Node, annotation: Any, path: KeyPath) -> Any:
        kinds = alternatives(annotation)
        if node.value is None and not is_a(annotation, BaseModel):
            self.slots[path] = Slot(node, None, kinds)
            return None
        models = [kind for kind in kinds if is_a(kind, BaseModel)]
        model = _model_meant(node, models, kinds)
        self.slots[path] = Slot(node, model, kinds)
        if isinstance(node.value, list) or path in self._lists:
            items = enumerate(node.items())
            return [self._normalise(item, item_type(kinds, n), (*path, n)) for n, item in items]
        if model and (isinstance(node.value, dict) or (node.value is None and model is annotation)):
            return self._keys(node, model, path)
        if isinstance(node.value, dict):
            kind, values = value_type(kinds), node.value.items()
            return {key: self._normalise(value, kind, (*path, key)) for key, value in values}
        return _scalar(node, kinds)

    def _keys(self, node: Node, model: type[BaseModel], path: KeyPath) -> dict[str, Any]:
        """Unknown keys go to the model too, whose validators may know what is meant by them."""
        fields, extra = fields_of(model), model.model_config.get("extra")
        spelling = {slug(key): key for key in fields}
        validators = model.__pydantic_decorators__.model_validators.values()
        if extra in ("allow", "forbid") or any(each.info.mode != "after" for each in validators):
            for key in node.entries():
                spelling.setdefault(
                    slug(key), key if extra == "allow" else slug(key).replace("-", "_")
                )
        written = entries(node, spelling.values(), unknown_key_in(path, self._unknown))
        return {
            key: self._normalise(
                value, fields[key].annotation if key in fields else Any, (*path, key)
            )
            for key, value in written.items()
        }


def _model_meant(
    node: Node, models: list[type[BaseModel]], kinds: list[Any]
) -> type[BaseModel] | None:
    """The side of a union whose keys and fixed words a mapping has."""
    if len(kinds) == 1 or not models:
        return models[0] if models else None
    if not isinstance(node.value, dict):
        return None
    written = {slug(key): value for key, value in node.value.items()}

    def misfit(model: type[BaseModel]) -> tuple[int, int, int]:
        fields = {slug(key): field for key, field in fields_of(model).items()}
        given = [
            (written[key], alternatives(fields[key].annotation)) for key in written & fields.keys()
        ]
        return (
            sum(
                len(words_of(k)) == 1 == len(k) and _scalar(n, k) not in words_of(k)
                for n, k in given
            ),
            len(written.keys() - fields.keys()),
            sum(field.is_required() for key, field in fields.items() if key not in written),
        )

    best = min(models, key=misfit)
    return None if any(misfit(best)) and value_type(kinds) is not None else best


def _scalar(node: Node, kinds: list[Any]) -> Any:
    if isinstance(node.value, list | dict):
        return node.plain()
    spelt = slug(node.value)
    for word in words_of(kinds):
        if spelt in ((YES if word else NO) if isinstance(word, bool) else (slug(word),)):
            return word
    if isinstance(node.value, str) and not (isinstance(node.value, Quoted) and str in kinds):
        if bool in kinds and spelt in YES + NO:
            return spelt in YES
        if float in kinds and str in kinds and re.fullmatch(r"-?\d+\.\d+(e[-+]\d+)?", node.value):
            return float(node.value)
    return str(node.value) if kinds == [str] and node.value is not None else node.plain()
