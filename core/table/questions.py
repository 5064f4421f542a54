"""What a face-down card asks, and how a guess turned out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple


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

    def is_a(self, other: "Question") -> bool:
        """Whether this is that question, whatever guesses variants have added to either."""
        return self.name == other.name

    def with_guess(self, word: str, *spellings: str, prompt: str | None = None) -> "Question":
        """The same question with one more guess."""
        guesses = tuple(dict.fromkeys([*self.guesses, word]))
        others = {**self.spellings, **dict.fromkeys(spellings, word)}
        return Question(self.name, prompt or self.prompt, guesses, others)


class Verdict(NamedTuple):
    """Whether a guess is right, and whether the card was a tie."""

    correct: bool
    tie: bool = False
