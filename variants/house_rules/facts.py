"""What a rule can know about a guess, and what is remembered for it from turn to turn."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from squares.core import Cell, Guess, Question, Table

NAME = "house-rules"


class Tally(NamedTuple):
    """One player's guesses in this game."""

    player: str
    streak: int = 0
    """Right guesses in a row, or less than 0 for misses in a row."""
    misses: int = 0


class Memory(NamedTuple):
    tallies: tuple[Tally, ...] = ()
    direction: int = 1


class Facts(dict[Callable[["Facts"], int], int]):
    """A cell and the table round it. Before the card is turned there is no `guess`.

    `facts[read]` is `read(facts)`, worked out once however many rules and hooks ask for it.
    """

    __slots__ = ("cell", "guess", "question", "table")

    guess: Guess
    _latest: ClassVar["Facts | None"] = None

    def __init__(self, table: Table, cell: Cell, question: Question) -> None:
        self.table, self.cell, self.question = table, cell, question

    def __missing__(self, read: Callable[["Facts"], int]) -> int:
        self[read] = number = read(self)
        return number

    @classmethod
    def supposing(cls, table: Table, guess: Guess) -> "Facts":
        facts = cls(table, guess.cell, guess.question)
        facts.guess = guess
        return facts

    @classmethod
    def of(cls, table: Table, guess: Guess) -> "Facts":
        """The facts as they stood when the turn's card was turned, whatever has happened since."""
        table, facts = table.at_guess or table, cls._latest
        # A dozen hooks ask in a row. A table never changes, so its facts can serve them all.
        if facts is None or facts.table is not table:
            cls._latest = facts = cls.supposing(table, guess)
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
    def tally(self) -> Tally:
        """The player's, with this guess counted."""
        player, streak, misses = self.player, 0, 0
        for each in self.table.memory[NAME].tallies:
            if each.player == player:
                _, streak, misses = each
        if self.guess.correct:
            return Tally(player, max(streak, 0) + 1, misses)
        return Tally(player, min(streak, 0) - 1, misses + 1)

    def remembered(self, direction: int = 1) -> Memory:
        """The memory with this guess counted."""
        tally = self.tally
        others = [each for each in self.table.memory[NAME].tallies if each.player != tally.player]
        return Memory((*others, tally), direction)
