"""Cards, and the ways in which people write them."""

import re
from typing import Self

from squares.core.errors import SquaresError
from squares.core.table.fields import read_by
from squares.core.words import quoted

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

_SUIT_SPELLINGS = {
    spelling: letter
    for letter, others in {
        "C": "club klaveren ♣ ♧",
        "D": "diamond ruiten ♦ ♢",
        "H": "heart harten ♥ ♡",
        "S": "spade schoppen ♠ ♤",
    }.items()
    for spelling in (letter.lower(), SUITS[letter], *others.split())
}
_RANK_SPELLINGS = {"T": "10", "JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}
_WRITTEN = re.compile(
    r"(\d{1,2}|jack|queen|king|ace|[a-z]) ?(?:of )?([a-z]+|[♠-♧])\ufe0f?", re.ASCII
)


class Card(str):
    """A card. It is its own notation, rank then suit, so `card == "10H"` works."""

    __slots__ = ()

    @classmethod
    def read(cls, text: str) -> Self:
        """Read `7h`, `10 hearts`, `queen of spades` or `Q♠`."""
        match = _WRITTEN.fullmatch(" ".join(text.lower().split()))
        if not match or match[2] not in _SUIT_SPELLINGS:
            raise SquaresError(f"{quoted(text)} is not a card. Write rank then suit: 7H, 10S, QD.")
        return cls(read_rank(match[1]) + _SUIT_SPELLINGS[match[2]])

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return read_by(cls.read)

    @property
    def rank(self) -> str:
        """`"2"` to `"10"`, `"J"`, `"Q"`, `"K"` or `"A"`."""
        return self[:-1]

    @property
    def suit(self) -> str:
        """`"clubs"`, `"diamonds"`, `"hearts"` or `"spades"`."""
        return SUITS[self[-1]]

    @property
    def colour(self) -> str:
        """`"red"` or `"black"`."""
        return "red" if self[-1] in "DH" else "black"


def read_rank(text: str) -> str:
    """A rank as cards write it: `ace` and `a` are `A`."""
    rank = text.strip().upper()
    return _RANK_SPELLINGS.get(rank, rank)


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards with spaces or commas between them."""
    return tuple(Card.read(word) for word in text.replace(",", " ").split())
