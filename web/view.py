"""All that a screen draws. Each view is complete, so a screen that was away needs only the last."""

import json
from asyncio import Queue
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import segno

from squares.core import Table
from squares.evening import Evening, Event, Pending, Play, about_rules, about_waiting, table_facts
from squares.lab.bots import bot_names
from squares.web.actions import Visitor
from squares.web.choosing.names import absent_names
from squares.web.keys import Keys
from squares.web.news import News

MAX_WARNINGS = 10

_json = json.JSONEncoder(separators=(",", ":")).encode


class Update(NamedTuple):
    view: str
    """As JSON, which is made once for all screens."""
    own: dict[str, dict[str, Any]]
    """By phone."""

    def message(self, visitor: Visitor) -> str:
        you = {"host": visitor.host, "seat": None, **self.own.get(visitor.phone or "", {})}
        return f'{{"you":{_json(you)},"view":{self.view}}}'


class Screens:
    """Hands each view to every screen, without waiting for any of them."""

    def __init__(self) -> None:
        self._queues: set[Queue[Update]] = set()
        self._latest = Update("null", {})

    def show(self, view: dict[str, Any], own: dict[str, dict[str, Any]]) -> None:
        self._latest = Update(_json(view), own)
        for queue in self._queues:
            queue.put_nowait(self._latest)

    @contextmanager
    def watch(self) -> Iterator[Queue[Update]]:
        """The view as it is now, and then every later one."""
        queue: Queue[Update] = Queue()
        queue.put_nowait(self._latest)
        self._queues.add(queue)
        try:
            yield queue
        finally:
            self._queues.remove(queue)


def view(evening: Evening, events: list[Event], keys: Keys) -> dict[str, Any]:
    """What every screen gets. `events` are those of the last action that changed the table."""
    warnings = [*absent_names(evening.rules, evening.players), *map(str, evening.rules.warnings)]
    return {
        "rules": about_rules(evening.game.rules if evening.dealt else evening.rules),
        "next_rules": about_rules(evening.rules) if _rules_change(evening) else None,
        "warnings": warnings[:MAX_WARNINGS],
        "seats": [
            {"name": name, "bot": evening.bots.get(name), "phone": name in keys.seats.values()}
            for name in evening.players
        ],
        "waiting": _waiting(evening),
        "bots": bot_names(),
        "lan": keys.lan,
        "real_cards": evening.real_cards,
        **(_round(evening, events) if _started(evening) else {}),
    }


def own_views(evening: Evening, events: list[Event], keys: Keys) -> dict[str, dict[str, Any]]:
    """What each phone that has a seat gets besides."""
    if not (_started(evening) and keys.seats):
        return {phone: {"seat": seat} for phone, seat in keys.seats.items()}
    news = News(evening, events)
    return {
        phone: {"seat": seat, "said": news.said(seat), "bill": news.last_bill(seat)}
        for phone, seat in keys.seats.items()
    }


def qr_code(link: str) -> str:
    """An SVG as a data URI. Raises `segno.DataOverflowError` past 2,953 bytes."""
    return segno.make(link, micro=False).svg_data_uri(border=3, light="white", omitsize=True)


def mover(evening: Evening) -> str | None:
    """Who must move, or name the real card of their move."""
    dealing = evening.pending and not isinstance(evening.pending.action, Play)
    return None if dealing else evening.game.player


def _waiting(evening: Evening) -> list[dict[str, str]]:
    """A line for each seat that changes when this turn ends. To come or go outranks a bot."""
    changes = sorted(evening.waiting, key=lambda change: change.do != "bot")
    last = {change.name: change for change in changes}.values()
    return [{"name": each.name, "do": each.do, "says": about_waiting(each)} for each in last]


def _rules_change(evening: Evening) -> bool:
    return evening.dealt and evening.rules is not evening.game.rules


def _started(evening: Evening) -> bool:
    return evening.dealt or evening.pending is not None


def _round(evening: Evening, events: list[Event]) -> dict[str, Any]:
    pending, score = evening.pending, evening.standings()
    table = pending.need.table if pending else evening.game.table
    over = evening.dealt and evening.game.over
    news = News(evening, events)
    return {
        "turn": evening.number,
        "round": table.round,
        "cells": table.setup.board.cells,
        "said": news.said(),
        "marks": news.marks,
        "score": score,
        "end": score if over and not pending else None,
        "can_stop": evening.dealt and not over,
        "can_book": evening.dealt,
        "stop_warning": evening.stop_warning(),
        **(_asking(evening, pending) if pending else _playing(evening, events[0])),
        **(_cards(table) if evening.real_cards else {}),
    }


def _playing(evening: Evening, event: Event) -> dict[str, Any]:
    position = evening.game.position
    return {
        "table": {**event, **table_facts(position, evening.bots)},
        "beside": {cell: position.table.beside(cell) for cell in position.questions},
        "can_undo": evening.can_undo or (evening.can_undo_round and not evening.real_cards),
        "can_undo_round": evening.can_undo_round,
    }


def _asking(evening: Evening, pending: Pending) -> dict[str, Any]:
    """The table in the middle of an action, as the real one lies."""
    table = pending.need.table
    board = dict.fromkeys(table.face_down) | dict(table.face_up)
    facts = table_facts(evening.game.position).items() if evening.dealt else ()
    held = {key: fact for key, fact in facts if key in ("counters", "roles", "out", "sober")}
    return {
        "table": {"event": "card", "board": board, "next": mover(evening), "questions": {}, **held},
        "asking": {"prompt": pending.prompt, "cell": pending.need.cell},
        "can_undo": True,
        "can_undo_round": False,
        "can_undo_deal": not evening.dealt,
    }


def _cards(table: Table) -> dict[str, Any]:
    return {"deck": table.setup.deck, "unseen": sorted(table.unseen), "discards": [*table.discards]}
