"""Vierkanten, a Dutch way to play the ring."""

from collections.abc import Mapping
from types import MappingProxyType

from pydantic import Field, PositiveInt

from squares.core import Choice, Decision, Guess, Options, Penalty, Turn, Variant, hookimpl

Streak = Mapping[str, int]


class VierkantenOptions(Options):
    streak: PositiveInt = Field(default=3, description="Right guesses in a row before a pass.")


class Vierkanten(Variant):
    name = "vierkanten"
    rule = "Guess on, right or wrong, until you have three right in a row. Then you may pass."
    requires = ("gassen",)
    initial_memory = MappingProxyType({})
    options: VierkantenOptions

    @hookimpl
    def remember(self, turn: Turn, memory: Streak) -> Streak:
        return {turn.player: memory.get(turn.player, 0) + 1} if turn.right else {}

    @hookimpl
    def before_guess(self, turn: Turn, memory: Streak) -> list[Decision]:
        if memory.get(turn.player, 0) < self.options.streak:
            return []
        passing = Choice("pass", spellings=["pas", "passen"], ends_turn=True)
        return [Decision("Guess on, or pass?", [passing], optional=True)]

    @hookimpl
    def next_player(self, turn: Turn) -> str | None:
        return turn.player if turn.guess else None

    @hookimpl
    def base_penalty(self, guess: Guess, penalty: Penalty) -> Penalty | None:
        if guess.cell not in penalty.cells:
            return None
        others = [cell for cell in penalty.cells if cell != guess.cell]
        return Penalty(len(others), "the group without the turned card", others)

    @hookimpl
    def status(self, turn: Turn, memory: Streak) -> list[str]:
        return [f"Right in a row: {memory.get(turn.player, 0)} of {self.options.streak}"]

    def explain(self) -> dict[str, str]:
        return {
            "next": self.rule.replace("three", str(self.options.streak)),
            self.name: "The turned card does not count in its group.",
        }
