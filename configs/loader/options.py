"""Validate a merged rule file: its top level, its list of variants and their options."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from squares.configs.loader.advice import advice_for
from squares.configs.loader.heading import BASIC_RULES, NOT_A_RULE_FILE, Heading, top_level_keys
from squares.configs.loader.listing import ListedVariant, in_order
from squares.configs.loader.mistakes import grouped_with, key_hint, no_such_key
from squares.configs.loader.models import fields_of, marked, under_its_option
from squares.configs.loader.nodes import Node, is_typo, located, slug, together
from squares.configs.loader.validation import Validated, entries
from squares.core.errors import FileError, RuleError, SquaresError, VariantError
from squares.core.plugins import Catalogue, Drops, Found, Options, blame, describe
from squares.core.words import listed, quoted


class ValidVariant(NamedTuple):
    """A variant in play, with its validated options."""

    found: Found
    options: Validated[Options]


class ValidFile(NamedTuple):
    """A rule file in which every key and value has been validated."""

    root: Node
    heading: Validated[Heading]
    variants: dict[str, ValidVariant]
    """By name, in the order in which they apply, the basic rules first."""


def validate_file(root: Node, catalogue: Catalogue) -> ValidFile:
    """Each part is validated even if another has a mistake, so that one error tells them all."""
    if not isinstance(root.value, dict):
        raise root.error(NOT_A_RULE_FILE)
    root, basic = root.placed(BASIC_RULES), catalogue.find(BASIC_RULES)

    def top_level(model: type[Options]) -> Node:
        keys = set(map(slug, fields_of(model)))
        return root._replace(value={k: n for k, n in root.entries().items() if slug(k) in keys})

    errors: list[FileError] = []
    in_play, variants = [ListedVariant(basic, top_level(basic.model))], {}
    with _collected(errors):
        entries(root, top_level_keys(basic.model), partial(_unknown_top_level_key, catalogue))
    with _collected(errors):
        heading = Validated(top_level(Heading), Heading)
    with _collected(errors):
        in_play += in_order(root.get("variants") or root._replace(value=None), catalogue)
    for found, written in in_play:
        with _collected(errors):
            variants[found.kind.name] = _valid_variant(found, written, root, catalogue)
    if errors:
        raise together(errors)
    return ValidFile(root, heading, variants)


@contextmanager
def _collected(errors: list[FileError]) -> Iterator[None]:
    """Add a mistake to `errors`. A fault in a variant's own code is raised at once, by itself."""
    try:
        yield
    except FileError as error:
        if isinstance(error.__cause__, VariantError):
            raise
        errors.append(error)


@contextmanager
def running(found: Found, node: Node, root: Node) -> Iterator[None]:
    """Whatever a variant's own code raises becomes an error at its options, which are `node`."""
    with located(node.source, node.line):
        try:
            yield
        except RuleError as error:
            raise at_their_lines(error, node, instead=root if node.is_ready() else node) from error
        except SquaresError:
            raise
        except Exception as error:
            fault = f"cannot load: {describe(error)}"
            raise blame(found.kind.name, found.package, fault) from error


def at_their_lines(error: RuleError, options: Node, instead: Node) -> FileError:
    """A variant's refusal, and those grouped with it, each at the option that it points to.

    A ready file loads by itself, so a refusal inside one is caused by the file that extends it.
    That error is told at the host's own line, `instead`.
    """

    def placed(refusal: RuleError) -> FileError:
        node = options.at(*refusal.at)
        if node.is_ready() and not instead.is_ready():
            return instead.error(f"{refusal} That comes from line {node.line} of {node.source}.")
        return node.error(str(refusal))

    return together(map(placed, grouped_with(error)))


def _valid_variant(found: Found, written: Node, root: Node, catalogue: Catalogue) -> ValidVariant:
    name = found.kind.name
    node = under_its_option(written, found.model).placed(name)
    if node.value not in (None, {}) and not found.model.model_fields:
        raise _no_options(name, node, catalogue)
    _refuse_drops(node, found.model)

    def unknown_option(key: str, value: Node, valid: Collection[str]) -> FileError:
        hint = key_hint(key, value, valid)
        if elsewhere := advice_for(key, value, catalogue):
            hint = f"Here you can write {listed(valid)}. {elsewhere}"
        return value.error(f"there is no {name} option {quoted(key)}. {hint}")

    with running(found, node, root):
        return ValidVariant(found, Validated(node, found.model, unknown_option))


def _unknown_top_level_key(
    catalogue: Catalogue, key: str, node: Node, valid: Collection[str]
) -> FileError:
    if advice := advice_for(key, node, catalogue):
        return node.error(f"there is no key {quoted(key)} here. {advice}")
    if ":" in key or is_typo(key, valid):
        return no_such_key(key, node, valid)
    more = 'Other rules are variants: "squares variants" lists them, and packages add more.'
    return node.error(f"there is no key {quoted(key)}. Choose from {listed(valid)}. {more}")


def _refuse_drops(options: Node, model: type[Options]) -> None:
    """Merging removes a list of names to drop, so one that is left had no file to drop from."""
    for drop, mark in marked(model, Drops).items():
        if (names := options.get(drop)) and names.items():
            cause = f'"{drop}" is for the {mark.option} of a file that this one extends'
            raise names.error(f"{cause}, and there are none.")


def _no_options(name: str, node: Node, catalogue: Catalogue) -> FileError:
    for key, value in list(node.entries().items())[:1]:
        if advice := advice_for(key, value, catalogue):
            return value.error(f'"{name}" has no options, so no {quoted(key)}. {advice}')
    return node.error(f'"{name}" has no options. Write just its name.')
