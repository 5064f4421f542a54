from pydantic import Field, PositiveInt

from squares.core import Choice, Decision, Guess, Options, Sips, Table, Variant, hookimpl


class GiveSipsOptions(Options):
    sips: PositiveInt = Field(default=1, description="How many a right guess gives away.")


class GiveSips(Variant):
    name = "give-sips"
    rule = "After a right guess you give sips to a player of your choice."
    options: GiveSipsOptions

    @hookimpl
    def after_guess(self, table: Table, guess: Guess) -> list[Decision]:
        if not guess.correct or len(table.players) == 1:
            return []
        amount, reason = self.options.sips, f"a gift from {guess.player}"
        gifts = [
            Choice(f"give {to}", spellings=[to], sips=[Sips(to, amount, reason)], player=to)
            for to in table.players
            if to != guess.player
        ]
        return [Decision(f"Who gets {self.unit.of(amount)}?", gifts)]
