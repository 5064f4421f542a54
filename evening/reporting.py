"""Making events from what the engine knows."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from squares.core import (
    CardNeededError,
    Deal,
    Discard,
    Outcome,
    Position,
    Protection,
    Rules,
    Say,
    Settlement,
    Shuffle,
    Table,
)
from squares.core.table import UNPROTECTED, Charge
from squares.evening.events import (
    AboutRules,
    BillLine,
    CardStep,
    MoveEvent,
    MoveFacts,
    NextRulesEvent,
    OpenDecision,
    RoundEvent,
    Saying,
    Settled,
    StartEvent,
    TableFacts,
    TakenBack,
    UndoEvent,
    Unsettled,
    UseEvent,
)
from squares.evening.sentences import instructions


class EveningFacts(NamedTuple):
    """What events say about the table, and the game does not know."""

    bots: Mapping[str, str] = MappingProxyType({})
    laws: Sequence[str] = ()


_NO_EVENING = EveningFacts()


def table_facts(
    position: Position, bots: Mapping[str, str] | None = None, laws: Sequence[str] = ()
) -> TableFacts:
    table, stake, declared = position.table, position.at_stake, position.table.setup.counters
    return {
        "board": {
            cell: table.face_up.get(cell)
            for cell in table.setup.board.cells
            if cell in table.face_up or cell in table.face_down
        },
        "next": position.player,
        "moves": list(position.moves),
        "players": list(table.players),
        "bots": dict(bots or {}),
        "totals": dict(table.totals),
        "scores": dict(table.scores),
        "questions": {
            cell: {"name": asked.name, "prompt": asked.prompt, "guesses": list(asked.guesses)}
            for cell, asked in position.questions.items()
        },
        "decisions": _decisions(position),
        "at_stake": {"sips": dict(stake.sips), "counted": list(stake.counted)} if stake else None,
        "status": list(position.status),
        "counters": {
            name: value
            for name, value in table.counters.items()
            if declared[name].show and not declared[name].role
        },
        "roles": {
            name: list(table.holders(name))
            for name, counter in declared.items()
            if counter.show and counter.role
        },
        "out": [name for name in table.players if name in table.out],
        "missed": [name for name in table.players if name in table.missed],
        "sober": list(position.sober),
        "limits": dict(position.limits),
        "dry": [name for name in table.players if _drinks_nothing(table, name)],
        "direction": table.direction,
        "mates": [list(group) for group in table.mates],
        "laws": list(laws),
        "abilities": [
            {"name": a.name, "player": a.player, "targets": [*a.targets], "moves": [*a.moves]}
            for a in position.abilities
        ],
    }


def _decisions(position: Position) -> list[OpenDecision]:
    decisions: dict[tuple[str, str], OpenDecision] = {}
    for name, (variant, asked, choice) in position.offers.items():
        blank: OpenDecision = {"prompt": asked.prompt, "choices": [], "offers": []}
        decision = decisions.setdefault((variant, asked.name), blank)
        decision["choices"].append(name)
        decision["offers"].append({"name": name, "player": choice.player, "amount": choice.amount})
    return list(decisions.values())


def _drinks_nothing(table: Table, player: str) -> bool:
    own = table.protections.get(player, UNPROTECTED)
    limits = (limit for limit in (own.limit, table.setup.evening_limit) if limit is not None)
    return own.sober or any(table.evening_cap(player, limit).amount == 0 for limit in limits)


def move_event(outcome: Outcome, evening: EveningFacts = _NO_EVENING) -> MoveEvent | UseEvent:
    table, who, move = outcome.position.table, outcome.player, outcome.move
    bill, after = settled_facts(outcome.settlement, table), table_facts(outcome.position, *evening)
    if use := outcome.use:
        return {
            "event": "use",
            "player": who,
            "move": move,
            "name": use.name,
            "target": use.target,
            **bill,
            **after,  # type: ignore[typeddict-item]
        }
    just_out = [name for name in table.players if table.out.get(name) == table.turns]
    facts: MoveFacts = {
        "player": who,
        "move": move,
        **bill,
        "settled": not table.turn.begun,
        "went_out": [] if table.turn.begun else just_out,
        "counted": list(outcome.bill.counted),
        "removed": list(outcome.removed),
        "shuffled": Shuffle() in outcome.steps,
        **after,  # type: ignore[typeddict-item]
    }
    if guess := outcome.guess:
        return {
            "event": "turn",
            "cell": guess.cell,
            "question": guess.question.name,
            "guess": guess.said,
            "card": guess.card,
            "correct": guess.correct,
            "tie": guess.tie,
            **facts,
        }
    assert outcome.answer
    choice, gives = outcome.answer.offered, dict[str, int]()
    for sips in choice.sips:
        gives[sips.player] = gives.get(sips.player, 0) + sips.amount
    return {
        "event": "decision",
        "choice": move,
        "does": choice.does,
        "drawn": list(outcome.answer.drawn),
        "target": choice.player,
        "amount": choice.amount,
        "gives": gives,
        "choice_said": _sayings(choice.says),
        **facts,
    }


def settled_facts(settlement: Settlement, table: Table) -> Settled:
    bill, protections = settlement.bill, table.protections
    return {
        "players": list(table.players),
        "sips": dict(bill.sips),
        "why": _lines(bill.charges),
        "scored": _lines(bill.scored),
        "spared": dict(bill.spared),
        "sober": [name for name in table.players if protections.get(name, UNPROTECTED).sober],
        "says": list(settlement.says),
        "said": _sayings(settlement.said),
        "announced": list(settlement.announced),
        "spoken": list(settlement.spoken),
    }


def _lines(charges: Iterable[Charge]) -> list[BillLine]:
    return [
        {"player": c.player, "amount": c.amount, "reason": c.reason, "variant": c.variant}
        for c in charges
    ]


def _sayings(said: Iterable[Say]) -> list[Saying]:
    return [{"text": say.text, "to": list(say.to), "shown": say.shown} for say in said]


def taken_back(event: RoundEvent) -> TakenBack:
    """A move, a booking or a stop, as an undo tells of it."""
    if event["event"] == "turn" or event["event"] == "decision":
        back: TakenBack = {"player": event["player"], "move": event["move"], "sips": event["sips"]}
        if event["event"] == "decision" and event["target"]:
            back["picked"] = event["target"]
        return back
    if event["event"] == "use":
        return {
            "player": event["player"],
            "move": event["move"],
            "sips": event["sips"],
            "used": True,
        }
    if event["event"] == "drink":
        move = f"drink {event['player']} {event['amount']}"
        return {"player": event["player"], "move": move, "sips": event["sips"], "booked": True}
    return {"player": "", "move": "end", "sips": {}, "stop": True}


def undo_event(
    table: TableFacts, undone: Sequence[TakenBack] = (), steps: Sequence[CardStep] = ()
) -> UndoEvent:
    return {
        "event": "undo",
        "undone": [each["move"] for each in undone],
        "taken_back": [each for each in undone if "stop" not in each],
        "steps": list(steps),
        "lines": [sentence.text for sentence in instructions(steps)],
        **table,
    }


def laying(need: CardNeededError) -> list[CardStep]:
    """What to do with the real cards before the next one is turned."""
    table, steps = need.table, list[CardStep]()
    for step in need.steps:
        match step:
            case Deal() if not table.turns:
                board, deck = table.setup.board.cells, table.setup.deck
                steps.append({"do": "lay out", "cells": [*board], "cards": [*deck]})
            case Deal(cells):
                steps.append({"do": "deal", "cells": [*cells], "cards": []})
            case Discard(cells):
                steps.append({"do": "discard", "cells": [*cells], "cards": []})
            case Shuffle():
                steps.append({"do": "shuffle", "cells": [], "cards": []})
    return steps


def putting_back(now: Table, then: Table) -> list[CardStep]:
    """How to get real cards back to a table. Unseen cards are all alike, so any shuffle serves."""
    seen = {*then.face_up.values(), *then.discards}
    turned = [card for card in (*now.face_up.values(), *now.discards) if card not in seen]
    gone = {cell: card for cell, card in then.face_up.items() if now.face_up.get(cell) != card}
    discards = [card for card in then.discards if card not in now.discards]
    covered = [cell for cell in then.face_down if cell not in now.face_down]
    if len(turned) == 1 and not gone and not discards:
        return [{"do": "play again", "cells": [], "cards": [*turned]}]
    steps: list[CardStep] = [
        {"do": "face up", "cells": [*gone], "cards": [*gone.values()]},
        {"do": "to discards", "cells": [], "cards": [*discards]},
        {"do": "shuffle in", "cells": [], "cards": [*turned]},
        {"do": "cover", "cells": [*covered], "cards": []},
    ]
    return [step for step in steps if step["cells"] or step["cards"]]


def about_rules(rules: Rules, protections: Mapping[str, Protection] | None = None) -> AboutRules:
    return {
        "name": rules.name,
        "source": rules.source,
        "variants": [variant.name for variant in rules.variants[1:]],
        "unit": str(rules.unit),
        "one": rules.unit.of(1),
        "explained": rules.explain(protections),
        "limit": rules.setup.evening_limit,
    }


def next_rules_event(old: Rules, new: Rules) -> NextRulesEvent:
    return {
        "event": "next_rules",
        "rules": about_rules(new),
        "dropped_limit": old.setup.evening_limit if new.setup.evening_limit is None else None,
        "old_unit": None if old.unit.casefold() == new.unit.casefold() else str(old.unit),
    }


def start_event(position: Position, evening: EveningFacts) -> StartEvent:
    table = position.table
    under_way = table.turns or table.turn.begun or table.ending
    at_start = None if under_way else table.at_start
    return {
        "event": "start",
        "rules": about_rules(position.rules),
        "round": table.round,
        "earlier": dict(table.earlier),
        "at_start": settled_facts(at_start, table) if at_start else None,
        **table_facts(position, *evening),
    }


def unsettled(position: Position) -> Unsettled | None:
    """The turn that a stop would drop now."""
    turn, stake = position.table.turn, position.at_stake
    if not turn.begun:
        return None
    return {"player": turn.player, "sips": dict(stake.sips) if stake else {}}
