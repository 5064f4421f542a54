"""Upgrading the lines of older records as they are read. No other module knows of them.

Records of every release have format 1. Since the first, their events have only gained keys.
"""

from contextlib import suppress
from typing import Any

from squares.configs.loader import unit_of

Data = dict[str, Any]


def upgrade(line: Any) -> None:
    """Give a line's events the keys that they lack. Damage is left for the reader to report."""
    with suppress(LookupError, TypeError, AttributeError):
        for event in line["events"]:
            if "rules" in event:
                one = unit_of(event["rules"]["unit"]).of(1)
                _fill(event["rules"], one=one, limit=None)
            if event["event"] == "next_rules":
                _fill(event, dropped_limit=None, old_unit=None)
            elif event["event"] == "end":
                _upgrade_end(event)
            else:
                _upgrade_table(event, line)
                _upgrade_own_keys(event, line)


def _fill(data: Data, /, **defaults: object) -> None:
    for key, value in defaults.items():
        data.setdefault(key, value)


def _upgrade_table(event: Data, line: Data) -> None:
    _fill(event, bots=line.get("bots", {}), scores=event["totals"], at_stake=None)
    _fill(event, counters={}, roles={}, out=[], sober=[])
    _fill(event, missed=[], limits={}, dry=event["sober"], direction=1)
    _fill(event, mates=[], laws=[], abilities=[])
    for decision in event["decisions"]:
        offers = [{"name": name, "player": None, "amount": None} for name in decision["choices"]]
        _fill(decision, offers=offers)


def _upgrade_own_keys(event: Data, line: Data) -> None:
    match event["event"]:
        case "start" | "back":
            _fill(event, at_start=None)
            _upgrade_bill(event["at_start"])
        case "turn" | "decision":
            _fill(event, move=line.get("move"), went_out=[], settled=True)
            _upgrade_bill(event)
            if event["event"] == "decision":
                _fill(event, does="", target=None, amount=None, gives={}, choice_said=[])
        case "drink":
            _upgrade_bill(event)
        case "undo":
            _fill(event, taken_back=[], lines=[], steps=[])
        case "stop":
            _fill(event, unsettled=None)
        case "fix":
            _fill(event, swapped=False)
            upgrade({"events": event["replayed"]})


def _upgrade_bill(bill: Data | None) -> None:
    if bill is None or "spared" in bill:
        return
    _fill(bill, scored=[], says=[], announced=[])
    # What was spared is a line of the score that mirrors a waiver.
    spared: Data = {}
    for line in bill["scored"]:
        if line["amount"] > 0 and {**line, "amount": -line["amount"]} in bill["why"]:
            spared[line["player"]] = spared.get(line["player"], 0) + line["amount"]
    sober = [line["player"] for line in bill["scored"] if line["reason"] == "staying sober"]
    said = [{"text": text, "to": [], "shown": False} for text in bill["says"]]
    _fill(bill, spared=spared, sober=sober, said=said, spoken=bill["announced"])


def _upgrade_end(event: Data) -> None:
    for row in (*event["standings"], *event["evening"]):
        _fill(row, score=row["sips"], team=None)
    first = {row["player"] for row in event["standings"] if row["place"] == 1}
    _fill(event, winners=[name for name in event["sips"] if name in first])
    _fill(event, unsettled=None, at_end=None, teams=[], evening_teams=[], other_units={})
    knockout = event["reason"] == "knockout" and len(event["winners"]) == 1
    ahead = [r["player"] for r in event["evening"] if r["place"] == 1 and "why_last" not in r]
    # The record does not say how many rounds there were, only whether there were several.
    rounds = 2 if event["evening"] else 1
    _fill(event, won_by="last one in" if knockout else None, leaders=ahead, rounds=rounds)
    _upgrade_bill(event["at_end"])
