from collections.abc import Mapping
from types import MappingProxyType

from pydantic import Field, PositiveInt

from squares.core import Choice, Decision, Options, Table, Turn, Variant, hookimpl

Streak = Mapping[str, int]
"""The right guesses in a row of whoever has the turn."""

_RULE = "Guess on, right or wrong, until you have {} right in a row. Then you may pass."
PASS = Choice("pass", spellings=["pas", "passen"], ends_turn=True, does="passes")


class KeepGuessingOptions(Options):
    streak: PositiveInt = Field(default=3, description="Right guesses in a row before a pass.")


class KeepGuessing(Variant):
    name = "keep-guessing"
    rule = _RULE.format("enough")
    initial_memory: Streak = MappingProxyType({})
    options: KeepGuessingOptions

    @hookimpl
    def remember(self, turn: Turn, memory: Streak) -> Streak:
        return {turn.player: memory.get(turn.player, 0) + 1} if turn.right else {}

    @hookimpl
    def before_guess(self, turn: Turn, memory: Streak) -> list[Decision]:
        earned = memory.get(turn.player, 0) >= self.options.streak
        return [Decision("Guess on, or pass?", [PASS], optional=True)] if earned else []

    @hookimpl
    def next_player(self, turn: Turn) -> str | None:
        return turn.player if turn.guess else None

    @hookimpl
    def status(self, table: Table, turn: Turn, memory: Streak) -> list[str]:
        line = f"Right in a row: {memory.get(turn.player, 0)} of {self.options.streak}"
        return [] if table.ending else [line]

    def explain(self) -> dict[str, str]:
        return {"next": _RULE.format(self.options.streak)}
