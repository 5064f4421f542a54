"""The cards and questions that a `when` can ask for."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ConfigDict

from squares.core import Card, Options, Setup, listed, read_rank
from squares.variants.basic import RANKS
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.scope import Scope
from squares.variants.house_rules.vocabulary import (
    WITH_A_CARD,
    WITH_A_CELL,
    OneOrMore,
    as_list,
    noted,
    word,
)

NO_QUESTION = "nothing"
"""What a closed cell asks."""
QUESTION_WORDS = {
    "higher-lower": "higher or lower",
    "inside-outside": "inside or outside",
    "suit": "the suit",
    "colour": "red or black",
}
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", "JOKER": "joker"}


def question_name(name: str) -> str:
    return "-".join(re.split(r"[\s_\u2010-\u2014]+", name.lower().strip()))


def question_in_words(name: str) -> str:
    return QUESTION_WORDS.get(name, name)


def _a_question(*more: str) -> Any:
    return noted(format="question-name", x_choices=[*QUESTION_WORDS, *more])


def _as_rank(written: object) -> object:
    return read_rank(str(written)) if isinstance(written, str | int) else written


QuestionName = Annotated[str, AfterValidator(question_name), _a_question()]
QuestionOrNothing = Annotated[str, AfterValidator(question_name), _a_question(NO_QUESTION)]
_Rank = Annotated[str, BeforeValidator(_as_rank, json_schema_input_type=str | int)]
Ranks = OneOrMore[Annotated[_Rank, noted(x_choices=list(RANKS))]]
Suits = OneOrMore[Literal["clubs", "diamonds", "hearts", "spades"]]
RedOrBlack = Literal["red", "black"]
RightOrWrong = Literal["right", "wrong"]


class KindOfCard(NamedTuple):
    """The rank, suit and colour that a card must have, as far as they are given."""

    rank: Sequence[str] | None
    suit: Sequence[str] | None
    colour: RedOrBlack | None

    @classmethod
    def of(cls, rank: Ranks, suit: Suits, colour: RedOrBlack | None) -> "KindOfCard":
        ranks = [rank] if isinstance(rank, str) else rank
        return cls(ranks, [suit] if isinstance(suit, str) else suit, colour)

    @property
    def is_given(self) -> bool:
        return self != (None, None, None)

    def fits(self, card: Card) -> bool:
        return (
            (self.rank is None or card.rank in self.rank)
            and (self.suit is None or card.suit in self.suit)
            and (self.colour is None or card.colour == self.colour)
        )

    def words(self) -> str:
        """Such as "a red king or queen", "an 8 of hearts", "a spade" or "a red card"."""
        ranks, suits = self.rank or [], self.suit or []
        if [] in (self.rank, self.suit):
            return "one of an empty list"
        if ranks:
            noun = listed(_RANK_NAMES.get(rank, rank) for rank in ranks)
            noun += f" of {listed(suits)}" if suits else ""
        else:
            noun = listed(suit.removesuffix("s") for suit in suits) if suits else "card"
        article = "an" if not self.colour and ranks[:1] in (["A"], ["8"]) else "a"
        return " ".join([article, *as_list(self.colour), noun])

    def check(self, scope: Scope, setup: Setup) -> None:
        ranks = dict.fromkeys(card.rank for card in setup.deck)
        cause = 'this names the rank "{}", which is not in play.'
        scope.at("rank").check_among(self.rank or [], ranks, cause)
        suits, colour = self.suit or [], self.colour
        if suits and colour and all(Card(f"A{suit[0].upper()}").colour != colour for suit in suits):
            cause = f"no card of {listed(suits)} is {colour}. Leave out the colour."
            raise scope.at("colour").error(cause)


class OtherCard(Options):
    model_config = ConfigDict(title="A card")

    rank: Ranks = word("Its rank", "A rank, or a list of ranks.", "K")
    suit: Suits = word("Its suit", "A suit, or a list of suits.", "hearts")
    colour: RedOrBlack | None = word("Its colour", "Red or black.", "red")
    same: Literal["rank", "suit", "colour"] | None = word(
        "The same", "What it shares with the turned card.", "suit", WITH_A_CARD
    )

    @property
    def kind(self) -> KindOfCard:
        return KindOfCard.of(self.rank, self.suit, self.colour)

    def fits(self, card: Card, facts: Known) -> bool:
        if self.same:
            shared = getattr(card, self.same)  # A joker has no suit or colour to share.
            if not shared or shared != getattr(facts.turned.card, self.same):
                return False
        return self.kind.fits(card)

    def a_card(self) -> str:
        """Such as "a king" or "a red card of the same rank". Empty if any card fits."""
        if self.same:
            return f"{self.kind.words()} of the same {self.same}"
        return self.kind.words() if self.kind.is_given else ""

    def check(self, scope: Scope, setup: Setup) -> None:
        scope.check_keys(self)
        self.kind.check(scope, setup)


class OtherGuess(OtherCard):
    model_config = ConfigDict(title="A guess")

    result: RightOrWrong | None = word("Its result", "Right or wrong.", "wrong")
    touches: bool | None = word(
        "Next to this card", "Whether its cell is a neighbour of this one.", True, WITH_A_CELL
    )

    def was_the_last(self, facts: Known) -> bool:
        last, neighbours = facts.past.last, facts.table.setup.neighbours
        return (
            last is not None
            and (self.result is None or last.correct == (self.result == "right"))
            and (self.touches is None or self.touches == (last.cell in neighbours[facts.cell]))
            and self.fits(last.card, facts)
        )

    def words(self) -> str:
        card, touches = self.a_card(), self.touches
        place = None if touches is None else f"{'' if touches else 'not '}next to this card"
        was = [each for each in (self.result, card and f"on {card}", place) if each]
        return f"the previous guess was {listed(was or ['made'], 'and')}"
