"""Make the rules in force from a rule file, and lint them.

Lint is whatever warns, or refuses a new game something that an old record may hold.
"""

import copyreg
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from squares.configs.loader.files import extended, find_rules, ready_file
from squares.configs.loader.heading import BASIC_RULES, is_sure
from squares.configs.loader.mistakes import Slot, ambiguous_number
from squares.configs.loader.nodes import BULLETS, COMMAS, Node, Wrapped, node_of, slug
from squares.configs.loader.options import (
    ValidFile,
    ValidVariant,
    at_their_lines,
    running,
    validate_file,
)
from squares.configs.loader.validation import Validated
from squares.core.engine import Rules, setup_of
from squares.core.errors import FileError, RuleError
from squares.core.plugins import Catalogue, Extra, Hooks, Options, Variant
from squares.core.table import MAX_PLAYERS, Setup
from squares.core.words import Unit, one_line, quoted


def load_rules(
    source: str | Path | Mapping[str, Any] | None = None, *, plugins: Iterable[Extra] = ()
) -> Rules:
    """Load a rule file, a ready one by its name, or the same thing as Python data.

    `plugins` are variants that are not installed: classes, or the paths of Python files.
    """
    catalogue = Catalogue(plugins)
    if isinstance(source, Mapping):
        return rules_of(extended(node_of(source, "rules"), Path(), catalogue), catalogue)
    return rules_of(find_rules(source).read(catalogue), catalogue)


def load_ready(name: str, catalogue: Catalogue) -> Rules:
    """One of `ready_names`, whatever files lie in the working folder."""
    return rules_of(ready_file(name).read(catalogue), catalogue)


def rules_of(root: Node, catalogue: Catalogue) -> Rules:
    """The rules for a new game, from nodes that are merged with all that they extend."""
    file = validate_file(root, catalogue)
    rules = _build_rules(file, catalogue)
    return replace(rules, warnings=_lint(file, rules))


def stored_rules(data: Mapping[str, Any], source: str, catalogue: Catalogue) -> Rules:
    """The rules of a record. They skip lint, so they load even if a new game is refused them."""
    return _build_rules(validate_file(node_of(data, source), catalogue), catalogue)


def _unpickle(data: Mapping[str, Any], source: str, extras: tuple[Extra, ...]) -> Rules:
    return stored_rules(data, source, Catalogue(extras))


# A variant from a Python file cannot be imported by name, so another process loads the rules again.
copyreg.pickle(Rules, lambda rules: (_unpickle, (rules.data, rules.source, rules.extras)))


def _build_rules(file: ValidFile, catalogue: Catalogue) -> Rules:
    heading = file.heading.result
    unit = heading.counted_in()
    variants = tuple(_variant(entry, unit, file.root) for entry in file.variants.values())
    packages = {name: (found.package, found.version) for name, (found, _) in file.variants.items()}
    hooks = Hooks((variant, packages[variant.name][0]) for variant in variants)
    return Rules(
        name=one_line(heading.name or "") or ", ".join(variant.name for variant in variants[1:]),
        description=one_line(heading.description or ""),
        unit=unit,
        source=one_line(file.root.source),
        variants=variants,
        packages=packages,
        setup=_setup(file, hooks, variants),
        hooks=hooks,
        extras=catalogue.extras,
        variant_names=frozenset(catalogue.names),
        data=_data(file),
        players=tuple(heading.players or ()),
    )


def _refusal(error: RuleError, file: ValidFile, hooks: Hooks) -> FileError:
    """What a hook has raised, told at the line of its variant. The basic rules have no line."""
    name = hooks.board[0].variant if error.variant in ("", BASIC_RULES) else error.variant
    options = file.variants[name].options.node
    return at_their_lines(error, options, instead=_own_change(file, hooks, name))


def _variant(entry: ValidVariant, unit: Unit, root: Node) -> Variant:
    with running(entry.found, entry.options.node, root):
        return entry.found.kind(entry.options.result, unit)


def _setup(file: ValidFile, hooks: Hooks, variants: Sequence[Variant]) -> Setup:
    try:
        return setup_of(hooks, variants)
    except RuleError as error:
        raise _refusal(error, file, hooks) from error


def _own_change(file: ValidFile, hooks: Hooks, refusing: str) -> Node:
    """The line of the host's own file that most likely made a ready file's variant refuse."""
    shaping = (hooks.board, hooks.adjust_board, hooks.neighbours, hooks.deck, hooks.card_value)
    names = [*file.variants[refusing].found.kind.requires]
    names += [each.variant for hook in shaping for each in hook]
    nodes = (file.variants[name].options.node for name in [*names, refusing] if name != BASIC_RULES)
    return next((node for node in nodes if not node.is_ready()), file.root)


def _data(file: ValidFile) -> dict[str, Any]:
    basic, *others = ({name: _in_full(entry.options)} for name, entry in file.variants.items())
    heading = file.heading.result.model_dump(exclude_none=True)
    return heading | basic[BASIC_RULES] | {"variants": others}


def _in_full(options: Validated[Options]) -> dict[str, Any]:
    """Options with their defaults, so that a record does not depend on later defaults."""
    full = dump(options.result)
    return dict(options.data) if full is None else full


def dump(options: Options, **leave_out: Any) -> dict[str, Any] | None:
    """Options as plain data, or None if that data would not give the same options again."""
    with suppress(Exception):
        data = options.model_dump(mode="json", by_alias=True, **leave_out)
        if Validated(node_of(data, "rules"), type(options)).result == options:
            return data
    return None


def _lint(file: ValidFile, rules: Rules) -> tuple[FileError, ...]:
    """Return each warning once, and raise what a new game is refused."""
    warnings = [
        *file.root.warnings,
        *_about_the_text(file, rules.variant_names),
        *_about_the_heading(file),
        *_from_the_variants(file, rules),
    ]
    return tuple({str(warning): warning for warning in warnings}.values())


def _about_the_text(file: ValidFile, variant_names: Collection[str]) -> Iterator[FileError]:
    for slots in (file.heading.slots, *(each.options.slots for each in file.variants.values())):
        for path, slot in slots.items():
            if error := ambiguous_number(slot):
                raise error
            _refuse_variant_in_text(slot, variant_names)
            if path and (slot.node.value in (None, []) or str in slot.kinds):
                yield from slot.node.warnings


def _refuse_variant_in_text(slot: Slot, variant_names: Collection[str]) -> None:
    """Without "variants:" above it, YAML adds the line "- pole" to the text before it."""
    node, text = slot.node, slot.node.value
    if not (isinstance(text, Wrapped) and text.bare and str in slot.kinds):
        return
    for number, row in enumerate(text.rows[1:], 1):
        item = re.fullmatch(rf"[{BULLETS}*](.+)", row)
        if item and all(slug(name) in variant_names for name in re.split(COMMAS, item[1])):
            raise node._replace(line=node.line and node.line + number).error(
                f"{quoted(row)} would become a part of the text {quoted(text.rows[0])}. Put "
                'the name of its list, such as "variants:", above it, or quotes round the text.'
            )


def _about_the_heading(file: ValidFile) -> Iterator[FileError]:
    heading = file.heading.result
    if (count := len(heading.players or ())) > MAX_PLAYERS:
        cause = f"a table has at most {MAX_PLAYERS} players, and these are {count:,}."
        raise file.root.at("players").error(cause)
    if isinstance(heading.unit, str) and not is_sure(heading.unit):
        unit = quoted(heading.unit)
        yield file.root.at("unit").error(
            f"Squares does not know the singular of {unit}. "
            f"Give both forms: unit: {{one: ..., many: {unit}}}"
        )


def _from_the_variants(file: ValidFile, rules: Rules) -> Iterator[FileError]:
    for implementation in rules.hooks.lint:
        try:
            warnings = implementation.ask(1, rules.setup) or ()
        except RuleError as error:
            raise _refusal(error, file, rules.hooks) from error
        options = file.variants[implementation.variant].options.node
        yield from (options.at(*warning.at).error(str(warning)) for warning in warnings)
