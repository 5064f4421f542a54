from squares.core import Card, Variant, hookimpl


class ShortDeck(Variant):
    name = "short-deck"
    rule = "The deck has 36 cards, from the 6 up to the ace."

    @hookimpl
    def deck(self, deck: tuple[Card, ...]) -> list[Card]:
        return [card for card in deck if card.rank not in ("2", "3", "4", "5")]
