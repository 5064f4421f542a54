"""The hooks: everything that a variant can decide.

Variants are asked one at a time: the basic rules, then the others in the rule file's order. A
method takes only the arguments that it needs, and None always means "no opinion".

A hook that *builds* gets the answer so far, as its last argument, and returns a better one. A
hook that *adds* returns a list, and the lists of all variants are joined.

During a game every hook can take `table`, `turn` (the turn so far) and `memory` (what this
variant's `remember` last returned). Before the deal there is no table, and a hook can take `round`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pluggy

from squares.core.errors import RuleError
from squares.core.table.board import Board, Cell
from squares.core.table.cards import Card
from squares.core.table.effects import Effect
from squares.core.table.questions import Decision, Question, Verdict
from squares.core.table.setup import Counter, Protection, Setup
from squares.core.table.sips import Bill, Cap, Penalty, Sips, Standing
from squares.core.table.steps import Step
from squares.core.table.table import Guess, Table, Turn

hookspec = pluggy.HookspecMarker("squares")


class Hookspecs:
    """Each hook's arguments, its result, and when it is called."""

    # The board

    @hookspec
    def board(self, round: int) -> Board:
        """Called once: the cells, and which of them start face-up. Only one variant may have it."""

    @hookspec
    def adjust_board(self, round: int, board: Board) -> Board | None:
        """Builds, once: a change to the board, whichever variant gave it."""

    @hookspec
    def neighbours(
        self, board: Board, cell: Cell, round: int, neighbours: tuple[Cell, ...]
    ) -> Iterable[Cell] | None:
        """Builds, once for each cell: the cells that touch it."""

    @hookspec
    def deck(self, round: int, deck: tuple[Card, ...]) -> Iterable[Card] | None:
        """Builds, once: the cards in play, all different."""

    @hookspec
    def card_value(self, card: Card, round: int, value: int) -> int | None:
        """Builds, once for each card: what it is worth, 0 or more."""

    @hookspec
    def fewest_players(self, round: int, fewest: int) -> int | None:
        """Builds, once: how many it takes to play."""

    @hookspec
    def counters(self, round: int) -> Iterable[Counter] | None:
        """Adds, once: counters and roles. Variants that declare one alike share it."""

    @hookspec
    def protections(self, round: int) -> Mapping[str, Protection] | None:
        """Adds, once: who is sober or has a limit, by name."""

    @hookspec
    def check_setup(self, round: int, setup: Setup) -> None:
        """Called once, when board and deck are known. Raise `RuleError` to refuse them."""

    @hookspec
    def lint(self, round: int, setup: Setup) -> Iterable[RuleError] | None:
        """Called when a rule file loads, and never for a record: warnings. Raise to refuse."""

    @hookspec
    def change_board(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Step] | None:
        """Adds, after a guess is scored: steps that are done before the next variant is asked."""

    # The turn

    @hookspec
    def check_players(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Adds, at the start and when people come or go: notices. Raise `RuleError` to refuse."""

    @hookspec
    def counted_neighbours(
        self, table: Table, turn: Turn, memory: Any, cell: Cell, neighbours: tuple[Cell, ...]
    ) -> Iterable[Cell] | None:
        """Builds, before a guess, for each face-down cell: the face-up cells that count for it."""

    @hookspec
    def before_guess(self, table: Table, turn: Turn, memory: Any) -> Iterable[Decision] | None:
        """Adds, before each move until the card is turned: decisions, such as a pass or a stake."""

    @hookspec
    def questions(
        self, table: Table, turn: Turn, memory: Any, questions: Mapping[Cell, Question]
    ) -> Mapping[Cell, Question] | None:
        """Builds, before each guess: the open cells, each with the question that it asks."""

    @hookspec
    def judge(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        cell: Cell,
        question: Question,
        said: str,
        card: Card,
        value: int,
        beside: tuple[int, ...],
        base_penalty: Callable[[], Penalty],
        verdict: Verdict | None,
    ) -> Verdict | None:
        """Builds, when a card is turned: whether the guess is right, and whether it is a tie.

        `value` is the card's, `beside` holds those of its face-up neighbours, and on `table` the
        card is still face-down. The odds ask this hook about cards that are never turned.
        `base_penalty()` is what a miss on this card would cost, by the hook of that name.
        """

    @hookspec
    def plan(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        ahead: Table,
        base_penalty: Callable[[], Penalty],
    ) -> Any:
        """Called after each move: what the variant's other hooks then find in `turn.plans`.

        The plan of the turn's previous move is still there.
        `ahead` is the table as the variants before this one leave it in this turn.
        `base_penalty()` is as in `judge`, and asks only the other variants.
        """

    @hookspec
    def after_guess(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Decision] | None:
        """Adds, after the card is turned: decisions that must be answered before it is scored."""

    @hookspec
    def says(self, table: Table, turn: Turn, memory: Any, bill: Bill) -> Iterable[str] | None:
        """Adds, when a turn has been scored: sentences for every screen."""

    @hookspec
    def applied(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Adds, when a turn has been scored: the names of this variant's rules that fitted it."""

    @hookspec
    def remember(self, table: Table, turn: Turn, memory: Any, bill: Bill) -> Any:
        """Called when a turn has been scored: this variant's new memory, which the game keeps."""

    @hookspec
    def ending(self, table: Table, turn: Turn, memory: Any, ending: str | None) -> str | None:
        """Builds, at the end of a turn: the reason why the game is over."""

    @hookspec
    def next_player(self, table: Table, turn: Turn, memory: Any, player: str) -> str | None:
        """Builds, at the end of a turn: whose turn is next."""

    @hookspec
    def status(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Adds, after each move: short lines for every screen, such as a streak or a stake."""

    @hookspec
    def sober(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Adds, when a screen asks: the players whom this variant's caps keep from drinking."""

    # Effects. Each variant sees counters and who is out as those before it left them.

    @hookspec
    def on_start(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Adds, after the deal: effects. `turn.player` begins, unless a `Begin` says otherwise."""

    @hookspec
    def on_turn(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Adds, when a turn has had its last move and before it is scored: effects."""

    @hookspec
    def on_end(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Adds, when the round ends for any reason: effects. `turn.player` had the last turn."""

    # Scoring, in this order

    @hookspec
    def base_penalty(
        self, table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
    ) -> Penalty | None:
        """Builds, after a miss: what it costs the player."""

    @hookspec
    def adjust_penalty(
        self, table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
    ) -> Penalty | None:
        """Builds, after a miss: a change to that cost, whichever variant set it."""

    @hookspec
    def extra_sips(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Sips] | None:
        """Adds, after any guess: further sips for anyone."""

    @hookspec
    def cap_sips(
        self, table: Table, turn: Turn, memory: Any, owed: Mapping[str, int]
    ) -> Iterable[Cap | Sips] | None:
        """Adds, when anyone owes sips, also outside a turn: the most that a player takes."""

    @hookspec
    def follow_sips(
        self, table: Table, turn: Turn, memory: Any, bill: Bill
    ) -> Iterable[Sips] | None:
        """Adds, to any turn or other bill: sips that follow from the capped bill, capped too."""

    @hookspec
    def extra_score(
        self, table: Table, turn: Turn, memory: Any, bill: Bill
    ) -> Iterable[Sips] | None:
        """Adds, to any turn: amounts, also below 0, that go to a score and that nobody drinks."""

    # The result

    @hookspec
    def standings(
        self, table: Table, turn: Turn, memory: Any, standings: tuple[Standing, ...]
    ) -> Iterable[Standing] | None:
        """Builds, for the result: a row for each player. The engine then gives the places."""

    @hookspec
    def winners(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        standings: tuple[Standing, ...],
        winners: tuple[str, ...],
    ) -> Iterable[str] | None:
        """Builds, once the places are given: who wins, which may be nobody."""
