from pydantic import Field, field_validator

from squares.core import Card, Options, Variant, hookimpl
from squares.variants.basic import RANKS


class ShortDeckOptions(Options):
    cards: int = Field(default=36, description="How many cards play: 32 is a piquet deck.")

    @field_validator("cards")
    @classmethod
    def _whole_ranks(cls, cards: int) -> int:
        if cards not in range(4, 53, 4):
            raise ValueError('"cards" must be a multiple of 4, up to 52. Write 32 or 36, say.')
        return cards


class ShortDeck(Variant):
    name = "short-deck"
    rule = "Only the highest cards play."
    options: ShortDeckOptions

    @hookimpl
    def deck(self, deck: tuple[Card, ...]) -> list[Card]:
        left_out = RANKS[: -self.options.cards // 4]
        return [card for card in deck if card.rank not in left_out]

    def explain(self) -> dict[str, str]:
        cards = self.options.cards
        return {"deck": f"The deck has {cards} cards, from the {RANKS[-cards // 4]} up to the ace."}
