"""The bots that look no further than this turn."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from squares.core import Bill, Card, Cell, Position, Told, right_cards
from squares.core.engine import bill_if
from squares.lab.bots.rollouts import (
    Rollouts,
    choices_without_passes,
    considered_choices,
    likeliest,
    pick,
    shuffled,
)
from squares.lab.expectation import Expectation, owed
from squares.lab.work import TooMuchWorkError, Work

CARELESS = 0.15
"""How often `tipsy` says any guess, and not the obvious one."""
IMPULSIVE = 0.3
"""How often `tipsy` takes a choice that is offered beside the guesses, whatever it costs."""
SECONDS_FOR_ALL_CARDS = 1.0
SECONDS_FOR_A_SAMPLE = 0.2

_Costs = Callable[[Position, list[str], Random], dict[str, float]]
"""What each move costs its player in this turn. Sips that the player is spared count too."""


def at_random(position: Position, chance: Random) -> str:
    """Any legal move."""
    return pick(position.moves, chance)


def tipsy(position: Position, chance: Random) -> str:
    """Any card, and mostly the obvious guess for it. Asked to name someone, it names anyone."""
    choices = choices_without_passes(position)
    if not position.questions:
        if all(position.offers[choice].choice.player for choice in choices):
            return pick(choices, chance)
        return _cheapest(position, None, chance, _rough_costs)
    if choices and chance.random() < IMPULSIVE:
        return pick(choices, chance)
    guesses = _fresh_chances(position, pick([*position.questions], chance))
    if chance.random() < CARELESS:
        return pick([*guesses], chance)
    return _cheapest(position, max(guesses, key=guesses.__getitem__), chance, _rough_costs)


def table(position: Position, chance: Random) -> str:
    """The likeliest guess if a cell's neighbours were the only cards out of the deck."""
    guesses: dict[str, float] = {}
    for cell in position.questions:
        guesses |= _fresh_chances(position, cell)
    guess = max(guesses, key=guesses.__getitem__, default=None)
    return _cheapest(position, guess, chance, _exact_costs)


def counter(position: Position, chance: Random) -> str:
    """The likeliest guess, given every card seen."""
    guess = likeliest(position) if position.questions else None
    return _cheapest(position, guess, chance, _exact_costs)


def _fresh_chances(position: Position, cell: Cell) -> dict[str, float]:
    """The chance of each guess at a cell, with only its neighbours out of the deck."""
    beside = position.table.beside(cell)
    deck = tuple([card for card in position.table.setup.deck if card not in beside])
    fresh = position._replace(table=position.table._replace(unseen=deck))
    return {move: len(right_cards(fresh, move)) / len(deck) for move in position.guesses_at(cell)}


def _cheapest(position: Position, guess: str | None, chance: Random, costs_of: _Costs) -> str:
    """The guess, unless a choice costs less in this turn."""
    choices = considered_choices(position, chance)
    if guess and not choices:
        return guess
    costs = costs_of(position, [*choices, guess] if guess else choices, chance)
    return min([guess, *choices] if guess else choices, key=costs.__getitem__)


def _rough_costs(position: Position, moves: list[str], chance: Random) -> dict[str, float]:
    """Before the guess, one right card and one wrong card stand for all the unseen cards.

    If a guess is among the moves, the choices are weighed for the same cell.
    """
    if position.table.turn.guess or any(each.choice.draws for each in position.offers.values()):
        return _exact_costs(position, moves, chance)
    work = Work(position.rules, SECONDS_FOR_A_SAMPLE)
    cell = next((position.move(move).cell for move in moves if move not in position.offers), None)
    expectation = Expectation(work, owed, width=1, own_sips=True, cell=cell)
    try:
        return {move: expectation.of(position, move).get(str(position.player), 0) for move in moves}
    except TooMuchWorkError:
        return sampled_costs(position, moves, chance)


def _exact_costs(position: Position, moves: list[str], chance: Random) -> dict[str, float]:
    """Over every unseen card or, where that is too much work, over a sample of them."""
    rollouts = Rollouts(chance, Work(position.rules, SECONDS_FOR_ALL_CARDS))
    try:
        return {move: _over_all_cards(position, move, rollouts) for move in moves}
    except TooMuchWorkError:
        return sampled_costs(position, moves, chance)


def sampled_costs(position: Position, moves: list[str], chance: Random) -> dict[str, float]:
    """Each move's mean cost over the same few cards, or 0 for all if even one is too much work."""
    rollouts = Rollouts(chance, Work(position.rules, SECONDS_FOR_A_SAMPLE))
    sums: Counter[str] = Counter()
    tried, me = 0, str(position.player)
    with suppress(TooMuchWorkError):
        for card in shuffled(_cards(position), chance):
            sums.update({move: _sips(me, position, move, card, rollouts) for move in moves})
            tried += 1
    return {move: sums[move] / max(tried, 1) for move in moves}


def _over_all_cards(position: Position, move: str, rollouts: Rollouts) -> float:
    me, cards = str(position.player), _cards(position)
    if not (offer := position.offers.get(move)):
        if (exact := _without_a_decision(position, move, rollouts.work)) is not None:
            return exact
    elif not offer.choice.draws:
        if position.table.turn.guess or offer.choice.ends_turn:
            return _sips(me, position, move, pick(cards, rollouts.chance), rollouts)
        # The choice itself shows no card, so it is played once for all of them.
        chosen = rollouts.play(position, move, Told(()))
        return sum(_sips(me, chosen, None, card, rollouts) for card in cards) / len(cards)
    return sum(_sips(me, position, move, card, rollouts) for card in cards) / len(cards)


def _without_a_decision(position: Position, guess: str, work: Work) -> float | None:
    table, total = position.table, 0
    for card in table.unseen:
        work.billed(position)
        if not isinstance(bill := bill_if(position, guess, Told([card])), Bill):
            return None
        total += owed(bill).get(table.turn.player, 0)
    return total / len(table.unseen)


def _sips(me: str, position: Position, move: str | None, card: Card, rollouts: Rollouts) -> int:
    before, after = position.table, rollouts.after_turn_with(position, move, card).table
    spared = after.spared.get(me, 0) - before.spared.get(me, 0)
    return after.totals[me] - before.totals[me] + spared


def _cards(position: Position) -> Sequence[Card]:
    # With no unseen card left, a draw comes from the shuffled discards.
    return position.table.unseen or position.table.setup.deck
