"""What players are asked: the question of a face-down card, or a decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from squares.core.table.effects import Say, Step
from squares.core.table.sips import Sips


@dataclass(frozen=True)
class Question:
    """What a face-down card asks. `spellings` maps other words to the guess that they mean."""

    name: str
    prompt: str
    guesses: tuple[str, ...]
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)
    set_by: tuple[str, ...] = field(default=(), compare=False)
    """Labels by which a variant knows again, in `judge`, which of its rules set this question."""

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

    def is_a(self, other: "Question") -> bool:
        """Whether this is that question, whatever guesses variants have added to either."""
        return self.name == other.name

    def with_guess(self, word: str, *spellings: str, prompt: str | None = None) -> "Question":
        """The same question with one more guess."""
        guesses = tuple(dict.fromkeys([*self.guesses, word]))
        others = {**self.spellings, **dict.fromkeys(spellings, word)}
        return Question(self.name, prompt or self.prompt, guesses, others, self.set_by)


class Verdict(NamedTuple):
    """Whether a guess is right, and whether the card was a tie."""

    correct: bool
    tie: bool = False


class Choice(NamedTuple):
    """A move that is not a guess. `name` is what a player types.

    It shows `draws` cards from the stock, which then go to the discards. Its `sips` and `steps`
    wait until the turn is settled, which `ends_turn` does at once. `does` tells it after the
    player's name, as in "gives East 4 sips". If it is about a `player` or an `amount`, give
    those too: screens then offer a list of people or a stepper, and bots understand it.
    """

    name: str
    spellings: Sequence[str] = ()
    draws: int = 0
    sips: Sequence[Sips] = ()
    ends_turn: bool = False
    steps: Sequence[Step] = ()
    does: str = ""
    player: str | None = None
    amount: int | None = None
    says: Sequence[Say] = ()
    """Sentences that screens give as soon as it is chosen."""


class Decision(NamedTuple):
    """Choices for a player: by default the one whose turn it is.

    A decision is put once in a turn, so a variant that puts several gives each a `name`. An
    `optional` one before the guess is offered beside the guesses; any other must be answered.
    With `shows_penalty`, screens show beside it what the turn costs as it stands. With
    `for_guess`, only whoever guesses must answer: an optional pass is offered beside it.
    """

    prompt: str
    choices: Sequence[Choice]
    optional: bool = False
    player: str | None = None
    name: str = ""
    shows_penalty: bool = False
    for_guess: bool = False
