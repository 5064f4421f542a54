"""The values with which a variant answers the hooks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from squares.core.board import Cell


@dataclass(frozen=True)
class Question:
    """What a face-down card asks. `spellings` maps other words to the guess that they mean."""

    name: str
    prompt: str
    guesses: tuple[str, ...]
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        words = tuple(self.guesses)
        if isinstance(self.guesses, str) or not words or len(set(words)) < len(words):
            raise ValueError(f'the question "{self.name}" needs a list of different guesses')
        if not all(isinstance(word, str) and word.strip() for word in words):
            raise ValueError(f'each guess of the question "{self.name}" must be a word')
        if not set(self.spellings.values()) <= set(words):
            raise ValueError(f'each spelling of the question "{self.name}" must map to a guess')
        object.__setattr__(self, "guesses", words)
        object.__setattr__(self, "spellings", MappingProxyType(dict(self.spellings)))


class Verdict(NamedTuple):
    """Whether a guess is right, and whether the card was a tie."""

    correct: bool
    tie: bool = False


class Penalty(NamedTuple):
    """What a miss costs, why, and the cells that were counted for it."""

    amount: int
    reason: str
    cells: Sequence[Cell] = ()


class Sips(NamedTuple):
    """An amount for one player, and why."""

    player: str
    amount: int
    reason: str


@dataclass(frozen=True)
class _OnCells:
    cells: Collection[Cell]


class Discard(_OnCells):
    """Move face-up cards to the discards, and leave their cells empty."""


class Deal(_OnCells):
    """Lay a card from the stock face-down on each of these empty cells, in reading order."""


class Reveal(_OnCells):
    """Turn face-down cards over."""


@dataclass(frozen=True)
class Shuffle:
    """Shuffle stock, discards and face-down cards together, and lay the face-down cells again."""


Step = Discard | Deal | Reveal | Shuffle


class Choice(NamedTuple):
    """A move that is not a guess. `name` is what a player types.

    It shows `draws` cards from the stock, which then go to the discards. Its `sips` and `steps`
    wait until the turn is settled, which `ends_turn` does at once.
    """

    name: str
    spellings: Sequence[str] = ()
    draws: int = 0
    sips: Sequence[Sips] = ()
    ends_turn: bool = False
    steps: Sequence[Step] = ()


class Decision(NamedTuple):
    """Choices for a player: by default the one whose turn it is.

    A decision is put once in a turn, so a variant that puts several gives each a `name`. An
    `optional` one before the guess is offered beside the guesses; any other must be answered.
    """

    prompt: str
    choices: Sequence[Choice]
    optional: bool = False
    player: str | None = None
    name: str = ""
