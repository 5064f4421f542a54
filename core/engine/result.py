"""Places and winners."""

from collections.abc import Sequence

from squares.core.engine.rules import Rules
from squares.core.table import Result, Standing, Table


def result_of(rules: Rules, table: Table) -> Result:
    """The result of a game that is over, or else what it would be if the game ended now."""
    if table.result:
        return table.result
    had_turn, scored = table.had_turn.intersection(table.players), table.scored
    rows = [
        Standing(name, 0, sips, sips + scored.get(name, 0), None, None, name in had_turn)
        for name, sips in table.totals.items()
    ]
    standings, winners = ranked(rules.hooks.standings.build(table, tuple(rows)))
    if rules.hooks.winners:
        named = rules.hooks.winners.build(table, standings, winners)
        competing = {row.player for row in standings if row.competing}
        winners = tuple(name for name in named if name in competing)
    players = [name for name in table.players if name in had_turn or name in table.starters]
    return Result(standings, winners, tuple(players))


def ranked(rows: Sequence[Standing]) -> tuple[tuple[Standing, ...], tuple[str, ...]]:
    """Rows in the order of the seats get their places. Returns them best first, and the winners."""
    # A side is a team, or a player alone. What a leaver scored stays with their team.
    sides: dict[tuple[bool, str], list[Standing]] = {}
    for row in rows:
        sides.setdefault((True, row.team) if row.team else (False, row.player), []).append(row)
    entries: list[tuple[tuple[bool, int], list[Standing]]] = []
    for members in sides.values():
        if competing := [row for row in members if row.competing]:
            entries.append(((False, sum(map(sorted_by, members))), competing))
    entries += [((True, sorted_by(row)), [row]) for row in rows if not row.competing]
    entries.sort(key=lambda entry: entry[0])
    keys = [key for key, _ in entries]
    standings = [
        Standing(row.player, keys.index(key) + 1, *row[2:])
        for key, members in entries
        for row in members
    ]
    first = {row.player for row in standings if row.place == 1 and row.competing}
    return tuple(standings), tuple([row.player for row in rows if row.player in first])


def sorted_by(row: Standing) -> int:
    return row.score if row.sort_by is None else row.sort_by
