"""The commands under `rules`, and `variants`."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from squares.cli.console import console, say, show_traceback, text, warn
from squares.cli.flags import PluginFlag, RulesArgument, loaded_from, rules_from
from squares.cli.reports.checks import show_rule_check
from squares.configs.loader import (
    EncodingNote,
    export_rules,
    fields_of,
    link_to,
    load_ready,
    no_limit_note,
    ready_names,
    ready_path,
    rule_card,
    rule_file_schema,
)
from squares.core import FileError, SquaresError, VariantError, listed
from squares.core.plugins import Catalogue, Found, blame, replaced
from squares.core.words import quoted
from squares.evening import about_rules
from squares.evening.sentences import command_line, name_of
from squares.lab.coverage import check_rules
from squares.lab.rule_trees import RuleTree

rules = typer.Typer(help="Write, check, explain and share rule files.", no_args_is_help=True)


@rules.command("list")
def list_ready() -> None:
    """List the ready rule files."""
    table, catalogue = Table.grid(padding=(0, 2)), Catalogue()
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for name in ready_names():
        try:
            ready = load_ready(name, catalogue)
            about = text(f"{ready.description} {no_limit_note(ready)}".strip())
        except SquaresError as error:
            show_traceback(error)
            about = text(f"Broken: {error}", "red")
        table.add_row(text(name, "bold"), about)
    console().print(table)
    say("\nPlay one with: squares play --rules NAME", "dim")


@rules.command()
def init(
    file: Annotated[Path, typer.Argument(metavar="FILE", hidden=True)] = Path("house.yaml"),
) -> None:
    """Write a commented rule file to edit.

    FILE is the new file. Without it: house.yaml.
    """
    starter = ready_path("house").read_bytes()
    try:
        new = file.open("xb")
    except FileExistsError as error:
        raise FileError(str(file), None, "this exists already. Choose another name.") from error
    try:
        with new:
            new.write(starter)
    except OSError as error:
        # A rule file that is cut short may still load, with other rules.
        file.unlink()
        raise FileError(str(file), None, f"nothing was written: {error.strerror}.") from error
    command = command_line(["squares", "play", "--rules", str(file)])
    say(f"Wrote {file}. Edit it, then: {command}")


@rules.command()
def check(
    file: RulesArgument,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on a warning.")] = False,
    plugin: PluginFlag = None,
) -> None:
    """Find mistakes in a rule file, and rules that do nothing.

    FILE is a rule file, or the name of a ready one.
    """
    tree = RuleTree(*loaded_from(file, plugin))
    warnings, remarks = check_rules(tree)
    from_loading = [each for each in tree.rules.warnings if not isinstance(each, EncodingNote)]
    count = len(warnings) + len(from_loading)
    show_rule_check(file, tree.rules, warnings, remarks, count)
    raise typer.Exit(1 if strict and count else 0)


@rules.command()
def explain(
    file: RulesArgument,
    short: Annotated[
        bool, typer.Option("--short", help="Only what differs from plain Gassen, for a chat.")
    ] = False,
    plugin: PluginFlag = None,
) -> None:
    """Give the rules in words, to read out to the table.

    FILE is a rule file, or the name of a ready one.
    """
    in_force = rules_from(file, plugin)
    if short:
        say(rule_card(in_force))
        return
    say(name_of(about_rules(in_force)), "bold")
    if in_force.description:
        say(in_force.description)
    for heading, section in groupby(in_force.explanation(), key=lambda each: each.heading):
        if heading:
            say(f"\n{heading}", "bold")
        _show_list(("-" if heading else f"{n}.", each.text) for n, each in enumerate(section, 1))


def _show_list(items: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right")
    table.add_column(overflow="fold")
    for mark, sentence in items:
        table.add_row(mark, text(sentence))
    console().print(table)


@rules.command()
def export(
    file: RulesArgument,
    link: Annotated[
        str | None,
        typer.Option("--link", metavar="URL", help="Print a link to the site at this address."),
    ] = None,
    plugin: PluginFlag = None,
) -> None:
    """Print the rules as one file, or as a link.

    FILE is a rule file, or the name of a ready one.
    """
    if link is not None and not re.fullmatch(r"(?i)https?://[^\s/#]\S*", link):
        example = "such as https://example.org/squares/"
        raise SquaresError(f"--link takes the site's address, {example}, not {quoted(link)}.")
    in_force = rules_from(file, plugin)
    if link:
        print(link_to(in_force, link))
    else:
        # A rule file is UTF-8, whatever the terminal's encoding lacks.
        sys.stdout.buffer.write(export_rules(in_force).encode())


@rules.command()
def schema(plugin: PluginFlag = None) -> None:
    """Print a JSON Schema of rule files, for editors."""
    usable: list[Found] = []
    for _, found in _installed(Catalogue(plugin or ())):
        if isinstance(found, Found):
            usable.append(found)
        else:
            warn(f"Left out: {found}")
    print(json.dumps(rule_file_schema(usable), indent=2))


def variants(plugin: PluginFlag = None) -> None:
    """List the installed variants, with their options."""
    catalogue = Catalogue(plugin or ())
    for name, found in _installed(catalogue):
        if isinstance(found, Found):
            package, lines = f"{found.package} {found.version}", list(_about(found))
            if name in replaced():
                lines.append(text("It is used in place of the built-in variant of this name."))
        else:
            package, lines = "", [text(f"Broken: {found}", "red")]
        console().print(Text.assemble(text(name, "bold"), "  ", text(package, "dim")))
        for line in lines:
            console().print(Padding(line, (0, 0, 0, 4), expand=False))


def _about(found: Found) -> Iterator[Text]:
    yield text(found.kind.rule)
    if found.kind.requires:
        yield text(f"It brings {listed(found.kind.requires, 'and')} with it.")
    if found.kind.conflicts:
        yield text(f"It cannot be played with {listed(found.kind.conflicts)}.")
    for name, field in fields_of(found.model).items():
        default = field.get_default(call_default_factory=True, validated_data={})
        note = (
            "required"
            if field.is_required()
            else f"default {to_jsonable_python(default, fallback=str)}"
        )
        about = f" ({'optional' if default is None else note}) {field.description or ''}"
        yield Text.assemble(text(name, "cyan"), text(about))


def _installed(catalogue: Catalogue) -> Iterator[tuple[str, Found | SquaresError]]:
    for name in catalogue.names:
        try:
            found = catalogue.find(name)
            for required in found.kind.requires:
                if required not in catalogue.names:
                    raise blame(
                        name, found.package, f'requires "{required}", which is not installed.'
                    )
            yield name, found
        except VariantError as error:
            show_traceback(error)
            yield name, error
