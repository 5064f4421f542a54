"""What to tell a host who wrote an unknown name, or a known name in the wrong place."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from pydantic import BaseModel

from squares.configs.loader.heading import BASIC_RULES, Heading, top_level_keys
from squares.configs.loader.models import alternatives, fields_of, is_a, item_type, under_its_option
from squares.configs.loader.nodes import NO, YES, Node, is_typo, slug
from squares.configs.loader.validation import validate
from squares.core.errors import SquaresError
from squares.core.plugins import Catalogue, Found, Options
from squares.core.words import quoted, suggestion


def listable(catalogue: Catalogue) -> list[str]:
    """The variants that a rule file can list."""
    return [name for name in catalogue.names if name != BASIC_RULES]


def variant_named(name: str, catalogue: Catalogue) -> Found:
    if name not in catalogue.names:
        raise SquaresError(f"there is no variant {quoted(name)}. {variant_hint(name, catalogue)}")
    return catalogue.find(name)


def variant_hint(unknown: str, catalogue: Catalogue) -> str:
    """The name that was probably meant, or else how to get a variant that is not here."""
    near = suggestion(unknown, listable(catalogue))
    if is_typo(unknown, listable(catalogue)):
        return near
    return (
        f"{near} A variant from a package must be installed beside Squares: with "
        '"pip install PACKAGE" in its environment, or with "pipx inject squares-engine '
        'PACKAGE". One in a Python file needs "--plugin FILE.py".'
    )


def advice_for(key: str, node: Node, catalogue: Catalogue) -> str | None:
    """The line to write, if this key belongs elsewhere. `node` is what was written after it."""
    key, variants = slug(key[:60]), {}
    for name in listable(catalogue):
        with suppress(SquaresError):
            variants[name] = catalogue.find(name)
    if key in variants:
        return f"It is a variant. {_write(variants[key], node)}"
    places = [
        *_at_the_top(key, node, catalogue.find(BASIC_RULES).model),
        *_as_an_option(key, node, variants.values()),
        *_in_an_item(key, variants.values()),
    ]
    # Prefer a place that also accepts the value.
    return max(places, key=lambda place: place[0])[1] if places else None


def _at_the_top(wanted: str, node: Node, basic: type[Options]) -> Iterator[tuple[bool, str]]:
    for key in top_level_keys(basic):
        if slug(key) == wanted:
            valid = all(_takes(m, key, node) for m in (Heading, basic) if key in fields_of(m))
            value = _flow(node) if valid else "..."
            yield valid, f"It goes at the top level. Write, not indented: {key}: {value}"


def _as_an_option(wanted: str, node: Node, variants: Iterable[Found]) -> Iterator[tuple[bool, str]]:
    for found in variants:
        for key in fields_of(found.model):
            if slug(key) == wanted:
                name, valid = found.kind.name, _takes(found.model, key, node)
                line = _line(f"{name}: {{{key}: {_flow(node, 1) if valid else '...'}}}")
                yield valid, f"It is an option of {name}. {line}"


def _in_an_item(wanted: str, variants: Iterable[Found]) -> Iterator[tuple[bool, str]]:
    for found in variants:
        for option, field in fields_of(found.model).items():
            for kind in alternatives(item_type(alternatives(field.annotation), 0)):
                if is_a(kind, BaseModel) and wanted in map(slug, keys := fields_of(kind)):
                    name, item = found.kind.name, ", ".join(f"{key}: ..." for key in keys)
                    line = _line(f"{name}: {{{option}: [{{{item}}}]}}")
                    yield False, f'It belongs to an item of "{option}" of {name}. {line}'


def _write(found: Found, node: Node) -> str:
    """The line for a variant, with as much of what was written as it can take."""
    name, fields = found.kind.name, fields_of(found.model)
    if node.means(NO):
        return _line(f"{name}: no")
    given = node.value is not None and not node.means(YES)
    if fields and given:
        options = under_its_option(node, found.model)
        with suppress(Exception):
            if not isinstance(node.value, dict):
                validate(options, found.model)
            return _line(f"{name}: {_flow(options)}")
    if keys := [key for key, field in fields.items() if given or field.is_required()]:
        return _line(f"{name}: {{{', '.join(f'{key}: ...' for key in keys)}}}")
    return _line(name)


def _line(entry: str) -> str:
    return f'Under "variants:", write: - {entry}'


def _takes(model: type[BaseModel], key: str, node: Node) -> bool:
    try:
        validate(node._replace(value={key: node}), model)
    except Exception:
        return False
    return True


def _flow(node: Node, depth: int = 0) -> str:
    """A node on one line, with dots for what is too long."""
    if isinstance(node.value, dict):
        pairs = [f"{quoted(key)[1:-1]}: {_flow(each, 1)}" for key, each in node.value.items()]
        text = f"{{{', '.join(pairs)}}}"
    elif isinstance(node.value, list):
        text = f"[{', '.join(_flow(item, 1) for item in node.value)}]"
    elif node.value is None:
        return "..."
    else:
        text = quoted(node.value)
        text = text[1:-1] if re.fullmatch(r'"[-\w ./]+"', text) else text
    return text if len(text) <= (60 if depth else 100) else f"{text[0]}...{text[-1]}"
