"""Estimates in tables."""

from rich.table import Table

from squares.cli.console import console, text
from squares.lab.simulation import Estimate


def mean(figure: Estimate, form: str = "z.1f") -> str:
    return format(figure.mean, form)


def interval(figure: Estimate, form: str = "z.1f") -> str:
    if figure.low is None or figure.high is None:
        return ""
    return span(figure.low, figure.high, form)


def span(low: float, high: float, form: str) -> str:
    """Nothing, where both ends read the same."""
    ends = format(low, form), format(high, form)
    return "" if ends[0] == ends[1] else " to ".join(ends)


def table_of(first: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(text(first), overflow="fold")
    for heading in headings:
        table.add_column(text(heading), justify="right", overflow="fold")
    return table


def add(table: Table, *cells: str) -> None:
    table.add_row(*map(text, cells))


def tell(sentence: str, style: str = "") -> None:
    console().print(text(sentence, style))
