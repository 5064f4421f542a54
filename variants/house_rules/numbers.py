"""The numbers of a guess. Each can be tested in a `when`, and can be an amount in a `then`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from squares.core import Setup
from squares.variants.house_rules.facts import Facts

ENDLESS = sys.maxsize


class Number(NamedTuple):
    read: Callable[[Facts], int]
    noun: str
    """What it is called as an amount."""
    clause: str
    """How a test of it reads. `{n}` is the numbers, `{s}` a plural, `{sips}` the unit."""
    possible: Callable[[Setup], Sequence[int]] = lambda _: range(ENDLESS)
    """What it can be under these rules, from low to high."""
    exactly: Mapping[int, str] = MappingProxyType({})
    """Clauses for the numbers that a table has its own words for."""
    beyond: tuple[str, str] = ("or less", "or more")
    before_card: bool = False
    """Whether it is known before the card is turned."""
    remembered: bool = False
    """Whether it counts verdicts, this one and those of earlier turns."""


def _gap(facts: Facts) -> int:
    value = facts.table.value(facts.guess.card)
    return min([abs(value - other) for other in facts.beside], default=0)


def _spread(facts: Facts) -> int:
    return max(values) - min(values) if (values := facts.beside) else 0


def _place(facts: Facts) -> int:
    totals = facts.table.totals
    return 1 + sum(totals[other] < totals[facts.player] for other in facts.table.players)


def _differences(setup: Setup) -> range:
    return range(max(setup.values.values()) - min(setup.values.values()) + 1)


def _cards(setup: Setup) -> range:
    return range(1, len(setup.board.cells) + 1)


NUMBERS = {
    "value": Number(
        lambda facts: facts.table.value(facts.guess.card),
        "the card's value",
        "the card is worth {n}",
        lambda setup: sorted({*setup.values.values()}),
    ),
    "group": Number(
        lambda facts: len(facts.table.group(facts.cell)),
        "the size of the card's group",
        "the group has {n} card{s}",
        _cards,
    ),
    "gap": Number(
        _gap,
        "the gap between the card and its nearest neighbour",
        "the card is {n} away from its nearest neighbour",
        _differences,
        {0: "the card equals a neighbour"},
    ),
    "streak": Number(
        lambda facts: max(facts.tally.streak, 0),
        "the number of the player's right guesses in a row",
        "the player has {n} right in a row",
        remembered=True,
    ),
    "misses": Number(
        lambda facts: facts.tally.misses,
        "the number of the player's misses in this game",
        "the player has had {n} wrong in this game",
        exactly={0: "the player has not missed in this game"},
        remembered=True,
    ),
    "neighbours": Number(
        lambda facts: len(facts.table.beside(facts.cell)),
        "the number of face-up neighbours",
        "the card has {n} face-up neighbour{s}",
        lambda setup: range(max(map(len, setup.neighbours.values())) + 1),
        before_card=True,
    ),
    "spread": Number(
        _spread,
        "the difference between the highest and the lowest neighbour",
        "the highest and the lowest neighbour are {n} apart",
        _differences,
        {0: "the neighbours are of one value"},
        before_card=True,
    ),
    "row": Number(
        lambda facts: facts.cell.row,
        "the number of the card's row",
        "the card lies in row {n}",
        lambda setup: sorted({cell.row for cell in setup.board.cells}),
        beyond=("or above", "or below"),
        before_card=True,
    ),
    "column": Number(
        lambda facts: facts.cell.column,
        "the number of the card's column",
        "the card lies in column {n}",
        lambda setup: sorted({cell.column for cell in setup.board.cells}),
        beyond=("or further left", "or further right"),
        before_card=True,
    ),
    "left": Number(
        lambda facts: len(facts.table.face_down) + (facts.cell in facts.table.face_up),
        "the number of cards that were still face-down",
        "it is one of {n} cards left",
        _cards,
        {1: "it is the last card"},
        ("or fewer", "or more"),
        before_card=True,
    ),
    "turn": Number(
        lambda facts: facts.table.turns + 1,
        "the number of the turn",
        "it is turn {n}",
        lambda _: range(1, ENDLESS),
        {1: "it is the first turn"},
        ("or earlier", "or later"),
        before_card=True,
    ),
    "round": Number(
        lambda facts: facts.table.round,
        "the number of the round",
        "it is round {n}",
        lambda _: range(1, ENDLESS),
        beyond=("or earlier", "or later"),
        before_card=True,
    ),
    "total": Number(
        lambda facts: facts.table.totals[facts.player],
        "the player's total in this game",
        "the player has had {n} {sips} in this game",
        exactly={0: "the player has had nothing in this game"},
        before_card=True,
    ),
    "place": Number(
        _place,
        "the player's place",
        "the player is in place {n}",
        lambda _: range(1, ENDLESS),
        {1: "the player has had least so far"},
        ("or better", "or worse"),
        before_card=True,
    ),
}

_MISSES_IN_A_ROW = Number(
    lambda facts: max(-facts.tally.streak, 0),
    "the number of the player's misses in a row",
    "the player has {n} wrong in a row",
    remembered=True,
)


def number(name: str, result: str | None) -> Number:
    """A number as it is meant in a rule with this `result`."""
    return _MISSES_IN_A_ROW if (name, result) == ("streak", "wrong") else NUMBERS[name]
