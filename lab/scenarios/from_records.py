"""Writing a game record as a scenario file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from squares.configs.loader import compact_data, node_of, to_yaml
from squares.core import Cell, Deal, FileError, Reveal
from squares.core.engine import carried_over, empty_table
from squares.core.plugins import Catalogue, Extra
from squares.core.table import draw_grid
from squares.evening import Opening, Play, Round, TextRecord, resume
from squares.lab.scenarios.reading import scenarios_of
from squares.lab.scenarios.running import ScenarioFailedError, run_scenario

_Facts = Mapping[str, Any]
"""The keys of an event."""
_Written = dict[str, Any]
"""A part of a scenario file."""

_ALWAYS_EXPECTED = ("player", "question", "card", "correct", "drawn", "sips", "removed", "next")
_EXPECTED_IF_ANY = ("says", "counters", "out", "mates")
_NEVER_UNDONE = ("join", "leave", "sober", "limit")
"""An undo may have gone back past these, so the table that they show need not have stood."""


def scenario_of(path: Path, plugins: Iterable[Extra] = ()) -> str:
    """A scenario for each round with a move, which expects what the record holds."""
    catalogue = Catalogue(plugins)
    # Events tell neither the order in which cards were dealt, nor the counters that are hidden.
    evening = resume(TextRecord(path.read_bytes(), name=str(path)), catalogue.extras)
    if not (rounds := [round for round in evening.rounds if round.log.moves]):
        raise FileError(str(path), None, "this game has no move, so a scenario would test nothing.")
    scenarios, usual = [], compact_data(rounds[0].opening.rules)
    for round in rounds:
        if what := _obstacle(round, catalogue):
            cause = f"in round {round.opening.number} {what}, which a scenario cannot express."
            raise FileError(str(path), None, cause)
        scenario = _scenario(round)
        if scenario["rules"] == usual:
            del scenario["rules"]
        scenarios.append(scenario)
    # Through JSON, names and cards become the plain strings that YAML can write.
    return to_yaml(json.loads(json.dumps({"rules": usual, "scenarios": scenarios})))


def _obstacle(round: Round, catalogue: Catalogue) -> str | None:
    if round.as_recorded or round.cut_off:
        return "an older version of Squares scored differently"
    if any(move["shuffled"] for move in round.log.moves):
        return "the cards are reshuffled"
    if any(done.undone_to for done in round.done):
        # Mostly that is the same as if they had come or gone earlier. Only playing it tells.
        root = node_of({"scenarios": [_scenario(round)]}, "the scenario")
        [scenario] = scenarios_of(root, Path(), catalogue)
        try:
            run_scenario(scenario, round.opening.rules)
        except ScenarioFailedError:
            return "an undo goes back past someone's coming or going"
    return None


def _scenario(round: Round) -> _Written:
    opening, events = round.opening, _until_the_end(round.log.events)
    joiners = (event["player"] for event in events if event["event"] == "join")
    people = tuple(dict.fromkeys([*opening.players, *joiners]))
    # Someone who left in an earlier round can still turn sober, which changes nothing in this one.
    events = [event for event in events if event.get("player", people[0]) in people]
    start = {
        "players": list(opening.players),
        "round": opening.number > 1 and opening.number,
        "earlier": {name: sips for name, sips in opening.earlier.items() if name in people},
        "counters": _kept_counters(opening, people),
        **_protections(opening, people),
        **_cards(round),
    }
    return {
        "name": f"{opening.rules.name}, round {opening.number}",
        "rules": compact_data(opening.rules),
        **{key: value for key, value in start.items() if value},
        "moves": _moves(round, events),
    }


def _protections(opening: Opening, people: tuple[str, ...]) -> _Written:
    """Sobriety and limits at the deal, where they are not what the rule file sets."""
    sober, limits = {}, {}
    for name in people:
        usual = opening.rules.setup.protect(name, among=people)
        own = opening.protections.get(name, usual)
        # Naming someone who joins later lets a step protect them before they sit down.
        if own.sober != usual.sober or name not in opening.players:
            sober[name] = own.sober
        if own.limit != usual.limit:
            limits[name] = own.limit
    return {"sober": sober, "limits": limits}


def _until_the_end(events: Sequence[_Facts]) -> Sequence[_Facts]:
    """What happens once a round is over is no part of it."""
    for number, event in enumerate(events, 1):
        if event["next"] is None and event["event"] not in _NEVER_UNDONE:
            return events[:number]
    return events


def _kept_counters(opening: Opening, people: tuple[str, ...]) -> _Written:
    """Those that a round takes over, where they are not at their start."""
    if not opening.previous:
        return {}
    fresh = empty_table(opening.rules, people, {}, {}, opening.number)
    kept: _Written = {}
    for name, value in carried_over(fresh, opening.previous).counters.items():
        start = fresh.setup.counters[name].start
        if isinstance(value, dict):
            value = {player: count for player, count in value.items() if count != start}
        if value not in ({}, start):
            kept[name] = value
    return kept


def _cards(round: Round) -> _Written:
    """The picture of the board, and the stock as far as anyone saw it."""
    board, dealt = round.log.start["board"], _dealt(round)
    marks = {
        Cell(cell): board[cell] or (f"({card})" if card else "??")
        for cell, card in zip(board, dealt, strict=False)
    }
    stock = dealt[len(board) :]
    while stock and stock[-1] is None:
        stock.pop()
    spare = (card for card in round.game.table.setup.deck if card not in dealt)
    return {
        "board": "\n".join(draw_grid(marks)) + "\n",
        "stock": [str(card or next(spare)) for card in stock],
    }


def _dealt(round: Round) -> list[str | None]:
    """The cards in the order in which they left the deck; None for one that nobody saw."""
    board = round.log.start["board"]
    dealt, place = list(board.values()), {cell: at for at, cell in enumerate(board)}
    moves = (done for done in round.done if isinstance(done.action, Play))
    events: list[_Facts] = [event for event in round.log.events if "move" in event]
    for done, event in zip(moves, events, strict=True):
        cards = iter(done.cards)
        if event["event"] == "turn":
            dealt[place[event["cell"]]] = next(cards)
        else:
            dealt += [next(cards) for _ in event.get("drawn", ())]
        for step in done.steps:
            match step:
                case Deal(cells):
                    place |= {cell: at for at, cell in enumerate(cells, len(dealt))}
                    dealt += [None] * len(cells)
                case Reveal(cells):
                    for cell in cells:
                        dealt[place[cell]] = next(cards)
    return dealt


def _moves(round: Round, events: Sequence[_Facts]) -> list[_Written]:
    moves = []
    for event in events:
        moves.append(move := _step(event))
        if event["event"] not in _NEVER_UNDONE:
            last = event
            expect = move["expect"] = {key: event[key] for key in _ALWAYS_EXPECTED if key in event}
            expect |= {key: event[key] for key in _EXPECTED_IF_ANY if event.get(key)}
            if "drink" in move:
                del expect["player"]
    expect |= {"totals": last["totals"], "over": last["next"] is None}
    if last["scores"] != last["totals"]:
        expect["scores"] = last["scores"]
    if expect["over"]:
        expect["winners"] = list(round.game.result.winners)
    return moves


def _step(event: _Facts) -> _Written:
    match event["event"]:
        case "stop":
            return {"stop": True}
        case "drink":
            return {"drink": {event["player"]: event["amount"]}}
        case "sober":
            return {"sober": {event["player"]: event["on"]}}
        case "limit":
            return {"limit": {event["player"]: event["limit"]}}
        case "join" | "leave" as action:
            return {action: event["player"]}
    return {"play": event["move"]}
