"""The conversation at the table: read a line, do what it says, show what happened."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from squares.cli.console import show_traceback, warn
from squares.cli.flags import at_home
from squares.cli.table.screens import Screen
from squares.cli.table.tracing import traced
from squares.cli.table.words import NO, YES, help_lines, means_a_move, read_action, split_card
from squares.core import Card, IllegalMoveError, MoveError, Rules, SquaresError, UnreadableMoveError
from squares.core.engine import CardRefusedError, GuessNeededError, read_move
from squares.core.words import quoted
from squares.evening import (
    Action,
    AfterTurn,
    ChangeRules,
    Drink,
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
    about_rules,
    note,
)
from squares.evening.sentences import (
    about_absent,
    announced_move,
    bill_in,
    evening_winners,
    has_a_table,
    log_line,
    unread,
    why,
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
    _advised: set[str] = field(default_factory=set, init=False)
    """The topics on which people have had their one hint."""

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
        elif self.screen.for_people and (
            winners := evening_winners(evening.standings(), about_rules(evening.game.rules))
        ):
            self.screen.show(note(winners.text))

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
            table = has_a_table(event)
            self._begun = "" if table else self._begun
            self.screen.show(event, self._hints() if table and event is events[-1] else ())
        if events and self.screen.for_people:
            self._advise(events[-1])
        while self.evening.notices:
            warn(self.evening.notices.pop(0))

    def _advise(self, event: Event) -> None:
        if event["event"] == "start" and event["moves"]:
            topic, hint = "moves", f'Type a move such as "{event["moves"][0]}", or help.'
        elif (bill := bill_in(event)) and len(bill["why"]) > len(bill["sips"]) > 0:
            topic, hint = "why", "Type why to see how that adds up."
        else:
            return
        if topic not in self._advised:
            self._advised.add(topic)
            self.screen.show({"event": "help", "lines": [hint]})

    def _hints(self) -> Sequence[Hint]:
        game = self.evening.game
        if not self.hints or game.over or game.player in self.evening.bots:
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
            case "why", "":
                return [self._why()]
            case word, _ if action := read_action(word, rest, evening):
                return evening.do(self._completed(action))
            case word, _ if not evening.pending:
                return self._between_rounds(word, rest)
        return None

    def _completed(self, action: Action) -> Action:
        # A program is refused in mid-turn, so that it gets no event at a later line.
        if isinstance(action, Join | Leave) and self.screen.for_people:
            return AfterTurn(action)
        if isinstance(action, Drink) and not action.reason and _at_the_keyboard(self.screen):
            return replace(action, reason=self._ask_for_a_law())
        return action

    def _ask_for_a_law(self) -> str:
        """The reason for a booking: the law that the table picks, if any."""
        if not (laws := {str(n): law for n, law in enumerate(self.evening.laws, 1)}):
            return ""
        self.screen.show({"event": "help", "lines": [f"{n}  {law}" for n, law in laws.items()]})
        answer = self.screen.ask("For which law? (its number, or Enter for none)")
        if answer and answer not in laws:
            raise SquaresError(f"{quoted(answer)} is not the number of a law. Nothing is booked.")
        return laws.get(answer, "")

    def _why(self) -> Event:
        """The sums behind the bills since a person's last move, or else behind the latest bill."""
        evening = self.evening
        log: list[Event] = [*evening.log] if evening.dealt else []
        log += [evening.standings()] if self._over else []
        if (pending := evening.pending) and pending.outcome:
            log = [pending.event((), pending.outcome)]
        fresh = [event for event in unread(log) if any(why(event))]
        billed = [event for event in log if (bill := bill_in(event)) and bill["why"]]
        lines = [each.text for event in fresh or billed[-1:] for each in why(event)]
        if len(fresh) > 1:
            lines = [line for event in fresh for line in self._why_under_a_heading(event)]
        return {"event": "note", "lines": lines or ["There has been no bill in this round."]}

    def _why_under_a_heading(self, event: Event) -> list[str]:
        heading = log_line(event, about_rules(self.evening.game.rules))
        return [heading.text if heading else "", *(f"  {each.text}" for each in why(event))]

    def _look(self, at: str) -> list[Event]:
        evening = self.evening
        if at == "rules":
            return [{"event": "rules", "lines": evening.game.rules.explain(evening.protections)}]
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
            self.screen.show(note(warning.text))
            if self.screen.ask("Stop all the same? (yes or no)").lower() not in YES:
                return [note("The round goes on.")]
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
        if may_deal(evening, self.screen):
            return evening.do(NextRound())
        return [note('To protect someone who is here, type "sober NAME" or "limit NAME 10" first.')]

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
            self._show([announced_move(str(evening.game.player), action.move)])
        elif any(name not in evening.bots for name in evening.players):
            time.sleep(self.pause)
        return self._do(action)

    def _do(self, action: Action, cards: Sequence[Card] = ()) -> list[Event]:
        if self.trace:
            return traced(lambda: self.evening.do(action, cards))
        return self.evening.do(action, cards)


def may_deal(evening: Evening, screen: Screen) -> bool:
    """If the rules protect a name that matches nobody, whoever is at the keyboard decides."""
    if not (evening.absent and _at_the_keyboard(screen)):
        return True
    for name in evening.absent:
        screen.show(note(about_absent(name, evening.players)))
    return screen.ask("Deal all the same? (yes or no)").lower() in YES


def _at_the_keyboard(screen: Screen) -> bool:
    """A question that a script does not expect would swallow its next line."""
    return screen.for_people and sys.stdin.isatty()
