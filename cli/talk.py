"""The conversation at the table: read a line, do what it says, show what happened."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from squares.cli.console import show_traceback, warn
from squares.cli.protocol import JsonLines
from squares.cli.real_cards import QUIT, CalledOffError, Referee, split_card
from squares.cli.screen import Screen
from squares.cli.tracing import traced
from squares.core import Card, MoveError, SquaresError, UnreadableMoveError
from squares.core.dealers import CardRefusedError
from squares.core.evening import Evening
from squares.core.events import Event, end_event, table_event
from squares.core.hooks import trace
from squares.core.notation import GuessNeededError, read_move

HELP = """\
A move is an open cell and a guess, in either order: "{move}".
A guess can be cut short, and a cell alone gets its question asked.
  odds         the chance of each guess, and what it may cost
  undo         take back the last move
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
    """The start of a move, which the next line may complete."""

    def run(self) -> None:
        """Play until the people stop. A program gets one game, and people are offered another."""
        accepted = True
        with suppress(EOFError, KeyboardInterrupt):
            self._show(self.evening.opening())
            while not (self.evening.game.over and isinstance(self.screen, JsonLines)):
                # After a refusal a person gets a say, or a failing bot would try for ever.
                bots_turn = accepted and self.evening.game.player in self.evening.bots
                accepted = self._attempt(self._bot_moves if bots_turn else self._listen)
        if not self.evening.game.over:
            self._show(self.evening.quit())

    def _attempt(self, step: Callable[[], Iterable[Event]]) -> bool:
        try:
            self._show(step())
        except CalledOffError:
            self._show([table_event("undo", self.evening.game.position, undone=[])])
            return False
        except SquaresError as error:
            if not isinstance(error, MoveError):
                show_traceback(error)
            self.screen.show({"event": "error", "message": str(error)})
            return False
        return True

    def _show(self, events: Iterable[Event]) -> None:
        if isinstance(self.screen, Screen):
            self.screen.bots = self.evening.bots
        game, shown = self.evening.game, list(events)
        for event in shown:
            self.screen.show(event)
        while self.evening.notices:
            warn(self.evening.notices.pop(0))
        new_table = shown and "board" in shown[-1] and game.position.questions
        if self.hints and new_table and game.player not in self.evening.bots:
            self._attempt(self._odds)

    def _listen(self) -> list[Event]:
        game = self.evening.game
        prompt = "Another round? (yes, no or undo)" if game.over else f"{game.player}, your move:"
        line = self.screen.ask(f"{prompt} {self._begun}".strip())
        if not line:
            return []
        begun, self._begun = self._begun, ""
        if line in game.moves:
            return self._play(line)
        match line.lower().split(maxsplit=1):
            case [word] if word in QUIT or (game.over and word in ("no", "n", "nee")):
                raise EOFError
            case ["yes" | "y" | "ja" | "j"] if game.over:
                return Referee(self.screen).with_cards(self.evening.next_round)
            case ["help" | "?"]:
                example = game.moves[0] if game.position.questions else "B1 higher"
                return [{"event": "help", "lines": HELP.format(move=example).splitlines()}]
            case ["rules"]:
                return [{"event": "rules", "lines": game.rules.explain()}]
            case ["score"]:
                return [end_event(game.table) | {"event": "score", "reason": None}]
            case ["odds"]:
                return self._odds()
            case ["undo"]:
                return self._undo()
            case ["join" | "leave" as word]:
                raise UnreadableMoveError(f'Say who: "{word} West".')
            case ["join", _]:
                return self.evening.join(line.split(maxsplit=1)[1])
            case ["leave", _]:
                return self.evening.leave(line.split(maxsplit=1)[1])
        with suppress(MoveError):
            line = f"{begun} {line}" if begun and self._read(f"{begun} {line}") else line
        return self._play(*self._read(line))

    def _read(self, line: str) -> tuple[str, list[Card]]:
        """The legal move on a line, and the real card after it if there is one."""
        position = self.evening.game.position
        move, cards = split_card(line) if self.evening.real_cards else (line, [])
        try:
            move = read_move(position, move or line)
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

        self._begun = ""
        try:
            return Referee(self.screen).with_cards(play, typed)
        except CardRefusedError:
            self._begun = move
            raise

    def _undo(self) -> list[Event]:
        evening = self.evening
        if evening.real_cards and not evening.can_undo:
            return Referee(self.screen).with_cards(evening.deal_again, evening.game.opening[:-1])
        return evening.undo()

    def _bot_moves(self) -> list[Event]:
        from squares.lab.bots import bot_named

        evening, position = self.evening, self.evening.game.position
        move = bot_named(evening.bots[str(position.player)])(position, evening.bot_chance())
        if evening.real_cards and isinstance(self.screen, Screen):
            self.screen.show({"event": "note", "lines": [f"{position.player} says {move}."]})
        elif any(player not in evening.bots for player in position.table.players):
            time.sleep(self.pause)
        return self._play(move)

    def _odds(self) -> list[Event]:
        from squares.lab.odds import odds

        moves = [each._asdict() for each in odds(self.evening.game.position)]
        return [{"event": "odds", "moves": moves}]
