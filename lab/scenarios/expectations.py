"""What a step can be expected to do: the keys of its event, and a few more."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import BeforeValidator, create_model

from squares.configs.loader import Node, slug, validate
from squares.core import Card, Cell, Options
from squares.evening import (
    DecisionEvent,
    LawEvent,
    LimitEvent,
    OpenDecision,
    Place,
    TurnEvent,
    UseEvent,
)

ABSENT = object()
"""In the place of a key that the event does not have."""

_ENTRY_BY_ENTRY = ("board", "totals", "scores", "counters", "roles", "at_start", "at_end")
"""In these mappings, only the entries that a scenario lists are compared."""
_ROW_NAMES = {"standings": "player", "decisions": "prompt"}
"""Of each row in these lists, only the written keys are compared. This key names a row."""
_ONLY_AT_A_TABLE = ("bots", "told", "trace")


def _split(words: object) -> object:
    return words.replace(",", " ").split() if isinstance(words, str) else words


def _one_or_more(lines: object) -> object:
    return [lines] if isinstance(lines, str) else lines


def _model(name: str, types: Mapping[str, Any]) -> type[Options]:
    """Every key may be left out."""
    fields: dict[str, Any] = {key: (kind, None) for key, kind in types.items()}
    return create_model(name, __base__=Options, **fields)


CardList = Annotated[list[Card], BeforeValidator(_split)]
CounterValues = dict[str, int | dict[str, int]]
_Cells = Annotated[list[Cell], BeforeValidator(_split)]
_Lines = Annotated[list[str], BeforeValidator(_one_or_more)]


@cache
def _expect() -> type[Options]:
    stake: Any = _model("Stake", {"sips": dict[str, int], "counted": _Cells})
    moment: Any = _model("Moment", {"sips": dict[str, int], "says": _Lines})
    in_every_row = {k: v for k, v in get_type_hints(Place).items() if k in Place.__required_keys__}
    row: Any = _model("Row", in_every_row)
    decision: Any = _model("Asked", get_type_hints(OpenDecision))
    of_events: dict[str, Any] = {}
    for event in (LimitEvent, LawEvent, UseEvent, TurnEvent, DecisionEvent):
        of_events |= get_type_hints(event)
    as_people_write_them = {
        "event": Literal[
            *("turn", "decision", "use", "stop", "drink", "sober", "limit"),
            *("law", "repeal", "join", "leave", "start"),
        ],
        "cell": Cell | None,
        "card": Card | None,
        "drawn": CardList,
        "counted": _Cells,
        "removed": _Cells,
        "board": dict[Cell, Card | Literal["."] | None],
        "questions": dict[Cell, Any],
        "at_stake": stake | None,
        "decisions": list[decision],
        "direction": int,
        "laws": _Lines,
        "says": _Lines,
        "announced": _Lines,
        "counters": CounterValues,
    }
    more = {
        "result": Literal["right", "wrong"],
        "illegal": bool,
        "over": bool,
        "reason": str | None,
        "winners": list[str],
        "out": list[str],
        "at_start": moment,
        "at_end": moment,
        "standings": list[row | str],
    }
    shown = {key: kind for key, kind in of_events.items() if key not in _ONLY_AT_A_TABLE}
    return _model("Expect", shown | as_people_write_them | more)


def read_expect(node: Node) -> dict[str, Any]:
    """The keys that a file sets."""
    if slug(node.value) in ("right", "wrong"):
        node = node._replace(value={"result": node})
    if (correct := node.get("correct")) and slug(correct.value) in ("right", "wrong"):
        raise correct.error(f'"correct" is yes or no. Write result: {slug(correct.value)}')
    expect = validate(node, _expect()).model_dump(exclude_unset=True)
    # With no entry to compare, these could never fail.
    expect["counters"] = {name: n for name, n in expect.get("counters", {}).items() if n != {}}
    return {key: value for key, value in expect.items() if value or key not in _ENTRY_BY_ENTRY}


def compared(
    expect: Mapping[str, Any], actual: Mapping[str, Any]
) -> Iterator[tuple[str, object, object]]:
    """Each thing that is expected: its name, what it should be, and what it is."""
    for key, expected in expect.items():
        if key in _ENTRY_BY_ENTRY:
            missing = "." if key == "board" else ABSENT
            for entry, value in expected.items():
                found = actual[key].get(entry, missing)
                if key == "counters" and isinstance(value, dict) and isinstance(found, dict):
                    for name, count in value.items():
                        yield f"{key} {entry} {name}", count, found.get(name, ABSENT)
                elif key == "counters" and isinstance(found, dict):
                    yield f"{key} {entry}", dict.fromkeys(found, value), found
                else:
                    yield f"{key} {entry}", value, found
        elif key == "at_stake" and expected and actual.get(key):
            for part, value in expected.items():
                yield f"{key} {part}", value, actual[key][part]
        elif key in _ROW_NAMES:
            rows, name = actual[key], _ROW_NAMES[key]
            parts = [_part(row, like, name) for row, like in zip(rows, expected, strict=False)]
            yield key, expected, parts + [row[name] for row in rows[len(expected) :]]
        else:
            yield key, expected, actual.get(key, ABSENT)


def _part(row: Mapping[str, object], like: str | Mapping[str, object], name: str) -> object:
    return row[name] if isinstance(like, str) else {key: row[key] for key in like}
