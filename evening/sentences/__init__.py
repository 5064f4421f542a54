"""What the table is told. Each sentence is made once from facts, and no code reads one."""

from squares.evening.sentences.about_events import early_bill, log_line, recap, sentences_of
from squares.evening.sentences.endings import stop_warning
from squares.evening.sentences.notices import (
    DEAL_TAKEN_BACK,
    ROUND_CUT_OFF,
    about_called_off,
    about_replaced,
    about_seat_refused,
    about_waiting,
)
from squares.evening.sentences.parts import Part, Sentence
from squares.evening.sentences.real_cards import card_prompt, instructions
from squares.evening.sentences.shell_commands import command_line

__all__ = [
    "DEAL_TAKEN_BACK",
    "ROUND_CUT_OFF",
    "Part",
    "Sentence",
    "about_called_off",
    "about_replaced",
    "about_seat_refused",
    "about_waiting",
    "card_prompt",
    "command_line",
    "early_bill",
    "instructions",
    "log_line",
    "recap",
    "sentences_of",
    "stop_warning",
]
