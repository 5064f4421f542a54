"""Merge a rule file with the one that it extends."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from pydantic import BaseModel

from squares.configs.loader.heading import NOT_A_RULE_FILE
from squares.configs.loader.listing import by_name
from squares.configs.loader.models import (
    alternatives,
    fields_of,
    joined_options,
    marked,
    names_players,
    under_its_option,
    value_type,
)
from squares.configs.loader.nodes import NO, YES, Node, slug
from squares.core.errors import FileError, SquaresError
from squares.core.plugins import HOOKS, Catalogue, Declares, Drops, Found, implements
from squares.core.table import EVERYONE_ELSE
from squares.core.table.names import name_key
from squares.core.words import listed, quoted, suggestion


def merge(base: Node, own: Node, catalogue: Catalogue) -> Node:
    """Both files as one, with a warning wherever the result is not what `own` seems to say."""
    if not isinstance(base.value, dict):
        raise base.error(NOT_A_RULE_FILE)
    inherited, listing = base.get("variants"), own.get("variants")
    if listing and (description := base.get("description")):
        # It would describe another game.
        base = replaced(base, description, None)
    root, warnings = _laid_over(base, own), [*base.warnings, *own.warnings]
    if inherited and listing:
        if inherited.value and not listing.value:
            cause = f'"variants" adds to those of {inherited.source}, so they all stay.'
            warnings.append(listing.error(f'{cause} To leave one out, write "- NAME: no".'))
        both = by_name(inherited, catalogue), by_name(listing, catalogue)
        variants = _variants(*both, catalogue, warnings)
        root = replaced(root, listing, listing._replace(value=variants))
    return root._replace(warnings=tuple(warnings))


def _variants(
    base: dict[str, Node], own: dict[str, Node], catalogue: Catalogue, warnings: list[FileError]
) -> dict[str, Node]:
    wanted = [name for name, node in own.items() if not node.means(NO)]
    boards = _boards(wanted, catalogue)
    variants = {
        name: node
        for name, node in base.items()
        if not (node.means(NO) and (name in own or name in boards))
        and not (boards and name not in own and _shapes_another_board(name, boards, catalogue))
    }
    for name, node in own.items():
        inherited, variants[name] = variants.get(name), node
        if inherited and (found := _found(name, catalogue)):
            combine = _merge_options if name in wanted else _switch_off
            variants[name] = combine(inherited, node, found, warnings)
    warnings += _about_the_order({name: own[name] for name in wanted}, list(variants), catalogue)
    return variants


def _about_the_order(
    own: dict[str, Node], order: list[str], catalogue: Catalogue
) -> Iterator[FileError]:
    """An inherited variant keeps its place, which matters where the later one has the last word."""
    kinds = {name: found.kind for name in own if (found := _found(name, catalogue))}
    building = [name for name, hook in HOOKS.items() if hook.kind == "builds"]
    for first, second in combinations(kinds, 2):
        if order.index(first) < order.index(second) or second in kinds[first].requires:
            continue
        if any(implements(kinds[first], h) and implements(kinds[second], h) for h in building):
            yield own[second].error(
                f'"{second}" keeps its place in the extended file, so it applies before "{first}", '
                f'which has the last word. If that is what you want, list "{second}" first.'
            )


def _shapes_another_board(name: str, boards: set[str], catalogue: Catalogue) -> bool:
    found = _found(name, catalogue)
    shapes = found and (any(implements(found.kind, hook) for hook in ("board", "adjust_board")))
    return bool(shapes and _boards([name], catalogue) - boards)


def _boards(names: Iterable[str], catalogue: Catalogue) -> set[str]:
    """The variants that give a board, among these and all that they require."""
    waiting, seen = list(names), {}
    while waiting:
        if (name := waiting.pop()) not in seen and (found := _found(name, catalogue)):
            seen[name] = found.kind
            waiting += found.kind.requires
    return {name for name, kind in seen.items() if implements(kind, "board")}


def _found(name: str, catalogue: Catalogue) -> Found | None:
    """None for a variant that is unknown or broken, which validation refuses at its line."""
    try:
        return catalogue.find(name) if name in catalogue.names else None
    except SquaresError:
        return None


def _merge_options(base: Node, own: Node, found: Found, warnings: list[FileError]) -> Node:
    """The options of both files as one. What has no effect in `own` is added to `warnings`."""
    if own.value is None or own.means(YES):
        return base
    if base.value is None or base.means(YES):
        return own
    base, own = under_its_option(base, found.model), under_its_option(own, found.model)
    if not (isinstance(base.value, dict) and isinstance(own.value, dict)):
        return own
    if base.value and not own.value:
        cause = f"the options that {base.source} gives {quoted(found.kind.name)} stay."
        warnings.append(own.error(f"{cause} To change one, set it here."))
    dropping = {mark.option: key for key, mark in marked(found.model, Drops).items()}
    for key, drop in dropping.items():
        if names := own.get(drop):
            own = replaced(own, names, None)
            items = base.get(key)
            kept = _without(items.items() if items else [], names, base.source)
            base = replaced(base, items, items._replace(value=kept)) if items else base
    base = _told_of_new_names(base, own, found.model)
    options = _laid_over(base, own)
    for key, kinds in joined_options(found.model).items():
        if not ((first := base.get(key)) and (more := own.get(key))):
            continue
        is_mapping = value_type(kinds) is not None
        if key in _protecting(found):
            # A blank, which has a warning of its own, is too easily typed to lift a protection.
            if more.value is None and not more.warnings:
                continue
            joined = _joined_limits(first, more) if is_mapping else _joined_people(first, more)
        else:
            joined = _joined(first, more, is_mapping=is_mapping)
        warnings += _about_joining(key, first, more, dropping.get(key))
        options = replaced(options, more, joined)
    return options


def _protecting(found: Found) -> list[str]:
    """The options in which a variant names people who are sober or have a personal limit."""
    joined = joined_options(found.model) if implements(found.kind, "protections") else {}
    return [key for key, kinds in joined.items() if names_players(kinds)]


def _joined_people(first: Node, more: Node) -> Node:
    if not more.items():
        return first
    again = {name_key(item.typed()) for item in more.items()}
    kept = [item for item in first.items() if name_key(item.typed()) not in again]
    return more._replace(value=kept + more.items())


def _joined_limits(first: Node, more: Node) -> Node:
    """A number for all goes on holding for everyone else, and `North: null` removes one name."""
    if more.value is None:
        return first
    if first.value is None or not (first.entries() or isinstance(more.value, dict)):
        return more
    old, new = _limits_by_name(first), _limits_by_name(more)
    if isinstance(most := more.value, int):
        # A number for all also holds for someone whose own limit is higher.
        old = old | {k: more for k, n in old.items() if isinstance(n.value, int) and n.value > most}
    before, again = set(map(name_key, old)), set(map(name_key, new))
    kept = {name: node for name, node in old.items() if name_key(name) not in again}
    for name, node in new.items():
        if node.value is not None or node.warnings or name_key(name) not in before:
            kept[name] = node
    return more._replace(value=kept)


def _limits_by_name(limits: Node) -> dict[str, Node]:
    return limits.value if isinstance(limits.value, dict) else {EVERYONE_ELSE: limits}


def _switch_off(base: Node, no: Node, found: Found, warnings: list[FileError]) -> Node:
    """The variant is left out, except for the people whom it protects: only null removes them."""
    kept: dict[str, Node] = {}
    people: list[str] = []
    for key in _protecting(found):
        node = under_its_option(base, found.model).get(key) or no._replace(value=None)
        if limits := {k: n for k, n in node.entries().items() if name_key(k) != EVERYONE_ELSE}:
            kept[key] = node._replace(value=limits)
            people += limits
        elif value_type(joined_options(found.model)[key]) is None and node.items():
            kept[key] = node
            people += map(Node.typed, node.items())
    if not kept:
        return no
    names, nulls = listed(dict.fromkeys(people), "and"), ", ".join(f"{key}: null" for key in kept)
    warnings.append(
        no.error(
            f"{base.source} protects {names}, and that still holds. To lift it, write "
            f'"{found.kind.name}: {{{nulls}}}", with null for any other option that should go.'
        )
    )
    return no._replace(value=kept)


def _told_of_new_names(base: Node, own: Node, model: type[BaseModel]) -> Node:
    """Give inherited items the names that only `own` declares, as the mark `Declares` asks."""
    marks = marked(model, Declares)

    def declared(options: Node) -> dict[str, Node]:
        names = []
        for node in filter(None, map(options.get, marks)):
            keys = [node._replace(value=key, warnings=()) for key in node.entries()]
            names += keys if isinstance(node.value, dict) else node.items()
        return {slug(name.value): name for name in names}

    def told(item: Node, key: str) -> Node:
        if not isinstance(item.value, dict):
            return item
        earlier = known.items() if (known := item.get(key)) else []
        return _laid_over(item, item._replace(value={key: item._replace(value=earlier + new)}))

    inherited = declared(base)
    new = [name for key, name in declared(own).items() if key not in inherited]
    for mark in dict.fromkeys(marks.values()) if new else ():
        for option in mark.options:
            if not (items := base.get(option)):
                continue
            if value_type(alternatives(fields_of(model)[option].annotation)) is None:
                marked_items = items._replace(value=[told(i, mark.key) for i in items.items()])
            else:
                entries = {name: told(i, mark.key) for name, i in items.entries().items()}
                marked_items = items._replace(value=entries or items.value)
            base = replaced(base, items, marked_items)
    return base


def _laid_over(base: Node, own: Node) -> Node:
    """Two mappings as one. A key that either has in two spellings is left for validation."""
    own_keys = set(map(slug, own.entries()))
    kept = {key: node for key, node in base.entries().items() if slug(key) not in own_keys}
    return own._replace(value=kept | own.entries())


def replaced(mapping: Node, old: Node, new: Node | None) -> Node:
    """A mapping with another node in the place of one of its values, or without that entry."""
    entries = {key: new if node is old else node for key, node in mapping.entries().items()}
    return mapping._replace(value={key: node for key, node in entries.items() if node})


def _joined(first: Node, more: Node, *, is_mapping: bool) -> Node:
    if more.value is None:
        return first
    if is_mapping and isinstance(more.value, dict):
        return _laid_over(first, more)
    return more if is_mapping else more._replace(value=first.items() + more.items())


def _names(items: list[Node]) -> dict[str, str]:
    """The names of these items, by their slugs."""
    names = (name.value for item in items if (name := item.get("name")))
    return {slug(name): str(name) for name in names if name is not None}


def _without(items: list[Node], names: Node, source: str) -> list[Node]:
    known = _names(items)
    # A name may have a comma in it, at which it must not be split.
    wanted = [names] if slug(names.value) in known else names.items()
    for name in wanted:
        if slug(name.value) not in known:
            hint = suggestion(name.value, known.values())
            raise name.error(f"{source} has nothing called {name.shown()} to drop. {hint}")
    dropped = {slug(name.value) for name in wanted}
    return [item for item in items if dropped.isdisjoint(_names([item]))]


def _about_joining(key: str, first: Node, more: Node, drop: str | None) -> Iterator[FileError]:
    if first.value and more.value in (None, [], {}):
        way_out = f' To leave some out, name them under "{drop}".' if drop else ""
        yield more.error(f'"{key}" adds to those of {first.source}, so they all stay.{way_out}')
    inherited = _names(first.items()) if drop else {}
    for item in more.items():
        for name in (inherited[each] for each in _names([item]) if each in inherited):
            yield item.error(
                f"{quoted(name)} is in {first.source} too, so both play. "
                f'To replace it, write above "{key}": {drop}: [{quoted(name)}]'
            )
