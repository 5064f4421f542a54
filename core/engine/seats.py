"""Who sits at the table, and whose turn it is."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from squares.core.plugins import Hooks
from squares.core.table import UNPROTECTED, Protection, Table


def next_player(hooks: Hooks, table: Table) -> str:
    """Who follows this turn. A skip passes over someone, unless the turn stays where it is."""
    turn = table.turn
    player = hooks.next_player.build(table, turn.player)
    if player in table.out:
        player = _after_those_who_are_out(hooks, table, player)
    if turn.skips and player != turn.player:
        for _ in range(turn.skips):
            player = table.next_in(player)
    return player


def _after_those_who_are_out(hooks: Hooks, table: Table, player: str) -> str:
    """Whoever is out passes at once, so the variants are asked again who follows them."""
    for _ in table.players:
        player = hooks.next_player.build(table._replace(turn=table.turn.fresh(player)), player)
        if player not in table.out:
            return player
    return _first_from(player, table.players, table.still_in or table.players, table.direction)


def reseated(table: Table, seats: Iterable[str], playing: Iterable[str]) -> Table:
    """People keep their seat and their total. A leaver's turn goes to the next seat in use."""
    order, present = tuple(dict.fromkeys(seats)), set(playing)
    turn = table.turn
    if turn.player not in present:
        candidates = present.difference(table.out) or present
        turn = turn._replace(player=_first_from(turn.player, order, candidates, table.direction))
    return table._replace(
        players=tuple(name for name in order if name in present),
        totals=MappingProxyType({name: table.totals.get(name, 0) for name in order}),
        turn=turn,
        missed=table.missed if table.ending else table.missed | _missing(table, present),
    )


def with_protections(table: Table, protections: Mapping[str, Protection]) -> Table:
    return table._replace(protections=MappingProxyType({**table.protections, **protections}))


def protected_by_the_rules(table: Table, people: Iterable[str]) -> Table:
    """The table once the rules' protections have come into force for these people."""
    setup, own = table.setup, table.protections
    if not setup.protections:
        return table
    now = {name: setup.protect(name, own.get(name, UNPROTECTED), table.totals) for name in people}
    return with_protections(table, {name: now[name] for name in now if now[name] != UNPROTECTED})


def _missing(table: Table, present: set[str]) -> set[str]:
    """Who misses the round by this change: leavers, and joiners once everyone has had a turn."""
    late = table.had_turn.issuperset(table.still_in)
    return present ^ set(table.players) if late else set(table.players) - present


def _first_from(player: str, seats: tuple[str, ...], among: Iterable[str], direction: int) -> str:
    at = seats.index(player)
    return min(among, key=lambda name: direction * (seats.index(name) - at) % len(seats))
