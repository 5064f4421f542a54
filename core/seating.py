"""Who sits where. People keep their seat and their total when they leave and come back."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType

from squares.core.errors import SquaresError, quoted, suggestion
from squares.core.table import Table, Turn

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


def reseated(table: Table, seats: Iterable[str], playing: Iterable[str]) -> Table:
    """The table with other people at it. A leaver's turn goes to the next seat in use."""
    order, present = list(seats), set(playing)
    at = order.index(table.turn.player)
    player = next(name for name in order[at:] + order[:at] if name in present)
    return table._replace(
        players=tuple(name for name in order if name in present),
        totals=MappingProxyType({name: table.totals.get(name, 0) for name in order}),
        turn=table.turn if player == table.turn.player else Turn(player),
    )


def evening_totals(table: Table) -> dict[str, int]:
    names = {**table.earlier, **table.totals}
    return {name: table.earlier.get(name, 0) + table.totals.get(name, 0) for name in names}


def standings(totals: Mapping[str, int]) -> list[tuple[int, str, int]]:
    """Place, player and total, fewest sips first. Equal totals share a place."""
    ordered = sorted(totals.values())
    return sorted(
        ((ordered.index(total) + 1, name, total) for name, total in totals.items()),
        key=lambda row: row[0],
    )
