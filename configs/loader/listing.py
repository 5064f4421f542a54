"""Which variants a rule file puts in play, and in which order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from squares.configs.loader.advice import advice_for, variant_hint
from squares.configs.loader.heading import BASIC_RULES
from squares.configs.loader.nodes import (
    BULLETS,
    COMMAS,
    NO,
    YES,
    Node,
    colon_hint,
    is_typo,
    located,
    slug,
    together,
)
from squares.configs.loader.ready import DEFAULT_BOARD, ready_name
from squares.core.errors import FileError
from squares.core.plugins import Catalogue, Found, blame, implements
from squares.core.words import quoted


class ListedVariant(NamedTuple):
    """A variant in play, with the node of its options."""

    found: Found
    options: Node


def in_order(variants: Node, catalogue: Catalogue) -> list[ListedVariant]:
    """The file's variants in its order, each after those that it requires."""
    named = by_name(variants, catalogue)
    if basic := named.get(BASIC_RULES):
        raise basic.error("the basic rules always apply. Their options go at the top level.")
    if unknown := [name for name in named if name not in catalogue.names]:
        raise together(_no_such_variant(name, named[name], catalogue) for name in unknown)
    off = {name: node for name, node in named.items() if node.means(NO)}
    picks: dict[str, ListedVariant] = {}

    def add(name: str, asked_at: Node, needed_by: tuple[str, ...]) -> None:
        node = named.get(name, asked_at._replace(value=None))
        with located(node.source, node.line):
            found = catalogue.find(name)
            for required in found.kind.requires:
                if required in off and node.is_ready():
                    raise off[required].error(
                        f'"{required}" cannot be switched off: "{name}" of {node.source} needs it.'
                    )
                if required in off:
                    fault = f"is switched off on line {off[required].line}"
                    if off[required].source != node.source:
                        fault += f" of {off[required].source}"
                elif required not in catalogue.names:
                    fault = "is not installed"
                elif required in (*needed_by, name):
                    fault = "requires it in turn"
                else:
                    if required not in (*picks, BASIC_RULES):
                        add(required, node, (*needed_by, name))
                    continue
                raise blame(name, found.package, f'requires "{required}", which {fault}.')
        picks[name] = ListedVariant(found, node._replace(value=None) if node.means(YES) else node)

    for name, node in named.items():
        if name not in off and name not in picks:
            add(name, node, ())
    if not any(implements(pick.found.kind, "board") for pick in picks.values()):
        if DEFAULT_BOARD in off:
            raise off[DEFAULT_BOARD].error("this is switched off, and no variant gives a board.")
        add(DEFAULT_BOARD, variants, ())
        picks = {DEFAULT_BOARD: picks[DEFAULT_BOARD]} | picks
    _refuse_conflicts(picks, named)
    return _ordered(picks)


def _ordered(picks: dict[str, ListedVariant]) -> list[ListedVariant]:
    """Keep the order, except that a variant which must apply before another is moved up."""
    orders = {name: pick.found.kind.order for name, pick in picks.items()}
    placed: dict[str, ListedVariant] = {}

    def place(name: str, waiting: tuple[str, ...]) -> None:
        found, node = picks[name]
        if BASIC_RULES in orders[name].before:
            raise node.error(
                str(blame(name, found.package, "cannot apply before the basic rules."))
            )
        if name in waiting:
            circle = " after ".join(f'"{each}"' for each in (*waiting[waiting.index(name) :], name))
            fault = f"has no place in the order: the variants ask for {circle}. Leave one out."
            raise node.error(str(blame(name, found.package, fault)))
        earlier = (*found.kind.requires, *orders[name].after)
        for other in picks:
            if other not in placed and (other in earlier or name in orders[other].before):
                place(other, (*waiting, name))
        placed[name] = picks[name]

    for name in picks:
        place(name, ())
    return list(placed.values())


def by_name(variants: Node, catalogue: Catalogue) -> dict[str, Node]:
    """The options of each variant, whether it is listed in a list, a mapping or with commas."""
    named: dict[str, Node] = {}
    for name, node in _named(variants, catalogue):
        if name in named:
            raise node.error(f"the variant {quoted(name)} is listed twice.")
        named[name] = node._replace(path=(name,))
    return named


def _named(variants: Node, catalogue: Catalogue) -> Iterator[tuple[str, Node]]:
    if isinstance(variants.value, dict):
        yield from ((slug(name), node) for name, node in variants.value.items())
    elif isinstance(variants.value, list):
        for item in variants.value:
            if isinstance(item.value, dict) and len(item.value) > 1:
                raise _two_keys(item.value, catalogue)
            if item.value is None or isinstance(item.value, list):
                raise item.error('write the name of a variant after the "-".')
            yield from _named(item, catalogue)
    elif variants.value is not None:
        names = re.split(rf"(?:^|\s)[{BULLETS}]|{COMMAS}|\n", variants.typed())
        yield from ((slug(name), variants._replace(value=None)) for name in names if name.strip())


def _two_keys(item: dict[str, Node], catalogue: Catalogue) -> FileError:
    first, second, *_ = item
    if slug(first) not in catalogue.names:
        key = first if is_typo(slug(first), catalogue.names) else second
        return _no_such_variant(slug(key), item[key], catalogue)
    return item[second].error(
        f"if {quoted(second)} is an option of {quoted(first)}, indent it further. "
        'If it is a variant, start its line with "- ".'
    )


def _no_such_variant(name: str, node: Node, catalogue: Catalogue) -> FileError:
    hint = colon_hint(node._replace(value=name)).strip()
    if set(name.split("-")) <= set(catalogue.names):
        hint = 'Put commas between variants, or start each line with "- ".'
    elif ready_name(name):
        hint = f"It is a ready rule file. Write, not indented: extends: {name}"
    hint = hint or advice_for(name, node, catalogue) or variant_hint(name, catalogue)
    return node.error(f"there is no variant {quoted(name)}. {hint}")


def _refuse_conflicts(picks: dict[str, ListedVariant], named: dict[str, Node]) -> None:
    boards = [name for name, pick in picks.items() if implements(pick.found.kind, "board")]
    for name, (found, node) in picks.items():
        rivals = [other for other in boards if other != name] if name in boards else []
        for other in (*found.kind.conflicts, *rivals):
            if other in picks:
                bringers = [n for n, pick in picks.items() if other in pick.found.kind.requires]
                brought = (
                    f', which "{bringers[0]}" brings' if bringers and other not in named else ""
                )
                fault = f'cannot be played with "{other}" ({picks[other].found.package}){brought}.'
                own = picks[other].options if node.is_ready() else node
                raise own.error(f"{blame(name, found.package, fault)} Leave one out.")
