"""Scoring a turn, in fixed phases: base penalty, adjustments, further sips, caps."""

from collections.abc import Mapping
from types import MappingProxyType

from squares.core.plugins import Hooks
from squares.core.table import NOTHING, Bill, Cell, Charge, Guess, Penalty, Table

_FREE = Penalty(0, "")


def score(hooks: Hooks, table: Table) -> Bill:
    guess = table.turn.guess
    charges, counted = _penalty(hooks, table, guess) if guess and not guess.correct else ([], ())
    for answer in table.turn.answers:
        charges += [Charge(*sips, answer.variant) for sips in answer.offered.sips]
    if guess:
        for each in hooks.extra_sips:
            charges += [Charge(*sips, each.variant) for sips in each.ask(table, guess) or ()]
    if not charges:
        return NOTHING
    owed = dict.fromkeys(table.players, 0)
    for charge in charges:
        owed[charge.player] += charge.amount
    for limit in hooks.cap_sips:
        for cap in limit.ask(table, _drinkers(owed)) or ():
            if (waived := owed[cap.player] - cap.amount) > 0:
                charges.append(Charge(cap.player, -waived, cap.reason, limit.variant))
                owed[cap.player] = cap.amount
    return Bill(_drinkers(owed), tuple([charge for charge in charges if charge.amount]), counted)


def _penalty(hooks: Hooks, table: Table, guess: Guess) -> tuple[list[Charge], tuple[Cell, ...]]:
    penalty = _FREE
    charges: list[Charge] = []
    for each in hooks.base_penalty:
        if base := each.ask(table, guess, penalty):
            penalty, charges = base, [Charge(guess.player, base.amount, base.reason, each.variant)]
    for each in hooks.adjust_penalty:
        if new := each.ask(table, guess, penalty):
            change = new.amount - penalty.amount
            charges.append(Charge(guess.player, change, new.reason, each.variant))
            penalty = new._replace(cells=new.cells or penalty.cells)
    return charges, tuple(penalty.cells)


def _drinkers(owed: Mapping[str, int]) -> Mapping[str, int]:
    return MappingProxyType({player: amount for player, amount in owed.items() if amount})
