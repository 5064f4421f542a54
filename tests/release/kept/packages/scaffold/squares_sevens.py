from pydantic import Field, PositiveInt

from squares.core import Guess, Options, Sips, Table, Variant, hookimpl


class SevensOptions(Options):
    sips: PositiveInt = Field(default=2, description="What a seven costs each of the others.")


class SevensVariant(Variant):
    name = "sevens"
    rule = "When you turn a seven, everyone else takes sips."
    options: SevensOptions

    @hookimpl
    def extra_sips(self, table: Table, guess: Guess) -> list[Sips]:
        if guess.card.rank != "7":
            return []
        others = [player for player in table.players if player != guess.player]
        return [Sips(player, self.options.sips, "a seven") for player in others]
