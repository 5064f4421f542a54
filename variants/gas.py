from squares.core import Guess, Penalty, Table, Variant, hookimpl


class Gas(Variant):
    name = "gas"
    rule = "A miss costs as many sips as the value of the turned card."
    topic = "penalty"

    @hookimpl
    def base_penalty(self, table: Table, guess: Guess) -> Penalty:
        return Penalty(table.value(guess.card), "the value of the card")
