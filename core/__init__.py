"""The Squares engine. These names are the public API; the modules behind them are not."""

from squares.core.answers import (
    Choice,
    Deal,
    Decision,
    Discard,
    Penalty,
    Question,
    Reveal,
    Shuffle,
    Sips,
    Step,
    Verdict,
)
from squares.core.board import Board, Cell, read_grid
from squares.core.cards import Card, read_rank
from squares.core.dealers import Chance, Dealer, Told
from squares.core.errors import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    MoveError,
    RuleError,
    SquaresError,
    UnreadableMoveError,
    VariantError,
    listed,
    suggestion,
)
from squares.core.game import Game
from squares.core.lookahead import imagine, right_cards, sips_if
from squares.core.position import Position
from squares.core.rules import Rules, load_rules
from squares.core.table import Answer, Guess, Setup, Table, Turn
from squares.core.turn import Outcome
from squares.core.variant import Options, Variant, hookimpl

__all__ = [
    "AmbiguousMoveError",
    "Answer",
    "Board",
    "Card",
    "Cell",
    "Chance",
    "Choice",
    "Deal",
    "Dealer",
    "Decision",
    "Discard",
    "FileError",
    "Game",
    "Guess",
    "IllegalMoveError",
    "MoveError",
    "Options",
    "Outcome",
    "Penalty",
    "Position",
    "Question",
    "Reveal",
    "RuleError",
    "Rules",
    "Setup",
    "Shuffle",
    "Sips",
    "SquaresError",
    "Step",
    "Table",
    "Told",
    "Turn",
    "UnreadableMoveError",
    "Variant",
    "VariantError",
    "Verdict",
    "hookimpl",
    "imagine",
    "listed",
    "load_rules",
    "read_grid",
    "read_rank",
    "right_cards",
    "sips_if",
    "suggestion",
]
