"""Noticing that a file takes away a limit which the file that it extends gave someone."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from squares.configs.loader.models import (
    alternatives,
    fields_of,
    is_a,
    item_type,
    key_type,
    under_its_option,
    value_type,
)
from squares.configs.loader.nodes import NO, Node
from squares.core.errors import FileError
from squares.core.plugins import Found, implements
from squares.core.table.names import PlayerName, name_key
from squares.core.words import listed, quoted


def lost_protections(base: Node, merged: Node, found: Found) -> Iterator[FileError]:
    """A variant protects those whom its options name, if it caps sips."""
    if not implements(found.kind, "cap_sips"):
        return
    before, after = under_its_option(base, found.model), under_its_option(merged, found.model)
    for key, field in fields_of(found.model).items():
        old, new = before.get(key), None if merged.means(NO) else after.get(key)
        if not old or old.value is None:
            continue
        named = list(_players(old, field.annotation))
        still = list(_players(new, field.annotation)) if new else []
        kept = set(map(name_key, still))
        if lost := [quoted(name) for name in named if name_key(name) not in kept]:
            yield (new or merged).error(
                f'"{key}" of {old.source} no longer holds for {listed(lost, "and")}. '
                "To keep it, repeat it here."
            )
        elif new and still and not named and old.value:
            yield new.error(
                f'"{key}" of {old.source} was for everyone, and now holds only for '
                f"{listed(map(quoted, still), 'and')}. To keep it for the others, name them too."
            )


def _players(node: Node, annotation: Any) -> Iterator[str]:
    """What stands in a node where its type has a `PlayerName`."""
    kinds = alternatives(annotation)
    if isinstance(node.value, dict):
        if PlayerName in alternatives(key_type(kinds)):
            yield from node.value
        for model in (kind for kind in kinds if is_a(kind, BaseModel)):
            for key, field in fields_of(model).items():
                yield from _players(part, field.annotation) if (part := node.get(key)) else ()
        if kind := value_type(kinds):
            for value in node.value.values():
                yield from _players(value, kind)
    elif PlayerName in kinds and isinstance(node.value, str | int):
        yield str(node.value)
    elif (kind := item_type(kinds, 0)) is not Any:
        for item in node.items():
            yield from _players(item, kind)
