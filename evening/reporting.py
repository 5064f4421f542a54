"""What happened, as plain data. Records store these events, and every screen draws them."""

from collections.abc import Mapping
from typing import Any

from squares.core import Outcome, Position, Rules, Shuffle, Table
from squares.core.engine import evening_totals, standings

Event = dict[str, Any]


def table_event(kind: str, position: Position, **facts: Any) -> Event:
    """An event, with the table as it is afterwards."""
    table = position.table
    decisions: dict[tuple[str, str], dict[str, Any]] = {}
    for name, (variant, decision, _) in position.offers.items():
        blank = {"prompt": decision.prompt, "choices": []}
        decisions.setdefault((variant, decision.name), blank)["choices"].append(name)
    return {
        "event": kind,
        **facts,
        "board": {
            cell: table.face_up.get(cell)
            for cell in table.setup.board.cells
            if cell in table.face_up or cell in table.face_down
        },
        "next": position.player,
        "moves": list(position.moves),
        "players": list(table.players),
        "totals": dict(table.totals),
        "questions": {
            cell: {"name": asked.name, "prompt": asked.prompt, "guesses": list(asked.guesses)}
            for cell, asked in position.questions.items()
        },
        "decisions": list(decisions.values()),
        "status": list(position.status),
    }


def move_event(outcome: Outcome) -> Event:
    facts: dict[str, Any] = {"player": outcome.player}
    if guess := outcome.guess:
        facts |= {"cell": guess.cell, "question": guess.question.name, "guess": guess.said}
        facts |= {"card": guess.card, "correct": guess.correct, "tie": guess.tie}
    elif answer := outcome.answer:
        facts |= {"choice": answer.choice, "drawn": list(answer.drawn)}
    return table_event(
        "turn" if guess else "decision",
        outcome.position,
        **facts,
        sips=outcome.sips,
        why=[charge._asdict() for charge in outcome.bill.charges],
        counted=list(outcome.bill.counted),
        removed=outcome.removed,
        shuffled=Shuffle() in outcome.steps,
    )


def about_rules(rules: Rules) -> dict[str, Any]:
    return {
        "name": rules.name,
        "source": rules.source,
        "variants": [variant.name for variant in rules.variants[1:]],
        "unit": str(rules.unit),
        "explained": rules.explain(),
    }


def start_event(position: Position, round_number: int) -> Event:
    about, earlier = about_rules(position.rules), dict(position.table.earlier)
    return table_event("start", position, rules=about, round=round_number, earlier=earlier)


def end_event(table: Table) -> Event:
    """The end of a game. One that is not over was quit."""
    return {
        "event": "end",
        "reason": table.ending or "quit",
        "sips": dict(table.totals),
        "standings": places(table.totals),
        "evening": places(evening_totals(table)) if table.earlier else [],
    }


def places(totals: Mapping[str, int]) -> list[dict[str, Any]]:
    return [{"place": place, "player": name, "sips": n} for place, name, n in standings(totals)]
