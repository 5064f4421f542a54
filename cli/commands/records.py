"""The commands `replay` and `history`."""

import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from squares.cli.console import console, say, text, warn
from squares.cli.flags import JsonFlag, PluginFlag, refuse_both
from squares.cli.saves import games_folder, saved_games
from squares.cli.table.protocol import JsonLines
from squares.cli.table.screen import Screen
from squares.core import FileError
from squares.core.engine import standings
from squares.evening import Played, Reader, rounds_of, stored_events


def replay(
    file: Annotated[Path, typer.Argument(help="A record; squares history lists them.")],
    as_json: JsonFlag = False,
    as_scenario: Annotated[
        bool, typer.Option("--as-scenario", help="Print the game as a rule test.")
    ] = False,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each move.")] = False,
    plugin: PluginFlag = None,
) -> None:
    """Show a saved game again."""
    refuse_both(json=as_json, as_scenario=as_scenario)
    # The whole record is checked first, so that a damaged one is not half shown.
    reader = Reader(file)
    for _ in reader:
        pass
    for notice in reader.notices:
        warn(notice)
    if as_scenario:
        from squares.lab.scenarios import scenario_of

        sys.stdout.buffer.write(scenario_of(file, plugin or ()).encode())
        return
    screen = JsonLines() if as_json else Screen()
    with suppress(EOFError, KeyboardInterrupt):
        for event in stored_events(Reader(file)):
            screen.show(event)
            if step and event.get("next"):
                screen.ask("Press Enter for the next move.")


def history(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Records. Without them: every saved game.")
    ] = None,
) -> None:
    """List past games, and each player's totals."""
    games: list[Played] = []
    for path in files or saved_games()[::-1]:
        try:
            games += rounds_of(path)
        except FileError as error:
            if files:
                raise
            warn(f"Left out: {error}")
    if not games:
        say(f"There are no saved games in {games_folder()}.")
        return
    for game in sorted(games, key=lambda game: game.started):
        number = f", round {game.round}" if game.round > 1 else ""
        say(
            f"{game.started:%Y-%m-%d %H:%M}  {game.rules}{number}: {game.ending or 'unfinished'}",
            "bold",
        )
        say("  " + ", ".join(f"{name} {total}" for _, name, total in standings(game.totals)))
        say(f"  {game.path}", "dim")
    say("")
    console().print(_totals(games))


def _totals(games: list[Played]) -> Table:
    """Sips and points do not add up, so each unit has a column."""
    names: dict[str, str] = {}
    played: Counter[str] = Counter()
    totals: dict[str, Counter[str]] = {game.unit: Counter() for game in games}
    for game in games:
        for written, total in game.totals.items():
            name = names.setdefault(written.casefold(), written)
            played[name] += 1
            totals[game.unit][name] += total
    table = Table(box=None, pad_edge=False)
    table.add_column("Player", overflow="fold")
    for heading in ("games", *totals):
        table.add_column(text(heading), justify="right")
    for name, count in played.most_common():
        table.add_row(text(name), str(count), *(str(unit[name]) for unit in totals.values()))
    return table
