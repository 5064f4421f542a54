"""The bot that looks ahead: what a move costs now, and what it leaves for its own next turn."""

from random import Random

from squares.core import Card, Cell, Position, right_cards, sips_if
from squares.core.engine import verdicts_last
from squares.lab.bots.rollouts import (
    Supposing,
    after_turn,
    choice_costs,
    cost_if,
    pick,
    shuffled,
    taken,
    turn_cost,
    usual_move,
)

HEATS = ((5, 12), (2, 28))
"""How many moves stay in the running, and on how many supposed deals each is then tried."""
DOUBT = 4
"""So many more deals are counted as if they showed no difference, since a few can mislead."""
HORIZON = 12
"""The most turns that are imagined after a move."""
EFFORT = 7000
"""The most work in a heat, in guesses looked up. Unlike a clock, it is the same everywhere."""
UNCACHED = 16
"""How much longer that work takes where each verdict needs a hook call."""


def planner(position: Position, chance: Random) -> str:
    """The move that costs the player least, over this turn and their next."""
    now = _guess_costs(position, chance) | choice_costs(position, chance)
    later, tried = dict.fromkeys(now, 0.0), 0

    def outlook(move: str) -> float:
        return now[move] + later[move] / (tried + DOUBT)

    running = list(now)
    for places, deals in HEATS:
        running = sorted(running, key=outlook)[:places]
        effort = EFFORT if verdicts_last(position.rules) else EFFORT // UNCACHED
        for _ in range(deals):
            if effort <= 0 or len(running) == 1:
                break
            # Every move meets the same deal, so that luck drops out of the comparison.
            deal, key = _supposed_deal(position, chance), chance.random()
            for move in running:
                cost, work = _cost_later(position, move, Supposing(deal, key), Random(key))
                later[move] += cost
                effort -= work
            tried += 1
    return min(running, key=outlook)


def _guess_costs(position: Position, chance: Random) -> dict[str, float]:
    """The cheapest guess at each cell, with what it costs in this turn."""
    costs: dict[str, float] = {}
    for cell in position.questions:
        cost, _, move = min(
            (turn_cost(position, move, chance), -len(right_cards(position, move)), move)
            for move in position.guesses_at(cell)
        )
        costs[move] = cost
    return costs


def _supposed_deal(position: Position, chance: Random) -> list[tuple[Cell, Card]]:
    cards = shuffled(position.table.unseen, chance)
    return list(zip(position.table.face_down, cards, strict=False))


def _cost_later(
    position: Position, move: str, dealer: Supposing, chance: Random
) -> tuple[float, int]:
    """What the mover takes until the turn has gone round and they have played it; and the work."""
    me, cost, work, gone_round = str(position.player), 0.0, 0, False
    ahead = after_turn(position, move, dealer, chance)
    for _ in range(HORIZON):
        if ahead.player is None:
            break
        mine = ahead.table.turn.player == me
        # Playing a move takes about as long as ten look-ups, and pricing a guess as three.
        work += 10 + len(ahead.moves) * (3 if mine else 1)
        if mine:
            cost += _cheapest(ahead, dealer, chance)
            if gone_round:
                break
        before, ahead = ahead, after_turn(ahead, usual_move(ahead, chance), dealer, chance)
        if not mine:
            cost, gone_round = cost + taken(me, before, ahead), True
    return cost, work


def _cheapest(position: Position, dealer: Supposing, chance: Random) -> float:
    """Roughly what a turn costs at best: at each cell, one miss stands for all."""
    me, unseen = position.table.turn.player, position.table.unseen
    if not position.questions:
        after = after_turn(position, usual_move(position, chance), dealer, chance)
        return taken(me, position, after)
    costs = [
        turn_cost(position, name, chance)
        for name, offer in position.offers.items()
        if offer.choice.ends_turn and not offer.choice.draws
    ]
    for cell in position.questions:
        moves = position.guesses_at(cell)
        rights = {move: set(right_cards(position, move)) for move in moves}
        move = max(moves, key=lambda move: len(rights[move]))
        if not (wrong := [card for card in unseen if card not in rights[move]]):
            return 0
        sips = sips_if(position, move, card := pick(wrong, chance))
        miss = cost_if(position, move, card, chance) if sips is None else sips.get(me, 0)
        costs.append(miss * len(wrong) / len(unseen))
    return min(costs)
