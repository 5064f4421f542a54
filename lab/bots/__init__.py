"""Bots: players that see only the table."""

from squares.lab.bots.catalogue import BOTS, Bot, bot_move, bot_named, bot_names, replaced_bots
from squares.lab.bots.rollouts import MOST_MOVES_IN_A_TURN, Rollouts, default_move, pick

__all__ = [
    "BOTS",
    "MOST_MOVES_IN_A_TURN",
    "Bot",
    "Rollouts",
    "bot_move",
    "bot_named",
    "bot_names",
    "default_move",
    "pick",
    "replaced_bots",
]
