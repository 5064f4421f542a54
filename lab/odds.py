"""Exact odds: every guess, tried against every unseen card."""

from contextlib import suppress
from typing import NamedTuple

from squares.core import Position, right_cards
from squares.lab.expectation import Expectation
from squares.lab.work import TooMuchWorkError, Work

__all__ = ["Odds", "odds"]

SECONDS = 0.8


class Odds(NamedTuple):
    """What a guess is worth to the player who makes it."""

    move: str
    chance: float
    """Of being right, from 0 to 1."""
    expected_sips: float | None
    """In this turn, if everyone makes their cheapest choices. None where that is too much work."""


def odds(position: Position) -> list[Odds]:
    """Every legal guess, best first.

    That is by fewest expected sips, then best chance, then reading order. Where the sips of any
    guess are unknown, it is by chance alone.
    """
    table, expectation = position.table, Expectation(Work(position.rules, SECONDS))
    chances = {m: len(right_cards(position, m)) / len(table.unseen) for m in guesses(position)}
    likeliest = sorted(chances, key=lambda move: -chances[move])
    sips: dict[str, float] = {}
    with suppress(TooMuchWorkError):
        for move in likeliest:
            sips[move] = float(expectation.of(position, move).get(table.turn.player, 0))
        # Rounded, or the order of an addition would decide between equals.
        likeliest.sort(key=lambda move: round(sips[move], 9))
    return [Odds(move, chances[move], sips.get(move)) for move in likeliest]


def guesses(position: Position) -> list[str]:
    return [move for move in position.moves if move not in position.offers]
