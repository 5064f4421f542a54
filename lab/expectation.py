"""What a move costs by the end of its turn, over all cards, if everyone chooses well."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import isclose

from squares.core import Bill, Card, CardNeededError, Cell, Dealer, Position, Told, right_cards
from squares.core.engine import bill_if
from squares.lab.choices import any_gift, distinct_choices
from squares.lab.work import TooMuchWorkError, Work

DEEPEST = 50
"""The most cards and answers in a row. A variant can put new decisions without end."""

Amounts = Mapping[str, float]


def owed(bill: Bill) -> Mapping[str, int]:
    """What each player would drink if nobody were sober or at their limit for the evening."""
    return Counter(bill.sips) + Counter(bill.spared) if bill.spared else bill.sips


def scores(bill: Bill) -> Mapping[str, int]:
    """What a bill adds to each score."""
    if not bill.scored:
        return bill.sips
    sums = dict(bill.sips)
    for line in bill.scored:
        sums[line.player] = sums.get(line.player, 0) + line.amount
    return sums


class Expectation:
    """The mean of what a move costs each player.

    `amounts` reads a bill, and `cost` says how bad such amounts are for a player who chooses. The
    other arguments save work:

    - With a `width`, so many cards stand for all, and so many cells are looked at.
    - With `own_sips`, only the sips of whoever has the turn matter, so fewer choices are tried.
    - With a `cell`, the guess that follows a choice is made there, if that cell is open.
    """

    def __init__(
        self,
        work: Work,
        amounts: Callable[[Bill], Amounts] = lambda bill: bill.sips,
        cost: Callable[[str, Amounts], float] = lambda player, amounts: amounts.get(player, 0),
        width: int | None = None,
        own_sips: bool = False,
        cell: Cell | None = None,
    ) -> None:
        self._work, self._amounts, self._cost, self._width = work, amounts, cost, width
        self._own_sips, self._cell = own_sips, cell

    def of(
        self, position: Position, move: str, cards: tuple[Card, ...] = (), depth: int = 0
    ) -> Amounts:
        """Each player's mean amount after a legal move. `cards` are the first that it turns."""
        if depth > DEEPEST:
            raise TooMuchWorkError
        self._work.billed(position)
        try:
            found = self._after(position, move, Told(cards))
        except CardNeededError as needed:
            kinds = self._kinds(position, move, needed.table.unseen)
        else:
            return self._best(found, depth) if isinstance(found, Position) else found
        weighted = [
            (self.of(position, move, (*cards, card), depth + 1), len(kind) / len(sample))
            for kind in kinds
            for sample in [self._sample(kind)]
            for card in sample
        ]
        return _mean(weighted)

    def _after(self, position: Position, move: str, dealer: Dealer) -> Amounts | Position:
        """The amounts if the move settles the turn, and else the position that it leads to."""
        found = bill_if(position, move, dealer)
        return self._amounts(found) if isinstance(found, Bill) else found

    def _best(self, position: Position, depth: int) -> Amounts:
        self._work.listed(position)
        player, turn = str(position.player), position.table.turn
        # Choices that cost the mover the same can differ for another player who also chooses.
        choosers = {player, *(answer.player for answer in turn.answers)}
        any_will_do = self._own_sips and choosers == {turn.player}
        choices = distinct_choices(position)
        if any_will_do and (gift := any_gift(position, choices)):
            choices = [gift]
        options, costs = [], []
        for move in (*self._likeliest(position), *choices):
            options.append(self.of(position, move, (), depth + 1))
            costs.append(self._cost(player, options[-1]))
            if any_will_do and not costs[-1]:
                break
        least = min(costs)
        # Among the cheapest choices, each is taken to be equally likely.
        return _mean([(a, 1) for a, c in zip(options, costs, strict=True) if isclose(c, least)])

    def _likeliest(self, position: Position) -> list[str]:
        """The likeliest guess at each cell, best first."""
        rights: dict[str, int] = {}
        picked = [cell for cell in position.questions if cell == self._cell]
        for cell in picked or position.questions:
            self._work.judged(position, len(moves := position.guesses_at(cell)))
            count, move = max((len(right_cards(position, move)), move) for move in moves)
            rights[move] = count
        return sorted(rights, key=lambda move: -rights[move])[: self._width]

    def _kinds(self, position: Position, move: str, cards: Sequence[Card]) -> list[Sequence[Card]]:
        """The groups to sample from. Right and wrong cards stay apart, to keep their odds."""
        if self._width is None or move in position.offers:
            return [cards]
        self._work.judged(position)
        right, by_value = set(right_cards(position, move)), sorted(cards, key=position.table.value)
        return [[c for c in by_value if c in right], [c for c in by_value if c not in right]]

    def _sample(self, cards: Sequence[Card]) -> Sequence[Card]:
        if (width := self._width) is None or len(cards) <= width:
            return cards
        return [cards[(2 * part + 1) * len(cards) // (2 * width)] for part in range(width)]


def _mean(weighted: list[tuple[Amounts, float]]) -> Amounts:
    sums: dict[str, float] = {}
    for amounts, weight in weighted:
        for player, amount in amounts.items():
            sums[player] = sums.get(player, 0) + amount * weight
    total = sum(weight for _, weight in weighted)
    return {player: amount / total for player, amount in sums.items()}
