"""The subcommands of `squares`."""

from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from squares.cli.flags import PLUGIN_HELP

# Each command's module, and its panel in the help.
_COMMANDS = {
    "play": ("playing", "Play"),
    "serve": ("serving", "Play"),
    "resume": ("playing", "Play"),
    "replay": ("records", "Play"),
    "history": ("records", "Play"),
    "rules": ("rule_files", "House rules"),
    "variants": ("rule_files", "House rules"),
    "odds": ("study", "House rules"),
    "simulate": ("study", "House rules"),
    "compare": ("study", "House rules"),
    "new-variant": ("authoring", "Write a variant"),
    "test": ("authoring", "Write a variant"),
    "check-variant": ("authoring", "Write a variant"),
}


def _without_types(parameters: list[Any]) -> list[Any]:
    """Typer's help would show Python's types, such as <bool> beside each switch."""
    for parameter in parameters:
        parameter.display_type = lambda *_, **__: None
    return parameters


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """Typer would show a hidden argument here, which is only there to be refused."""
        shown = (each for each in self.get_params(ctx) if not getattr(each, "hidden", False))
        return ["[OPTIONS]", *(piece for each in shown for piece in each.get_usage_pieces(ctx))]


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))


def app_for(word: str = "") -> typer.Typer:
    """The whole app or, to start sooner, only the command that the first word names."""
    app = typer.Typer(
        help="Squares, also called Gassen: the card game, by your own house rules.",
        cls=_Group,
        callback=(lambda: None) if word in _COMMANDS else _flags,
        no_args_is_help=True,
        add_completion=word not in _COMMANDS,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [word] if word in _COMMANDS else _COMMANDS:
        module, panel = _COMMANDS[name]
        command = getattr(import_module(f"squares.cli.commands.{module}"), name.replace("-", "_"))
        if isinstance(command, typer.Typer):
            for each in command.registered_commands:
                each.cls = _Command
            app.add_typer(command, name=name, cls=_Group, rich_help_panel=panel)
        else:
            app.command(name, cls=_Command, rich_help_panel=panel)(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"squares {version('squares-engine')}")
        raise typer.Exit


def _flags(
    show_version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show the traceback of an error.")] = False,
    plugin: Annotated[list[Path] | None, typer.Option(metavar="FILE.py", help=PLUGIN_HELP)] = None,
) -> None:
    pass
