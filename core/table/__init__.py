"""The values of the game. None of them ever changes."""

from squares.core.table.board import CELL, Cell
from squares.core.table.cards import Card, read_cards
from squares.core.table.effects import (
    Ability,
    Deal,
    Discard,
    Effect,
    Fired,
    Owes,
    Reveal,
    Say,
    Score,
    Settlement,
    SetTo,
    Shuffle,
    Step,
    Use,
)
from squares.core.table.names import (
    MAX_PLAYERS,
    AsRecorded,
    clean_names,
    names_in,
    player_named,
    spelt_as,
)
from squares.core.table.pictures import draw_grid
from squares.core.table.questions import Choice, Decision, Question
from squares.core.table.setup import (
    EVERYONE_ELSE,
    MAX_COUNT,
    UNPROTECTED,
    Counter,
    Protection,
    Setup,
)
from squares.core.table.sips import NOTHING, Bill, Cap, Charge, Penalty, Result, Sips, Standing
from squares.core.table.table import Guess, Table, Turn
