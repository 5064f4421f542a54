"""All that a screen draws. Each view is complete, so a screen that was away needs only the last."""

from typing import Any

from squares.evening import Evening, Event, about_rules, end_event
from squares.lab.bots import BOTS
from squares.web.keys import Keys
from squares.web.lobby import Lobby


def view(party: Lobby | Evening, events: list[Event], keys: Keys) -> dict[str, Any]:
    """`events` are those of the last action that changed the table."""
    return {
        "rules": about_rules(party.rules) | {"one": party.rules.unit.of(1)},
        "seats": [
            {"name": name, "bot": party.bots.get(name), "phone": name in keys.seats.values()}
            for name in party.players
        ],
        "bots": list(BOTS),
        "lan": keys.lan,
        **(_game(party, events[0]) if isinstance(party, Evening) else {}),
    }


def _game(evening: Evening, event: Event) -> dict[str, Any]:
    game, table = evening.game, evening.game.table
    return {
        "turn": evening.number,
        "round": evening.round,
        "cells": table.setup.board.cells,
        "table": event,
        "beside": {cell: table.beside(cell) for cell in game.position.questions},
        "end": end_event(table) if game.over else None,
        "can_undo": evening.can_undo,
    }
