"""Odds and simulations for other programs: as JSON, and as a CSV row for each game."""

import csv
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from squares.cli.reports.running import Study
from squares.core import SquaresError
from squares.lab.odds_tables import Spot
from squares.lab.simulation import GameSummary


def spot_data(spot: Spot) -> dict[str, Any]:
    return spot._asdict() | {"question": spot.question.name}


def simulation_data(study: Study) -> dict[str, Any]:
    return _table(study) | _reports(study)[0]


def comparison_data(study: Study) -> dict[str, Any]:
    differences = [_plain(each) for each in study.differences]
    return _table(study) | {"reports": _reports(study), "differences": differences}


def _table(study: Study) -> dict[str, Any]:
    simulation, games = study.simulations[0], study.reports[0].games
    return {
        "bots": study.bots,
        "seed": simulation.seed,
        "max_turns": simulation.max_turns,
        "rounds": simulation.rounds,
        "seconds_per_turn": simulation.seconds_per_turn,
        "games": games,
        "interrupted": games < study.asked,
    }


def _reports(study: Study) -> list[dict[str, Any]]:
    return [
        {"rules": each.rules.name, "source": each.rules.source, "unit": each.rules.unit}
        | {"rounds": each.rounds}
        | _plain(report)
        for each, report in zip(study.simulations, study.reports, strict=True)
    ]


def _plain(value: Any) -> Any:
    """Named tuples as objects, where JSON would make them lists."""
    if isinstance(value, list):
        return [*map(_plain, value)]
    fields = value._asdict() if hasattr(value, "_asdict") else value
    return {k: _plain(v) for k, v in fields.items()} if isinstance(fields, dict) else fields


@contextmanager
def rows_in(path: Path | None) -> Iterator[Callable[[GameSummary], None] | None]:
    if path is None:
        yield None
        return
    if str(path) == "-":
        raise SquaresError("--csv needs the name of a file: stdout holds the report.")
    try:
        with path.expanduser().open("a", encoding="utf-8", newline="") as file:
            if os.fstat(file.fileno()).st_size:
                raise SquaresError(f"{path} exists already. Remove it, or give --csv another name.")
            rows = csv.writer(file)

            def write(result: GameSummary) -> None:
                row = _row(result)
                if result.game == 1:
                    # Excel needs this mark to read UTF-8. Other programs can trip over it.
                    file.write("" if "".join(row).isascii() else "\N{BYTE ORDER MARK}")
                    rows.writerow(row)
                rows.writerow(row.values())

            yield write
    except OSError as error:
        raise SquaresError(f"cannot write {path}: {error.strerror}.") from error


def _row(result: GameSummary) -> dict[str, int | str]:
    """No cell starts with a user's text, which a spreadsheet might take for a formula."""
    ending = result.ending or "unfinished"
    return {
        "game": result.game,
        "ending": ending if ending[0].isalpha() else f"'{ending}",
        "turns": result.turns,
        "guesses": result.guesses,
        "correct": result.correct,
        "sips": result.sips,
        "worst_turn": result.worst_turn.sips if result.worst_turn else 0,
        **{f"seat:{player}": sips for player, sips in result.sips_by_seat.items()},
        **{f"rule:{variant}": sips for variant, sips in result.sips_by_rule.items()},
        "minutes": f"{round(result.seconds / 60, 2):.10g}",
        "heaviest": result.heaviest,
        **{f"won:{player}": int(player in result.winners) for player in result.sips_by_seat},
    }
