"""Events, shown to people. A screen draws what it is given and decides nothing."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rich.table import Table
from rich.text import Text

from squares.cli.console import console, text
from squares.cli.table.drawing import Artist
from squares.core import listed
from squares.core.words import Unit
from squares.evening import Event

_ENDINGS = {
    "complete": "The board is complete.",
    "limit": "That was the last turn.",
    "quit": "The game stops here.",
}
_MAX_LINE = 4096


def read_line() -> str:
    """A line of stdin. Of an endless one only the start is kept."""
    line = rest = sys.stdin.readline(_MAX_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while len(rest) == _MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_MAX_LINE)
    return line.lstrip("\ufeff").strip()


class Screen:
    def __init__(self) -> None:
        self._console = console()
        self._artist = Artist(self._console)
        self._title = Text()
        self._unit = Unit("sips")
        self._last: Event = {}
        self._recent: Counter[str] = Counter()
        self.bots: dict[str, str] = {}

    def ask(self, prompt: str) -> str:
        try:
            if sys.stdin and sys.stdin.isatty() and self._console.is_terminal:
                with suppress(ImportError):
                    import readline  # noqa: F401 (importing it gives input() its arrow keys)
                return input(text(f"{prompt} ").plain).strip()
            self._console.print(text(f"{prompt} "), end="", soft_wrap=True)
            line = read_line()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise
        self._console.print(text(line[:200]), soft_wrap=True)
        return line

    def show(self, event: Event) -> None:
        for line in event.get("trace", ()):
            self._say(f"{line['hook']:>15}  {line['variant']}: {line['answer']}", "dim")
        match event["event"]:
            case "start":
                self._start(event)
            case "turn" | "decision":
                news = [self._move(event), *self._sips(event), *self._board(event)]
                self._table(event, *self._recap(event), *news)
            case "undo":
                undone = listed(event["undone"] or ["what was not finished"], "and")
                self._table(
                    event, text(f"Taken back: {undone}."), *map(text, event.get("lines", ()))
                )
            case "join" | "leave":
                self._table(event, text(f"{event['player']} {event['event']}s the game."))
            case "bot":
                player = "a bot" if event.get("bot") else "a person"
                self._say(f"From here on {player} plays for {event['player']}.")
            case "end" | "score":
                self._standings(event)
            case "odds" if not event["moves"]:
                self._say("There is no guess to make now.")
            case "odds":
                self._table(self._last | {"odds": event["moves"]})
            case "error":
                self._say(event["message"][:1].upper() + event["message"][1:], "yellow")
            case _:
                for line in event["lines"]:
                    self._say(line)

    def _say(self, words: str, style: str = "") -> None:
        self._console.print(text(words, style))

    def _start(self, event: Event) -> None:
        rules = event["rules"]
        self._unit, variants = Unit(rules["unit"]), ", ".join(rules["variants"])
        self._title = Text.assemble(
            text(rules["name"], "bold"),
            f", round {event['round']}" if event["round"] > 1 else "",
            text(f" ({rules['source']})", "dim"),
            text("" if variants == rules["name"].lower() else f": {variants}"),
        )
        self._table(event, *(text(line, "dim") for line in event.get("lines", ())))

    def _table(self, event: Event, *news: Text) -> None:
        self._last = event
        for part in (Text(), self._title, self._artist.table(event, self.bots, self._unit), *news):
            self._console.print(part)

    def _recap(self, event: Event) -> Iterator[Text]:
        """The sips that the quick moves of bots have pushed off the screen."""
        if event["player"] not in self.bots or "sips" not in self._last:
            self._recent.clear()
        elif self._recent:
            parts = (f"{name} {self._unit.of(sips)}" for name, sips in self._recent.items())
            yield text(f"Before that: {listed(parts, 'and')}.", "dim")
        self._recent.update(event["sips"])

    def _move(self, event: Event) -> Text:
        if event["event"] == "decision":
            drawn = Text(" ").join(map(self._artist.card, event["drawn"]))
            chose = text(f"{event['player']} chose {event['choice']}")
            return Text.assemble(chose, *((" and drew ", drawn) if drawn else ()), ".")
        return Text.assemble(
            text(f"{event['player']} said {event['guess']} at {event['cell']} and turned "),
            self._artist.card(event["card"]),
            ", a tie: " if event["tie"] else ": ",
            ("right!", "bold green") if event["correct"] else ("wrong.", "bold red"),
        )

    def _sips(self, event: Event) -> Iterator[Text]:
        """A line for each bill; people with the same bill share one."""
        bills: dict[str, list[tuple[int, str]]] = {}
        for charge in event["why"]:
            bills.setdefault(charge["player"], []).append((charge["amount"], charge["reason"]))
        alike: dict[tuple[tuple[int, str], ...], list[str]] = {}
        for player, bill in bills.items():
            alike.setdefault(tuple(bill), []).append(player)
        lines = sorted(alike.items(), key=lambda line: len(line[1]))
        for charges, players in lines:
            who, verb = listed(players, "and"), "drink" if self._unit == "sips" else "take"
            if len(players) == 1:
                verb += "s"
            elif len(bills) == len(event["players"]) and players is lines[-1][1]:
                who, verb = "Everyone" if len(lines) == 1 else "Everyone else", verb + "s"
            why = ", ".join(
                f"{n} for {why}" if n > 0 else f"{-n} off for {why}" for n, why in charges
            )
            why = f" for {charges[0][1]}" if len(charges) == 1 else f": {why}"
            amount = self._unit.of(event["sips"].get(players[0], 0))
            yield Text.assemble(text(f"{who} {verb} {amount}", "bold yellow"), text(f"{why}."))

    def _board(self, event: Event) -> Iterator[Text]:
        counted, removed = " ".join(event["counted"]), " ".join(event["removed"])
        if counted and counted == removed:
            news = [f"Counted and removed: {counted}."]
        else:
            news = [counted and f"Counted: {counted}.", removed and f"Removed: {removed}."]
        if event["shuffled"]:
            news.append("Reshuffled.")
        if any(news):
            yield Text(" ".join(filter(None, news)))

    def _standings(self, event: Event) -> None:
        if reason := event.get("reason"):
            self._say(_ENDINGS.get(reason, f"The game is over: {reason}."), "bold")
        both = Table.grid(padding=(0, 6, 0, 0))
        titles = {"standings": "Standings", "evening": "The evening"}
        both.add_row(
            *(self._places(title, event[key]) for key, title in titles.items() if event[key])
        )
        self._console.print(both)

    def _places(self, title: str, places: list[dict[str, Any]]) -> Table:
        table = Table(box=None, pad_edge=False)
        table.add_column(justify="right")
        table.add_column(title, overflow="fold")
        table.add_column(text(self._unit), justify="right", overflow="fold")
        for row in places:
            style = "bold green" if row["place"] == 1 else ""
            gone = row["player"] not in self._last.get("players", [row["player"]])
            name = row["player"] + (" (left)" if gone else "")
            table.add_row(f"{row['place']}.", text(name), str(row["sips"]), style=style)
        return table
