"""The bot that looks ahead: what a move costs now, and what it leaves for its own next turn."""

from random import Random

from squares.core import Card, Cell, Position, right_cards, sips_if
from squares.core.lookahead import verdicts_last
from squares.lab.imagining import (
    Supposing,
    after_turn,
    cost_if,
    pick,
    taken,
    turn_cost,
    usual_move,
    willing_choices,
)
from squares.lab.odds import expected_sips

HEATS = ((5, 12), (2, 28))
"""How many moves stay in the running, and on how many supposed deals each is then tried."""
DOUBT = 4
"""So many deals are counted as if they showed no difference: a few can mislead."""
HORIZON = 12
"""The most turns of other players that are imagined."""
EFFORT = 1000
"""The work of imagining one round above which fewer deals are tried, to answer within a second."""
NERVE = 0.1
"""The chance of guessing where dodging is cheaper. Else a table of planners might pass for ever."""


def planner(position: Position, chance: Random) -> str:
    """The move that costs the player least, over this turn and their next."""
    now = _costs_now(position, chance)
    later, tried = dict.fromkeys(now, 0.0), 0

    def outlook(move: str) -> float:
        return now[move] + later[move] / (tried + DOUBT)

    running = list(now)
    for places, deals in HEATS:
        running = sorted(running, key=outlook)[:places]
        for _ in range(_affordable(position, deals) if len(running) > 1 else 0):
            # Every move meets the same deal, so that luck drops out of the comparison.
            deal, key = _supposed_deal(position, chance), chance.random()
            for move in running:
                later[move] += _cost_later(position, move, Supposing(deal, key), Random(key))
            tried += 1
    return min(running, key=outlook)


def _costs_now(position: Position, chance: Random) -> dict[str, float]:
    """The cheapest guess at each cell, and every choice, with what it costs in this turn."""
    costs: dict[str, float] = {}
    for cell, question in position.questions.items():
        moves = [f"{cell} {guess}" for guess in question.guesses]
        cost, _, move = min(
            (_guess_cost(position, move, chance), -len(right_cards(position, move)), move)
            for move in moves
        )
        costs[move] = cost
    choices = list(position.offers)
    if choices and chance.random() < NERVE:
        choices = willing_choices(position)
    return costs | {name: turn_cost(position, name, chance) for name in choices}


def _guess_cost(position: Position, move: str, chance: Random) -> float:
    exact = expected_sips(position, move)
    return turn_cost(position, move, chance) if exact is None else exact


def _affordable(position: Position, deals: int) -> int:
    table = position.table
    verdicts = 1 if verdicts_last(position.rules) else len(table.unseen)
    work = max(len(position.moves), 16) * verdicts * min(len(table.players), HORIZON)
    return min(deals, deals * EFFORT // work)


def _supposed_deal(position: Position, chance: Random) -> list[tuple[Cell, Card]]:
    cards = sorted(position.table.unseen, key=lambda _: chance.random())
    return list(zip(position.table.face_down, cards, strict=False))


def _cost_later(position: Position, move: str, dealer: Supposing, chance: Random) -> float:
    """What the mover takes after this turn, up to and with their next one."""
    me = str(position.player)
    start = ahead = after_turn(position, move, dealer, chance)
    for _ in range(HORIZON):
        if ahead.player is None:
            break
        if ahead.table.turn.player == me:
            return taken(me, start, ahead) + _cheapest(ahead, dealer, chance)
        ahead = after_turn(ahead, usual_move(ahead, chance), dealer, chance)
    return taken(me, start, ahead)


def _cheapest(position: Position, dealer: Supposing, chance: Random) -> float:
    """Roughly what a turn costs at best: at each cell, one miss stands for all."""
    me, unseen = position.table.turn.player, position.table.unseen
    if not position.questions:
        return taken(
            me, position, after_turn(position, usual_move(position, chance), dealer, chance)
        )
    costs = [
        turn_cost(position, name, chance)
        for name, offer in position.offers.items()
        if offer.choice.ends_turn and not offer.choice.draws
    ]
    for cell, question in position.questions.items():
        rights = {(m := f"{cell} {guess}"): right_cards(position, m) for guess in question.guesses}
        move = max(rights, key=lambda move: len(rights[move]))
        right = set(rights[move])
        if not (wrong := [card for card in unseen if card not in right]):
            return 0
        sips = sips_if(position, move, card := pick(wrong, chance))
        miss = cost_if(position, move, card, chance) if sips is None else sips.get(me, 0)
        costs.append(miss * len(wrong) / len(unseen))
    return min(costs)
