"""Playing a scenario, and saying exactly where it went another way."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from squares.configs.loader import located
from squares.core import Game, Position, Rules, Settlement, SquaresError, VariantError
from squares.core.engine import read_move
from squares.core.table import draw_grid, player_named
from squares.evening import Evening, Stop, end_event
from squares.lab.scenarios.expectations import ABSENT, compared
from squares.lab.scenarios.reading import Scenario, ScriptLine
from squares.lab.scenarios.script import ScenarioStep


class ScenarioFailedError(AssertionError):
    """The message has the file and line, the board, the move, and expected beside actual."""


def run_scenario(scenario: Scenario, rules: Rules | None = None) -> None:
    """Play it by its own rules, or by others. A broken scenario raises `FileError`."""
    (start, moves), rules = scenario.script(), rules or scenario.tree().rules
    with located(scenario.source, scenario.line):
        evening = start(rules)
    for number, move in enumerate(moves, 1):
        before = evening.game.position
        table = before.table
        cause = None
        try:
            faults = _faults(evening, move)
        except VariantError as error:
            faults, cause = [str(error)], error
        if faults:
            board = draw_grid({**dict.fromkeys(table.face_down, "??"), **table.face_up})
            lines = [
                f"{scenario.source}:{move.line}: {scenario.name}",
                *(f"    {row}" for row in board),
                f"  move {number}{_label(move, before)}",
                *(f"    {fault}" for fault in faults),
            ]
            raise ScenarioFailedError("\n".join(lines)) from cause


def _label(move: ScriptLine, before: Position) -> str:
    [key], text = move.step.keys, move.step.play
    if key in ("play", "stop"):
        return f", by {_mover(before, text)}: {'stop' if text is None else text}"
    return f": {key} {_shown(getattr(move.step, key))}"


def _mover(position: Position, move: str | None) -> str:
    """Whoever uses the ability that a move names, or else whoever must move."""
    with suppress(SquaresError):
        if move and (use := read_move(position, move).use):
            return use.player
    return position.player or "nobody"


def _do(evening: Evening, step: ScenarioStep) -> dict[str, Any]:
    """The event of a step. One that names several people has the sips and sentences of them all."""
    if step.round:
        if not evening.game.over:
            evening.do(Stop())
        evening.prepare_deal(step.stock, step.board)
    for name in step.drink:
        # A step that is refused books nothing.
        player_named(name, evening.players)
    events: list[Mapping[str, Any]] = [evening.do(action)[0] for action in step.actions]
    sips = sum((Counter(event.get("sips", {})) for event in events), Counter[str]())
    says = [line for event in events for line in event.get("says", ())]
    return {**events[-1], "sips": dict(sips), "says": says}


def _faults(evening: Evening, move: ScriptLine) -> list[str]:
    """Do a step. Returns the lines that say what was not as expected."""
    try:
        event = _do(evening, move.step)
    except VariantError:
        raise
    except SquaresError as refusal:
        if not move.expect.get("illegal"):
            return ["expected a legal move, but it was refused:", str(refusal)]
        event = {"event": "error", **evening.table_facts()}
    rows = [
        (key, _shown(expected), _shown(found))
        for key, expected, found in compared(move.expect, _facts(evening.game, event))
        if expected != found
    ]
    if not rows:
        return []
    rows.insert(0, ("", "expected", "actual"))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{key:{first}}  {expected:{second}}  {found}" for key, expected, found in rows]


def _facts(game: Game, event: dict[str, Any]) -> dict[str, Any]:
    """All that can be expected."""
    table, end = game.table, end_event(game.table, game.result)
    result = {"result": "right" if event["correct"] else "wrong"} if "correct" in event else {}
    return {
        **event,
        **result,
        "illegal": event["event"] == "error",
        "winners": end["winners"],
        "standings": end["standings"],
        "over": game.over,
        "reason": table.ending,
        # An event leaves out roles, and the counters that screens do not show.
        "counters": table.counters,
        "out": [name for name in table.players if name in table.out],
        "at_start": _settled(table.at_start),
        "at_end": _settled(table.at_end),
    }


def _settled(moment: Settlement | None) -> dict[str, object]:
    return {
        "sips": dict(moment.bill.sips) if moment else {},
        "says": list(moment.says) if moment else [],
    }


def _shown(value: object) -> str:
    if value is ABSENT:
        return "(not there)"
    return json.dumps(value, ensure_ascii=False).replace('"', "")
