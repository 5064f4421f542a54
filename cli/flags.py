"""The flags that several commands share."""

import re
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.console import warn
from squares.configs.loader import COMMAS, EncodingNote, Node, find_rules, ready_names, rules_of
from squares.core import Rules, SquaresError, match_name
from squares.core.plugins import Catalogue
from squares.core.words import quoted
from squares.evening.sentences import command_line
from squares.lab.bots import bot_named

MAX_WARNINGS = 10


def complete_rules(incomplete: str) -> list[str]:
    folder = Path(incomplete) if incomplete.endswith("/") else Path(incomplete).parent
    files = [str(path) for path in folder.glob("*.y*ml")]
    return [name for name in (*files, *ready_names()) if name.startswith(incomplete)]


def _with_leading(context: typer.Context, paths: list[Path] | None) -> list[Path]:
    return [*map(Path, context.find_root().params.get("plugin") or ()), *(paths or ())]


PLUGIN_HELP = "Load a variant from a Python file, so that a rule file can name it."

RulesFlag = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="FILE",
        help="A rule file, or the name of a ready one. Without it: plain Gassen.",
        autocompletion=complete_rules,
    ),
]
RulesArgument = Annotated[
    str, typer.Argument(metavar="FILE", hidden=True, autocompletion=complete_rules)
]
RecordArgument = Annotated[Path | None, typer.Argument(metavar="FILE", hidden=True)]
PluginFlag = Annotated[
    list[Path] | None,
    typer.Option("--plugin", metavar="FILE.py", help=PLUGIN_HELP, callback=_with_leading),
]
SeedFlag = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same seed, rules and moves give the same game."),
]
DeckFlag = Annotated[
    str, typer.Option("--deck", metavar="CARDS", help='The top of the deck, such as "7H 9S 2C".')
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]
SaveFlag = Annotated[
    Path | None, typer.Option("--save", metavar="FILE", help="Save the game in this new file.")
]
NoSaveFlag = Annotated[bool, typer.Option("--no-save", help="Keep no record of the game.")]


def rules_from(name: str | None, plugins: list[Path] | None, *, all_used: bool = True) -> Rules:
    """The rules that the flags name, with a line on stderr about anything unexpected."""
    return loaded_from(name, plugins, all_used=all_used)[-1]


def loaded_from(
    name: str | None, plugins: list[Path] | None, *, all_used: bool = True
) -> tuple[Node, Catalogue, Rules]:
    """Like `rules_from`, but it also returns the file's nodes and the catalogue of variants."""
    found = find_rules(name)
    if found.notice:
        warn(found.notice)
    catalogue = Catalogue(plugins or ())
    root = found.read(catalogue)
    rules = rules_of(root, catalogue)
    for warning in rules.warnings[:MAX_WARNINGS]:
        warn(f"{'Note' if isinstance(warning, EncodingNote) else 'Warning'}: {warning}")
    if len(rules.warnings) > MAX_WARNINGS:
        warn(f"There are {len(rules.warnings):,} warnings in all.")
    idle = [each.kind.name for each in catalogue.added if each.kind.name not in rules.packages]
    if idle and all_used:
        warn(f"Loaded but not in force, as the rule file does not name it: {', '.join(idle)}.")
    return root, catalogue, rules


def at_home(word: str) -> str:
    """Expand `~` in `~/x` and `--save=~/x`, where the shell did not expand it."""
    return re.sub(r"^(--[a-z-]+=|)~(?=[/\\])", lambda found: f"{found[1]}{Path.home()}", word)


def split_names(names: str) -> list[str]:
    return re.split(COMMAS, names)


def refuse_both(**flags: object) -> None:
    if all(flags.values()):
        first, second = (f"--{name.replace('_', '-')}" for name in flags)
        raise SquaresError(f"{first} and {second} cannot go together. Choose one.")


def refuse_stray(words: list[str] | None) -> None:
    if not words:
        return
    if words[0].lower().endswith((".yaml", ".yml")) or words[0] in ready_names():
        raise SquaresError(
            f"a rule file needs its flag. Write: {command_line(['--rules', words[0]])}"
        )
    raise SquaresError(
        f"{quoted(words[0])} belongs to no flag. Write a rule file as --rules house.yaml, "
        'and put quotes round words with spaces: --players "North, East".'
    )


def read_bots(flags: list[str]) -> dict[str, str]:
    """The kind of bot for each name in `--bot`. The key "" holds the kind for all seats."""
    bots: dict[str, str] = {}
    for flag in flags:
        name, _, kind = (part.strip() for part in flag.rpartition("="))
        if match_name(name, bots) is not None:
            raise SquaresError(
                f"--bot is given twice for {quoted(name) if name else 'all seats'}. "
                "Name each seat once, as in --bot South=planner."
            )
        bots[name] = kind.lower()
        try:
            bot_named(bots[name])
        except SquaresError as error:
            advice = "" if name else " For one seat write NAME=KIND, such as South=planner."
            raise SquaresError(f"{error}{advice}") from error
    return bots
