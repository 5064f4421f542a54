"""What would happen if: the variants' own hooks, asked about cards that nobody has turned."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from squares.core.engine.dealers import Dealer
from squares.core.engine.notation import read_move
from squares.core.engine.position import Position, split_guess
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import score
from squares.core.engine.turn import Outcome, guessed, judge, play, settles
from squares.core.table import Card, Verdict

_OF_THE_GUESS = frozenset(["question", "said", "card", "value", "beside", "verdict"])
_MOST_KEPT = 16_384


class _Winners:
    """The cards of the deck that win each guess, for as long as the rules are in use.

    Variants keep no state, so judges that take none from the game always answer alike.
    """

    def __init__(self, rules: Rules) -> None:
        self.lasting = all(each.arguments <= _OF_THE_GUESS for each in rules.hooks.judge)
        self._by_guess: dict[object, frozenset[Card]] = {}
        # Thousands of guesses share a few dozen sets.
        self._sets: dict[frozenset[Card], frozenset[Card]] = {}

    def of(self, position: Position, move: str) -> frozenset[Card]:
        (cell, said), table = split_guess(move), position.table
        key = table.round, position.questions[cell], said, *map(table.value, table.beside(cell))
        if (cards := self._by_guess.get(key)) is None:
            if len(self._by_guess) >= _MOST_KEPT:
                self._by_guess.clear()
                self._sets.clear()
            cards = frozenset(c for c in table.setup.deck if judge(position, cell, said, c).correct)
            self._by_guess[key] = cards = self._sets.setdefault(cards, cards)
        return cards


_winners: WeakKeyDictionary[Rules, _Winners] = WeakKeyDictionary()


def _winners_of(rules: Rules) -> _Winners:
    return _winners.get(rules) or _winners.setdefault(rules, _Winners(rules))


def verdicts_last(rules: Rules) -> bool:
    """Whether `right_cards` is a look-up under these rules, and not a hook call for each card."""
    return _winners_of(rules).lasting


def right_cards(position: Position, move: str) -> list[Card]:
    """The unseen cards that would make a legal guess right."""
    winners, unseen = _winners_of(position.rules), position.table.unseen
    if winners.lasting:
        return list(filter(winners.of(position, move).__contains__, unseen))
    return [card for card in unseen if verdict_if(position, move, card).correct]


def verdict_if(position: Position, move: str, card: Card) -> Verdict:
    """How a legal guess would be judged if it turned this card."""
    return judge(position, *split_guess(move), card)


def sips_if(position: Position, move: str, card: Card) -> Mapping[str, int] | None:
    """Who would drink if a legal guess turned this card, or None if a decision would follow."""
    hooks, (table, _) = position.rules.hooks, guessed(position, *split_guess(move), card)
    return score(hooks, table).sips if settles(hooks, table) else None


def imagine(position: Position, move: str, dealer: Dealer) -> Outcome:
    """Play a move on from a position, with no effect on any game."""
    return play(position, read_move(position, move), dealer)
