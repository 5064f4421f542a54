"""Exact odds: every guess, tried against every unseen card."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from squares.core import Position, Told, imagine, right_cards
from squares.lab.choices import guesses
from squares.lab.expectation import DEEPEST, Expectation, scores
from squares.lab.work import TooMuchWorkError, Work

__all__ = ["Hint", "Odds", "hints", "odds"]

SECONDS = 0.8


class Odds(NamedTuple):
    """What a guess is worth to the player who makes it."""

    move: str
    chance: float
    """Of being right, from 0 to 1."""
    expected_sips: float | None
    """In this turn, if everyone makes their cheapest choices. None where that is too much work."""


class Hint(NamedTuple):
    """`Odds` for a screen."""

    move: str
    chance: float
    expected_sips: float | None
    expected_score: float | None = None
    """The mean score, for a player who drinks nothing whatever they guess. Otherwise None."""


def odds(position: Position) -> list[Odds]:
    """Every legal guess, best first.

    That is by fewest expected sips, then best chance, then reading order. Where the sips of any
    guess are unknown, it is by chance alone.
    """
    expectation = Expectation(Work(position.rules, SECONDS), own_sips=True)
    chances = _chances(position)
    likeliest = sorted(chances, key=lambda move: -chances[move])
    sips = _expected(position, likeliest, expectation)
    return [Odds(move, chances[move], sips.get(move)) for move in _lowest_first(likeliest, sips)]


def hints(position: Position) -> list[Hint]:
    """`odds`, but by score for a player who is sober or at their limit, and so takes no sips.

    While a decision must be answered before the guess, such as a stake, these are the chances of
    the guesses that follow it. They are no legal moves yet, and their sips depend on the answer.
    """
    if not (position.questions or position.table.turn.guess):
        ahead: dict[str, float] = {}
        with suppress(TooMuchWorkError):
            ahead = _chances_ahead(position, Work(position.rules, SECONDS))
        return [Hint(move, ahead[move], None) for move in sorted(ahead, key=lambda m: -ahead[m])]
    found = {each.move: each for each in odds(position)}
    if any(each.expected_sips != 0 for each in found.values()):
        return [Hint(*each) for each in found.values()]
    score = _expected(position, found, Expectation(Work(position.rules, SECONDS), scores))
    if not any(score.values()):
        return [Hint(*each) for each in found.values()]
    return [
        Hint(move, found[move].chance, 0.0 if move in score else None, score.get(move))
        for move in _lowest_first([*found], score)
    ]


def _chances(position: Position) -> dict[str, float]:
    unseen = len(position.table.unseen)
    return {move: len(right_cards(position, move)) / unseen for move in guesses(position)}


def _chances_ahead(position: Position, work: Work, depth: int = 0) -> dict[str, float]:
    """The chance of each guess that follows the open decisions, unless the answers change it.

    Every answer to the first decision is tried, and one answer to each later decision.
    """
    if position.questions:
        work.judged(position, len(position.moves))
        return _chances(position)
    if depth > DEEPEST:
        raise TooMuchWorkError
    choices = [offer.choice for offer in position.offers.values()]
    onward = [choice.name for choice in choices if not (choice.ends_turn or choice.draws)]
    found: dict[str, set[float]] = {}
    for name in onward[:1] if depth else onward:
        work.played(after := imagine(position, name, Told(())).position)
        for move, chance in _chances_ahead(after, work, depth + 1).items():
            found.setdefault(move, set()).add(chance)
    return {move: chances.pop() for move, chances in found.items() if len(chances) == 1}


def _expected(
    position: Position, moves: Iterable[str], expectation: Expectation
) -> dict[str, float]:
    """The player's own mean amount for each guess, until the work runs out."""
    amounts: dict[str, float] = {}
    with suppress(TooMuchWorkError):
        for move in moves:
            amounts[move] = float(expectation.of(position, move).get(position.table.turn.player, 0))
    return amounts


def _lowest_first(moves: list[str], amounts: dict[str, float]) -> list[str]:
    if len(amounts) < len(moves):
        return moves
    # Rounding keeps floating-point noise from deciding between equal guesses.
    return sorted(moves, key=lambda move: round(amounts[move], 9))
