"""Places and winners."""

from collections.abc import Sequence

from squares.core.engine.rules import Rules
from squares.core.table import Result, Standing, Table


def result_of(rules: Rules, table: Table) -> Result:
    """The result of a game that is over, or else what it would be if the game ended now."""
    if table.result:
        return table.result
    present, competing = _taking_part(table)
    scores, out = table.scores, table.out
    rows = [
        Standing(name, 0, sips, scores[name], competing=name in competing, out=out.get(name, 0))
        for name, sips in table.totals.items()
    ]
    standings, winners = ranked(rules.hooks.standings.build(table, tuple(rows)))
    if rules.hooks.winners:
        named = rules.hooks.winners.build(table, standings, winners)
        competing = {row.player for row in standings if row.competing}
        winners = tuple(name for name in named if name in competing)
    return Result(standings, winners, present)


def _taking_part(table: Table) -> tuple[tuple[str, ...], set[str]]:
    """The players who did not miss the round, and the set of those among them who compete."""
    played = table.had_turn.union(table.still_in if table.knocked_out else ())
    stayed = (name for name in table.players if name not in table.missed)
    present = tuple(name for name in stayed if name in played or name in table.starters)
    someone_played_twice = table.turns > len(table.had_turn)
    return present, {name for name in present if name in played or someone_played_twice}


def ranked(rows: Sequence[Standing]) -> tuple[tuple[Standing, ...], tuple[str, ...]]:
    """Give places to rows that are in seat order. Returns them best first, and the winners."""
    # A side is a team, or a player alone. Whoever left or is out still counts for their team.
    sides: dict[tuple[bool, str], list[Standing]] = {}
    for row in rows:
        sides.setdefault((True, row.team) if row.team else (False, row.player), []).append(row)
    # First come those who are in, then those who are out, the latest first, and then the rest.
    entries: list[tuple[tuple[int, int, int], list[Standing]]] = []
    for members in sides.values():
        if still_in := [row for row in members if row.competing and not row.out]:
            entries.append(((0, 0, sum(map(sorted_by, members))), still_in))
    for row in rows:
        if not row.competing:
            entries.append(((2, 0, sorted_by(row)), [row]))
        elif row.out:
            entries.append(((1, -row.out, sorted_by(row)), [row]))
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
