"""Conditions on the turned card and on the cards beside it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from squares.core import Card, Options, Setup, Unit, listed, read_rank
from squares.variants.house_rules.conditions.base import PARTED, Condition, Path, each, several
from squares.variants.house_rules.facts import Facts

Rank = Annotated[
    str, BeforeValidator(lambda rank: read_rank(str(rank)), json_schema_input_type=str | int)
]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]
Colour = Literal["red", "black"]

_PROPERTIES = ("rank", "suit", "colour")
_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", "JOKER": "joker"}


class CardProperty(Condition):
    def holds(self, facts: Facts) -> bool:
        return getattr(facts.guess.card, self.key) in self.choices

    def words(self, unit: Unit) -> str:
        return f"the card is {_card_in_words(self.when)}"

    def check(self, setup: Setup) -> None:
        _check_card(self, {self.key: self.wanted}, setup)


class HasRank(CardProperty):
    """The turned card's rank: 2 to 10, J, Q, K or A, or a list of them."""

    option = several(Rank)


class HasSuit(CardProperty):
    """The turned card's suit, or a list of suits."""

    option = several(Suit)


class HasColour(CardProperty):
    """The turned card's colour."""

    option = Colour | None

    def check(self, setup: Setup) -> None:
        _check_card(self, self.when, setup)


class Neighbour(Options):
    rank: Annotated[list[Rank] | Rank | None, PARTED] = None
    suit: Annotated[list[Suit] | Suit | None, PARTED] = None
    colour: Colour | None = None


class Beside(Condition):
    """Some face-up neighbour has this rank, suit and colour."""

    option = Neighbour | None
    before_card = True

    def __init__(self, key: str, when: Mapping[str, Any], at: Path) -> None:
        super().__init__(key, when, at)
        self._tests = [(name, each(wanted)) for name, wanted in self.wanted.items()]

    def holds(self, facts: Facts) -> bool:
        return any(map(self._fits, facts.table.beside(facts.cell)))

    def _fits(self, card: Card) -> bool:
        return all(getattr(card, name) in choices for name, choices in self._tests)

    def words(self, unit: Unit) -> str:
        return f"a face-up neighbour is {_card_in_words(self.wanted)}"

    def check(self, setup: Setup) -> None:
        _check_card(self, self.wanted, setup)


def _check_card(condition: Condition, wanted: Mapping[str, Any], setup: Setup) -> None:
    ranks = dict.fromkeys(card.rank for card in setup.deck)
    condition.check_among(wanted.get("rank"), ranks, "the rank", "which is not in play")
    suits, colour = each(wanted.get("suit")), wanted.get("colour")
    if suits and colour and all(Card(f"A{suit[0].upper()}").colour != colour for suit in suits):
        raise condition.error(f"no card of {listed(suits)} is {colour}. Leave out the colour.")


def _card_in_words(wanted: Mapping[str, Any]) -> str:
    """Such as "a red king or queen", "an 8 of hearts" or "a spade"."""
    ranks, suits, colours = (each(wanted.get(name)) for name in _PROPERTIES)
    if [] in (wanted.get("rank"), wanted.get("suit")):
        return "one of an empty list"
    if ranks:
        noun = listed(_RANKS.get(rank, rank) for rank in ranks)
        noun += f" of {listed(suits)}" if suits else ""
    elif suits:
        noun = listed(suit.removesuffix("s") for suit in suits)
    else:
        return colours[0] if colours else "any card"
    card = " ".join([*colours, noun])
    return f"an {card}" if card.startswith(("ace", "8")) else f"a {card}"
