"""Playing a game by the rules in force."""

from squares.core.engine.dealers import CardNeededError, CardRefusedError, Chance, Dealer, Told
from squares.core.engine.game import Game
from squares.core.engine.lookahead import imagine, kept_verdicts, right_cards, sips_if
from squares.core.engine.notation import GuessNeededError, read_move
from squares.core.engine.position import Position
from squares.core.engine.result import ranked, result_of, sorted_by
from squares.core.engine.rules import Rules, setup_of
from squares.core.engine.turn import Outcome, judge
