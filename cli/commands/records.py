"""The commands `replay` and `history`."""

import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from squares.cli.console import console, say, text, warn
from squares.cli.flags import JsonFlag, PluginFlag, RecordArgument, refuse_both
from squares.cli.saves import games_folder, record_named, record_to_replay, saved_games
from squares.cli.table.screens import JsonLines, Screen, Terminal
from squares.core import FileError, match_name
from squares.evening import Event, Played, Reader, rounds_of, stored_events
from squares.evening.sentences import log_line, sentences_of, title
from squares.lab.scenarios import scenario_of


def replay(
    file: RecordArgument = None,
    short: Annotated[bool, typer.Option("--short", help="One line a turn, and no board.")] = False,
    as_json: JsonFlag = False,
    as_scenario: Annotated[
        bool, typer.Option("--as-scenario", help="Print the game as a rule test.")
    ] = False,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each move.")] = False,
    plugin: PluginFlag = None,
) -> None:
    """Show a saved game again.

    FILE is a record, or its name in the data folder. Without it: the latest game.
    """
    refuse_both(json=as_json, as_scenario=as_scenario)
    for flag, given in {"json": as_json, "as_scenario": as_scenario, "step": step}.items():
        refuse_both(short=short, **{flag: given})
    # The whole record is checked first, so that a damaged one is not half shown.
    reader = Reader(file := record_to_replay(file))
    rules = [event["rules"] for event in stored_events(reader) if event["event"] == "start"]
    for notice in reader.notices:
        warn(notice)
    if not rules:
        raise FileError(str(file), None, "no round was dealt in this game.")
    if as_scenario:
        sys.stdout.buffer.write(scenario_of(file, plugin or ()).encode())
    elif short:
        for played in rounds_of(file):
            _show_log(played)
    else:
        with suppress(EOFError, KeyboardInterrupt):
            screen = JsonLines() if as_json else Terminal(rules[0])
            _show_all(stored_events(Reader(file)), screen, step)


def _show_all(events: Iterable[Event], screen: Screen, step: bool) -> None:
    for event in events:
        screen.show(event)
        if step and event.get("next"):
            answer = screen.ask("Press Enter for the next move, or q to stop.")
            if answer.lower() in ("q", "quit", "exit"):
                return


def _show_log(played: Played) -> None:
    rules = played.start["rules"]
    lines = (log_line(event, rules) for event in (played.start, *played.events))
    terminal = Terminal(rules)
    terminal.tell(filter(None, lines))
    if played.end:
        terminal.show(played.end)
    else:
        say(f"Unfinished: {_figures(played)}.")


def history(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILES", hidden=True)] = None,
    plugin: PluginFlag = None,
) -> None:
    """List past games, and each player's totals.

    FILES are records. Without them: every saved game.
    """
    del plugin  # Every command takes this flag, but a record is read without its variants.
    games: list[Played] = []
    paths = [record_named(file) for file in files] if files else saved_games()[::-1]
    for path in paths:
        try:
            games += [played for played in rounds_of(path) if played.moves]
        except FileError as error:
            if files:
                raise
            warn(f"Left out: {error}")
    if not games:
        say("No move was played." if paths else f"There are no saved games in {games_folder()}.")
        return
    for game in sorted(games, key=lambda game: game.started):
        rules, ending = game.start["rules"], game.end["reason"] if game.end else "unfinished"
        say(f"{game.started:%Y-%m-%d %H:%M}  {title(game.start).text}: {ending}", "bold")
        said = sentences_of(game.end, rules) if game.end else []
        won = [sentence.text for sentence in said if sentence.role == "winners"]
        say(f"  {'. '.join([_figures(game), *won])}")
        say(f"  {game.path}", "dim")
    say("")
    console().print(_totals(games))


def _figures(game: Played) -> str:
    """Sips that were booked after the end are no part of a round's result."""
    if game.end:
        return ", ".join(f"{row['player']} {row['sips']}" for row in game.end["standings"])
    return ", ".join(f"{name} {total}" for name, total in game.totals.items())


def _totals(games: list[Played]) -> Table:
    """Sips and points do not add up, so each unit has a column."""
    won: Counter[str] = Counter()
    played: Counter[str] = Counter()
    totals: dict[str, Counter[str]] = {game.start["rules"]["unit"]: Counter() for game in games}
    for game in games:
        for written, total in game.totals.items():
            name = match_name(written, played) or written
            played[name] += 1
            won[name] += bool(game.end and written in game.end["winners"])
            totals[game.start["rules"]["unit"]][name] += total
    table = Table(box=None, pad_edge=False)
    table.add_column("Player", overflow="fold")
    for heading in ("games", "won", *totals):
        table.add_column(text(heading), justify="right")
    for name, count in played.most_common():
        figures = (count, won[name], *(unit[name] for unit in totals.values()))
        table.add_row(text(name), *map(str, figures))
    return table
