from squares.core import MAX_AMOUNT, Choice, Decision, Guess, Penalty, Turn, Variant, hookimpl


class DoubleOrNothing(Variant):
    name = "double-or-nothing"
    rule = "After a miss you may draw a card: a red one frees you, a black one doubles the sips."

    @hookimpl
    def after_guess(self, guess: Guess) -> list[Decision]:
        choices = [Choice("double", draws=1), Choice("accept")]
        return (
            [] if guess.correct else [Decision("Double or nothing?", choices, shows_penalty=True)]
        )

    @hookimpl
    def adjust_penalty(self, turn: Turn, penalty: Penalty) -> Penalty | None:
        answer = turn.answer(self.name)
        if answer is None or answer.choice == "accept":
            return None
        if answer.drawn[0].colour == "red":
            return Penalty(0, "a red card")
        return Penalty(min(penalty.amount * 2, MAX_AMOUNT), "a black card")
