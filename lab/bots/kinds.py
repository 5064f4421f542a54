"""Players that see only the table."""

from collections.abc import Callable
from random import Random

from squares.core import Position, SquaresError, right_cards, suggestion
from squares.core.words import quoted
from squares.lab.bots.planner import planner
from squares.lab.bots.rollouts import considered_choices, likeliest, pick
from squares.lab.bots.turn_costs import turn_costs

Bot = Callable[[Position, Random], str]
"""Returns one of `position.moves`. Any chance that it needs comes from the generator."""


def at_random(position: Position, chance: Random) -> str:
    """Any legal move."""
    return pick(position.moves, chance)


def table(position: Position, chance: Random) -> str:
    """The likeliest guess if a cell's neighbours were the only cards out of the deck."""
    shares: dict[str, float] = {}
    for cell in position.questions:
        beside = position.table.beside(cell)
        deck = tuple([card for card in position.table.setup.deck if card not in beside])
        fresh = position._replace(table=position.table._replace(unseen=deck))
        for move in position.guesses_at(cell):
            shares[move] = len(right_cards(fresh, move)) / len(deck)
    return _decide(position, max(shares, key=shares.__getitem__, default=None), chance)


def counter(position: Position, chance: Random) -> str:
    """The likeliest guess, given every card seen."""
    return _decide(position, likeliest(position) if position.questions else None, chance)


def _decide(position: Position, guess: str | None, chance: Random) -> str:
    """The guess, unless a choice costs less in this turn."""
    choices = considered_choices(position, chance)
    if guess and not choices:
        return guess
    costs = turn_costs(position, [*choices, guess] if guess else choices, chance)
    return min([guess, *choices] if guess else choices, key=costs.__getitem__)


BOTS: dict[str, Bot] = {"random": at_random, "table": table, "counter": counter, "planner": planner}


def bot_named(name: str) -> Bot:
    """One of `BOTS`."""
    if name not in BOTS:
        raise SquaresError(f"there is no bot {quoted(name)}. {suggestion(name, BOTS)}")
    return BOTS[name]
