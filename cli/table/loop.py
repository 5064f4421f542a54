"""The conversation at the table: read a line, do what it says, show what happened."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from squares.cli.console import show_traceback, warn
from squares.cli.table.protocol import JsonLines
from squares.cli.table.real_cards import QUIT, CalledOffError, Referee, restoring, split_card
from squares.cli.table.screen import Screen
from squares.cli.table.tracing import traced
from squares.core import Card, IllegalMoveError, MoveError, SquaresError, UnreadableMoveError
from squares.core.engine import CardRefusedError, GuessNeededError, read_move
from squares.core.plugins import trace
from squares.evening import Evening, Event, end_event, table_event

HELP = """\
A move is an open cell and a guess, in either order: "{move}".
A guess can be cut short, and a cell alone gets its question asked.
  odds         the chance of each guess, and what it may cost
  undo         take back the last move
  board        show the table again
  score        the standings
  rules        the rules in force
  join NAME    seat someone new
  leave NAME   let someone go
  quit         stop, and show the totals"""


@dataclass
class Talk:
    evening: Evening
    screen: Screen | JsonLines
    hints: bool = False
    trace: bool = False
    pause: float = 0
    """Seconds before a bot moves, so that people can follow."""
    _begun: str = field(default="", init=False)
    """A cell, or a move whose real card was refused. The next line may complete it."""

    def run(self) -> None:
        """Play until the people stop. A program gets one game, and people are offered another."""
        accepted = True
        with suppress(EOFError, KeyboardInterrupt):
            self._show(self._opening())
            while not (self.evening.game.over and isinstance(self.screen, JsonLines)):
                # After a refusal a person gets a say, or a failing bot would try for ever.
                bots_turn = accepted and self.evening.game.player in self.evening.bots
                accepted = self._attempt(self._bot_moves if bots_turn else self._listen)
        if not self.evening.game.over:
            self._show(self.evening.quit())

    def _attempt(self, step: Callable[[], list[Event]]) -> bool:
        try:
            self._show(step())
        except CalledOffError:
            self._show([table_event("undo", self.evening.game.position, undone=[])])
            return False
        except SquaresError as error:
            if not isinstance(error, MoveError):
                show_traceback(error)
            hint = " There is also help." if isinstance(error, UnreadableMoveError) else ""
            self.screen.show({"event": "error", "message": f"{error}{hint}"})
            return False
        return True

    def _show(self, events: list[Event]) -> None:
        if events and "board" in events[-1]:
            self._begun = ""
            events = self._with_hints(events)
        if isinstance(self.screen, Screen):
            self.screen.bots = self.evening.bots
        for event in events:
            self.screen.show(event)
        while self.evening.notices:
            warn(self.evening.notices.pop(0))

    def _with_hints(self, events: list[Event]) -> list[Event]:
        game = self.evening.game
        if not (self.hints and game.position.questions) or game.player in self.evening.bots:
            return events
        try:
            odds = self._odds()
        except SquaresError as error:
            return [*events, {"event": "error", "message": f"There are no odds: {error}"}]
        if isinstance(self.screen, JsonLines):
            return [*events, odds]
        return [*events[:-1], events[-1] | {"odds": odds["moves"]}]

    def _opening(self) -> list[Event]:
        start, *end = self.evening.opening()
        if isinstance(self.screen, JsonLines):
            return [start, *end]
        lines = [f'Type a move such as "{move}", or help.' for move in start["moves"][:1]]
        return [start | {"lines": lines}, *end]

    def _listen(self) -> list[Event]:
        game = self.evening.game
        if game.over:
            prompt = "Another round? (yes, no or undo)"
        elif self._begun in game.position.questions:
            prompt = f"{game.player}, your move at {self._begun}:"
        else:
            prompt = "Which card is it?" if self._begun else f"{game.player}, your move:"
        line = self.screen.ask(prompt)
        if not line:
            return []
        if line not in game.moves and (events := self._obey(line)):
            return events
        if game.over:
            raise IllegalMoveError("The game is over. Type yes, no or undo.")
        with suppress(MoveError):
            if self._begun and self._read(f"{self._begun} {line}"):
                line = f"{self._begun} {line}"
        return self._play(*self._read(line))

    def _obey(self, line: str) -> list[Event]:
        """What a word other than a move gives; nothing if the line has no such word."""
        evening, game = self.evening, self.evening.game
        word, *rest = line.split(maxsplit=1)
        match [word.lower(), *rest]:
            case [word] if word in QUIT or (game.over and word in ("no", "n", "nee")):
                raise EOFError
            case ["yes" | "y" | "ja" | "j"] if game.over:
                return Referee(self.screen).with_cards(evening.next_round)
            case ["help" | "?"]:
                example = game.moves[0] if game.position.questions else "B1 higher"
                lines = HELP.format(move=example).splitlines()
                if evening.real_cards:
                    lines.insert(2, f'The card may follow on the same line: "{example} 9S".')
                return [{"event": "help", "lines": lines}]
            case ["board"]:
                return self._opening()
            case ["rules"]:
                return [{"event": "rules", "lines": game.rules.explain()}]
            case ["score"]:
                return [end_event(game.table) | {"event": "score", "reason": None}]
            case ["odds"]:
                return [self._odds()]
            case ["undo"]:
                return self._undo()
            case ["join" | "leave" as word, *names] if not names or "," in names[0]:
                raise SquaresError(f'Name one person: "{word} West".')
            case ["join", name]:
                return evening.join(name)
            case ["leave", name]:
                return evening.leave(name)
        return []

    def _read(self, line: str) -> tuple[str, list[Card]]:
        """The legal move on a line, and the real card after it if there is one."""
        position = self.evening.game.position
        move, cards = split_card(line) if self.evening.real_cards else (line, [])
        try:
            move = read_move(position, move or line).text
        except GuessNeededError as question:
            self._begun = question.cell
            raise
        if cards and move in position.offers and not position.offers[move].choice.draws:
            raise UnreadableMoveError(f'"{move}" turns no card. Type it by itself.')
        return move, cards

    def _play(self, move: str, typed: Iterable[Card] = ()) -> list[Event]:
        def play(cards: list[Card]) -> list[Event]:
            with trace() as rulings:
                first, *rest = self.evening.play(move, cards)
            return [first | {"trace": traced(rulings)} if self.trace else first, *rest]

        try:
            return Referee(self.screen).with_cards(play, typed)
        except CardRefusedError:
            self._begun = move
            raise

    def _undo(self) -> list[Event]:
        evening = self.evening
        if not evening.real_cards:
            return evening.undo()
        if not evening.can_undo:
            return Referee(self.screen).with_cards(evening.deal_again, evening.game.opening[:-1])
        face_up = evening.game.table.face_up
        [event] = evening.undo()
        if evening.game.table.face_up.items() < face_up.items():
            return [event | {"lines": ["Type the move again, or shuffle its card back in."]}]
        return [event | {"lines": restoring(evening.game.table)}]

    def _bot_moves(self) -> list[Event]:
        from squares.lab.bots import bot_named

        evening, position = self.evening, self.evening.game.position
        move = bot_named(evening.bots[str(position.player)])(position, evening.bot_chance())
        if evening.real_cards:
            self.screen.show({"event": "note", "lines": [f"{position.player} says {move}."]})
        elif any(player not in evening.bots for player in position.table.players):
            time.sleep(self.pause)
        try:
            return self._play(move)
        except CalledOffError:
            return self._undo()

    def _odds(self) -> Event:
        from squares.lab.odds import odds

        return {"event": "odds", "moves": [o._asdict() for o in odds(self.evening.game.position)]}
