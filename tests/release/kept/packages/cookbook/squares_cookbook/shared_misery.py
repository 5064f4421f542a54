from squares.core import Guess, Sips, Table, Variant, hookimpl


class SharedMisery(Variant):
    name = "shared-misery"
    rule = "After a miss everyone also takes as many sips as the value of the card."

    @hookimpl
    def extra_sips(self, table: Table, guess: Guess) -> list[Sips]:
        if guess.correct:
            return []
        return [Sips(player, table.value(guess.card), "shared misery") for player in table.players]
