"""Who sits where. People keep their seat and their total when they leave and come back."""

from collections.abc import Iterable
from types import MappingProxyType

from squares.core.table import Table, Turn


def reseated(table: Table, seats: Iterable[str], playing: Iterable[str]) -> Table:
    """The table with other people at it. A leaver's turn goes to the next seat in use."""
    order, present = list(dict.fromkeys(seats)), set(playing)
    at = order.index(table.turn.player)
    player = next(name for name in order[at:] + order[:at] if name in present)
    return table.changed(
        players=tuple(name for name in order if name in present),
        totals=MappingProxyType({name: table.totals.get(name, 0) for name in order}),
        turn=table.turn if player == table.turn.player else Turn(player),
    )
