"""All that a screen draws. Each view is complete, so a screen that was away needs only the last."""

import json
from asyncio import Queue
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple

import segno

from squares.configs.loader import special_sentences
from squares.core import Protection, Rules, Table, match_name
from squares.core.table import names_in
from squares.evening import Evening, Event, Pending, Play, about_rules
from squares.evening.sentences import (
    about_not_seated,
    about_waiting,
    before_the_deal,
    is_a_move,
    name_of,
)
from squares.lab.bots import bot_names
from squares.web.actions import Visitor
from squares.web.keys import Keys
from squares.web.news import News
from squares.web.rule_sets import is_the_hosts_file

MAX_WARNINGS = 10

_WHILE_ASKING = ("counters", "roles", "out", "sober", "direction", "mates")
"""The facts of the table that still show while a real card is asked for."""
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


def views(
    evening: Evening, events: list[Event], keys: Keys, step: int
) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """What every screen gets, and what each phone that has a seat gets besides.

    `events` are those of the last action that changed the table.
    """
    shared = _people_and_rules(evening, keys)
    own: dict[str, dict[str, Any]] = {phone: {"seat": seat} for phone, seat in keys.seats.items()}
    if not (evening.dealt or evening.pending):
        return shared | {"special": special_sentences(evening.rules, evening.protections)}, own
    news = News(evening, events)
    for phone, seat in keys.seats.items():
        own[phone] |= {"said": news.said(seat), "bill": news.last_bill(seat)}
    told = {"step": step, "said": news.said(), "marks": news.marks}
    return shared | told | _round(evening, events), own


def question(evening: Evening) -> object:
    """What the table is being asked. While this stays equal, a tap on a move means the same."""
    card = (pending := evening.pending) and (pending.need.cell, pending.need.table.unseen)
    if not evening.dealt:
        return card
    game, moves = evening.game, sum(map(is_a_move, evening.log))
    return card, len(evening.rounds), moves, game.player, game.moves, dict(game.table.face_up)


def qr_code(link: str) -> str:
    """An SVG as a data URI. Raises `segno.DataOverflowError` past 2,953 bytes."""
    return segno.make(link, micro=False).svg_data_uri(border=3, light="white", omitsize=True)


def mover(evening: Evening) -> str | None:
    """Who must move, or name the real card of their move."""
    dealing = evening.pending and not isinstance(evening.pending.action, Play)
    return None if dealing else evening.game.player


def _people_and_rules(evening: Evening, keys: Keys) -> dict[str, Any]:
    rules, change = evening.rules, evening.rule_change
    in_force = evening.rules_in_force
    warnings = [*_unknown_names(evening), *_warnings(rules)]
    return {
        "rules": _about(in_force, evening.protections),
        "next_rules": None if rules is in_force else _about(rules),
        "warnings": warnings[:MAX_WARNINGS],
        "absent": [
            about_not_seated(name, evening.players) for name in evening.absent[:MAX_WARNINGS]
        ],
        "before_deal": [each.text for each in before_the_deal(change)] if change else [],
        "seats": [_seat(evening, name, keys) for name in evening.players],
        "waiting": _waiting(evening, keys),
        "laws": evening.laws,
        "bots": bot_names(),
        "lan": keys.lan,
        "real_cards": evening.real_cards,
    }


def _about(rules: Rules, protections: dict[str, Protection] | None = None) -> dict[str, Any]:
    about = about_rules(rules, protections)
    return {**about, "name": name_of(about)}


def _seat(evening: Evening, name: str, keys: Keys) -> dict[str, Any]:
    return asdict(evening.people[name]) | {"phone": name in keys.seats.values()}


def _waiting(evening: Evening, keys: Keys) -> list[dict[str, Any]]:
    """A line for each seat that changes when this turn ends. To come or go outranks a bot."""
    changes = sorted(evening.waiting, key=lambda change: change.do != "bot")
    return [
        _seat(evening, name, keys) | {"do": change.do, "says": about_waiting(change)}
        for name, change in {change.name: change for change in changes}.items()
    ]


def _warnings(rules: Rules) -> list[str]:
    """A file and a line help only a host who has that file."""
    if is_the_hosts_file(rules):
        return [*map(str, rules.warnings)]
    return [each.cause[:1].upper() + each.cause[1:] for each in rules.warnings]


def _unknown_names(evening: Evening) -> list[str]:
    """A warning for each name in the rules that nobody at the table has."""
    named = [name for variant in evening.rules.variants for name in names_in(variant.options)]
    return [
        f"{about_not_seated(name, evening.players)} The rules have that name."
        for name in dict.fromkeys(named)
        if not match_name(name, evening.players)
    ]


def _round(evening: Evening, events: list[Event]) -> dict[str, Any]:
    pending, score, undo = evening.pending, evening.standings(), evening.next_undo
    table = pending.need.table if pending else evening.game.table
    over = evening.dealt and evening.game.over
    return {
        "turn": evening.number,
        "round": table.round,
        "cells": table.setup.board.cells,
        "score": score,
        "end": score if over and not pending else None,
        "undo": undo and undo["id"],
        "can_stop": evening.dealt and not over,
        "can_book": evening.dealt,
        "stop_warning": evening.stop_warning(),
        **(_asking(evening, pending) if pending else _playing(evening, events[0])),
        **(_cards(table) if evening.real_cards else {}),
    }


def _playing(evening: Evening, event: Event) -> dict[str, Any]:
    position = evening.game.position
    return {
        "table": {**event, **evening.table_facts()},
        "beside": {cell: position.table.beside(cell) for cell in position.questions},
        "can_undo_round": evening.can_undo_round,
    }


def _asking(evening: Evening, pending: Pending) -> dict[str, Any]:
    """The table in the middle of an action, as the real one lies."""
    table = pending.need.table
    board = dict.fromkeys(table.face_down) | dict(table.face_up)
    facts = evening.table_facts().items() if evening.dealt else ()
    held = {key: fact for key, fact in facts if key in _WHILE_ASKING}
    return {
        "table": {"event": "card", "board": board, "next": mover(evening), "questions": {}, **held},
        "asking": {"prompt": pending.prompt, "cell": pending.need.cell},
        "can_undo_round": False,
        "can_undo_deal": not evening.dealt,
    }


def _cards(table: Table) -> dict[str, Any]:
    return {"deck": table.setup.deck, "unseen": sorted(table.unseen), "discards": [*table.discards]}
