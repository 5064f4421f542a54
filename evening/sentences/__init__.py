"""What the table is told. Each sentence is made once from facts, and no code reads one."""

from squares.evening.sentences.about_events import (
    about_undo,
    at_stake,
    before_the_deal,
    has_a_table,
    log_line,
    name_of,
    sentences_of,
    title,
    told,
    why,
)
from squares.evening.sentences.bills import bill_in, own_bill, sums, without
from squares.evening.sentences.endings import evening_winners, stop_warning
from squares.evening.sentences.notices import (
    DEAL_TAKEN_BACK,
    ROUND_CUT_OFF,
    about_absent,
    about_called_off,
    about_not_seated,
    about_protected,
    about_replacements,
    about_seat_refused,
    about_waiting,
    announced_move,
)
from squares.evening.sentences.parts import Part, Sentence
from squares.evening.sentences.real_cards import card_prompt, early_bill, instructions
from squares.evening.sentences.recaps import changed, is_a_move, recap, unread
from squares.evening.sentences.shell_commands import command_line

__all__ = [
    "DEAL_TAKEN_BACK",
    "ROUND_CUT_OFF",
    "Part",
    "Sentence",
    "about_absent",
    "about_called_off",
    "about_not_seated",
    "about_protected",
    "about_replacements",
    "about_seat_refused",
    "about_undo",
    "about_waiting",
    "announced_move",
    "at_stake",
    "before_the_deal",
    "bill_in",
    "card_prompt",
    "changed",
    "command_line",
    "early_bill",
    "evening_winners",
    "has_a_table",
    "instructions",
    "is_a_move",
    "log_line",
    "name_of",
    "own_bill",
    "recap",
    "sentences_of",
    "stop_warning",
    "sums",
    "title",
    "told",
    "unread",
    "why",
    "without",
]
