"""A rule file as a tree of nodes, from which rules with one thing changed can be made."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from os.path import normpath
from typing import NamedTuple

from squares.configs.loader import (
    BASIC_RULES,
    Node,
    by_name,
    in_order,
    rules_of,
    slug,
    under_its_option,
)
from squares.core import Rules, SquaresError
from squares.core.plugins import Catalogue
from squares.core.words import quoted


class RulePart(NamedTuple):
    """A variant, an option, or an item of an option that lists rules."""

    label: str
    node: Node
    variant: str
    key: tuple[object, ...]
    """The same for this part of this file, however the file was reached."""
    without: Callable[[], Rules | None]
    """The rules without it. None if they need it, or if it only repeats a default."""
    is_rule: bool = False
    """It is an item of a list."""
    rule_name: str | None = None
    within: "RulePart | None" = None


class RuleTree:
    """A rule file, merged with the files that it extends, and the rules that it gives."""

    def __init__(self, root: Node, catalogue: Catalogue, rules: Rules) -> None:
        self.root, self._catalogue, self.rules = root, catalogue, rules
        self._listing = root.get("variants") or root._replace(value=None)

    @cached_property
    def listed(self) -> dict[str, Node]:
        """The options of each variant that the file names, in the file's order."""
        in_play = {
            found.kind.name: under_its_option(options, found.model)
            for found, options in in_order(self._listing, self._catalogue)
        }
        named = by_name(self._listing, self._catalogue)
        return {name: in_play[name] for name in named if name in in_play}

    def parts(self) -> Iterator[RulePart]:
        """A variant that lists rules is no part itself: its rules stand for it."""
        for name, options in self.listed.items():
            whole = None
            if not any(map(_items, _entries(options).values())):
                without = partial(self._without_variant, name)
                whole = RulePart(
                    f'the variant "{name}"', options, name, _key(options, name), without
                )
                yield whole
            for key, node in _entries(options).items():
                yield from self._parts_of_option(name, key, node, whole)
        basic = set(map(slug, self._catalogue.find(BASIC_RULES).model.model_fields))
        for key, node in _entries(self.root).items():
            if slug(key) in basic:
                without = partial(self._without_key, key)
                yield RulePart(_setting(key, node), node, BASIC_RULES, _key(node, key), without)

    def in_the_order(self, names: Iterable[str]) -> Rules | None:
        """The same variants, listed in another order. None if they refuse that."""
        return self._with_variants({name: self.listed[name] for name in names})

    def _parts_of_option(
        self, variant: str, key: str, node: Node, whole: RulePart | None
    ) -> Iterator[RulePart]:
        def with_value(value: Node | None) -> Rules | None:
            options = _with(self.listed[variant], key, value)
            return self._unless_same(self._with_variants(self.listed | {variant: options}))

        def without_item(item: Node) -> Rules | None:
            return with_value(node._replace(value=[each for each in items if each is not item]))

        if not (items := _items(node)):
            label = f'{_setting(key, node)} of "{variant}"'
            identity = _key(node, variant, key)
            yield RulePart(label, node, variant, identity, partial(with_value, None), within=whole)
        for number, item in enumerate(items, 1):
            name = str(given.value) if (given := item.get("name")) and given.value else None
            label = f"the rule {quoted(name)}" if name else f"item {number} of {quoted(key)}"
            identity = _key(item, repr(item.plain()))
            yield RulePart(label, item, variant, identity, partial(without_item, item), True, name)

    def _without_variant(self, name: str) -> Rules | None:
        rules = self.in_the_order(other for other in self.listed if other != name)
        return rules if rules and name not in rules.packages else None

    def _without_key(self, key: str) -> Rules | None:
        return self._unless_same(self._load(_with(self.root, key, None)))

    def _with_variants(self, variants: dict[str, Node]) -> Rules | None:
        key = next(key for key, node in _entries(self.root).items() if node is self._listing)
        return self._load(_with(self.root, key, self._listing._replace(value=variants)))

    def _load(self, root: Node) -> Rules | None:
        try:
            return rules_of(root, self._catalogue)
        except SquaresError:
            return None

    def _unless_same(self, rules: Rules | None) -> Rules | None:
        return rules if rules and _options(rules) != _options(self.rules) else None


def _options(rules: Rules) -> dict[str, object]:
    return {variant.name: variant.options for variant in rules.variants}


def _entries(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _items(node: Node) -> list[Node]:
    """The items of a list of mappings."""
    items = node.value if isinstance(node.value, list) else []
    return items if all(isinstance(item.value, dict) for item in items) else []


def _with(mapping: Node, key: str, node: Node | None) -> Node:
    """The mapping with another value for a key. With None, the key is left out."""
    changed = {**_entries(mapping), key: node}
    return mapping._replace(value={each: value for each, value in changed.items() if value})


def _setting(key: str, node: Node) -> str:
    shown = f"{key}: {node.value}" if isinstance(node.value, str | int) else key
    return f"the option {quoted(shown)}"


def _key(node: Node, *identity: str) -> tuple[object, ...]:
    return normpath(node.source), node.line, *identity
