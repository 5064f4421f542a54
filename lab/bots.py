"""Players that see only the table."""

from collections.abc import Callable
from random import Random

from squares.core import Position, SquaresError, right_cards, suggestion
from squares.core.errors import quoted
from squares.lab.odds import guesses, odds

__all__ = ["BOTS", "Bot", "bot_named"]

Bot = Callable[[Position, Random], str]


def at_random(position: Position, chance: Random) -> str:
    return position.moves[int(chance.random() * len(position.moves))]


def counter(position: Position, chance: Random) -> str:
    if not position.questions:
        return at_random(position, chance)
    return max(guesses(position), key=lambda move: len(right_cards(position, move)))


def table(position: Position, chance: Random) -> str:
    forgetful = position.table._replace(unseen=position.table.setup.deck)
    return counter(position._replace(table=forgetful), chance)


def planner(position: Position, chance: Random) -> str:
    return odds(position)[0].move if position.questions else at_random(position, chance)


BOTS: dict[str, Bot] = {"random": at_random, "table": table, "counter": counter, "planner": planner}


def bot_named(name: str) -> Bot:
    """One of `BOTS`."""
    if name not in BOTS:
        raise SquaresError(f"there is no bot {quoted(name)}. {suggestion(name, BOTS)}")
    return BOTS[name]
