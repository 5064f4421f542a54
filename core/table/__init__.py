"""The values of the game. None of them ever changes."""

from squares.core.table.board import CELL, MAX_SIDE, Board, Cell
from squares.core.table.cards import Card, read_cards, read_rank
from squares.core.table.names import AsRecorded, clean_names, match_name, player_named, spelt_as
from squares.core.table.pictures import read_grid, read_picture
from squares.core.table.questions import Choice, Decision, Question, Verdict
from squares.core.table.sips import NOTHING, Bill, Cap, Charge, Penalty, Result, Sips, Standing
from squares.core.table.steps import Deal, Discard, Reveal, Shuffle, Step
from squares.core.table.table import Answer, Guess, Setup, Table, Turn
