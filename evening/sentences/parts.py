"""Sentences, and the parts that they are made of."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from squares.core.words import one_line
from squares.evening.events import AboutRules

Role = Literal[
    "title",
    "move",
    "bill",
    "says",
    "stake",
    "cards",
    "news",
    "instruction",
    "layout",
    "aside",
    "ending",
    "winners",
]

_CARD = re.compile(r"\b((?:10|[2-9JQKA])[CDHS]|JOKER[0-9]+)\b")


class Part(NamedTuple):
    kind: Literal["text", "player", "you", "card", "amount", "right", "wrong", "reason"]
    text: str


class Sentence(NamedTuple):
    role: Role
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


Words: TypeAlias = "str | Part | Sequence[Words]"


def sentence(role: Role, *words: Words) -> Sentence:
    parts = [part for part in _parts(words) if part.text]
    if parts and parts[0].kind == "you":
        parts[0] = Part("you", "You")
    return Sentence(role, tuple(parts))


def _parts(words: Words) -> Iterator[Part]:
    if isinstance(words, str):
        words = Part("text", words)
    if isinstance(words, Part):
        # A record holds whatever its rule file said. The dots keep the spaces at either end.
        yield Part(words.kind, one_line(f".{words.text}.")[1:-1])
    else:
        for each in words:
            yield from _parts(each)


def player(name: str, you: str | None = None) -> Part:
    return Part("you", "you") if name == you else Part("player", name)


def amount(count: int, rules: AboutRules) -> Part:
    return Part("amount", rules["one"] if count == 1 else f"{count} {rules['unit']}")


def joined(items: Sequence[Words]) -> list[Words]:
    """As a person would: "a, b and c"."""
    gaps = ["", *[", "] * (len(items) - 2), " and "]
    return [[gap, item] for gap, item in zip(gaps, items, strict=False)]


def owed(sips: Mapping[str, int], rules: AboutRules, you: str | None) -> list[Words]:
    """As in "2 sips for North and 1 sip for you"."""
    return joined([[amount(n, rules), " for ", player(name, you)] for name, n in sips.items()])


def with_cards(text: str) -> list[Part]:
    """Mark the cards in a text that has no player's name in it."""
    pieces = _CARD.split(text)
    return [Part("card" if at % 2 else "text", piece) for at, piece in enumerate(pieces)]
