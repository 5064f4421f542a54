"""What the rounds of an evening add up to, and the `end` event with the places in both."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

from squares.core import Result, Standing, Table
from squares.core.engine import ranked, sorted_by
from squares.evening.events import BillFacts, EndEvent, Place, TeamPlace, WhyLast, WonBy
from squares.evening.reporting import settled_facts


class RoundSums(NamedTuple):
    """The sum of the rounds in one unit."""

    unit: str = ""
    rounds: int = 0
    rows: Mapping[str, Standing] = MappingProxyType({})
    """Everyone's sums. Here `out` is the number of rounds in which they were put out."""
    players: tuple[str, ...] = ()
    """Those who missed no round."""

    def plus(self, result: Result) -> "RoundSums":
        rows = {name: _blank(name) for name in (*self.rows, *result.players)} | dict(self.rows)
        for row in result.standings:
            so_far = rows.get(row.player, _blank(row.player))
            rows[row.player] = so_far._replace(
                sips=so_far.sips + row.sips,
                score=so_far.score + row.score,
                team=row.team,
                sort_by=sorted_by(so_far) + sorted_by(row),
                competing=so_far.competing or row.competing,
                out=so_far.out + bool(row.out),
            )
        before = self.players if self.rounds else result.players
        players = tuple(name for name in before if name in result.players)
        return RoundSums(self.unit, self.rounds + 1, rows, players)

    def result(self) -> Result:
        """First who missed no round, among them who was out least often, and then by score."""
        # `ranked` puts a higher `out` first, because in a round that player went out later.
        rows = [
            row._replace(
                competing=row.competing and name in self.players,
                out=row.out and self.rounds + 1 - row.out,
            )
            for name, row in self.rows.items()
        ]
        standings, winners = ranked(rows)
        return Result(tuple(row._replace(out=0) for row in standings), winners, self.players)

    def places(self) -> list[Place]:
        places = _places(
            self.result(), lambda row: "no turn" if row.player in self.players else "missed a round"
        )
        for place in places:
            if times := self.rows[place["player"]].out:
                place["rounds_out"] = times
        return places


SumsByUnit = Mapping[str, RoundSums]
"""Points are not sips, so each unit has its own sums. The key is the unit in lower case."""


def _blank(name: str) -> Standing:
    return Standing(name, place=0, sips=0, score=0, competing=False)


def counts(table: Table) -> bool:
    """Whether a round counts for the evening: a turn was played, or someone was charged."""
    return bool(table.turns or any(table.totals.values()) or any(table.scored.values()))


def add_up(results: Iterable[Result]) -> Result:
    """The result of an evening, from those of the rounds that count."""
    return reduce(RoundSums.plus, results, RoundSums()).result()


def with_round(sums: SumsByUnit, unit: str, table: Table, result: Result) -> SumsByUnit:
    if not counts(table):
        return sums
    return {**sums, unit.casefold(): sums.get(unit.casefold(), RoundSums(str(unit))).plus(result)}


def with_bookings(result: Result, bookings: Iterable[BillFacts]) -> Result:
    """A round as the evening counts it: with what was booked after its end."""
    rows = {row.player: row for row in result.standings}
    for bill in bookings:
        for line in (*bill["why"], *bill["scored"]):
            name, amount = line["player"], line["amount"]
            row = rows.get(name, _blank(name))
            rows[name] = row._replace(score=row.score + amount, sort_by=sorted_by(row) + amount)
        for name, sips in bill["sips"].items():
            rows[name] = rows[name]._replace(sips=rows[name].sips + sips)
    return result._replace(standings=tuple(rows.values()))


def evening_totals(table: Table) -> dict[str, int]:
    """What everyone has drunk, this round included."""
    names = {**table.earlier, **table.totals}
    return {name: table.earlier.get(name, 0) + table.totals.get(name, 0) for name in names}


def end_event(table: Table, result: Result, evening: RoundSums | None = None) -> EndEvent:
    """The end of a game. One that is not over was quit."""

    def why_last(row: Standing) -> WhyLast | None:
        if row.player not in table.had_turn:
            return "no turn"
        return None if row.player in result.players else "missed the round"

    overall = evening.result() if evening else Result((), ())
    return {
        "event": "end",
        "reason": table.ending or "quit",
        "sips": dict(table.totals),
        "standings": _places(result, why_last),
        "winners": list(result.winners),
        "won_by": _won_by(table, result),
        "teams": _teams(result),
        "evening": evening.places() if evening else [],
        "leaders": list(overall.winners),
        "rounds": evening.rounds if evening else int(counts(table)),
        "evening_teams": _teams(overall),
        "other_units": {},
        "at_end": settled_facts(table.at_end, table) if table.at_end else None,
        "unsettled": None,
    }


def _won_by(table: Table, result: Result) -> WonBy | None:
    competing = [row for row in result.standings if row.competing]
    first = [row for row in competing if row.place == 1]
    if not result.winners:
        return None
    if {row.player for row in first} != set(result.winners):
        return "rules"
    if table.knocked_out and len(first) == 1 and not first[0].out:
        return "last one in"
    if any(sorted_by(row) != row.score for row in competing):
        return "rules"
    return "team" if any(row.team for row in first) else "lowest score"


def _places(result: Result, why_last: Callable[[Standing], WhyLast | None]) -> list[Place]:
    places = []
    for row in result.standings:
        place: Place = {
            "place": row.place,
            "player": row.player,
            "sips": row.sips,
            "score": row.score,
            "team": row.team,
        }
        if not row.competing and (why := why_last(row)):
            place["why_last"] = why
        if row.out:
            place["out"] = True
        places.append(place)
    return places


def _teams(result: Result) -> list[TeamPlace]:
    """Best first. What a leaver scored stays with their team."""
    teams: dict[str, list[Standing]] = {}
    for row in result.standings:
        if row.team:
            teams.setdefault(row.team, []).append(row)
    return [
        {
            "place": rows[0].place,
            "team": team,
            "players": [row.player for row in rows],
            "sips": sum(row.sips for row in rows),
            "score": sum(row.score for row in rows),
        }
        for team, rows in teams.items()
    ]
