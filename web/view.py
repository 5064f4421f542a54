"""All that a screen draws. Each view is complete, so a screen that was away needs only the last."""

from typing import Any

from squares.evening import Evening, Event, about_rules, sentences_of
from squares.lab.bots import BOTS
from squares.web.keys import Keys


def view(evening: Evening, events: list[Event], keys: Keys) -> dict[str, Any]:
    """`events` are those of the last action that changed the table."""
    return {
        "rules": about_rules(evening.rules),
        "seats": [
            {"name": name, "bot": evening.bots.get(name), "phone": name in keys.seats.values()}
            for name in evening.players
        ],
        "bots": list(BOTS),
        "lan": keys.lan,
        **(_game(evening, events) if evening.dealt else {}),
    }


def _game(evening: Evening, events: list[Event]) -> dict[str, Any]:
    game, table, rules = evening.game, evening.game.table, about_rules(evening.game.rules)
    return {
        "turn": evening.number,
        "round": table.round,
        "cells": table.setup.board.cells,
        "table": events[0],
        "said": [each._asdict() for event in events for each in sentences_of(event, rules)],
        "beside": {cell: table.beside(cell) for cell in game.position.questions},
        "end": evening.standings() if game.over else None,
        "can_undo": evening.can_undo,
    }
