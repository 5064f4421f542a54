"""Scoring a turn, in fixed phases: base penalty, adjustments, further sips, caps."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from squares.core.answers import Penalty
from squares.core.board import Cell
from squares.core.hooks import Hooks
from squares.core.table import Guess, Table

_FREE = Penalty(0, "")


class Charge(NamedTuple):
    """One line of a turn's bill. An adjustment or a cap that takes sips away is negative."""

    player: str
    amount: int
    reason: str
    variant: str


class Bill(NamedTuple):
    """Who drinks how much, why, and which cells were counted."""

    sips: Mapping[str, int]
    charges: tuple[Charge, ...]
    counted: tuple[Cell, ...]


NOTHING = Bill(MappingProxyType({}), (), ())


def score(hooks: Hooks, table: Table) -> Bill:
    guess = table.turn.guess
    charges, counted = _penalty(hooks, table, guess) if guess and not guess.correct else ([], ())
    for answer in table.turn.answers:
        charges += [Charge(*sips, answer.variant) for sips in answer.offered.sips]
    if guess:
        for voice in hooks.voices["extra_sips"]:
            for sips in voice.ask(table, {"guess": guess}) or ():
                charges.append(Charge(sips.player, sips.amount, sips.reason, voice.variant))
    if not charges:
        return NOTHING
    owed = dict.fromkeys(table.players, 0)
    for charge in charges:
        owed[charge.player] += charge.amount
    for voice in hooks.voices["cap_sips"]:
        for cap in voice.ask(table, {"owed": _drinkers(owed)}) or ():
            if (waived := owed[cap.player] - cap.amount) > 0:
                charges.append(Charge(cap.player, -waived, cap.reason, voice.variant))
                owed[cap.player] = cap.amount
    return Bill(_drinkers(owed), tuple([charge for charge in charges if charge.amount]), counted)


def _penalty(hooks: Hooks, table: Table, guess: Guess) -> tuple[list[Charge], tuple[Cell, ...]]:
    penalty = _FREE
    charges: list[Charge] = []
    for voice in hooks.voices["base_penalty"]:
        if base := voice.ask(table, {"guess": guess, "penalty": penalty}):
            penalty, charges = base, [Charge(guess.player, base.amount, base.reason, voice.variant)]
    for voice in hooks.voices["adjust_penalty"]:
        if new := voice.ask(table, {"guess": guess, "penalty": penalty}):
            change = new.amount - penalty.amount
            charges.append(Charge(guess.player, change, new.reason, voice.variant))
            penalty = new._replace(cells=new.cells or penalty.cells)
    return charges, tuple(penalty.cells)


def _drinkers(owed: Mapping[str, int]) -> Mapping[str, int]:
    return MappingProxyType({player: amount for player, amount in owed.items() if amount})
