"""Can a game end under these rules? Trial games are steered towards the end, to find one."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from squares.core import Game, Position, RuleError, Rules
from squares.core.engine import position_of
from squares.lab.bots import pick
from squares.lab.coverage.steering import LUCK, Steering, TrialSeats, Words, numbers_in
from squares.lab.work import TooMuchWorkError, Work

FEWEST_GAMES, MOST_GAMES = 4, 16
_TRIES = 4
_MOST_TURNS = 400


def can_end(rules: Rules, hints: Sequence[Words], seating: TrialSeats, work: Work) -> bool | None:
    """None if too few games could be played to tell."""
    numbers = numbers_in(frozenset().union(*hints), digits=9)
    endless = 0
    with suppress(TooMuchWorkError):
        for number in range(MOST_GAMES):
            chance, luck = Random(number), LUCK[(number + 2) % len(LUCK)]
            words = pick(hints, chance)
            steering = Steering(rules.setup, words, luck, chance)
            for players in seating.tables(words, chance, few=True):
                try:
                    position = Game(rules, players, dealer=steering).position
                except RuleError:
                    continue
                if _ends(position, steering, numbers, work):
                    return True
                endless += 1
                break
    return False if endless >= FEWEST_GAMES else None


def _ends(position: Position, steering: Steering, numbers: list[int], work: Work) -> bool:
    highest = max((number for number in numbers if number < _MOST_TURNS), default=0)
    for _ in range(30 + 2 * len(position.table.face_down) + highest):
        if (position := _nearer_the_end(position, steering, work)).player is None:
            return True
    # Any larger number in the file may be a limit on turns, which would take too long to play to.
    for number in numbers:
        if number > position.table.turns:
            late = position_of(position.rules, position.table._replace(turns=number - 1))
            if _nearer_the_end(late, steering, work).player is None:
                return True
    return False


def _nearer_the_end(position: Position, steering: Steering, work: Work) -> Position:
    """After the first of a few turns that ends the game or leaves fewer cards, or else the last."""
    for tried in range(_TRIES):
        after = steering.play_turn(position, work, probing=tried == 1)[-1].position
        if after.player is None or len(after.table.face_down) < len(position.table.face_down):
            break
    return after
