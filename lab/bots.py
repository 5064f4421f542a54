"""Players that see only the table."""

from collections.abc import Callable
from random import Random

from squares.core import Position, SquaresError, right_cards, suggestion
from squares.core.errors import quoted
from squares.lab.imagining import likeliest, pick, turn_cost, willing_choices
from squares.lab.planner import planner

__all__ = ["BOTS", "Bot", "bot_named"]

Bot = Callable[[Position, Random], str]
"""Returns one of `position.moves`. Any chance that it needs comes from the generator."""


def at_random(position: Position, chance: Random) -> str:
    """Any legal move."""
    return pick(position.moves, chance)


def table(position: Position, chance: Random) -> str:
    """The likeliest guess if a cell's neighbours were the only cards out of the deck."""
    if not position.questions:
        return _decide(position, chance)
    shares: dict[str, float] = {}
    for cell, question in position.questions.items():
        beside = position.table.beside(cell)
        deck = tuple([card for card in position.table.setup.deck if card not in beside])
        fresh = position._replace(table=position.table._replace(unseen=deck))
        for guess in question.guesses:
            shares[f"{cell} {guess}"] = len(right_cards(fresh, f"{cell} {guess}")) / len(deck)
    return max(shares, key=shares.__getitem__)


def counter(position: Position, chance: Random) -> str:
    """The likeliest guess, given every card seen."""
    return likeliest(position) if position.questions else _decide(position, chance)


def _decide(position: Position, chance: Random) -> str:
    """The choice that costs least in this turn. Of equals any, so that no one gets all gifts."""
    costs = {name: turn_cost(position, name, chance) for name in willing_choices(position)}
    least = min(costs.values())
    return pick([name for name, cost in costs.items() if cost == least], chance)


BOTS: dict[str, Bot] = {"random": at_random, "table": table, "counter": counter, "planner": planner}


def bot_named(name: str) -> Bot:
    """One of `BOTS`."""
    if name not in BOTS:
        raise SquaresError(f"there is no bot {quoted(name)}. {suggestion(name, BOTS)}")
    return BOTS[name]
