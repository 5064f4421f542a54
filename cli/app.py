"""The commands of `squares`, and the one place where an error becomes an exit status."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.commands import authoring, playing, records, rule_files, serving, study
from squares.cli.console import flush_stdout, prepare_streams, show_traceback, warn
from squares.cli.flags import PLUGIN_HELP, at_home
from squares.core import SquaresError

# These commands answer a stray word themselves, with the flag that it needs.
_STRAY_WORDS = {"allow_extra_args": True}

app = typer.Typer(
    # Rich's help shows Python's types, such as <bool> beside each switch. So does the plain help
    # for an argument, which is why commands hide theirs and describe them in their docstrings.
    rich_markup_mode=None,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(context_settings=_STRAY_WORDS)(playing.play)
app.command()(serving.serve)
app.command()(playing.resume)
app.command()(records.replay)
app.command()(records.history)
app.add_typer(rule_files.rules, name="rules")
app.command()(rule_files.variants)
app.command()(study.odds)
app.command(context_settings=_STRAY_WORDS)(study.simulate)
app.command()(study.compare)
app.command()(authoring.new_variant)
app.command()(authoring.test)
app.command()(authoring.check_variant)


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
    """Squares, also called Gassen: the card game, by your own house rules.

    To begin: squares play --rules party
    """


def run() -> None:
    # --debug may stand anywhere, so that it can be added to the end of a command that failed.
    words = [at_home(word) for word in sys.argv[1:] if word != "--debug"]
    # Typer expands *.yaml on Windows, but only in the words that it takes from sys.argv itself.
    sys.argv[1:] = ["--debug", *words] if "--debug" in sys.argv else words
    prepare_streams()
    try:
        try:
            app(prog_name="squares")
        finally:
            flush_stdout()
    except BrokenPipeError:
        sys.exit(1)
    except (SquaresError, OSError) as error:
        show_traceback(error)
        if isinstance(error, OSError) and error.strerror:
            warn(f"{error.filename or 'squares'}: {error.strerror}.", "red")
        else:
            warn(error, "red")
        sys.exit(2)
