"""Playing a game by the rules in force. These names serve the other folders, and are private."""

from squares.core.engine.dealers import CardRefusedError
from squares.core.engine.game import MAX_BOOKED, check_limit
from squares.core.engine.lookahead import bill_if, kept_verdicts
from squares.core.engine.notation import GuessNeededError, read_move
from squares.core.engine.opening import carried_over, empty_table, with_counts
from squares.core.engine.position import position_of
from squares.core.engine.result import ranked, sorted_by
from squares.core.engine.rules import Explained, Rules, setup_of
from squares.core.engine.seats import reseated
from squares.core.engine.turn import ended, judge
