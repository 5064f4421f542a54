"""The standings of a round and of the evening, side by side."""

from collections.abc import Sequence

from rich.table import Table

from squares.cli.console import text
from squares.evening import EndEvent, Place, TeamPlace


def standings(event: EndEvent, players: Sequence[str], unit: str) -> Table:
    """Rounds in another unit are added up apart, and so have a table of their own."""

    def named(row: Place) -> str:
        here = row["player"] in players
        notes = [row["team"], "out" if row.get("out") else row.get("why_last") if here else "left"]
        if times := row.get("rounds_out"):
            notes.append("out once" if times == 1 else f"out {times} times")
        said = ", ".join(filter(None, notes))
        return f"{row['player']} ({said})" if said else row["player"]

    def of_players(title: str, rows: list[Place], unit: str, winners: Sequence[str] = ()) -> Table:
        return _places(title, unit, [(named(row), row, row["player"] in winners) for row in rows])

    def of_teams(title: str, rows: list[TeamPlace]) -> Table:
        return _places(title, unit, [(row["team"], row, False) for row in rows])

    tables = [
        of_players("Standings", event["standings"], unit, event["winners"]),
        of_players("The evening", event["evening"], unit),
        *(of_players("Other rounds", rows, other) for other, rows in event["other_units"].items()),
        of_teams("Teams", event["teams"]),
        of_teams("Teams, the evening", event["evening_teams"]),
    ]
    shown, grid = [table for table in tables if table.row_count], Table.grid(padding=(1, 6))
    for first in range(0, len(shown), 2):
        grid.add_row(*shown[first : first + 2])
    return grid


def _places(title: str, unit: str, rows: Sequence[tuple[str, Place | TeamPlace, bool]]) -> Table:
    """Each row comes with its name, and with whether it has won."""
    scored = any(row["score"] != row["sips"] for _, row, _ in rows)
    table = Table(box=None, pad_edge=False)
    table.add_column(justify="right")
    table.add_column(title, overflow="fold")
    for heading in ("score", unit) if scored else (unit,):
        table.add_column(text(heading), justify="right", overflow="fold")
    for name, row, won in rows:
        figures = (row["score"], row["sips"]) if scored else (row["sips"],)
        style = "bold green" if won else ""
        table.add_row(f"{row['place']}.", text(name), *map(str, figures), style=style)
    return table
