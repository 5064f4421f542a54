"""Playing a scenario, and saying exactly where it went another way."""

import json
from collections.abc import Iterator
from typing import Any

from squares.core import Game, MoveError, SquaresError
from squares.core.table import draw_grid
from squares.evening import move_event, table_facts
from squares.lab.scenarios.reading import Move, Scenario

_ABSENT = object()


class ScenarioFailedError(AssertionError):
    """The message has the file and line, the board, the move, and expected beside actual."""


def run_scenario(scenario: Scenario) -> None:
    game = scenario.start()
    for number, move in enumerate(scenario.moves, 1):
        table, player = game.table, game.player or "nobody"
        cause = None
        try:
            faults = _faults(game, move)
        except SquaresError as error:
            faults, cause = [str(error)], error
        if faults:
            board = draw_grid({**dict.fromkeys(table.face_down, "??"), **table.face_up})
            lines = [
                f"{scenario.source}:{move.line}: {scenario.name}",
                *(f"    {row}" for row in board),
                f"  move {number}, by {player}: {move.play}",
                *(f"    {fault}" for fault in faults),
            ]
            raise ScenarioFailedError("\n".join(lines)) from cause


def _faults(game: Game, move: Move) -> list[str]:
    try:
        actual: dict[str, Any] = {**move_event(game.play(move.play)), "illegal": False}
    except MoveError as error:
        if not move.expect.get("illegal"):
            return ["expected a legal move, but it was refused:", str(error)]
        actual = {**table_facts(game.position), "illegal": True}
    actual |= {"over": game.over, "reason": game.table.ending}
    rows = [
        (key, _shown(expected), _shown(found))
        for key, expected, found in _pairs(move.expect, actual)
        if expected != found
    ]
    if not rows:
        return []
    rows.insert(0, ("", "expected", "actual"))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{key:{first}}  {expected:{second}}  {found}" for key, expected, found in rows]


def _pairs(expect: dict[str, Any], actual: dict[str, Any]) -> Iterator[tuple[str, object, object]]:
    for key, expected in expect.items():
        if key in ("board", "totals"):
            for entry, value in expected.items():
                yield (
                    f"{key} {entry}",
                    value,
                    actual[key].get(entry, "." if key == "board" else _ABSENT),
                )
        else:
            yield key, expected, actual.get(key, _ABSENT)


def _shown(value: object) -> str:
    return (
        "(not there)"
        if value is _ABSENT
        else json.dumps(value, ensure_ascii=False).replace('"', "")
    )
