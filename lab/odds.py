"""Exact odds: every guess, tried against every unseen card."""

from math import inf
from typing import NamedTuple

from squares.core import Position, right_cards, sips_if

__all__ = ["Odds", "odds"]


class Odds(NamedTuple):
    """What a guess is worth to the player who makes it."""

    move: str
    chance: float
    """Of being right, from 0 to 1."""
    expected_sips: float | None
    """None where the turned card does not settle the turn."""


def odds(position: Position) -> list[Odds]:
    """Every legal guess: fewest expected sips first, then best chance, then in reading order."""
    unseen = len(position.table.unseen)
    found = [
        Odds(move, len(right_cards(position, move)) / unseen, expected_sips(position, move))
        for move in guesses(position)
    ]
    return sorted(found, key=_rank)


def guesses(position: Position) -> list[str]:
    return [move for move in position.moves if move not in position.offers]


def expected_sips(position: Position, move: str) -> float | None:
    table, total = position.table, 0
    for card in table.unseen:
        if (sips := sips_if(position, move, card)) is None:
            return None
        total += sips.get(table.turn.player, 0)
    return total / len(table.unseen)


def _rank(guess: Odds) -> tuple[float, float]:
    return inf if guess.expected_sips is None else guess.expected_sips, -guess.chance
