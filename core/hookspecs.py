"""The hooks: everything that a variant can decide.

Variants are asked one at a time: the basic rules, then the others in the rule file's order. A
method takes only the arguments that it needs, and None always means "no opinion".

A hook that *builds* gets the answer so far, as its last argument, and returns a better one. A
hook that *adds* returns a list, and the lists of all variants are joined.

During a game every hook can take `table`, `turn` (the turn so far) and `memory` (what this
variant's `remember` last returned).
"""

from collections.abc import Iterable, Mapping
from typing import Any

import pluggy

from squares.core.answers import Decision, Penalty, Question, Sips, Step, Verdict
from squares.core.board import Board, Cell
from squares.core.cards import Card
from squares.core.table import Guess, Setup, Table, Turn

# Each variant has a manager of its own, so the first result is its only one.
_hookspec = pluggy.HookspecMarker("squares")(firstresult=True)


# The board


@_hookspec
def board() -> Board:
    """Called once: the cells, and which of them start face-up. Only one variant may have it."""


@_hookspec
def adjust_board(board: Board) -> Board | None:
    """Builds, once: a change to the board, whichever variant gave it."""


@_hookspec
def neighbours(board: Board, cell: Cell, neighbours: tuple[Cell, ...]) -> Iterable[Cell] | None:
    """Builds, once for each cell: the cells that touch it."""


@_hookspec
def deck(deck: tuple[Card, ...]) -> Iterable[Card] | None:
    """Builds, once: the cards in play, all different."""


@_hookspec
def card_value(card: Card, value: int) -> int | None:
    """Builds, once for each card: what it is worth, 0 or more."""


@_hookspec
def check_setup(setup: Setup) -> None:
    """Called once, when board and deck are known. Raise `RuleError` to refuse them."""


@_hookspec
def change_board(table: Table, turn: Turn, memory: Any, guess: Guess) -> Iterable[Step] | None:
    """Adds, after a guess is scored: steps that are done before the next variant is asked."""


# The turn


@_hookspec
def check_players(table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
    """Adds, at the start and when people come or go: notices. Raise `RuleError` to refuse."""


@_hookspec
def before_guess(table: Table, turn: Turn, memory: Any) -> Iterable[Decision] | None:
    """Adds, before each move until the card is turned: decisions, such as a pass or a stake."""


@_hookspec
def questions(
    table: Table, turn: Turn, memory: Any, questions: Mapping[Cell, Question]
) -> Mapping[Cell, Question] | None:
    """Builds, before each guess: the open cells, each with the question that it asks."""


@_hookspec
def judge(
    table: Table,
    turn: Turn,
    memory: Any,
    cell: Cell,
    question: Question,
    said: str,
    card: Card,
    value: int,
    beside: tuple[int, ...],
    verdict: Verdict | None,
) -> Verdict | None:
    """Builds, when a card is turned: whether the guess is right, and whether it is a tie.

    `value` is the card's, `beside` holds those of its face-up neighbours, and on `table` the
    card is still face-down. The odds ask this hook about cards that are never turned.
    """


@_hookspec
def after_guess(table: Table, turn: Turn, memory: Any, guess: Guess) -> Iterable[Decision] | None:
    """Adds, after the card is turned: decisions that must be answered before it is scored."""


@_hookspec
def remember(table: Table, turn: Turn, memory: Any) -> Any:
    """Called when a turn has been scored: this variant's new memory, which the game keeps."""


@_hookspec
def ending(table: Table, turn: Turn, memory: Any, ending: str | None) -> str | None:
    """Builds, at the end of a turn: the reason why the game is over."""


@_hookspec
def next_player(table: Table, turn: Turn, memory: Any, player: str) -> str | None:
    """Builds, at the end of a turn: whose turn is next."""


@_hookspec
def status(table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
    """Adds, after each move: short lines for every screen, such as a streak or a stake."""


# Scoring, in this order


@_hookspec
def base_penalty(
    table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
) -> Penalty | None:
    """Builds, after a miss: what it costs the player."""


@_hookspec
def adjust_penalty(
    table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
) -> Penalty | None:
    """Builds, after a miss: a change to that cost, whichever variant set it."""


@_hookspec
def extra_sips(table: Table, turn: Turn, memory: Any, guess: Guess) -> Iterable[Sips] | None:
    """Adds, after any guess: further sips for anyone."""


@_hookspec
def cap_sips(
    table: Table, turn: Turn, memory: Any, owed: Mapping[str, int]
) -> Iterable[Sips] | None:
    """Adds, when anyone owes sips: the most that a player takes this turn. The lowest holds."""
