"""The rules in force: from a rule file to variants, a board and a deck."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from os.path import lexists
from pathlib import Path
from types import MappingProxyType
from typing import Any

from pydantic import Field

from squares import configs
from squares.core.catalogue import Catalogue, Extra, Found
from squares.core.errors import FileError, RuleError, SquaresError, located, suggestion
from squares.core.fitting import entries, fit, keys_of, respelt, slug
from squares.core.hooks import Hooks, blame, describe
from squares.core.lineup import BASIC_RULES, DEFAULT_BOARD, Pick, line_up
from squares.core.table import Setup
from squares.core.variant import Options, Unit, Variant
from squares.core.yamlfile import Node, node_of, read_yaml


class Heading(Options):
    name: str | None = Field(default=None, description="What the table calls these rules.")
    description: str | None = Field(default=None, description="A line about these rules.")
    unit: str = Field(
        default="sips", min_length=1, max_length=30, description='"points" makes it a dry game.'
    )


@dataclass(frozen=True, eq=False)
class Rules:
    """The rules in force. One value serves any number of games; `load_rules` makes it."""

    name: str
    description: str
    unit: Unit
    source: str
    """Where the rules came from, in words for the table."""
    variants: tuple[Variant, ...] = field(repr=False)
    """In the order in which they apply, the basic rules first."""
    packages: Mapping[str, tuple[str, str]] = field(repr=False)
    """The package and version of each variant."""
    data: Mapping[str, Any] = field(repr=False)
    """A rule file that gives these rules, with every option written out."""
    setup: Setup = field(repr=False)
    hooks: Hooks = field(repr=False)
    extras: tuple[Extra, ...] = field(repr=False)

    def explain(self) -> list[str]:
        """The rules as sentences for a host to read out."""
        sentences: dict[str, str] = {}
        for variant in self.variants:
            try:
                sentences |= {topic: str(told) for topic, told in variant.explain().items()}
            except Exception as error:
                fault = f"failed: its explain raised {describe(error)}."
                raise blame(variant.name, self.packages[variant.name][0], fault) from error
        return list(sentences.values())

    def __reduce__(self) -> tuple[Any, ...]:
        # A pluggy manager does not pickle, so another process loads the rules again.
        return _restore, (self.data, self.source, self.extras)


def _restore(data: Mapping[str, Any], source: str, extras: tuple[Extra, ...]) -> Rules:
    return rules_of(node_of(data, source), Catalogue(extras))


def ready_rules() -> dict[str, Path]:
    """The rule files that come with Squares, by name."""
    paths = Path(configs.__file__).parent.glob("*.yaml")
    return dict(sorted((path.stem, path) for path in paths))


def find_rules(name: str | Path, folder: Path = Path()) -> tuple[Path, bool]:
    """The file of that name, or else the ready one; and whether it is the ready one."""
    if lexists(folder / name):
        return folder / name, False
    ready, stem = ready_rules(), slug(name).removesuffix(".yaml")
    if stem in ready:
        return ready[stem], True
    if stem in Catalogue().names:
        cause = f'this is a variant, not a file. Write a rule file with "variants: {stem}" in it.'
        raise FileError(str(name), None, cause)
    near = [f"{name}{suffix}" for suffix in (".yaml", ".yml", ".txt")]
    hint = suggestion(name, [each for each in near if lexists(folder / each)] or ready)
    raise FileError(str(name), None, f"there is no such file, and no such ready rule file. {hint}")


def load_rules(
    source: str | Path | Mapping[str, Any] | None = None, *, plugins: Iterable[Extra] = ()
) -> Rules:
    """Load a rule file, a ready one by its name, or the same thing as Python data.

    `plugins` are variants that are not installed: classes, or the paths of Python files.
    """
    if isinstance(source, Mapping):
        return rules_of(node_of(source, "rules"), Catalogue(plugins))
    return rules_of(read_rules(source), Catalogue(plugins))


def read_rules(name: str | Path | None, folder: Path = Path()) -> Node:
    path, ready = (ready_rules()[DEFAULT_BOARD], True) if name is None else find_rules(name, folder)
    return read_yaml(path, f"ready rules {path.name}" if ready else None)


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
    picks = [Pick(basic, part(basic.model)), *line_up(listing, catalogue)]
    variants: list[Variant] = []
    written: dict[str, Any] = {}
    for found, node in picks:
        with located(node.source, node.line):
            variant, written[found.kind.name] = _create(found, node, unit)
        variants.append(variant)
    hooks = Hooks(zip(variants, (pick.found.package for pick in picks), strict=True))
    data = heading.model_dump(exclude_none=True) | written.pop(BASIC_RULES)
    return Rules(
        name=heading.name or ", ".join(written),
        description=heading.description or "",
        unit=unit,
        source=root.source,
        variants=tuple(variants),
        packages={found.kind.name: (found.package, found.version) for found, _ in picks},
        data=data | {"variants": [{name: options} for name, options in written.items()]},
        setup=_checked_setup(hooks, variants, {p.found.kind.name: p.options for p in picks}),
        hooks=hooks,
        extras=catalogue.extras,
    )


def _create(found: Found, node: Node, unit: Unit) -> tuple[Variant, dict[str, Any]]:
    """A variant, and its options as a file would give them."""
    what = f"{found.kind.name} option"
    if node.value not in (None, {}) and not found.model.model_fields:
        raise node.error(f'"{found.kind.name}" has no options. Write just its name.')
    try:
        options = fit(node, found.model, what)
        return found.kind(options, unit), _written(options, node)
    except SquaresError:
        raise
    except Exception as error:
        raise blame(found.kind.name, found.package, f"cannot load: {describe(error)}") from error


def _written(options: Options, node: Node) -> dict[str, Any]:
    """Defaults are written out, so that a record does not depend on what they later become."""
    full = options.model_dump(mode="json", by_alias=True)
    with suppress(FileError):
        if fit(node_of(full, node.source), type(options)) == options:
            return full
    # A validator changed a value, so only what the file said gives the same options again.
    return dict(respelt(node, type(options), "option"))


def _checked_setup(hooks: Hooks, variants: list[Variant], nodes: Mapping[str, Node]) -> Setup:
    """A refusal gets the line of the variant that refused, or else of the board."""
    try:
        return _setup(hooks, variants)
    except RuleError as error:
        [maker] = hooks.voices["board"]
        culprit = maker.variant if error.variant in ("", BASIC_RULES) else error.variant
        raise nodes[culprit].error(str(error)) from error


def _setup(hooks: Hooks, variants: list[Variant]) -> Setup:
    [maker] = hooks.voices["board"]
    if (board := maker.ask(None, {})) is None:
        raise maker.fault("returned no board")
    board = hooks.build("adjust_board", "board", None, board=board)
    deck = hooks.build("deck", "deck", None, deck=())
    if len(board.cells) > len(deck):
        raise RuleError(f"the board has {len(board.cells)} cells, the deck {len(deck)} cards.")
    neighbours = {
        cell: hooks.build("neighbours", "neighbours", None, board=board, cell=cell, neighbours=())
        for cell in board.cells
    }
    values = {card: hooks.build("card_value", "value", None, card=card, value=0) for card in deck}
    questions = tuple(question for variant in variants for question in variant.asks)
    setup = Setup(board, MappingProxyType(neighbours), deck, MappingProxyType(values), questions)
    hooks.gather("check_setup", None, setup=setup)
    return setup
