"""Wording lists, amounts and what users wrote."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_SINGULAR = {"sips": "sip", "points": "point", "slokken": "slok", "punten": "punt"}


class Unit(str):
    """The word for what a miss costs: "sips", or "points" in a dry game."""

    __slots__ = ()

    def of(self, amount: int) -> str:
        """`"1 sip"`, `"2 sips"`."""
        return f"{amount} {_SINGULAR.get(self, self) if amount == 1 else self}"


def listed(words: Iterable[str], last: str = "or") -> str:
    """Join words as a person would: "a, b or c"."""
    *most, final = [*words] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(text: object) -> str:
    """Quote what a user wrote, short enough to read and with no control character."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text)[:60])
    return f'"{shown}..."' if len(str(text)) > 60 else f'"{shown}"'


def suggestion(wrong: object, valid: Iterable[str]) -> str:
    """The nearest valid name, or all of them when none is near."""
    names = list(valid)
    if near := get_close_matches(str(wrong)[:60].casefold(), names, n=1):
        return f'Did you mean "{near[0]}"?'
    return f"Choose from {listed(names)}." if names else "There are none to choose from."


def slug(name: object) -> str:
    """`Removing Cards` and `removing_cards` are both `removing-cards`."""
    plain = unicodedata.normalize("NFKC", str(name)).strip().removesuffix(".").casefold()
    return re.sub(r"[\s_\-\u2010-\u2014]+", "-", plain)
