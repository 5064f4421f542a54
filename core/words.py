"""Wording lists, amounts and what users wrote."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Self

CONTROLS = "[\0-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
"""Control characters, halves of characters, and what turns the direction of text round."""
_DIRECTION_MARKS = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


class Unit(str):
    """The word for what a miss costs: "sips", or "points" in a dry game."""

    one: str
    """The word after a 1."""

    def __new__(cls, many: str, one: str = "") -> Self:
        unit = super().__new__(cls, many)
        unit.one = one or many
        return unit

    def of(self, amount: int) -> str:
        """`"1 sip"`, `"2 sips"`."""
        return f"{amount} {self.one if amount == 1 else self}"


def one_line(text: str) -> str:
    """Text for a screen: it has no line break, control character or direction mark."""
    if text.isprintable():
        return text
    return " ".join(re.sub(CONTROLS, " ", re.sub(_DIRECTION_MARKS, "", text)).split())


def listed(words: Iterable[str], last: str = "or") -> str:
    """Join words as a person would: "a, b or c"."""
    *most, final = [*words] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(text: object) -> str:
    """Quote what a user wrote, short enough to read and with no control character."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text)[:60])
    return f'"{shown}..."' if len(str(text)) > 60 else f'"{shown}"'


def nearest(
    wrong: str, valid: Iterable[str], key: Callable[[str], str] = str.casefold
) -> str | None:
    """The valid name for which `wrong` may be a slip, if any. Names are compared by their `key`."""
    keyed = {key(name): name for name in valid}
    near = get_close_matches(key(wrong[:60]), keyed, n=1, cutoff=0.75)
    return keyed[near[0]] if near else None


def suggestion(wrong: object, valid: Iterable[str]) -> str:
    """The nearest valid name, or all of them when none is near."""
    names = list(valid)
    if near := nearest(str(wrong), names):
        return f'Did you mean "{near}"?'
    return f"Choose from {listed(names)}." if names else "There are none to choose from."
