from collections.abc import Mapping
from functools import cache

from pydantic import Field, NonNegativeInt

from squares.core import (
    Cell,
    Guess,
    Options,
    Order,
    Question,
    Sips,
    Table,
    Variant,
    Verdict,
    hookimpl,
    listed,
)
from squares.variants.basic import HIGHER_LOWER, INSIDE_OUTSIDE

SAME = "same"


@cache
def with_same(question: Question) -> Question:
    if SAME in question.guesses or not any(map(question.is_a, (HIGHER_LOWER, INSIDE_OUTSIDE))):
        return question
    prompt = f"{listed([*question.guesses, SAME]).capitalize()}?"
    return question.with_guess(SAME, "gelijk", "=", prompt=prompt)


class CallSameOptions(Options):
    sips: NonNegativeInt = Field(default=2, le=1000, description="What each of the others takes.")


class CallSame(Variant):
    name = "call-same"
    rule = 'You may say "same", which is right only on a tie. Then everyone else takes sips.'
    asks = (with_same(HIGHER_LOWER), with_same(INSIDE_OUTSIDE))
    # A house rule can overrule a verdict only once there is one.
    order = Order(before=("house-rules",))
    options: CallSameOptions

    @hookimpl
    def questions(self, questions: Mapping[Cell, Question]) -> dict[Cell, Question]:
        return {cell: with_same(question) for cell, question in questions.items()}

    @hookimpl
    def judge(self, said: str, value: int, beside: tuple[int, ...]) -> Verdict | None:
        return Verdict(value in beside, tie=value in beside) if said == SAME else None

    @hookimpl
    def extra_sips(self, table: Table, guess: Guess) -> list[Sips] | None:
        if guess.said != SAME or not guess.correct:
            return None
        others = [player for player in table.players if player != guess.player]
        return [Sips(player, self.options.sips, "a called tie") for player in others]

    def explain(self) -> dict[str, str]:
        return {"ties that are called": self.rule.replace("sips", self.unit.of(self.options.sips))}
