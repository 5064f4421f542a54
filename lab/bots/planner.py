"""The bot that plays for its place: what a move does now, and what it leaves for its next turn."""

from contextlib import suppress
from random import Random

from squares.core import Bill, Card, Cell, Position, Told, right_cards
from squares.lab.bots.rollouts import (
    Rollouts,
    Supposing,
    considered_choices,
    likeliest,
    pick,
    shuffled,
)
from squares.lab.bots.standings import scores, weights
from squares.lab.bots.turn_costs import sampled_costs
from squares.lab.expectation import Amounts, Expectation, bill_if
from squares.lab.odds import guesses
from squares.lab.work import TooMuchWorkError, Work

SECONDS_FOR_THIS_TURN, SECONDS_A_HEAT = 0.3, 0.3
WIDTHS = (1, 6, None)
"""How many cards stand for all, in ever better estimates of this turn. The last is exact."""
GROWTH = 6
"""Each of those estimates takes at least about so many times the work of the one before."""
HEATS = ((5, 12), (2, 28))
"""How many moves stay in the running, and on how many supposed deals each is then tried."""
DOUBT = 4
"""So many more deals are counted as if they showed no difference, since a few can mislead."""
HORIZON = 12
"""The most turns that are imagined after a move."""


def planner(position: Position, chance: Random) -> str:
    """The move that is best for the player's place, over this turn and their next."""
    worth, choices = weights(position), considered_choices(position, chance)
    if not (now := _costs_now(position, choices, worth)):
        moves = [likeliest(position), *choices] if position.questions else choices
        return min(moves, key=sampled_costs(position, moves, chance).__getitem__)
    later, tried = dict.fromkeys(now, 0.0), 0

    def outlook(move: str) -> float:
        return now[move] + later[move] / (tried + DOUBT)

    running = list(now)
    for places, deals in HEATS:
        running = sorted(running, key=outlook)[:places]
        work = Work(position.rules, SECONDS_A_HEAT)
        with suppress(TooMuchWorkError):
            for _ in range(deals if len(running) > 1 else 0):
                # Every move meets the same deal, so that luck drops out of the comparison.
                deal, key = _supposed_deal(position, chance), chance.random()
                scored = [
                    _score_later(position, move, Supposing(deal, key), Rollouts(Random(key), work))
                    for move in running
                ]
                for move, score in zip(running, scored, strict=True):
                    later[move] += worth[str(position.player)] * score
                tried += 1
                # Most decisions, such as whom to give a sip, leave the same game behind.
                if not position.questions and tried > 1 and len({*map(later.get, running)}) == 1:
                    return min(running, key=outlook)
    return min(running, key=outlook)


def _costs_now(position: Position, choices: list[str], worth: Amounts) -> dict[str, float]:
    """The cost in this turn of each choice and each cell's best guess. Empty if too much work."""
    me, work = str(position.player), Work(position.rules, SECONDS_FOR_THIS_TURN)

    def cost(player: str, amounts: Amounts) -> float:
        if player != me:
            return worth[me] * amounts.get(player, 0)
        return sum(worth.get(name, 0) * amount for name, amount in amounts.items())

    costs: dict[str, float] = {}
    with suppress(TooMuchWorkError):
        for width in WIDTHS:
            before, expect = work.left, Expectation(work, scores, cost, width)
            costs = {m: cost(me, expect.of(position, m)) for m in (*guesses(position), *choices)}
            if (before - work.left) * GROWTH > work.left:
                break
    if not costs:
        return {}
    best = [
        min(position.guesses_at(c), key=lambda m: (costs[m], -len(right_cards(position, m)), m))
        for c in position.questions
    ]
    return {move: costs[move] for move in (*best, *choices)}


def _supposed_deal(position: Position, chance: Random) -> list[tuple[Cell, Card]]:
    cards = shuffled(position.table.unseen, chance)
    return list(zip(position.table.face_down, cards, strict=False))


def _score_later(position: Position, move: str, dealer: Supposing, rollouts: Rollouts) -> float:
    """What the mover scores until the turn has gone round and they have played it."""
    me, score, gone_round = str(position.player), 0.0, False
    ahead = rollouts.after_turn(position, move, dealer)
    for _ in range(HORIZON):
        if ahead.player is None:
            break
        if mine := ahead.table.turn.player == me:
            score += _cheapest(ahead, dealer, rollouts)
            if gone_round:
                break
        before, ahead = ahead, rollouts.after_turn(ahead, rollouts.hasty_move(ahead), dealer)
        if not mine:
            score, gone_round = score + _scored(me, before, ahead), True
    return score


def _cheapest(position: Position, dealer: Supposing, rollouts: Rollouts) -> float:
    """Roughly what a turn costs at best: at each cell, one miss stands for all."""
    me, unseen = position.table.turn.player, position.table.unseen
    if not position.questions:
        return _scored(me, position, rollouts.after_turn(position, None, dealer))
    costs: list[float] = [
        _scored(me, position, rollouts.after_turn_with(position, name, unseen[0]))
        for name, offer in position.offers.items()
        if offer.choice.ends_turn and not offer.choice.draws
    ]
    for cell in position.questions:
        rollouts.work.judged(position, len(moves := position.guesses_at(cell)))
        rights = {move: set(right_cards(position, move)) for move in moves}
        move = max(moves, key=lambda move: len(rights[move]))
        if not (wrong := [card for card in unseen if card not in rights[move]]):
            return 0
        rollouts.work.billed(position)
        bill = bill_if(position, move, Told([card := pick(wrong, rollouts.chance)]))
        if isinstance(bill, Bill):
            miss = scores(bill).get(me, 0)
        else:
            miss = _scored(me, position, rollouts.after_turn_with(position, move, card))
        costs.append(miss * len(wrong) / len(unseen))
    return min(costs)


def _scored(player: str, before: Position, after: Position) -> int:
    return after.table.scores[player] - before.table.scores[player]
