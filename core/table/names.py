"""Players' names: which can be shown, and which are the same."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from squares.core.errors import SquaresError
from squares.core.words import quoted, suggestion

MAX_NAME = 40

_DIRECTION_MARKS = ("LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI")


@lru_cache(maxsize=256)
def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in name):
        raise SquaresError("a player's name is empty.")
    if len(name) > MAX_NAME:
        raise SquaresError(f"the name {quoted(name)} is longer than {MAX_NAME} characters.")
    for c in name:
        if (
            unicodedata.category(c) in ("Cc", "Cs")
            or unicodedata.bidirectional(c) in _DIRECTION_MARKS
        ):
            raise SquaresError(f"the name {quoted(name)} has a character that cannot be shown.")
    return name


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    if isinstance(texts, str):
        raise SquaresError('give the players as a list of names, such as ["North", "East"].')
    names: dict[str, str] = {}
    for name in map(clean_name, texts):
        if name.casefold() in names:
            raise SquaresError(f"the name {quoted(name)} is given twice.")
        names[name.casefold()] = name
    if not names:
        raise SquaresError("there are no players.")
    return tuple(names.values())


def spelt_as(text: str, names: Iterable[str]) -> str:
    """A name as it was first written, whatever its letter case is now."""
    name = clean_name(text)
    return next((known for known in names if known.casefold() == name.casefold()), name)


def player_named(text: str, players: tuple[str, ...]) -> str:
    name = spelt_as(text, players)
    if name not in players:
        raise SquaresError(f"{quoted(name)} is not playing. {suggestion(name, players)}")
    return name
