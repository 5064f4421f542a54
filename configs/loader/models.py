"""What the type annotations of a pydantic model say about the values that it takes."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import AliasChoices, AliasPath, BaseModel
from pydantic.fields import FieldInfo

from squares.configs.loader.nodes import Node, colon_hint, slug
from squares.core.plugins import Joined
from squares.core.table.names import PlayerName

Mark = TypeVar("Mark")


def fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Each field of a model, under every key that a file may use for it."""
    if not model.__pydantic_fields_complete__:
        model.model_rebuild(raise_errors=False)
    return dict(_fields(model))


def _fields(model: type[BaseModel]) -> Iterator[tuple[str, FieldInfo]]:
    config = model.model_config
    for name, field in model.model_fields.items():
        alias = field.validation_alias if config.get("validate_by_alias", True) else None
        for key in alias.choices if isinstance(alias, AliasChoices) else [alias or name]:
            yield (str(key.path[0]), FieldInfo()) if isinstance(key, AliasPath) else (key, field)
        if config.get("validate_by_name") or config.get("populate_by_name"):
            yield name, field


def marked(model: type[BaseModel], mark: type[Mark]) -> dict[str, Mark]:
    """The options that have a mark of this class, each with its mark."""
    fields = fields_of(model).items()
    return {key: each for key, field in fields for each in field.metadata if isinstance(each, mark)}


def joined_options(model: type[BaseModel]) -> dict[str, list[Any]]:
    """The options that are marked `Joined`, each with the types that it may have."""
    fields = fields_of(model).items()
    return {key: alternatives(each.annotation) for key, each in fields if Joined in each.metadata}


def names_players(kinds: list[Any]) -> bool:
    """Whether one of these types is a list of players, or a mapping from players."""
    return PlayerName in alternatives(key_type(kinds) or item_type(kinds, 0))


def main_list(model: type[BaseModel]) -> str | None:
    """The option that a list after a variant's name is for: its first `Joined` list of things."""
    joined = joined_options(model).items()
    return next((k for k, kinds in joined if not (value_type(kinds) or names_players(kinds))), None)


def under_its_option(node: Node, model: type[BaseModel]) -> Node:
    """A file may leave out the name of the only option, as in `gassen: 7`, or of the main list."""
    if isinstance(node.value, list) and (key := main_list(model)):
        return node._replace(value={key: node})
    if len(model.model_fields) != 1 or node.value in (None, {}) or colon_hint(node):
        return node
    (key, field), *_ = (fields := fields_of(model)).items()
    kinds, names = alternatives(field.annotation), [*map(slug, fields)]
    if isinstance(node.value, dict):
        if value_type(kinds) is None:
            return node
        for written, below in node.value.items():
            # In `teams: {Team: [North]}`, what stands under "Team" cannot be the whole option.
            may_be_all = len(kinds) > 1 or isinstance(below.value, dict | None)
            is_named = len(node.value) == 1 and slug(written) in names
            if is_named or (may_be_all and get_close_matches(slug(written), names, 1, 0.85)):
                return node
    return node._replace(value={key: node})


def alternatives(annotation: Any) -> list[Any]:
    """The types that a value may have, except None. Unions and wrappers are taken apart."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return alternatives(arguments[0])
    if origin in (Union, UnionType):
        return [kind for each in arguments if each is not NoneType for kind in alternatives(each)]
    if is_a(annotation, BaseModel) and annotation.__pydantic_root_model__:
        return alternatives(fields_of(annotation)["root"].annotation)
    if type(annotation).__name__ == "TypeAliasType":
        return alternatives(annotation.__value__)
    return [annotation]


def is_a(kind: Any, parent: Any) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and issubclass(kind, parent)


def words_of(kinds: list[Any]) -> list[Any]:
    """The fixed values among some types."""
    literals = [word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]
    members = [member for kind in kinds if is_a(kind, Enum) for member in kind]
    return literals + [member.value for member in members]


def key_type(kinds: list[Any]) -> Any:
    """What the keys of a mapping are, or None if none of these types says so."""
    mappings = [get_args(kind) for kind in kinds if is_a(kind, Mapping)]
    return next((each[0] for each in mappings if each), None)


def value_type(kinds: list[Any]) -> Any:
    """What the values of a mapping are, or None if none of these types is a mapping."""
    mappings = [get_args(kind) for kind in kinds if is_a(kind, Mapping)]
    return next((each[-1] if len(each) == 2 else Any for each in mappings), None)


def item_type(kinds: list[Any], index: int) -> Any:
    """What the item of a list is at this index."""
    for kind in kinds:
        arguments = get_args(kind)
        if is_a(kind, tuple) and ... not in arguments and index < len(arguments):
            return arguments[index]
        if arguments and arguments[1:] in ((), (...,)) and get_origin(kind) is not Literal:
            return arguments[0]
    return Any
