"""Vierkanten, a Dutch way to play the ring."""

from squares.core import Guess, Penalty, Variant, hookimpl


class Vierkanten(Variant):
    name = "vierkanten"
    rule = "The turned card does not count in its group."
    topic = "penalty vierkanten"
    requires = ("gassen", "keep-guessing")

    @hookimpl
    def base_penalty(self, guess: Guess, penalty: Penalty) -> Penalty | None:
        if guess.cell not in penalty.cells:
            return None
        others = [cell for cell in penalty.cells if cell != guess.cell]
        return Penalty(len(others), "the group without the turned card", others)
