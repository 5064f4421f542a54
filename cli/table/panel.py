"""The panel beside the board: counters, players, laws, and what can be played."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Group, OverflowMethod, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from squares.cli.console import text
from squares.core import listed
from squares.evening import OpenDecision, StartEvent, TableFacts
from squares.lab.odds import Hint

MIN_WIDTH = 36

_LONGEST_NAME = 16
"""Where notes follow a name, it is cut short at this width."""
_MOST_AMOUNTS = 5
"""Of a longer run of amounts, only the first and the last are listed."""

_OFFER = "bold cyan"
_COUNTER = "not bold magenta"
_LIT = "bold magenta reverse"

Figures = Mapping[str, int]
Row = TypeVar("Row")


@dataclass(frozen=True)
class Panel:
    table: TableFacts
    start: StartEvent
    hints: Sequence[Hint]
    """If there are any, they take the place of the questions."""
    lit: Collection[tuple[str, str | None]]
    """The counters and roles that have just changed, each with its player."""

    def drawn(self, width: int, unicode: bool) -> Group:
        table, unit = self.table, self.start["rules"]["unit"]
        overflow: OverflowMethod = "ellipsis" if unicode else "crop"
        counters = table["counters"].items()
        shared = [self.badge(f"{name} {n}", name) for name, n in counters if isinstance(n, int)]
        return Group(
            *([Text("   ").join(shared)] if shared else []),
            _Players(self, width, overflow).drawn(),
            *_standing(table),
            *(_hints(self.hints, unit, overflow) if self.hints else _questions(table)),
            *(decisions(table) if table["questions"] else ()),
            *_abilities(table),
        )

    def badge(self, words: str, name: str, player: str | None = None) -> Text:
        return text(words, _LIT if (name, player) in self.lit else _COUNTER)


def _standing(table: TableFacts) -> Iterator[Text]:
    """What holds until something changes it."""
    if table["direction"] < 0 and table["next"]:
        yield text("Play runs backwards", _COUNTER)
    yield from (text(f"Mates: {listed(mates, 'and')}", _COUNTER) for mates in table["mates"])
    yield from (text(f"Law {n}: {law}", "yellow") for n, law in enumerate(table["laws"], 1))
    yield from (text(line, "dim") for line in table["status"])


def decisions(table: TableFacts) -> Iterator[RenderableType]:
    """Each with its choices, in columns so that none is broken over two lines."""
    for each in table["decisions"]:
        choices = [text(choice, _OFFER) for choice in _choices(each)]
        yield _offer(each["prompt"], Columns(choices, padding=(0, 3)))


def _choices(decision: OpenDecision) -> Iterator[str]:
    runs: dict[tuple[bool, str | None], list[str]] = {}
    for offer in decision["offers"]:
        name, player, amount = offer["name"], offer["player"], offer["amount"]
        # "give Bot 1 2" has two numbers in a row.
        if player and player[-1].isdecimal() and amount is not None:
            name = f"{name} ({amount} for {player})"
        runs.setdefault((False, name) if amount is None else (True, player), []).append(name)
    for (_, player), names in runs.items():
        if len(names) <= _MOST_AMOUNTS:
            yield from names
        else:
            yield f"{names[0]} ... {names[-1]}" + ("" if player else " (or just the number)")


def _questions(table: TableFacts) -> Iterator[RenderableType]:
    asked: dict[str, list[str]] = {}
    for cell, question in table["questions"].items():
        asked.setdefault(question["prompt"], []).append(cell)
    yield Text()
    yield from (_offer(prompt, text(" ".join(cells), _OFFER)) for prompt, cells in asked.items())


def _abilities(table: TableFacts) -> Iterator[RenderableType]:
    """One line for each rule, with NAME where more than one person fits."""
    holders: dict[tuple[str, bool], list[str]] = {}
    for each in table["abilities"]:
        if each["player"] not in table["bots"]:
            holders.setdefault((each["name"], bool(each["targets"])), []).append(each["player"])
    moves = [
        f"use {name} by {players[0] if len(players) == 1 else 'NAME'}{' on NAME' * aimed}"
        for (name, aimed), players in holders.items()
    ]
    if moves:
        yield _offer("At any time:", text("\n".join(moves), _OFFER))


def _offer(prompt: str, answers: RenderableType) -> Group:
    return Group(text(prompt), Padding(answers, (0, 0, 0, 2), expand=False))


def _hints(hints: Sequence[Hint], unit: str, overflow: OverflowMethod) -> Iterator[RenderableType]:
    by_score = any(hint.expected_score is not None for hint in hints)
    costs = {hint.move: hint.expected_score if by_score else hint.expected_sips for hint in hints}
    # While a stake is open, a guess has a chance and no cost yet.
    priced = any(cost is not None for cost in costs.values())

    def rows(hints: Sequence[Hint]) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(overflow=overflow)
        for _ in range(1 + priced):
            table.add_column(justify="right", no_wrap=True)
        for hint in hints:
            cost = costs[hint.move]
            shown = "?" if cost is None else f"{cost:.1f}" if abs(cost) < 9.95 else f"{cost:.0f}"
            table.add_row(text(hint.move, _OFFER), f"{hint.chance:.0%}", *[shown] * priced)
        return table

    expected = f", expected {'score' if by_score else unit}" if priced else ""
    yield text(f"Best first: chance{expected}", "dim")
    narrow = all(len(hint.move) <= 11 for hint in hints)
    yield _abreast(hints, rows) if narrow else rows(hints)


def _abreast(rows: Sequence[Row], table_of: Callable[[Sequence[Row]], Table]) -> Table:
    """Down one side, and then down the other."""
    middle, both = (len(rows) + 1) // 2, Table.grid(padding=(0, 2))
    both.add_row(table_of(rows[:middle]), table_of(rows[middle:]))
    return both


class _Players:
    """What each player has drunk, and their counters and roles."""

    def __init__(self, panel: Panel, width: int, overflow: OverflowMethod) -> None:
        self._panel, self._table, self._overflow = panel, panel.table, overflow
        self._names = list(panel.table["totals"])
        self._totals = _totals(panel.table, panel.start)
        own = [(name, n) for name, n in panel.table["counters"].items() if not isinstance(n, int)]
        self._counters = own if self._width_with([*self._totals, *own]) <= width else []
        notes = partial(self._notes_on, counters=[] if self._counters else own)
        self._notes = {name: Text(", ", _COUNTER).join(notes(name)) for name in self._names}
        self._has_notes = any(self._notes.values())
        self._headings = [heading for heading, _ in (*self._totals, *self._counters)]

    def drawn(self) -> Table:
        """Two abreast if they would push the board off the screen, unless notes are in the way."""
        rows = (1 if self._panel.hints else 6) + (6 if self._headings[1:] else 0)
        if self._has_notes or len(self._names) <= rows:
            return self._rows(self._names)
        return _abreast(self._names, self._rows)

    def _rows(self, names: Sequence[str]) -> Table:
        table, overflow = Table.grid(padding=(0, 1)), self._overflow
        table.add_column(max_width=_LONGEST_NAME if self._has_notes else 32, overflow=overflow)
        for _ in self._headings:
            table.add_column(justify="right", no_wrap=True, overflow=overflow)
        if self._has_notes:
            table.add_column(overflow="fold")
        if self._headings[1:]:
            table.add_row("", *map(text, self._headings), style="dim")
        for name in names:
            label, badge = text(self._label(name)), self._panel.badge
            label.no_wrap = True
            totals = (f"{column.get(name, ''):>3}" for _, column in self._totals)
            counts = (badge(f"{n.get(name, ''):>3}", each, name) for each, n in self._counters)
            notes = [self._notes[name]] if self._has_notes else []
            table.add_row(label, *totals, *counts, *notes, style=self._style(name))
        return table

    def _width_with(self, columns: Sequence[tuple[str, Figures]]) -> int:
        """It leaves room for a note that nobody has yet, so that the layout stays as it is."""
        name = min(_LONGEST_NAME, max(cell_len(self._label(name)) for name in self._names))
        note = max(map(cell_len, ["sober", *self._table["roles"]]))
        return name + sum(1 + max(3, cell_len(heading)) for heading, _ in columns) + 1 + note

    def _label(self, name: str) -> str:
        table = self._table
        seat = " (left)" if name not in table["players"] else " (bot)" * (name in table["bots"])
        return f"{'>' if name == table['next'] else ' '} {name}{seat}"

    def _style(self, name: str) -> str:
        if name == self._table["next"]:
            return "bold green"
        return "" if name in self._table["players"] and name not in self._table["out"] else "dim"

    def _notes_on(self, name: str, counters: Sequence[tuple[str, Figures]]) -> Iterator[Text]:
        """`counters` are those that have no room for a column."""
        table, badge = self._table, self._panel.badge
        if name not in table["players"]:
            return
        marks = [("out", table["out"]), ("sober", table["sober"]), *table["roles"].items()]
        yield from (badge(mark, mark, name) for mark, names in marks if name in names)
        if name in table["limits"] and name not in table["sober"]:
            yield text(f"limit {table['limits'][name]}", _COUNTER)
        yield from (badge(f"{each} {n[name]}", each, name) for each, n in counters if name in n)


def _totals(table: TableFacts, start: StartEvent) -> list[tuple[str, Figures]]:
    """The round's totals under the name of their unit, and whatever differs from them."""
    totals, earlier = table["totals"], start["earlier"]
    columns: list[tuple[str, Figures]] = [(start["rules"]["unit"], totals)]
    if earlier:
        columns.append(("evening", {name: earlier.get(name, 0) + n for name, n in totals.items()}))
    if table["scores"] != totals:
        columns.append(("score", table["scores"]))
    return columns
