"""Cards, and the ways in which people write them."""

import re
from typing import Self

from pydantic_core import core_schema

from squares.core.errors import SpellingError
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
_COLOURS = {"C": "black", "D": "red", "H": "red", "S": "black"}
_RANK_SPELLINGS = {"T": "10", "JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}
_RANK_SPELLINGS |= {"BOER": "J", "VROUW": "Q", "DAME": "Q", "HEER": "K", "KONING": "K", "AAS": "A"}
_RANK = rf"(?P<rank>\d{{1,2}}|{'|'.join(_RANK_SPELLINGS).lower()}|[a-z])"
_RANK_FIRST = rf"{_RANK} ?(?:of )?(?P<suit>{'|'.join(_SUIT_SPELLINGS)})\ufe0f?"
# A letter for the suit would read as a cell here: C3.
_SUIT_FIRST = rf"(?P<suit>klaveren|ruiten|harten|schoppen|[♠-♧])\ufe0f? ?{_RANK}"


class Card(str):
    """A card. It is its own notation, rank then suit, so `card == "10H"` works."""

    __slots__ = ()

    @classmethod
    def read(cls, text: str) -> Self:
        """Read `7h`, `10 hearts`, `queen of spades` `Q♠`, `schoppen vrouw` or `joker`."""
        plain = " ".join(text.lower().split())
        for pattern in (_RANK_FIRST, _SUIT_FIRST):
            if match := re.fullmatch(pattern, plain, re.ASCII):
                return cls(read_rank(match["rank"]) + _SUIT_SPELLINGS[match["suit"]])
        if match := re.fullmatch("joker ?([12]?)", plain):
            return cls(f"JOKER{match[1] or 1}")
        raise SpellingError(f"{quoted(text)} is not a card. Write rank then suit: 7H, 10S, QD.")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return core_schema.no_info_after_validator_function(cls.read, core_schema.str_schema())

    @property
    def rank(self) -> str:
        """`"2"` to `"10"`, `"J"`, `"Q"`, `"K"`, `"A"` or `"JOKER"`."""
        return self[:-1]

    @property
    def suit(self) -> str:
        """`"clubs"`, `"diamonds"`, `"hearts"` or `"spades"`. A joker has `""`."""
        return SUITS.get(self[-1], "")

    @property
    def colour(self) -> str:
        """`"red"` or `"black"`. A joker has `""`."""
        return _COLOURS.get(self[-1], "")


def read_rank(text: str) -> str:
    """A rank as cards write it: `ace` and `a` are `A`."""
    rank = text.strip().upper()
    return _RANK_SPELLINGS.get(rank, rank)


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards with spaces or commas between them."""
    return tuple(Card.read(word) for word in text.replace(",", " ").split())
