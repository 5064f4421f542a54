"""What a rule can know about a guess, and what is remembered for it from turn to turn."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Self

from squares.core import Cell, Guess, Question, Table

NAME = "house-rules"

Memory = Mapping[str, Any]
NOTHING_YET: Memory = MappingProxyType({"streaks": {}, "misses": {}, "direction": 1})
"""`streaks` holds each player's right guesses in a row; misses in a row are negative."""


class Facts(dict[Callable[["Facts"], int], int]):
    """A cell and the table round it. Before the card is turned there is no `guess`.

    `facts[read]` is `read(facts)`, worked out once however many rules ask for it.
    """

    __slots__ = ("cell", "guess", "question", "table")

    guess: Guess

    def __init__(self, table: Table, cell: Cell, question: Question) -> None:
        self.table, self.cell, self.question = table, cell, question

    def __missing__(self, read: Callable[["Facts"], int]) -> int:
        self[read] = number = read(self)
        return number

    @classmethod
    def of(cls, table: Table, guess: Guess) -> Self:
        """The facts as they stood when the card was turned, whatever has happened since."""
        facts = cls(table.at_guess or table, guess.cell, guess.question)
        facts.guess = guess
        return facts

    @property
    def player(self) -> str:
        return self.table.turn.player

    @property
    def beside(self) -> list[int]:
        """The values of the face-up neighbours."""
        values = self.table.setup.values
        return [values[card] for card in self.table.beside(self.cell)]

    @property
    def streak(self) -> int:
        """With this guess counted: right guesses in a row, or less than 0 for misses in a row."""
        before: int = self.table.memory[NAME]["streaks"].get(self.player, 0)
        return max(before, 0) + 1 if self.guess.correct else min(before, 0) - 1

    @property
    def misses(self) -> int:
        """With this guess counted."""
        before: int = self.table.memory[NAME]["misses"].get(self.player, 0)
        return before + (not self.guess.correct)

    def remembered(self) -> Memory:
        """The memory with this guess counted."""
        memory: Memory = self.table.memory[NAME]
        return {
            **memory,
            "streaks": {**memory["streaks"], self.player: self.streak},
            "misses": {**memory["misses"], self.player: self.misses},
        }
