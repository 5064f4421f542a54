"""An evening of Squares."""

from squares.evening.evening import Evening
from squares.evening.history import Played, latest_unfinished, rounds_of, stored_events
from squares.evening.records import Reader, refuse_existing
from squares.evening.reporting import Event, about_rules, end_event, move_event, table_event
from squares.evening.resuming import recorded_rules, resume

__all__ = [
    "Evening",
    "Event",
    "Played",
    "Reader",
    "about_rules",
    "end_event",
    "latest_unfinished",
    "move_event",
    "recorded_rules",
    "refuse_existing",
    "resume",
    "rounds_of",
    "stored_events",
    "table_event",
]
