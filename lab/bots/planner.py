"""The bot that plays for its place.

In the last turn of a round it works out the places. Before that it weighs scores: what a move
costs now, and what it leaves for later turns.
"""

from collections.abc import Callable
from contextlib import suppress
from math import isclose
from random import Random
from typing import NamedTuple

from squares.core import Card, Dealer, Position, imagine, result_of, right_cards
from squares.lab.bots.later_turns import (
    cost_of_next_turns,
    cost_of_the_rest,
    cost_to,
    weights,
)
from squares.lab.bots.rollouts import (
    Rollouts,
    SampledDealer,
    considered_choices,
    likeliest,
    shuffled,
)
from squares.lab.bots.simple import sampled_costs
from squares.lab.choices import distinct_choices, guesses
from squares.lab.expectation import Amounts, Expectation, scores
from squares.lab.work import TooMuchWorkError, Work

SECONDS_FOR_THIS_TURN, SECONDS_FOR_LATER, SECONDS_TO_COMPARE = 0.3, 0.12, 0.05
SECONDS_FOR_THE_LAST_TURN = 0.6
WIDTHS = (1, 6, None)
"""The sample sizes of ever better estimates of this turn. The last one tries every card."""
GROWTH = 6
"""Each estimate takes at least about this many times the work of the one before."""
GOLDEN = (5**0.5 - 1) / 2
"""The golden ratio. The fractions of its multiples spread evenly, however few there are."""


class Search(NamedTuple):
    """How moves are compared by what they leave."""

    cost: Callable[[Position, str, Amounts, Dealer, Rollouts], float]
    stages: tuple[tuple[int, int], ...]
    """How many of the best moves go on, and on how many sampled deals each is then tried."""
    prior: int
    """A number of imaginary deals that show no difference, since a few real ones can mislead."""
    needs_all_deals: bool
    """The search is given up at once if the work will not last for a stage's deals."""
    work: float
    """For each stage, as a multiple of `SECONDS_FOR_LATER`."""
    patience: float = 0
    """A bonus for the move with the best future, as rollouts spend counters too early."""


NEXT_TURNS = Search(cost_of_next_turns, ((5, 12), (2, 28)), prior=4, needs_all_deals=True, work=1)
THE_REST = Search(cost_of_the_rest, ((3, 24),), prior=0, needs_all_deals=False, work=6, patience=1)
"""What a counter is worth, such as a shield, shows only over many turns."""


def planner(position: Position, chance: Random) -> str:
    """The move that is best for the player's place."""
    weight, distinct = weights(position), distinct_choices(position)
    choices = [choice for choice in considered_choices(position, chance) if choice in distinct]
    moves = [*guesses(position), *choices]
    if _is_last_turn(position):
        moves = _best_placed(position, moves)
    if not (now := _costs_now(position, moves, weight)):
        moves = [likeliest(position), *choices] if position.questions else choices
        return min(moves, key=sampled_costs(position, moves, chance).__getitem__)
    search = THE_REST if _counters_depend_on(position, choices) else NEXT_TURNS
    return _best(position, now, weight, search, chance)


class _PlaceExpectation(Expectation):
    """Its amounts are places, in which not winning counts as one place more."""

    def _after(self, position: Position, move: str, dealer: Dealer) -> Amounts | Position:
        after = imagine(position, move, dealer).position
        if after.table.turn.begun:
            return after
        self._work.played(after)
        standings, winners, _ = result_of(after.rules, after.table)
        return {row.player: row.place + (row.player not in winners) for row in standings}


def _is_last_turn(position: Position) -> bool:
    """Whether the round ends with this turn, going by a few cards that it could turn."""
    rollouts = Rollouts(Random(0), Work(position.rules, SECONDS_TO_COMPARE))
    cards = position.table.unseen[::5] or position.table.setup.deck[:1]
    try:
        return all(rollouts.after_turn_with(position, None, card).table.ending for card in cards)
    except TooMuchWorkError:
        return False


def _best_placed(position: Position, moves: list[str]) -> list[str]:
    """The moves that lead to the best mean place, or all of them if that is too much work."""
    expect = _PlaceExpectation(Work(position.rules, SECONDS_FOR_THE_LAST_TURN))
    try:
        places = {move: expect.of(position, move)[str(position.player)] for move in moves}
    except TooMuchWorkError:
        return moves
    return [move for move in moves if isclose(places[move], min(places.values()))]


def _best(
    position: Position, now: dict[str, float], weight: Amounts, search: Search, chance: Random
) -> str:
    moves, later, tried = list(now), dict.fromkeys(now, 0.0), 0

    def total(move: str) -> float:
        leaves_most = later[move] == min(later[each] for each in moves)
        return (
            now[move] + later[move] / max(tried + search.prior, 1) - search.patience * leaves_most
        )

    for count, deals in search.stages:
        moves = sorted(moves, key=total)[:count]
        work = Work(position.rules, SECONDS_FOR_LATER * search.work)
        budget = work.left
        with suppress(TooMuchWorkError):
            for _ in range(deals if len(moves) > 1 else 0):
                # Every move meets the same deal and luck, so that they drop out of the comparison.
                cards, key = shuffled(position.table.unseen, chance), chance.random()
                luck, costs = (0.5 + tried * GOLDEN) % 1, {}
                for move in moves:
                    work.judged(position)
                    dealer = _dealer(position, move, cards, luck, key)
                    cost = search.cost(position, move, weight, dealer, Rollouts(Random(key), work))
                    costs[move] = later[move] + cost
                if search.needs_all_deals and not tried and (budget - work.left) * deals > budget:
                    return min(moves, key=total)
                later |= costs
                tried += 1
                # Most decisions, such as whom to give a sip, leave the same game behind.
                alike = tried > 1 and len({later[move] for move in moves}) == 1
                if alike and search is NEXT_TURNS and not position.questions:
                    return min(moves, key=total)
    return min(moves, key=total)


def _costs_now(position: Position, moves: list[str], weight: Amounts) -> dict[str, float]:
    """The cost in this turn of each choice and each cell's best guess. Empty if too much work."""
    me, work = str(position.player), Work(position.rules, SECONDS_FOR_THIS_TURN)
    cost = cost_to(me, weight)
    costs: dict[str, float] = {}
    with suppress(TooMuchWorkError):
        for width in WIDTHS:
            before, expect = work.left, Expectation(work, scores, cost, width)
            costs = {m: cost(me, expect.of(position, m)) for m in moves}
            if (before - work.left) * GROWTH > work.left:
                break
    at_each_cell = ([m for m in position.guesses_at(c) if m in costs] for c in position.questions)
    best = [
        min(rivals, key=lambda m: (costs[m], -len(right_cards(position, m)), m))
        for rivals in at_each_cell
        if rivals
    ]
    return {move: costs[move] for move in costs if move in best or move in position.offers}


def _counters_depend_on(position: Position, choices: list[str]) -> bool:
    """Whether the counters after this turn differ between the choices, and making none."""
    if not (choices and position.table.setup.counters):
        return False
    work, left = Work(position.rules, SECONDS_TO_COMPARE), []
    with suppress(TooMuchWorkError):
        for move in (*choices, None) if position.questions else choices:
            after = Rollouts(Random(0), work).after_turn(position, move, SampledDealer((), 0))
            left.append(after.table.counters)
    return any(counters != left[0] for counters in left)


def _dealer(position: Position, move: str, cards: list[Card], luck: float, key: float) -> Dealer:
    """A dealer of these cards. `luck`, from 0 to 1, picks the guessed card alike for any guess."""
    table = position.table
    deal = dict(zip(table.face_down, cards, strict=False))
    if cell := position.move(move).cell:
        right = set(right_cards(position, move))
        by_luck = sorted(table.unseen, key=lambda card: (card in right, table.value(card)))
        deal[cell] = by_luck[int(luck * len(by_luck))]
    return SampledDealer(deal.items(), key)
