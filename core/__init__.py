"""The Squares engine. These names are the public API; the modules behind them are not."""

from typing import TYPE_CHECKING

from squares.core.engine.dealers import CardNeededError, Chance, Dealer, Told
from squares.core.engine.game import Game
from squares.core.engine.lookahead import imagine, right_cards, sips_if
from squares.core.engine.position import Position
from squares.core.engine.result import result_of
from squares.core.engine.rules import Explained, Rules
from squares.core.engine.turn import Outcome
from squares.core.errors import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    MoveError,
    NotYourMoveError,
    RuleError,
    SquaresError,
    UnreadableMoveError,
    VariantError,
)
from squares.core.plugins import (
    MAX_AMOUNT,
    Declares,
    Drops,
    Joined,
    Options,
    Order,
    Variant,
    hookimpl,
)
from squares.core.table.board import Board, Cell
from squares.core.table.cards import Card, read_rank
from squares.core.table.effects import (
    Ability,
    AddTo,
    Begin,
    Deal,
    Discard,
    Effect,
    Fired,
    GiveRole,
    Mate,
    Out,
    Owes,
    Reveal,
    Reverse,
    Say,
    Score,
    Settlement,
    SetTo,
    Shuffle,
    Skip,
    Step,
    Use,
)
from squares.core.table.names import PlayerName, match_name, name_key, names_in
from squares.core.table.pictures import read_grid
from squares.core.table.questions import Choice, Decision, Question, Verdict
from squares.core.table.setup import EVERYONE_ELSE, MAX_COUNT, Counter, Protection, Role, Setup
from squares.core.table.sips import Bill, Cap, Charge, Penalty, Result, Sips, Standing
from squares.core.table.table import Answer, Guess, Table, Turn
from squares.core.words import Unit, listed, nearest, suggestion

__all__ = [  # noqa: RUF022 (by what they are for)
    # Playing, and looking ahead
    "load_rules", "Rules", "Explained", "Game", "Position", "Outcome", "Dealer", "Chance", "Told",
    "imagine", "result_of", "right_cards", "sips_if",
    # What a variant is, and what it sees
    "Variant", "Options", "Joined", "Drops", "Declares", "PlayerName", "Order", "hookimpl", "Unit",
    "MAX_AMOUNT",
    "Table", "Setup", "Board", "Cell", "Card", "Turn", "Guess", "Answer", "Result",
    # What it answers
    "Question", "Verdict", "Decision", "Choice", "Penalty", "Sips", "Cap", "Standing",
    "Protection", "EVERYONE_ELSE", "Bill", "Charge", "Step", "Deal", "Discard", "Reveal", "Shuffle",
    # Counters, and what it can have done in a turn or at the start or end of a round
    "Counter", "Role", "MAX_COUNT", "Effect", "Settlement",
    "AddTo", "SetTo", "GiveRole", "Score", "Out", "Begin", "Say", "Fired",
    "Reverse", "Skip", "Mate", "Owes", "Ability", "Use",
    # Text
    "listed", "match_name", "name_key", "names_in", "nearest", "read_grid", "read_rank",
    "suggestion",
    # Errors
    "SquaresError", "FileError", "RuleError", "VariantError", "CardNeededError",
    "MoveError", "AmbiguousMoveError", "IllegalMoveError", "UnreadableMoveError",
    "NotYourMoveError",
]  # fmt: skip

if TYPE_CHECKING:
    from squares.configs.loader import load_rules
else:

    def __getattr__(name: str) -> object:
        """The loader imports this package, so this package imports it only when it is asked for."""
        if name != "load_rules":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from squares.configs.loader import load_rules

        return load_rules
