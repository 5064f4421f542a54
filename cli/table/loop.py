"""The conversation at the table: read a line, do what it says, show what happened."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from squares.cli.console import show_traceback, warn
from squares.cli.flags import at_home
from squares.cli.table.protocol import Screen
from squares.cli.table.tracing import traced
from squares.cli.table.words import NO, YES, help_lines, means_a_move, read_action, split_card
from squares.core import Card, IllegalMoveError, MoveError, Rules, SquaresError, UnreadableMoveError
from squares.core.engine import CardRefusedError, GuessNeededError, read_move
from squares.core.words import quoted
from squares.evening import (
    Action,
    AfterTurn,
    ChangeRules,
    Evening,
    Event,
    Join,
    Leave,
    NextRound,
    Play,
    Quit,
    ShowCard,
    Stop,
    Undo,
)
from squares.lab.bots import bot_move
from squares.lab.odds import Hint, hints


@dataclass
class Loop:
    """An evening at a screen."""

    evening: Evening
    screen: Screen
    load_rules: Callable[[str], Rules]
    hints: bool = False
    trace: bool = False
    pause: float = 0
    """Seconds before a bot moves, so that people can follow."""
    _begun: str = field(default="", init=False)
    """A cell, or a move whose real card was refused. The next line may complete it."""
    _advised: bool = field(default=False, init=False)

    def run(self, first: list[Event]) -> None:
        """Play until the people stop."""
        evening, accepted = self.evening, True
        with suppress(EOFError, KeyboardInterrupt):
            self._show(first)
            while self.screen.for_people or not self._over:
                # After a refusal a person gets a say, or a failing bot would try for ever.
                bots_turn = not evening.pending and evening.game.player in evening.bots
                accepted = self._attempt(
                    self._bot_moves if accepted and bots_turn else self._listen
                )
        if not self._over:
            self._show(evening.do(Quit()))

    @property
    def _over(self) -> bool:
        return self.evening.dealt and self.evening.game.over

    def _attempt(self, step: Callable[[], list[Event]]) -> bool:
        try:
            self._show(step())
        except SquaresError as error:
            if not isinstance(error, MoveError):
                show_traceback(error)
            advice = " There is also help." if isinstance(error, UnreadableMoveError) else ""
            self.screen.refuse(error, advice)
            if (pending := self.evening.pending) and isinstance(error, IllegalMoveError):
                self.screen.show(pending.event())
            return False
        return True

    def _show(self, events: list[Event]) -> None:
        for event in events:
            table = "board" in event
            self._begun = "" if table else self._begun
            self.screen.show(event, self._hints() if table and event is events[-1] else ())
            if event["event"] == "start" and event["moves"]:
                self._advise(event["moves"][0])
        while self.evening.notices:
            warn(self.evening.notices.pop(0))

    def _advise(self, move: str) -> None:
        if self.screen.for_people and not self._advised:
            self.screen.show(
                {"event": "help", "lines": [f'Type a move such as "{move}", or help.']}
            )
        self._advised = True

    def _hints(self) -> Sequence[Hint]:
        game = self.evening.game
        if not (self.hints and game.position.questions) or game.player in self.evening.bots:
            return ()
        try:
            return hints(game.position)
        except SquaresError as error:
            warn(f"There are no odds: {error}")
            return ()

    def _prompt(self) -> str:
        if self.evening.pending:
            return self.evening.pending.prompt
        game = self.evening.game
        if game.over:
            return "Another round? (yes, no, undo or rules FILE)"
        if self._begun in game.position.questions:
            return f"{game.player}, your move at {self._begun}:"
        if self._begun:
            return "Which card is it?"
        return f"{game.player}, your {'move' if game.position.questions else 'choice'}:"

    def _listen(self) -> list[Event]:
        evening = self.evening
        if not (line := self.screen.ask(self._prompt())):
            return []
        is_move = not evening.pending and line in evening.game.moves
        events = None if is_move else self._command(line)
        if events is not None:
            return events
        if evening.pending:
            return self._card(line)
        if self._begun:
            try:
                return self._move(f"{self._begun} {line}")
            except CardRefusedError:
                raise
            except MoveError:
                pass  # The line stands by itself.
        return self._move(line)

    def _command(self, line: str) -> list[Event] | None:
        """The events of a command, or None if the line is none. `quit` raises `EOFError`."""
        evening, (word, rest) = self.evening, [*line.split(maxsplit=1), ""][:2]
        match word.lower(), rest:
            case "quit" | "exit", "":
                raise EOFError
            case "help" | "?", "":
                return [{"event": "help", "lines": help_lines(evening)}]
            case "undo", "":
                return self._undo()
            case "rules" | "board" | "score" | "odds" as word, "" if not evening.pending:
                return self._look(word)
            case _ if means_a_move(line, evening):
                return None
            case "stop", "":
                return self._stop()
            case word, _ if action := read_action(word, rest, evening):
                # A program is refused in mid-turn, so that it gets no event at a later line.
                if isinstance(action, Join | Leave) and self.screen.for_people:
                    action = AfterTurn(action)
                return evening.do(action)
            case word, _ if not evening.pending:
                return self._between_rounds(word, rest)
        return None

    def _look(self, at: str) -> list[Event]:
        evening = self.evening
        if at == "rules":
            return [{"event": "rules", "lines": evening.game.rules.explain()}]
        if at == "board":
            return evening.opening()
        if at == "score":
            score = evening.standings()
            score["event"], score["reason"] = "score", None
            return [score]
        self.screen.show_odds(hints(evening.game.position))
        return []

    def _undo(self) -> list[Event]:
        evening = self.evening
        # A program gets one game, so it is not taken back into the round before.
        if evening.can_undo_round and not (self.screen.for_people or evening.real_cards):
            raise IllegalMoveError("There is no move to take back.")
        return evening.do(Undo())

    def _stop(self) -> list[Event]:
        """People are asked before a turn is lost. A program finds it in the event's `unsettled`."""
        if self.screen.for_people and (warning := self.evening.stop_warning()):
            self.screen.show(_note(warning.text))
            if self.screen.ask("Stop all the same? (yes or no)").lower() not in YES:
                return [_note("The round goes on.")]
        return self.evening.do(Stop())

    def _between_rounds(self, word: str, rest: str) -> list[Event] | None:
        evening = self.evening
        if not self._over:
            if word == "rules":
                raise IllegalMoveError("Rules change between rounds. Type stop to end this one.")
            return None
        if word in NO and not rest:
            raise EOFError
        if word == "rules":
            self._show(evening.do(ChangeRules(self.load_rules(at_home(rest.strip("'\""))))))
        elif rest or word not in YES:
            raise IllegalMoveError(
                'The game is over. Type yes, no, undo, or other rules, as in "rules party".'
            )
        return evening.do(NextRound())

    def _card(self, line: str) -> list[Event]:
        try:
            card = Card.read(line)
        except SquaresError as error:
            raise SquaresError(f"{error} Or type undo or quit.") from error
        return self._do(ShowCard(card))

    def _move(self, line: str) -> list[Event]:
        move, cards = split_card(line) if self.evening.real_cards else (line, [])
        try:
            if cards and move and (position := self.evening.game.position).offers:
                # The card would be taken for one that is dealt later, before the bill is told.
                offer = position.offers.get(read_move(position, move).text)
                if offer and not offer.choice.draws:
                    raise UnreadableMoveError(f"{quoted(move)} turns no card. Type it by itself.")
            return self._do(Play(move or line), cards)
        except GuessNeededError as question:
            self._begun = question.cell
            raise
        except CardRefusedError:
            self._begun = move
            raise

    def _bot_moves(self) -> list[Event]:
        evening = self.evening
        action = bot_move(evening)
        if evening.real_cards and isinstance(action, Play):
            self._show([_note(f"{evening.game.player} says {action.move}.")])
        elif any(name not in evening.bots for name in evening.players):
            time.sleep(self.pause)
        return self._do(action)

    def _do(self, action: Action, cards: Sequence[Card] = ()) -> list[Event]:
        if self.trace:
            return traced(lambda: self.evening.do(action, cards))
        return self.evening.do(action, cards)


def _note(line: str) -> Event:
    return {"event": "note", "lines": [line]}
