"""The `squares` command: its subcommands, and the one place where errors become a status."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from squares.cli import authoring, past, playing, rule_files, serving, study
from squares.cli.console import prepare_streams, show_traceback, warn
from squares.cli.flags import PLUGIN_HELP
from squares.core import SquaresError

app = typer.Typer(
    help="Squares, also called Gassen: the card game, by your own house rules.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _add(panel: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(command)


_add("Play", playing.play, serving.serve, playing.resume, past.replay, past.history)
app.add_typer(rule_files.rules, name="rules", rich_help_panel="House rules")
_add("House rules", rule_files.variants, study.odds, study.simulate, study.compare)
_add("Write a variant", authoring.new_variant, authoring.test, authoring.check_variant)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"squares {version('squares-engine')}")
        raise typer.Exit


@app.callback()
def _flags(
    show_version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show the traceback of an error.")] = False,
    plugin: Annotated[list[Path] | None, typer.Option(metavar="FILE.py", help=PLUGIN_HELP)] = None,
) -> None:
    pass


def main() -> None:
    prepare_streams()
    try:
        # --debug may stand anywhere, so that it can be added to the end of a command that failed.
        app([word for word in sys.argv[1:] if word != "--debug"], prog_name="squares")
    except (SquaresError, OSError) as error:
        show_traceback(error)

        if isinstance(error, OSError) and error.filename:
            warn(f"{error.filename}: {error.strerror}.", "red")
        else:
            warn(error, "red")
        sys.exit(2)
