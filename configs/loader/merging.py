"""Merge a rule file with the one that it extends."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from pydantic import BaseModel

from squares.configs.loader.heading import NOT_A_RULE_FILE
from squares.configs.loader.listing import by_name
from squares.configs.loader.models import alternatives, fields_of, under_its_option, value_type
from squares.configs.loader.nodes import NO, YES, Node, slug
from squares.configs.loader.protections import lost_protections
from squares.core.errors import FileError, SquaresError
from squares.core.plugins import HOOKS, Catalogue, Drops, Found, Joined, implements
from squares.core.words import quoted, suggestion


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
            if name in wanted:
                variants[name] = _merge_options(inherited, node, found, warnings)
            warnings += lost_protections(inherited, variants[name], found)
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
    """The options of both files as one. What `own` says in vain is added to `warnings`."""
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
    dropping = _dropping(found.model)
    for key, drop in dropping.items():
        if names := own.get(drop):
            own = replaced(own, names, None)
            items = base.get(key)
            kept = _without(items.items() if items else [], names, base.source)
            base = replaced(base, items, items._replace(value=kept)) if items else base
    options = _laid_over(base, own)
    for key, field in fields_of(found.model).items():
        if Joined in field.metadata and (first := base.get(key)) and (more := own.get(key)):
            warnings += _about_joining(key, first, more, dropping.get(key))
            by_name = value_type(alternatives(field.annotation)) is not None
            options = replaced(options, more, _joined(first, more, by_name=by_name))
    return options


def refuse_drops(options: Node, model: type[BaseModel]) -> None:
    """Merging takes out what it has dropped, so any that is left had nothing to drop from."""
    for key, drop in _dropping(model).items():
        if (names := options.get(drop)) and names.items():
            raise names.error(
                f'"{drop}" is for the {key} of a file that this one extends, and there are none.'
            )


def _laid_over(base: Node, own: Node) -> Node:
    """Two mappings as one. A key that either has in two spellings is left for validation."""
    own_keys = set(map(slug, own.entries()))
    kept = {key: node for key, node in base.entries().items() if slug(key) not in own_keys}
    return own._replace(value=kept | own.entries())


def replaced(mapping: Node, old: Node, new: Node | None) -> Node:
    """A mapping with another node in the place of one of its values, or without that entry."""
    entries = {key: new if node is old else node for key, node in mapping.entries().items()}
    return mapping._replace(value={key: node for key, node in entries.items() if node})


def _dropping(model: type[BaseModel]) -> dict[str, str]:
    """For each list from which items can be dropped, the option that names them."""
    marks = ((key, mark) for key, field in fields_of(model).items() for mark in field.metadata)
    return {mark.option: key for key, mark in marks if isinstance(mark, Drops)}


def _joined(first: Node, more: Node, *, by_name: bool) -> Node:
    if more.value is None:
        return first
    if by_name and isinstance(more.value, dict):
        return _laid_over(first, more)
    return more if by_name else more._replace(value=first.items() + more.items())


def _names(items: list[Node]) -> dict[str, str]:
    """The names of these items, by their slugs."""
    names = (name.value for item in items if (name := item.get("name")))
    return {slug(name): str(name) for name in names if name is not None}


def _without(items: list[Node], names: Node, source: str) -> list[Node]:
    known = _names(items)
    # A name may have a comma in it, which would else part it in two.
    wanted = [names] if slug(names.value) in known else names.items()
    for name in wanted:
        if slug(name.value) not in known:
            hint = suggestion(name.value, known.values())
            raise name.error(f"{source} has nothing called {name.shown()} to drop. {hint}")
    dropped = {slug(name.value) for name in wanted}
    return [item for item in items if dropped.isdisjoint(_names([item]))]


def _about_joining(key: str, first: Node, more: Node, drop: str | None) -> Iterator[FileError]:
    if first.value and not more.value:
        way_out = f' To leave some out, name them under "{drop}".' if drop else ""
        yield more.error(f'"{key}" adds to those of {first.source}, so they all stay.{way_out}')
    inherited = _names(first.items()) if drop else {}
    for item in more.items():
        for name in (inherited[each] for each in _names([item]) if each in inherited):
            yield item.error(
                f"{quoted(name)} is in {first.source} too, so both play. "
                f'To replace it, write above "{key}": {drop}: [{quoted(name)}]'
            )
