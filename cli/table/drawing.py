"""The board and the sentences of an event, drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from squares.cli.console import has_unicode, text
from squares.cli.table.panel import MIN_WIDTH, Panel
from squares.core import Card, Cell
from squares.evening import Sentence, TableEvent

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_PART_STYLES = {"right": "bold green", "wrong": "bold red", "reason": "not bold default"}
_ROLE_STYLES = {
    "title": "bold",
    "bill": "bold yellow",
    "stake": "yellow",
    "warning": "bold yellow",
    "says": "magenta",
    "cards": "dim",
    "leader": "green",
    "aside": "dim",
    "ending": "bold",
    "winners": "bold green",
}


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
        if not Card(card).suit:
            name = "JOK" if width else "Joker"
        ink = "color(160)" if Card(card).colour == "red" else "color(16)"
        return Text(f"{name:>{width}}", f"{ink} on bright_white")

    def sentence(self, sentence: Sentence) -> Text:
        parts = (
            self.card(words) if kind == "card" else text(words, _PART_STYLES.get(kind, ""))
            for kind, words in sentence.parts
        )
        return Text.assemble(*parts, style=_ROLE_STYLES.get(sentence.role, ""))

    def table(self, event: TableEvent, panel: Panel) -> RenderableType:
        """The board, with the panel beside it where there is room and below it elsewhere."""
        cells = [Cell(cell) for cell in event["board"]] or [Cell("A1")]
        columns, rows = max(c.column for c in cells), max(c.row for c in cells)
        grid = [[Cell.at(c + 1, r + 1) for c in range(columns)] for r in range(rows)]
        roomy = columns * 7 <= self._console.width and rows * 3 <= max(15, self._console.height - 9)
        lines = list((self._cards if roomy else self._chips)(grid, event))
        board = Text("\n", no_wrap=True, overflow="crop").join(lines)
        width = max(line.cell_len for line in lines) + 2
        room = self._console.width - width
        if room < MIN_WIDTH:
            return Group(board, panel.drawn(self._console.width, self._unicode))
        both = Table.grid(Column(width=width), Column(width=room))
        both.add_row(board, panel.drawn(room, self._unicode))
        return both

    def _cards(self, grid: list[list[Cell]], event: TableEvent) -> Iterator[Text]:
        for row in grid:
            for parts in zip(*(self._framed(cell, event) for cell in row), strict=True):
                yield Text.assemble(" ", Text("  ").join(parts), " ")

    def _chips(self, grid: list[list[Cell]], event: TableEvent) -> Iterator[Text]:
        """A line for each row of a large board, in bands if even that is too wide."""
        across = max(1, (self._console.width - 3) // 4)
        for first in range(0, len(grid[0]), across):
            band = [row[first : first + across] for row in grid]
            yield Text("   " + "".join(f" {cell[0]}  " for cell in band[0]), "dim")
            for row in band:
                faces = [self._face(cell, event) for cell in row]
                yield Text.assemble((f"{row[0].row:>2} ", "dim"), Text(" ").join(faces))

    def _framed(self, cell: Cell, event: TableEvent) -> list[Text]:
        if cell not in event["board"]:
            return [Text(" " * 5)] * 3
        if event["board"][cell] is None:
            look = _OPEN if cell in event["questions"] else _CLOSED
        else:
            look = _COUNTED if _counted(cell, event) else _FACE_UP
        a, b, c, d, across, down = list(look.lines if self._unicode else look.plain_lines)
        return [
            Text(a + cell.ljust(3, across) + b, look.style),
            Text.assemble((down, look.style), self._face(cell, event), (down, look.style)),
            Text(c + across * 3 + d, look.style),
        ]

    def _face(self, cell: Cell, event: TableEvent) -> Text:
        if cell not in event["board"]:
            return Text("   ")
        if card := event["board"][cell]:
            return self.card(card, 3)
        if cell in event["questions"]:
            return Text(" ? ", _OPEN.style)
        return Text("░░░" if self._unicode else "///", "blue")


def _counted(cell: Cell, event: TableEvent) -> bool:
    if stake := event["at_stake"]:
        return cell in stake["counted"]
    if event["event"] == "turn" or event["event"] == "decision":
        return cell in event["counted"] and cell not in event["removed"]
    return False
