"""Writing a game record as a scenario file."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from squares.core import Cell, FileError, Rules, SquaresError
from squares.core.errors import located
from squares.core.plugins import Catalogue, Extra
from squares.core.rulefile import node_of
from squares.core.table import draw_grid
from squares.evening import recorded_rules, rounds_of
from squares.lab.scenarios.reading import scenarios_of
from squares.lab.scenarios.running import ScenarioFailedError, run_scenario

Event = Mapping[str, Any]

_EXPECTED = ("player", "question", "card", "correct", "drawn", "sips", "removed", "next")


def scenario_of(path: Path, plugins: Iterable[Extra] = ()) -> str:
    """A scenario for each round, which expects what the record holds."""
    catalogue = Catalogue(plugins)
    with located(str(path), 1):
        rules = recorded_rules(rounds_of(path)[0].rules, catalogue)
    scenarios = []
    for played in rounds_of(path):
        start, moves = played.start, played.moves
        for event in played.events:
            if event["event"] == "join" or event["event"] == "leave":
                cause = f"{event['player']} {event['event']}s, which a scenario cannot express."
                raise FileError(str(path), None, cause)
        if any(event["shuffled"] for event in moves):
            raise FileError(
                str(path), None, "the cards are reshuffled, which a scenario cannot express."
            )
        if not moves:
            continue
        scenarios.append(_scenario(rules, start, moves))
        if any(start["earlier"].values()):
            alone = node_of({"rules": rules.data, "scenarios": scenarios[-1:]}, str(path))
            try:
                run_scenario(scenarios_of(alone, path.parent, catalogue)[0])
            except (ScenarioFailedError, SquaresError) as error:
                cause = f"the totals that round {start['round']} takes over from earlier rounds"
                raise FileError(str(path), None, f"a scenario cannot express {cause}.") from error
    if not scenarios:
        raise FileError(str(path), None, "this game has no move, so a scenario would test nothing.")
    return yaml.dump(
        {"rules": dict(rules.data), "scenarios": scenarios},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )


def _scenario(rules: Rules, start: Event, moves: Sequence[Event]) -> dict[str, Any]:
    cells = list(start["board"])
    dealt = _dealt(start, moves)
    marks = {
        Cell(cell): start["board"][cell] or (f"({card})" if card else "??")
        for cell, card in zip(cells, dealt, strict=False)
    }
    stock = dealt[len(cells) :]
    while stock and stock[-1] is None:
        stock.pop()
    spare = (str(card) for card in rules.setup.deck if card not in dealt)
    played = [
        {"play": event["move"], "expect": {key: event[key] for key in _EXPECTED if key in event}}
        for event in moves
    ]
    played[-1]["expect"] |= {"totals": moves[-1]["totals"], "over": moves[-1]["next"] is None}
    return {
        "name": f"{rules.name}, round {start['round']}",
        "players": start["players"],
        "board": "\n".join(draw_grid(marks)) + "\n",
        **({"stock": [card or next(spare) for card in stock]} if stock else {}),
        "moves": played,
    }


def _dealt(start: Event, moves: Sequence[Event]) -> list[str | None]:
    """The cards in the order in which they left the deck; None for one that nobody saw."""
    dealt: list[str | None] = []
    place: dict[str, int] = {}
    for event in (start, *moves):
        if "cell" in event:
            dealt[place[event["cell"]]] = event["card"]
        dealt += event.get("drawn", ())
        place = {cell: at for cell, at in place.items() if cell not in event.get("removed", ())}
        for cell, card in event["board"].items():
            if cell not in place:
                place[cell] = len(dealt)
                dealt.append(None)
            dealt[place[cell]] = card
    return dealt


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
