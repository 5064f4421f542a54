from pydantic import Field

from squares.core import Choice, Decision, Options, Penalty, Variant, hookimpl


class MercyOptions(Options):
    sips: int = Field(default=1, ge=0, description="What a miss costs after a plea.")


class MercyVariant(Variant):
    name = "mercy"
    rule = "Once in a game you may plead after a miss, and take fewer sips."
    initial_memory = frozenset()  # who has pleaded
    options: MercyOptions

    @hookimpl
    def after_guess(self, guess, memory):
        if not guess.correct and guess.player not in memory:
            return [Decision("Plead for mercy?", [Choice("plead"), Choice("drink")])]

    @hookimpl
    def adjust_penalty(self, turn, penalty):
        if self.pleaded(turn):
            return Penalty(min(penalty.amount, self.options.sips), "mercy")

    @hookimpl
    def remember(self, turn, memory):
        if self.pleaded(turn):
            return memory | {turn.player}

    def pleaded(self, turn):
        answer = turn.answer(self.name)
        return answer is not None and answer.choice == "plead"
