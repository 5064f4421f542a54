"""Playing on in the mind, by the real rules and with cards that are only supposed."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from squares.core import Card, Cell, Chance, Position, Shuffle, Step, Table, imagine, right_cards
from squares.lab.odds import expected_sips, guesses

MOST_MOVES_IN_A_TURN = 100
"""A variant can put new decisions without end, and imagining must stop all the same."""
NERVE = 0.1
"""The chance that a bot guesses where dodging is cheaper. Else bots might pass for ever."""

Item = TypeVar("Item")


class Supposing:
    """A dealer that names the supposed card of a cell while it is unseen, and else any card."""

    def __init__(self, cards: Iterable[tuple[Cell | None, Card]], key: object) -> None:
        self._cards, self._chance = dict(cards), Chance(str(key))

    def hear(self, step: Step) -> None:
        if isinstance(step, Shuffle):
            self._cards.clear()

    def name(self, table: Table, cell: Cell | None) -> Card:
        card = self._cards.pop(cell, None)
        return card if card and card in table.unseen else self._chance.name(table, cell)


def pick(items: Sequence[Item], chance: Random) -> Item:
    # Python promises the same numbers in every version for `random`, and not for `choice`.
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[Item], chance: Random) -> list[Item]:
    return sorted(items, key=lambda _: chance.random())


def likeliest(position: Position) -> str:
    """The guess that most unseen cards make right; of equals, the first."""
    return max(guesses(position), key=lambda move: len(right_cards(position, move)))


def willing_choices(position: Position) -> list[str]:
    """The open choices, less those that dodge the guess, unless there is no other move."""
    guessed, offers = position.table.turn.guess, position.offers
    willing = [name for name in offers if guessed or not offers[name].choice.ends_turn]
    return willing if willing or position.questions else list(offers)


def choice_costs(position: Position, chance: Random) -> dict[str, float]:
    """The choices that a bot considers, each with what it costs the mover in this turn."""
    if not position.offers:
        return {}
    names = willing_choices(position) if chance.random() < NERVE else position.offers
    # Shuffled, or of equal choices the first would always win, and one player get every gift.
    return {name: turn_cost(position, name, chance) for name in shuffled(names, chance)}


def usual_move(position: Position, chance: Random) -> str:
    """What anyone is supposed to do."""
    return likeliest(position) if position.questions else pick(willing_choices(position), chance)


def after_turn(position: Position, move: str, dealer: Supposing, chance: Random) -> Position:
    """The position once a move is played, and its turn is settled by usual moves."""
    after = imagine(position, move, dealer).position
    for _ in range(MOST_MOVES_IN_A_TURN):
        if after.table.turns > position.table.turns:
            break
        after = imagine(after, usual_move(after, chance), dealer).position
    return after


def cost_if(position: Position, move: str, card: Card, chance: Random) -> int:
    """What the mover takes in this turn, if a move is played and this card is the next one seen."""
    table = position.table
    dealer = Supposing([(cell, card) for cell in (None, *table.face_down)], chance.random())
    return taken(str(position.player), position, after_turn(position, move, dealer, chance))


def turn_cost(position: Position, move: str, chance: Random) -> float:
    """What the mover can expect to take in this turn, with decisions and all."""
    table, offer = position.table, position.offers.get(move)
    if not offer and (exact := expected_sips(position, move)) is not None:
        return exact
    # With no unseen card left, a draw comes from the shuffled discards.
    cards = table.unseen or table.setup.deck
    if offer and not offer.choice.draws and (table.turn.guess or offer.choice.ends_turn):
        cards = (pick(cards, chance),)
    return sum(cost_if(position, move, card, chance) for card in cards) / len(cards)


def taken(player: str, before: Position, after: Position) -> int:
    return after.table.totals[player] - before.table.totals[player]
