"""What would happen if: the variants' own hooks, asked about cards that nobody has turned."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from weakref import WeakKeyDictionary

from squares.core.engine.card_mover import CardMover
from squares.core.engine.dealers import Dealer
from squares.core.engine.notation import read_move
from squares.core.engine.position import Position, position_of
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import score
from squares.core.engine.turn import Outcome, guessed, judge, moved, play, settles
from squares.core.table import Bill, Card

_OF_THE_GUESS = frozenset(["question", "said", "card", "value", "beside", "verdict"])
_MOST_KEPT = 16_384
# Thousands of guesses are won by the same few dozen sets of cards.
_shared_set: Callable[[tuple[Card, ...]], frozenset[Card]] = lru_cache(maxsize=1024)(frozenset)
_kept: WeakKeyDictionary[Rules, dict[object, frozenset[Card]] | None] = WeakKeyDictionary()


def kept_verdicts(rules: Rules) -> dict[object, frozenset[Card]] | None:
    """A cache of each guess's winning cards, or None if a judge reads the table."""
    if rules not in _kept:
        lasting = all(each.arguments <= _OF_THE_GUESS for each in rules.hooks.judge)
        _kept[rules] = {} if lasting else None
    return _kept[rules]


def right_cards(position: Position, move: str) -> list[Card]:
    """The unseen cards that would make a legal guess right."""
    table, guess, kept = position.table, position.move(move), kept_verdicts(position.rules)
    if kept is None:
        return [card for card in table.unseen if judge(position, guess, card).correct]
    asked, beside = position.questions[guess.cell], map(table.value, table.beside(guess.cell))
    key = table.round, asked, asked.set_by, guess.said, *beside
    if (cards := kept.get(key)) is None:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        right = (card for card in table.setup.deck if judge(position, guess, card).correct)
        kept[key] = cards = _shared_set(tuple(right))
    return list(filter(cards.__contains__, table.unseen))


def sips_if(position: Position, move: str, card: Card) -> Mapping[str, int] | None:
    """Who would drink if a legal guess turned this card, or None if a decision would follow."""
    hooks, table = position.rules.hooks, guessed(position, position.move(move), card)
    return score(hooks, table).sips if settles(hooks, table) else None


def bill_if(position: Position, move: str, dealer: Dealer) -> Bill | Position:
    """The bill of a legal move that settles the turn. For any other, the position after it."""
    hooks, table = position.rules.hooks, moved(position, position.move(move), CardMover(dealer))
    return score(hooks, table) if settles(hooks, table) else position_of(position.rules, table)


def imagine(position: Position, move: str, dealer: Dealer) -> Outcome:
    """Play a move on from a position, with no effect on any game."""
    return play(position, read_move(position, move), dealer)
