"""Sentences, and the parts that they are made of."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from squares.core.words import one_line
from squares.evening.events import AboutRules

SentenceRole = Literal[
    "title",
    "move",
    "says",
    "bill",
    "spared",
    "score",
    "why",
    "stake",
    "cards",
    "news",
    "warning",
    "instruction",
    "layout",
    "aside",
    "ending",
    "winners",
    "leader",
]


class Part(NamedTuple):
    kind: Literal["text", "player", "you", "card", "amount", "right", "wrong", "reason"]
    text: str


class Sentence(NamedTuple):
    role: SentenceRole
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


Words: TypeAlias = "str | Part | Sequence[Words]"


def sentence(role: SentenceRole, *words: Words) -> Sentence:
    parts = [part for part in _parts(words) if part.text]
    if parts and parts[0].kind == "you":
        parts[0] = Part("you", "You")
    return Sentence(role, tuple(parts))


def in_one_line(role: SentenceRole, sentences: Sequence[Sentence]) -> Sentence:
    spaced = [part for each in sentences for part in (Part("text", " "), *each.parts)]
    return Sentence(role, tuple(spaced[1:]))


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


def people(names: Sequence[str], you: str | None) -> list[Words]:
    """Whoever is spoken to comes first."""
    return joined([player(name, you) for name in sorted(names, key=lambda name: name != you)])


def verb(names: Sequence[str], you: str | None, singular: str, plural: str) -> str:
    """The form that goes with these people, with a space on either side."""
    return f" {singular if len(names) == 1 and you not in names else plural} "


def amount(count: int, rules: AboutRules) -> Part:
    return Part("amount", rules["one"] if count == 1 else f"{count} {rules['unit']}")


def joined(items: Sequence[Words], last: str = " and ") -> list[Words]:
    """As in "a, b and c"."""
    gaps = ["", *[", "] * (len(items) - 2), last]
    return [[gap, item] for gap, item in zip(gaps, items, strict=False)]


def owed(sips: Mapping[str, int], rules: AboutRules, you: str | None) -> list[Words]:
    """As in "2 sips for North and 1 sip for you"."""
    return joined([[amount(n, rules), " for ", player(name, you)] for name, n in sips.items()])


def verdict(correct: bool) -> Part:
    return Part("right", "right!") if correct else Part("wrong", "wrong.")
