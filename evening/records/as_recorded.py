"""Making a round hold what its record says, where today's rules would have given something else."""

from copy import copy
from types import MappingProxyType

from squares.core import Card, Cell, GiveRole, Result, SetTo, Standing, Table, result_of
from squares.core.engine import position_of
from squares.evening.events import EndEvent, TableFacts
from squares.evening.log import RoundLog
from squares.evening.rounds import Round

CORRECTED = "corrected"
"""The reason why a round ends when it cannot go on from its record."""


def stand_by(round: Round, log: RoundLog, *, cut_off: bool) -> None:
    """Take over a record's figures. With `cut_off` the game cannot follow it, and is over."""
    rules, table = round.game.rules, round.game.table
    if cut_off:
        table = _with_the_course(table, log)
        round.done.clear()
    table = _with_the_figures(table, log.table)
    if table.ending:
        today = result_of(rules, table._replace(result=None))
        table = table._replace(result=_result_in(log.end, today) if log.end else today)
    round.game.position = position_of(rules, table)
    round.log = copy(log)
    round.log.events = list(log.events)
    round.as_recorded, round.cut_off = True, cut_off


def _with_the_figures(table: Table, facts: TableFacts) -> Table:
    totals, declared = facts["totals"], table.setup.counters
    owed = {name: sips + table.spared.get(name, 0) for name, sips in table.totals.items()}
    scored = {name: facts["scores"][name] - sips for name, sips in totals.items()}
    spared = {name: max(0, owed.get(name, 0) - sips) for name, sips in totals.items()}
    changes: list[GiveRole | SetTo] = [
        GiveRole(role, (*names,)) for role, names in facts["roles"].items()
    ]
    changes += [
        SetTo(name, count, owner)
        for name, value in facts["counters"].items()
        for owner, count in (value.items() if isinstance(value, dict) else [(None, value)])
    ]
    return table._replace(
        totals=MappingProxyType(dict.fromkeys(table.totals, 0) | totals),
        scored=MappingProxyType(scored),
        spared=MappingProxyType(spared),
    ).with_effects(change for change in changes if change[0] in declared)


def _with_the_course(table: Table, log: RoundLog) -> Table:
    """The table with the record's people, cards and turns, and with an ending."""
    facts, turns = log.table, [move for move in log.moves if move["settled"]]
    in_play = [event for event in log.events if event["next"] is not None]
    left = {event["player"] for event in in_play if event["event"] == "leave"}
    face_up = {Cell(cell): Card(card) for cell, card in facts["board"].items() if card}
    return table._replace(
        players=tuple(facts["players"]),
        face_up=MappingProxyType(face_up),
        face_down=tuple(Cell(cell) for cell, card in facts["board"].items() if not card),
        turn=table.turn.fresh(facts["players"][0]),
        turns=len(turns),
        had_turn=frozenset(turn["player"] for turn in turns),
        out={name: n for n, turn in enumerate(turns, 1) for name in turn["went_out"]},
        missed=table.missed | left,
        ending=(log.end and log.end["reason"]) or CORRECTED,
        at_end=None,
    )


def _result_in(end: EndEvent, today: Result) -> Result:
    """The result of an `end` event. What a variant sorts by is not recorded, so it is today's."""
    sort_by = {row.player: row.sort_by for row in today.standings}
    standings = tuple(
        Standing(
            *(row["player"], row["place"], row["sips"], row["score"], row["team"]),
            sort_by=sort_by.get(row["player"]),
            competing="why_last" not in row,
            out=int(row.get("out", False)),
        )
        for row in end["standings"]
    )
    competed = {row.player for row in standings if row.competing}
    players = tuple(name for name in end["sips"] if name in competed or name in today.players)
    return Result(standings, tuple(end["winners"]), players)
