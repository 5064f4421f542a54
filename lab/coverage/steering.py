"""Moves and cards for a game that is meant to reach a rule, however rare it is at a real table.

Nothing here knows what a rule's words mean. It favours the cards and moves that they spell.
"""

from collections.abc import Set
from random import Random

from squares.core import Card, Cell, Position, Setup, Step, Table, read_rank
from squares.core.engine import verdict_if
from squares.lab.bots import pick

_FAVOUR = 30
_TRIES_FOR_LUCK = 6


class Steering:
    """The mover and the dealer of one game. Each game has a style of its own."""

    def __init__(self, setup: Setup, words: Set[str], chance: Random) -> None:
        self._chance, self._words = chance, words
        self._luck = pick([None, None, True, False], chance)
        """Whether every guess should be right, or wrong, which makes for long streaks."""
        self._share_favoured = pick([0.0, 0.2, 0.7], chance)
        self._next_card: Card | None = None
        self.probing = False
        """Whether this turn is a side line, in which every card and move is favoured."""

        ranks = set(map(read_rank, words))
        if chance.random() < 0.3:
            # A game of few ranks is full of ties, and of the widest gaps.
            ends = [end(setup.deck, key=setup.values.__getitem__) for end in (min, max)]
            ranks |= {pick([end, pick(setup.deck, chance)], chance).rank for end in ends}
        self._weights = {
            card: _FAVOUR
            ** (
                (card.rank in ranks or str(setup.values[card]) in words)
                + (card.suit in words or card.colour in words)
                + (card.lower() in words) * 2
            )
            for card in setup.deck
        }

    def move(self, position: Position) -> str:
        """A legal move. For a guess, the card that it will turn is chosen with it."""
        for _ in range(_TRIES_FOR_LUCK):
            move = self._any_move(position.moves)
            if move in position.offers:
                self._next_card = None
                break
            card = self._next_card = self._any_card(position.table)
            if self.probing or self._luck in (None, verdict_if(position, move, card).correct):
                break
        return move

    def hear(self, step: Step) -> None:
        pass

    def name(self, table: Table, cell: Cell | None) -> Card:
        card, self._next_card = self._next_card, None
        return card or self._any_card(table)

    def _any_move(self, moves: tuple[str, ...]) -> str:
        if not self._favours():
            return pick(moves, self._chance)
        weights = [_FAVOUR ** len(self._words & {*move.lower().split()}) for move in moves]
        return self._chance.choices(moves, weights)[0]

    def _any_card(self, table: Table) -> Card:
        if not self._favours():
            return pick(table.unseen, self._chance)
        return self._chance.choices(table.unseen, [self._weights[c] for c in table.unseen])[0]

    def _favours(self) -> bool:
        return self.probing or self._chance.random() < self._share_favoured
