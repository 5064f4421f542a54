"""Tables of odds in the terminal."""

from rich.table import Table

from squares.cli.console import console, say, text
from squares.core import Cell, Question, Rules, listed
from squares.lab.odds_tables import Spot

_NEIGHBOURS = {1: "one card", 2: "two cards", 3: "three cards"}


def show_spot(rules: Rules, spot: Spot) -> None:
    _show_rules(rules, f"At {spot.cell} in the first turn")
    say(f"Next to {listed(spot.cards, 'and')}: {spot.question.prompt}", "bold")
    table = Table.grid("", "", padding=(0, 0, 0, 2), pad_edge=True)
    table.columns[1].justify = "right"
    for guess, chance in sorted(spot.chances.items(), key=lambda each: -each[1]):
        table.add_row(text(guess), f"{chance:.1%}")
    if spot.tie:
        table.add_row("(a tie)", f"{spot.tie:.1%}", style="dim")
    console().print(table)


def show_tables(rules: Rules, spots: list[Spot]) -> None:
    """A table for each question. Neighbours with the same odds share a row."""
    rows: dict[tuple[int, Cell, Question], dict[tuple[float, ...], list[str]]] = {}
    for spot in spots:
        alike = rows.setdefault((len(spot.cards), spot.cell, spot.question), {})
        name = "-".join(card if len(spot.cards) > 2 else card.rank for card in spot.cards)
        alike.setdefault((*spot.chances.values(), spot.tie), []).append(name)
    _show_rules(rules, "In the first turn")
    for (neighbours, cell, question), alike in rows.items():
        say(f"\nAt {cell}, next to {_NEIGHBOURS[neighbours]}: {question.prompt}", "bold")
        table = Table(box=None, pad_edge=False)
        for heading in (*question.guesses, "a tie"):
            table.add_column(text(heading), justify="right", overflow="fold")
        table.add_column("next to", overflow="fold")
        for (*chances, tie), names in alike.items():
            cells = [text(f"{c:.1%}", "bold" if c == max(chances) else "") for c in chances]
            table.add_row(*cells, text(f"{tie:.1%}", "dim"), text(" ".join(names)))
        console().print(table)
    if all(len(spot.cards) < 3 for spot in spots):
        say("\nNo guess on this board is next to three cards, where the suit is asked.", "dim")


def _show_rules(rules: Rules, where: str) -> None:
    say(f"{rules.name} ({rules.source})\n{where}, with no other card seen.", "dim")
