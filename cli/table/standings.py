"""The standings of a round and of the evening, side by side."""

from collections.abc import Sequence

from rich.table import Table

from squares.cli.console import text
from squares.evening import EndEvent, Place


def standings(event: EndEvent, players: Sequence[str], unit: str) -> Table:
    tables = [_places("Standings", event["standings"], players, unit, event["winners"])]
    if event["evening"]:
        tables.append(_places("The evening", event["evening"], players, unit, ()))
    both = Table.grid(padding=(0, 6, 0, 0))
    both.add_row(*tables)
    return both


def _places(
    title: str, rows: list[Place], players: Sequence[str], unit: str, winners: Sequence[str]
) -> Table:
    scored = any(row["score"] != row["sips"] for row in rows)
    table = Table(box=None, pad_edge=False)
    table.add_column(justify="right")
    table.add_column(title, overflow="fold")
    for heading in ("score", unit) if scored else (unit,):
        table.add_column(text(heading), justify="right", overflow="fold")
    for row in rows:
        notes = [row["team"], row.get("why_last") if row["player"] in players else "left"]
        name = row["player"] + "".join(f" ({note})" for note in notes if note)
        figures = (row["score"], row["sips"]) if scored else (row["sips"],)
        style = "bold green" if row["player"] in winners else ""
        table.add_row(f"{row['place']}.", text(name), *map(str, figures), style=style)
    return table
