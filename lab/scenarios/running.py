"""Playing a scenario, and saying exactly where it went another way."""

import json
from typing import Any

from squares.configs.loader import located
from squares.core import Game, Rules, Settlement, SquaresError, VariantError
from squares.core.table import draw_grid
from squares.evening import end_event, table_facts
from squares.lab.scenarios.expectations import ABSENT, compared
from squares.lab.scenarios.reading import Move, Scenario


class ScenarioFailedError(AssertionError):
    """The message has the file and line, the board, the move, and expected beside actual."""


def run_scenario(scenario: Scenario, rules: Rules | None = None) -> None:
    """Play it by its own rules, or by others. A broken scenario raises `FileError`."""
    (start, moves), rules = scenario.script(), rules or scenario.tree().rules
    with located(scenario.source, scenario.line):
        game = start(rules)
    for number, move in enumerate(moves, 1):
        table, player = game.table, game.player or "nobody"
        cause = None
        try:
            game, faults = _play(game, move)
        except VariantError as error:
            faults, cause = [str(error)], error
        if faults:
            board = draw_grid({**dict.fromkeys(table.face_down, "??"), **table.face_up})
            lines = [
                f"{scenario.source}:{move.line}: {scenario.name}",
                *(f"    {row}" for row in board),
                f"  move {number}{_label(move, player)}",
                *(f"    {fault}" for fault in faults),
            ]
            raise ScenarioFailedError("\n".join(lines)) from cause


def _label(move: Move, player: str) -> str:
    [action] = move.step.actions
    if action in ("play", "stop"):
        return f", by {player}: {move.step.play if action == 'play' else 'stop'}"
    return f": {action} {_shown(getattr(move.step, action))}"


def _play(game: Game, move: Move) -> tuple[Game, list[str]]:
    """The game after a step, and the lines that say what was not as expected."""
    try:
        game, event = move.step.do(game)
    except VariantError:
        raise
    except SquaresError as refusal:
        if not move.expect.get("illegal"):
            return game, ["expected a legal move, but it was refused:", str(refusal)]
        event = {"event": "error", **table_facts(game.position)}
    rows = [
        (key, _shown(expected), _shown(found))
        for key, expected, found in compared(move.expect, _facts(game, event))
        if expected != found
    ]
    if not rows:
        return game, []
    rows.insert(0, ("", "expected", "actual"))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    return game, [f"{key:{first}}  {expected:{second}}  {found}" for key, expected, found in rows]


def _facts(game: Game, event: dict[str, Any]) -> dict[str, Any]:
    """All that can be expected."""
    table, end = game.table, end_event(game.table, game.result, None)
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
