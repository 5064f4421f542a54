"""The numbers of a guess. Each can be tested in a `when`, and can be an amount."""

import sys
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from squares.core import Setup
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.scope import Scope
from squares.variants.house_rules.vocabulary import (
    ALWAYS,
    AT_DRINK,
    AT_GUESS,
    EVERY_MOMENT,
    WITH_A_CARD,
    WITH_A_CELL,
    Stages,
)

ENDLESS = sys.maxsize


class Number(NamedTuple):
    read: Callable[[Known], int]
    stages: Stages
    noun: str
    """What it is called as an amount. `{your}` refers to the player."""
    clause: str
    """How a test of it reads. `{n}` is the numbers, `{s}` a plural, `{sips}` the unit."""
    example: int
    possible: Callable[[Setup], Sequence[int]] = lambda _: range(ENDLESS)
    """What it can be under these rules, from low to high."""
    exactly: Mapping[int, str] = MappingProxyType({})
    """Clauses for the numbers that a table has its own words for."""
    beyond: tuple[str, str] = ("or less", "or more")
    phrases: Mapping[int, str] = MappingProxyType({})
    """Shorter words for some of those numbers, which can open a sentence."""

    @property
    def title(self) -> str:
        return self.noun.format(your="the player's")


def _gap(facts: Known) -> int:
    value = facts.table.value(facts.turned.card)
    return min([abs(value - other) for other in facts.beside], default=0)


def _alike(facts: Known) -> int:
    # While the card is being judged it is not face-up yet.
    others = [card for cell, card in facts.table.face_up.items() if cell != facts.cell]
    return 1 + sum(card.rank == facts.turned.card.rank for card in others)


def _spread(facts: Known) -> int:
    return max(values) - min(values) if (values := facts.beside) else 0


def _place(facts: Known) -> int:
    had = facts.had
    return 1 + sum(other < had[facts.player] for other in had.values())


def _differences(setup: Setup) -> range:
    return range(max(setup.values.values()) - min(setup.values.values()) + 1)


def _cards(setup: Setup) -> range:
    return range(1, len(setup.board.cells) + 1)


def _from_one(_: Setup) -> range:
    return range(1, ENDLESS)


NumberName = Literal[
    "value", "group", "gap", "alike", "penalty", "cost", "owed", "streak", "misses",
    "neighbours", "spread", "row", "column", "left", "turn", "round", "total", "place", "seats",
]  # fmt: skip

NUMBERS = {
    "value": Number(
        lambda facts: facts.table.value(facts.turned.card),
        WITH_A_CARD,
        "the card's value",
        "the card is worth {n}",
        10,
        lambda setup: sorted({*setup.values.values()}),
    ),
    "group": Number(
        lambda facts: len(facts.table.group(facts.cell)),
        WITH_A_CARD,
        "the size of the group",
        "the group has {n} card{s}",
        5,
        _cards,
    ),
    "gap": Number(
        _gap,
        WITH_A_CARD,
        "the gap to the nearest neighbour",
        "the card is {n} away from its nearest neighbour",
        1,
        _differences,
        {0: "the card equals a neighbour"},
    ),
    "alike": Number(
        _alike,
        WITH_A_CARD,
        "the number of face-up cards of that rank",
        "the card makes {n} of its rank face-up",
        2,
        _cards,
    ),
    "penalty": Number(
        lambda facts: facts.penalty,
        WITH_A_CARD,
        "the usual cost of a miss",
        "a miss would usually cost {n} {sips}",
        5,
    ),
    "cost": Number(
        lambda facts: facts.cost, AT_GUESS, "what the miss costs", "the miss costs {n} {sips}", 5
    ),
    "owed": Number(
        lambda facts: facts.owed,
        AT_DRINK,
        "what is owed",
        "you owe {n} {sips}",
        5,
        _from_one,
    ),
    "streak": Number(
        lambda facts: max(facts.tally.streak, 0),
        EVERY_MOMENT,
        "{your} right guesses in a row",
        "you have {n} right in a row",
        3,
    ),
    "misses": Number(
        lambda facts: facts.tally.misses,
        EVERY_MOMENT,
        "{your} misses this round",
        "you have had {n} wrong this round",
        1,
        exactly={0: "you have not missed this round"},
    ),
    "neighbours": Number(
        lambda facts: len(facts.table.beside(facts.cell)),
        WITH_A_CELL,
        "the number of face-up neighbours",
        "the card has {n} neighbour{s}",
        2,
        lambda setup: range(max(map(len, setup.neighbours.values())) + 1),
    ),
    "spread": Number(
        _spread,
        WITH_A_CELL,
        "the spread between the neighbours",
        "the neighbours are {n} apart",
        0,
        _differences,
        {0: "the neighbours are equal"},
    ),
    "row": Number(
        lambda facts: facts.cell.row,
        WITH_A_CELL,
        "the card's row",
        "the card is in row {n}",
        1,
        lambda setup: sorted({cell.row for cell in setup.board.cells}),
        beyond=("or above", "or below"),
    ),
    "column": Number(
        lambda facts: facts.cell.column,
        WITH_A_CELL,
        "the card's column",
        "the card is in column {n}",
        1,
        lambda setup: sorted({cell.column for cell in setup.board.cells}),
        beyond=("or further left", "or further right"),
    ),
    "left": Number(
        lambda facts: len(facts.table.face_down) + (facts.table.turn.guess is not None),
        ALWAYS,
        "the number of cards left",
        "there are {n} cards left",
        1,
        _cards,
        {1: "it is the last card"},
        ("or fewer", "or more"),
        {1: "on the last card"},
    ),
    "turn": Number(
        lambda facts: facts.table.turns + 1,
        ALWAYS,
        "the number of the turn",
        "it is turn {n}",
        1,
        _from_one,
        {1: "it is the first turn"},
        ("or earlier", "or later"),
        {1: "in the first turn"},
    ),
    "round": Number(
        lambda facts: facts.table.round,
        ALWAYS,
        "the number of the round",
        "it is round {n}",
        2,
        _from_one,
        beyond=("or earlier", "or later"),
    ),
    "total": Number(
        lambda facts: facts.table.totals[facts.player],
        ALWAYS,
        "{your} total this round",
        "you have had {n} {sips} this round",
        0,
        exactly={0: "you have had nothing this round"},
    ),
    "place": Number(
        _place,
        ALWAYS,
        "{your} place",
        "you are in place {n}",
        1,
        _from_one,
        {1: "you have had least"},
        ("or better", "or worse"),
    ),
    "seats": Number(
        lambda facts: len(facts.table.players),
        ALWAYS,
        "the number of players",
        "there are {n} players",
        4,
        _from_one,
        beyond=("or fewer", "or more"),
    ),
}

_MISSES_IN_A_ROW = NUMBERS["streak"]._replace(
    read=lambda facts: max(-facts.tally.streak, 0),
    noun="{your} misses in a row",
    clause="you have {n} wrong in a row",
)
_AT_THE_END = {
    "left": NUMBERS["left"]._replace(
        possible=lambda setup: range(len(setup.board.cells) + 1),
        exactly={0: "no card is left", 1: "one card is left"},
        phrases={},
    ),
    "turn": NUMBERS["turn"]._replace(
        read=lambda facts: facts.table.turns,
        noun="the number of turns",
        clause="it took {n} turn{s}",
        possible=lambda _: range(ENDLESS),
        exactly={},
        phrases={},
        beyond=("or fewer", "or more"),
    ),
}


def number(name: str, scope: Scope) -> Number:
    """A number as it is meant where it stands."""
    if (name, scope.result) == ("streak", "wrong"):
        return _MISSES_IN_A_ROW
    return _AT_THE_END.get(name, NUMBERS[name]) if scope.stage == "end" else NUMBERS[name]
