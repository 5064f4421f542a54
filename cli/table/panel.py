"""The panel beside the board: counters, players, status, and what can be played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Group, OverflowMethod, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from squares.cli.console import text
from squares.evening import StartEvent, TableFacts
from squares.lab.odds import Hint

MIN_WIDTH = 36

_LONGEST_NAME = 16
"""Where notes follow a name, it is cut short at this width."""

_OFFER = "bold cyan"
_COUNTER = "not bold magenta"

Figures = Mapping[str, int]
Row = TypeVar("Row")


def panel(
    event: TableFacts, start: StartEvent, hints: Sequence[Hint], width: int, unicode: bool
) -> Group:
    """Hints, if there are any, take the place of the questions."""
    overflow: OverflowMethod = "ellipsis" if unicode else "crop"
    shared = [f"{name} {n}" for name, n in event["counters"].items() if isinstance(n, int)]
    return Group(
        *([text("   ".join(shared), _COUNTER)] if shared else []),
        _players(_Players(event, start, width), overflow, with_hints=bool(hints)),
        *(text(line, "dim") for line in event["status"]),
        *(_hints(hints, start["rules"]["unit"], overflow) if hints else _questions(event)),
        *(decisions(event) if event["questions"] else ()),
    )


def decisions(event: TableFacts) -> Iterator[RenderableType]:
    """Each with its choices, in columns so that none is broken over two lines."""
    for each in event["decisions"]:
        choices = [text(choice, _OFFER) for choice in each["choices"]]
        yield _offer(each["prompt"], Columns(choices, padding=(0, 3)))


def _players(players: "_Players", overflow: OverflowMethod, with_hints: bool) -> Table:
    """Two abreast where they would push the board off the screen, and no notes are in the way."""
    rows = (1 if with_hints else 6) + (6 if players.has_headings else 0)
    if players.has_notes or len(players.names) <= rows:
        return players.table(players.names, overflow)
    return _abreast(players.names, partial(players.table, overflow=overflow))


def _questions(event: TableFacts) -> Iterator[RenderableType]:
    asked: dict[str, list[str]] = {}
    for cell, question in event["questions"].items():
        asked.setdefault(question["prompt"], []).append(cell)
    yield Text()
    yield from (_offer(prompt, text(" ".join(cells), _OFFER)) for prompt, cells in asked.items())


def _offer(prompt: str, answers: RenderableType) -> Group:
    return Group(text(prompt), Padding(answers, (0, 0, 0, 2), expand=False))


def _hints(hints: Sequence[Hint], unit: str, overflow: OverflowMethod) -> Iterator[RenderableType]:
    by_score = any(hint.expected_score is not None for hint in hints)

    def rows(hints: Sequence[Hint]) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(overflow=overflow)
        for _ in ("chance", "cost"):
            table.add_column(justify="right", no_wrap=True)
        for hint in hints:
            cost = hint.expected_score if by_score else hint.expected_sips
            shown = "?" if cost is None else f"{cost:.1f}" if abs(cost) < 9.95 else f"{cost:.0f}"
            table.add_row(text(hint.move, _OFFER), f"{hint.chance:.0%}", shown)
        return table

    yield text(f"Best first: chance, expected {'score' if by_score else unit}", "dim")
    narrow = all(len(hint.move) <= 11 for hint in hints)
    yield _abreast(hints, rows) if narrow else rows(hints)


def _abreast(rows: Sequence[Row], table_of: Callable[[Sequence[Row]], Table]) -> Table:
    """Down one side, and then down the other."""
    middle, both = (len(rows) + 1) // 2, Table.grid(padding=(0, 2))
    both.add_row(table_of(rows[:middle]), table_of(rows[middle:]))
    return both


class _Players:
    """What each player has drunk, and their counters and roles."""

    def __init__(self, event: TableFacts, start: StartEvent, width: int) -> None:
        self._event = event
        self.names = list(event["totals"])
        self._columns = _totals(event, start)
        counters = [(name, n) for name, n in event["counters"].items() if not isinstance(n, int)]
        if self._width_with([*self._columns, *counters]) <= width:
            self._columns, counters = [*self._columns, *counters], []
        self._notes = {name: ", ".join(self._notes_on(name, counters)) for name in self.names}
        self.has_notes = any(self._notes.values())
        self.has_headings = len(self._columns) > 1

    def table(self, names: Sequence[str], overflow: OverflowMethod) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(max_width=_LONGEST_NAME if self.has_notes else 32, overflow=overflow)
        for _ in self._columns:
            table.add_column(justify="right", no_wrap=True, overflow=overflow)
        if self.has_notes:
            table.add_column(overflow="fold")
        if self.has_headings:
            table.add_row("", *(text(heading) for heading, _ in self._columns), style="dim")
        for name in names:
            label = text(self._label(name))
            label.no_wrap = True
            figures = (f"{column.get(name, ''):>3}" for _, column in self._columns)
            notes = [text(self._notes[name], _COUNTER)] if self.has_notes else []
            table.add_row(label, *figures, *notes, style=self._style(name))
        return table

    def _width_with(self, columns: Sequence[tuple[str, Figures]]) -> int:
        """It leaves room for a note that nobody has yet, so that the layout stays as it is."""
        name = min(_LONGEST_NAME, max(cell_len(self._label(name)) for name in self.names))
        note = max(map(cell_len, ["sober", *self._event["roles"]]))
        return name + sum(1 + max(3, cell_len(heading)) for heading, _ in columns) + 1 + note

    def _label(self, name: str) -> str:
        event = self._event
        seat = " (left)" if name not in event["players"] else " (bot)" * (name in event["bots"])
        return f"{'>' if name == event['next'] else ' '} {name}{seat}"

    def _style(self, name: str) -> str:
        if name == self._event["next"]:
            return "bold green"
        return "" if name in self._event["players"] and name not in self._event["out"] else "dim"

    def _notes_on(self, name: str, counters: Sequence[tuple[str, Figures]]) -> Iterator[str]:
        """`counters` are those that have no room for a column."""
        event = self._event
        if name in event["players"]:
            marks = [("out", event["out"]), ("sober", event["sober"]), *event["roles"].items()]
            yield from (mark for mark, names in marks if name in names)
            yield from (f"{counter} {n[name]}" for counter, n in counters if name in n)


def _totals(event: TableFacts, start: StartEvent) -> list[tuple[str, Figures]]:
    """The round's totals under the name of their unit, and whatever differs from them."""
    totals, earlier = event["totals"], start["earlier"]
    columns: list[tuple[str, Figures]] = [(start["rules"]["unit"], totals)]
    if earlier:
        columns.append(("evening", {name: earlier.get(name, 0) + n for name, n in totals.items()}))
    if event["scores"] != totals:
        columns.append(("score", event["scores"]))
    return columns
