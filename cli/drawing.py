"""The board and the panel beside it, drawn from an event."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from squares.cli.console import has_unicode, text
from squares.core import Card, Cell
from squares.core.events import Event

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_PANEL_WIDTH = 36


class _Look(NamedTuple):
    """Corners and sides of a card. Each look has lines of its own, so colour is never needed."""

    lines: str
    plain_lines: str
    style: str


_FACE_UP = _Look("╭╮╰╯─│", "..''-|", "")
_COUNTED = _Look("╔╗╚╝═║", "******", "bold yellow")
_OPEN = _Look("┏┓┗┛━┃", "####=#", "bold cyan")
_CLOSED = _Look("╭╮╰╯─│", "..''-|", "dim")


class Artist:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._unicode = has_unicode(console)

    def card(self, card: str, width: int = 0) -> Text:
        name = card[:-1] + card[-1].translate(_SYMBOLS) if self._unicode else card
        ink = "color(160)" if Card(card).colour == "red" else "color(16)"
        return Text(f"{name:>{width}}", f"{ink} on bright_white")

    def table(self, event: Event, bots: dict[str, str]) -> RenderableType:
        """The board, with the panel beside it where there is room and below it elsewhere."""
        cells = [Cell(cell) for cell in event["board"]] or [Cell("A1")]
        columns, rows = max(c.column for c in cells), max(c.row for c in cells)
        grid = [[Cell.at(c + 1, r + 1) for c in range(columns)] for r in range(rows)]
        roomy = columns * 7 <= self._console.width and rows * 3 <= max(15, self._console.height - 9)
        lines = list((self._cards if roomy else self._chips)(grid, event))
        board = Text("\n", no_wrap=True, overflow="crop").join(lines)
        width = max(line.cell_len for line in lines)
        if width + 2 + _PANEL_WIDTH > self._console.width:
            return Group(board, self._panel(event, bots))
        both = Table.grid(padding=(0, 2, 0, 0))
        both.add_column(width=width)
        both.add_row(board, self._panel(event, bots))
        return both

    def _cards(self, grid: list[list[Cell]], event: Event) -> Iterator[Text]:
        for row in grid:
            for parts in zip(*(self._framed(cell, event) for cell in row), strict=True):
                yield Text.assemble(" ", Text("  ").join(parts), " ")

    def _chips(self, grid: list[list[Cell]], event: Event) -> Iterator[Text]:
        """A line for each row, for boards that are too large for whole cards."""
        yield Text("   " + "".join(f" {cell[0]}  " for cell in grid[0]), "dim")
        for row in grid:
            faces = [self._face(cell, event) for cell in row]
            yield Text.assemble((f"{row[0].row:>2} ", "dim"), Text(" ").join(faces))

    def _framed(self, cell: Cell, event: Event) -> list[Text]:
        if cell not in event["board"]:
            return [Text(" " * 5)] * 3
        if event["board"][cell] is None:
            look = _OPEN if cell in event["questions"] else _CLOSED
        else:
            counted = cell in event.get("counted", ()) and cell not in event["removed"]
            look = _COUNTED if counted else _FACE_UP
        a, b, c, d, across, down = list(look.lines if self._unicode else look.plain_lines)
        return [
            Text(a + cell.ljust(3, across) + b, look.style),
            Text.assemble((down, look.style), self._face(cell, event), (down, look.style)),
            Text(c + across * 3 + d, look.style),
        ]

    def _face(self, cell: Cell, event: Event) -> Text:
        if cell not in event["board"]:
            return Text("   ")
        if card := event["board"][cell]:
            return self.card(card, 3)
        if cell in event["questions"]:
            return Text(" ? ", _OPEN.style)
        return Text("░░░" if self._unicode else "///", "blue")

    def _panel(self, event: Event, bots: dict[str, str]) -> RenderableType:
        asked: dict[str, list[str]] = {}
        for cell, question in event["questions"].items():
            asked.setdefault(question["prompt"], []).append(cell)
        offers = [(prompt, " ".join(cells)) for prompt, cells in asked.items()]
        offers += [(d["prompt"], ", ".join(d["choices"])) for d in event["decisions"]]
        return Group(
            self._totals(event, bots),
            *(text(line, "dim") for line in event["status"]),
            Text(),
            *(Text.assemble(text(ask), "\n  ", text(what, _OPEN.style)) for ask, what in offers),
        )

    def _totals(self, event: Event, bots: dict[str, str]) -> Table:
        totals = list(event["totals"].items())
        sides = 1 if len(totals) <= 6 else 2
        table = Table.grid(padding=(0, 1))
        for _ in range(sides):
            table.add_column(
                no_wrap=True,
                max_width=32 // sides - 2,
                overflow="ellipsis" if self._unicode else "crop",
            )
            table.add_column(justify="right", min_width=3, no_wrap=True)
        cells: list[tuple[Text, Text]] = []
        for name, total in totals:
            moving, here = name == event["next"], name in event["players"]
            style = "bold green" if moving else "" if here else "dim"
            note = " (left)" if not here else " (bot)" if name in bots else ""
            cells.append(
                (text(f"{'>' if moving else ' '} {name}{note}", style), text(total, style))
            )
        height = -(-len(cells) // sides)
        for row in range(height):
            table.add_row(*(part for pair in cells[row::height] for part in pair))
        return table
