from squares.core import Card, Variant, hookimpl


class AceLow(Variant):
    name = "ace-low"
    rule = "The ace is low: it is worth 1."
    topic = "values"

    @hookimpl
    def card_value(self, card: Card) -> int | None:
        return 1 if card.rank == "A" else None
