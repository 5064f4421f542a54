"""Players that see only the table."""

from squares.lab.bots.kinds import BOTS, Bot, bot_named
from squares.lab.bots.rollouts import MOST_MOVES_IN_A_TURN, Rollouts, pick, usual_move
from squares.lab.bots.seated import bot_move

__all__ = [
    "BOTS",
    "MOST_MOVES_IN_A_TURN",
    "Bot",
    "Rollouts",
    "bot_move",
    "bot_named",
    "pick",
    "usual_move",
]
