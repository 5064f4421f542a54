"""Events, shown to people. A screen draws what it is given and decides nothing."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.text import Text

from squares.cli.console import console, edited_line, read_line, text
from squares.cli.table.drawing import Artist
from squares.cli.table.panel import decisions
from squares.cli.table.standings import standings
from squares.core import FileError, SquaresError
from squares.core.engine import CardRefusedError, GuessNeededError
from squares.evening import (
    AboutRules,
    Event,
    MoveEvent,
    Sentence,
    StartEvent,
    TableEvent,
    recap,
    sentences_of,
    with_cards,
)
from squares.lab.odds import Hint


class Terminal:
    for_people = True

    def __init__(self, rules: AboutRules) -> None:
        self._console = console()
        self._artist = Artist(self._console)
        self._rules = rules
        self._start: StartEvent | None = None
        self._last: TableEvent | None = None
        self._unread: list[MoveEvent] = []
        """The moves since anyone was last asked. The next table pushes them off the screen."""
        self._unread_start: list[Sentence] = []
        """Likewise, what happened at the start of the round."""

    def ask(self, prompt: str) -> str:
        self._unread, self._unread_start = [], []
        try:
            if sys.stdin.isatty() and self._console.is_terminal:
                return edited_line(text(f"{prompt} ").plain)
            self._console.print(text(f"{prompt} "), end="", soft_wrap=True)
            line = read_line()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise
        self._console.print(text(line[:200]), soft_wrap=True)
        return line

    def show(self, event: Event, odds: Sequence[Hint] = ()) -> None:
        if event["event"] == "start" or event["event"] == "back":
            self._start, self._rules = event, event["rules"]
        said, before = sentences_of(event, self._rules), self._last
        match event["event"]:
            case "start" | "back":
                del said[0]  # The title, which stands above the board.
                self._unread, self._unread_start = [], said
                self._table(event, odds)
            case "turn" | "decision":
                for line in event.get("trace", ()):
                    self._say(f"{line['hook']:>15}  {line['variant']}: {line['answer']}", "dim")
                if event["player"] not in event["bots"]:
                    self._unread, self._unread_start = [], []
                    said = _without_repeats(said, before)
                said = [*self._unread_start, *recap(self._unread, self._rules), *said]
                self._table(event, odds)
                self._unread.append(event)
            case "join" | "leave":
                # These may have waited for the end of a turn, and follow it at once.
                said = [*recap(self._unread, self._rules), *said]
                self._table(event, odds)
            case "undo" | "fix" | "drink" | "sober":
                self._unread = []
                self._table(event, odds)
            case "help" | "rules":
                self._say("\n".join(event["lines"]))
        self.tell(said)
        if self._last is event and not event["questions"]:
            # A choice that must be made stands last, after the verdict that led to it.
            self._console.print(Group(*decisions(event)))
        if event["event"] == "end" or event["event"] == "score":
            players = self._last["players"] if self._last else list(event["sips"])
            self._console.print(standings(event, players, self._rules["unit"]))

    def show_odds(self, odds: Sequence[Hint]) -> None:
        if odds and self._last:
            self._table(self._last, odds)
        else:
            self._say("There is no guess to make now.")

    def refuse(self, error: SquaresError, advice: str = "") -> None:
        # A file's name is shown as it is spelt.
        first = str(error)[:1] if isinstance(error, FileError) else str(error)[:1].upper()
        words = f"{first}{str(error)[1:]}{advice}"
        about_cards = isinstance(error, GuessNeededError | CardRefusedError)
        shown = self._artist.parts(with_cards(words)) if about_cards else text(words)
        self._console.print(shown, style="yellow")

    def tell(self, said: Iterable[Sentence]) -> None:
        for sentence in said:
            self._console.print(self._artist.sentence(sentence))

    def _say(self, words: str, style: str = "") -> None:
        self._console.print(text(words, style))

    def _heading(self, start: StartEvent) -> Text:
        rules, variants = start["rules"], ", ".join(start["rules"]["variants"])
        return Text.assemble(
            self._artist.sentence(sentences_of(start, rules)[0]),
            text(f" ({rules['source']})", "dim"),
            text("" if variants == rules["name"].lower() else f": {variants}"),
        )

    def _table(self, event: TableEvent, odds: Sequence[Hint]) -> None:
        self._last = event
        if start := self._start:
            table = self._artist.table(event, start, odds)
            self._console.print(Group(Text(), self._heading(start), table))


def _without_repeats(said: list[Sentence], before: TableEvent | None) -> list[Sentence]:
    """What introduced a choice is not said again once the choice is made."""
    if not before or before["questions"]:
        return said
    asked = "\n".join(each["prompt"] for each in before["decisions"])
    return [each for each in said if each.role != "says" or each.text not in asked]
