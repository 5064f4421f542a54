"""From a rule file to the rules in force."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, field_validator

from squares.core.engine import Rules, setup_of
from squares.core.errors import RuleError, SquaresError, located
from squares.core.plugins import Catalogue, Extra, Found, Hooks, Options, Variant, blame, describe
from squares.core.rulefile.annotations import fields_of
from squares.core.rulefile.extending import extended, find_rules
from squares.core.rulefile.mistakes import entries
from squares.core.rulefile.nodes import COMMAS, Node, node_of
from squares.core.rulefile.variant_order import BASIC_RULES, Pick, in_order
from squares.core.rulefile.yaml_models import NOT_A_RULE_FILE, Fitting, under_its_option
from squares.core.table import Setup, clean_names
from squares.core.words import Unit, one_line, slug


class UnitForms(Options):
    one: str = Field(min_length=1, max_length=30, description='As in "1 glass".')
    many: str = Field(min_length=1, max_length=30, description='As in "2 glasses".')


class Heading(Options):
    name: str | None = Field(default=None, description="What the table calls these rules.")
    description: str | None = Field(default=None, description="A line about these rules.")
    players: list[str] | None = Field(default=None, description="Who plays, unless a flag says.")
    unit: Annotated[str, Field(min_length=1, max_length=30)] | UnitForms = Field(
        default="sips", description='"points" makes it a dry game.'
    )

    @field_validator("players")
    @classmethod
    def _can_be_seated(cls, texts: list[str] | None) -> list[str] | None:
        names = [name for text in texts or () for name in re.split(COMMAS, text)]
        try:
            return list(clean_names(names)) if names else None
        except SquaresError as error:
            raise ValueError(error) from error


def load_rules(
    source: str | Path | Mapping[str, Any] | None = None, *, plugins: Iterable[Extra] = ()
) -> Rules:
    """Load a rule file, a ready one by its name, or the same thing as Python data.

    `plugins` are variants that are not installed: classes, or the paths of Python files.
    """
    catalogue = Catalogue(plugins)
    if isinstance(source, Mapping):
        return rules_of(node_of(source, "rules"), catalogue, folder=Path())
    return rules_of(find_rules(source).read(catalogue), catalogue)


def rules_of(
    root: Node, catalogue: Catalogue, *, recorded: bool = False, folder: Path | None = None
) -> Rules:
    """The rules that a tree of nodes gives.

    `recorded` rules come from a record, and load even if a new game would be refused them.
    An `extends` that is still in the tree names a ready file, or one in `folder`.
    """
    root, basic = extended(root, folder, catalogue), catalogue.find(BASIC_RULES)
    top = _top_level(root, catalogue)

    def part(model: type[Options]) -> Node:
        return root._replace(value={key: top[key] for key in fields_of(model) if key in top})

    heading = Fitting(part(Heading), Heading, recorded=recorded)
    about = heading.result
    unit = (
        Unit(about.unit) if isinstance(about.unit, str) else Unit(about.unit.many, about.unit.one)
    )
    listing = top.get("variants", root._replace(value=None))
    picks = [Pick(basic, part(basic.model)), *in_order(listing, catalogue)]
    nodes = {found.kind.name: under_its_option(node, found.model) for found, node in picks}
    made = [_create(found, nodes[found.kind.name], unit, recorded) for found, _ in picks]
    variants = [variant for variant, _ in made]
    packages = {found.kind.name: (found.package, found.version) for found, _ in picks}
    hooks = Hooks((variant, packages[variant.name][0]) for variant in variants)
    warnings = [*root.doubts, *heading.warnings, *(w for _, each in made for w in each.warnings)]
    return Rules(
        name=one_line(about.name or "") or ", ".join(variant.name for variant in variants[1:]),
        description=one_line(about.description or ""),
        unit=unit,
        source=one_line(root.source),
        variants=tuple(variants),
        packages=packages,
        setup=_checked_setup(hooks, variants, nodes),
        hooks=hooks,
        extras=catalogue.extras,
        write=partial(_data, about, made, recorded),
        load=partial(_load_again, recorded),
        players=tuple(about.players or ()),
        warnings=tuple({str(warning): warning for warning in warnings}.values()),
    )


def _top_level(root: Node, catalogue: Catalogue) -> dict[str, Node]:
    if not isinstance(root.value, dict):
        raise root.error(NOT_A_RULE_FILE)
    keys = [
        *fields_of(Heading),
        "extends",
        "variants",
        *fields_of(catalogue.find(BASIC_RULES).model),
    ]
    names = set(catalogue.names)
    for key, node in root.value.items():
        if slug(key) in names and slug(key) not in keys:
            raise node.error(
                f'"{key}" is a variant. Put it under "variants:", with "- " before it.'
            )
    return entries(root, keys)


def _create(
    found: Found, node: Node, unit: Unit, recorded: bool
) -> tuple[Variant, Fitting[Options]]:
    if node.value not in (None, {}) and not found.model.model_fields:
        raise node.error(f'"{found.kind.name}" has no options. Write just its name.')
    with located(node.source, node.line):
        try:
            options = Fitting(node, found.model, f"{found.kind.name} option", recorded=recorded)
            return found.kind(options.result, unit), options
        except RuleError as error:
            raise node.at(*error.at).error(str(error)) from error
        except SquaresError:
            raise
        except Exception as error:
            fault = f"cannot load: {describe(error)}"
            raise blame(found.kind.name, found.package, fault) from error


def _data(
    heading: Heading, made: list[tuple[Variant, Fitting[Options]]], recorded: bool
) -> dict[str, Any]:
    basic, *others = ({variant.name: _written(options, recorded)} for variant, options in made)
    return heading.model_dump(exclude_none=True) | basic[BASIC_RULES] | {"variants": others}


def _written(options: Fitting[Options], recorded: bool) -> dict[str, Any]:
    """Defaults are written out, so that a record does not depend on what they later become."""
    try:
        full = options.result.model_dump(mode="json", by_alias=True)
        again = Fitting(node_of(full, "rules"), type(options.result), recorded=recorded)
        if again.result == options.result:
            return full
    except (SquaresError, ValueError, TypeError):
        pass
    # A validator changed a value, so only what the file said gives the same options again.
    return dict(options.data)


def _load_again(
    recorded: bool, data: Mapping[str, Any], source: str, extras: tuple[Extra, ...]
) -> Rules:
    return rules_of(node_of(data, source), Catalogue(extras), recorded=recorded)


def _checked_setup(hooks: Hooks, variants: list[Variant], nodes: Mapping[str, Node]) -> Setup:
    """A refusal gets the line of the variant that refused, or else of the board."""
    try:
        return setup_of(hooks, variants)
    except RuleError as error:
        [maker] = hooks.board
        culprit = maker.variant if error.variant in ("", BASIC_RULES) else error.variant
        raise nodes[culprit].at(*error.at).error(str(error)) from error
