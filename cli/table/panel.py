"""The panel beside the board: totals, status, and what can be played."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Group, OverflowMethod, RenderableType
from rich.table import Table
from rich.text import Text

from squares.cli.console import text
from squares.evening import TableFacts

if TYPE_CHECKING:
    from squares.lab.odds import Odds

WIDTH = 36

_OFFER = "bold cyan"


def panel(event: TableFacts, unit: str, odds: Sequence["Odds"], unicode: bool) -> RenderableType:
    """Odds, if there are any, take the place of the questions."""
    asked: dict[str, list[str]] = {}
    for cell, question in event["questions"].items():
        asked.setdefault(question["prompt"], []).append(cell)
    offers = [] if odds else [(prompt, " ".join(cells)) for prompt, cells in asked.items()]
    offers += [(each["prompt"], ", ".join(each["choices"])) for each in event["decisions"]]
    totals = list(_totals(event))
    return Group(
        _abreast(totals, 2 if odds or len(totals) > 6 else 1, "ellipsis" if unicode else "crop"),
        *(text(line, "dim") for line in event["status"]),
        text(f"Best first: chance, expected {unit}" if odds else "", "dim"),
        *([_abreast(list(map(_odds, odds)), 2, "fold")] if odds else []),
        *(Text.assemble(text(prompt), "\n  ", text(what, _OFFER)) for prompt, what in offers),
    )


def _totals(event: TableFacts) -> Iterator[tuple[Text, Text]]:
    for name, total in event["totals"].items():
        moving, here = name == event["next"], name in event["players"]
        style = "bold green" if moving else "" if here else "dim"
        note = " (left)" if not here else " (bot)" if name in event["bots"] else ""
        score = event["scores"][name]
        figure = f"{total:>3}" if score == total else f"{total} (score {score})"
        yield text(f"{'>' if moving else ' '} {name}{note}", style), text(figure, style)


def _odds(odds: "Odds") -> tuple[Text, Text]:
    sips = odds.expected_sips
    cost = "?" if sips is None else f"{sips:.1f}" if sips < 9.95 else f"{sips:.0f}"
    return text(odds.move, _OFFER), Text(f"{odds.chance:.0%} {cost:>3}")


def _abreast(pairs: Sequence[tuple[Text, Text]], sides: int, overflow: OverflowMethod) -> Table:
    """Pairs of a label and a figure, down one side and then down the next."""
    table = Table.grid(padding=(0, 1))
    for _ in range(sides):
        table.add_column(no_wrap=overflow != "fold", max_width=32 // sides - 2, overflow=overflow)
        table.add_column(justify="right", no_wrap=True)
    height = -(-len(pairs) // sides)
    for row in range(height):
        table.add_row(*(part for pair in pairs[row::height] for part in pair))
    return table
