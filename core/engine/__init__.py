"""Playing a game by the rules in force."""

from squares.core.engine.dealers import CardNeededError, CardRefusedError, Chance, Dealer, Told
from squares.core.engine.game import Game
from squares.core.engine.lookahead import (
    bill_if,
    imagine,
    right_cards,
    sips_if,
    verdict_if,
    verdicts_last,
)
from squares.core.engine.notation import GuessNeededError, read_move
from squares.core.engine.position import Position
from squares.core.engine.result import add_up, result_of
from squares.core.engine.rules import Rules, setup_of
from squares.core.engine.seating import evening_totals
from squares.core.engine.turn import Outcome, judge

__all__ = [
    "CardNeededError",
    "CardRefusedError",
    "Chance",
    "Dealer",
    "Game",
    "GuessNeededError",
    "Outcome",
    "Position",
    "Rules",
    "Told",
    "add_up",
    "bill_if",
    "evening_totals",
    "imagine",
    "judge",
    "read_move",
    "result_of",
    "right_cards",
    "setup_of",
    "sips_if",
    "verdict_if",
    "verdicts_last",
]
