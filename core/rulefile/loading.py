"""From a rule file to the rules in force."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from squares.core.engine import Rules, setup_of
from squares.core.errors import FileError, RuleError, SquaresError, located
from squares.core.plugins import Catalogue, Extra, Found, Hooks, Options, Variant, blame, describe
from squares.core.rulefile.finding import find_rules
from squares.core.rulefile.nodes import Node, node_of
from squares.core.rulefile.variant_order import BASIC_RULES, Pick, in_order
from squares.core.rulefile.yaml_models import entries, fit, keys_of, respelt
from squares.core.table import Setup
from squares.core.words import Unit, slug


class Heading(Options):
    name: str | None = Field(default=None, description="What the table calls these rules.")
    description: str | None = Field(default=None, description="A line about these rules.")
    unit: str = Field(
        default="sips", min_length=1, max_length=30, description='"points" makes it a dry game.'
    )


def load_rules(
    source: str | Path | Mapping[str, Any] | None = None, *, plugins: Iterable[Extra] = ()
) -> Rules:
    """Load a rule file, a ready one by its name, or the same thing as Python data.

    `plugins` are variants that are not installed: classes, or the paths of Python files.
    """
    root = node_of(source, "rules") if isinstance(source, Mapping) else find_rules(source).read()
    return rules_of(root, Catalogue(plugins))


def rules_of(root: Node, catalogue: Catalogue) -> Rules:
    basic = catalogue.find(BASIC_RULES)
    if not isinstance(root.value, dict):
        raise root.error('a rule file has lines of "name: value", such as "variants: gas, pole".')
    keys = [*keys_of(Heading), "variants", *keys_of(basic.model)]
    for key, node in root.value.items():
        if slug(key) in catalogue.names and slug(key) not in keys:
            raise node.error(
                f'"{key}" is a variant. Put it under "variants:", with "- " before it.'
            )
    top = entries(root, keys)

    def part(model: type[Options]) -> Node:
        return root._replace(value={key: top[key] for key in keys_of(model) if key in top})

    heading = fit(part(Heading), Heading)
    unit = Unit(heading.unit)
    listing = top.get("variants", root._replace(value=None))
    picks = [Pick(basic, part(basic.model)), *in_order(listing, catalogue)]
    variants = [_create(found, node, unit) for found, node in picks]
    nodes = {found.kind.name: node for found, node in picks}
    packages = {found.kind.name: (found.package, found.version) for found, _ in picks}
    hooks = Hooks((variant, packages[variant.name][0]) for variant in variants)
    return Rules(
        name=heading.name or ", ".join(variant.name for variant in variants[1:]),
        description=heading.description or "",
        unit=unit,
        source=root.source,
        variants=tuple(variants),
        packages=packages,
        setup=_checked_setup(hooks, variants, nodes),
        hooks=hooks,
        extras=catalogue.extras,
        write=partial(_data, heading, variants, nodes),
        load=_load_again,
    )


def _create(found: Found, node: Node, unit: Unit) -> Variant:
    if node.value not in (None, {}) and not found.model.model_fields:
        raise node.error(f'"{found.kind.name}" has no options. Write just its name.')
    with located(node.source, node.line):
        try:
            return found.kind(fit(node, found.model, f"{found.kind.name} option"), unit)
        except SquaresError:
            raise
        except Exception as error:
            fault = f"cannot load: {describe(error)}"
            raise blame(found.kind.name, found.package, fault) from error


def _data(heading: Heading, variants: list[Variant], nodes: Mapping[str, Node]) -> dict[str, Any]:
    basic, *others = ({v.name: _written(v.options, nodes[v.name])} for v in variants)
    return heading.model_dump(exclude_none=True) | basic[BASIC_RULES] | {"variants": others}


def _written(options: Options, node: Node) -> dict[str, Any]:
    """Defaults are written out, so that a record does not depend on what they later become."""
    try:
        full = options.model_dump(mode="json", by_alias=True)
        if fit(node_of(full, node.source), type(options)) == options:
            return full
    except (FileError, ValueError, TypeError):
        pass
    # A validator changed a value, so only what the file said gives the same options again.
    return dict(respelt(node, type(options), "option"))


def _load_again(data: Mapping[str, Any], source: str, extras: tuple[Extra, ...]) -> Rules:
    return rules_of(node_of(data, source), Catalogue(extras))


def _checked_setup(hooks: Hooks, variants: list[Variant], nodes: Mapping[str, Node]) -> Setup:
    """A refusal gets the line of the variant that refused, or else of the board."""
    try:
        return setup_of(hooks, variants)
    except RuleError as error:
        [maker] = hooks.board
        culprit = maker.variant if error.variant in ("", BASIC_RULES) else error.variant
        raise nodes[culprit].error(str(error)) from error
