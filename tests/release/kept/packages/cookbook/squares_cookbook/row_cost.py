from squares.core import Guess, Penalty, Variant, hookimpl


class RowCost(Variant):
    name = "row-cost"
    rule = "A miss costs as many sips as the number of its row."
    topic = "penalty"

    @hookimpl
    def base_penalty(self, guess: Guess) -> Penalty:
        return Penalty(guess.cell.row, f"a miss in row {guess.cell.row}")
