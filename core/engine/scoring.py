"""Scoring a turn in fixed phases: penalty, further sips, caps, what follows from those, score."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from types import MappingProxyType

from squares.core.plugins import Hooks
from squares.core.table import NOTHING, Bill, Cell, Charge, Guess, Penalty, Sips, Table

_FREE = Penalty(0, "")
_AMOUNT = itemgetter(1)


def score(hooks: Hooks, table: Table) -> Bill:
    guess = table.turn.guess
    charges, counted = _penalty(hooks, table, guess) if guess and not guess.correct else ([], ())
    for answer in table.turn.answers:
        charges += [Charge(*sips, answer.variant) for sips in answer.offered.sips]
    if guess and hooks.extra_sips and (extra := hooks.extra_sips.signed(table, guess)):
        charges += _lines(extra)
    bill = _bill(hooks, table, charges, counted) if charges else NOTHING
    if hooks.follow_sips and (following := _lines(hooks.follow_sips.signed(table, bill))):
        bill = _bill(hooks, table, charges + following, counted)
    if hooks.extra_score and (scored := _lines(hooks.extra_score.signed(table, bill))):
        bill = bill._replace(scored=(*bill.scored, *scored))
    return bill


def _lines(signed: Iterable[tuple[str, Sips]]) -> list[Charge]:
    return [Charge(*sips, variant) for variant, sips in signed if sips.amount]


def _bill(hooks: Hooks, table: Table, charges: list[Charge], counted: tuple[Cell, ...]) -> Bill:
    owed = dict.fromkeys(table.players, 0)
    for charge in charges:
        owed[charge.player] += charge.amount
    scored: tuple[Charge, ...] = ()
    if hooks.cap_sips:
        uncapped = dict(owed)
        waivers, spared = _cap(hooks, table, owed, sparing=True)
        charges = charges + waivers
        if spared:
            # A spared player scores what they would have taken under the other caps alone.
            _cap(hooks, table, uncapped, sparing=False)
            scored = tuple(
                waiver._replace(amount=uncapped[player] - owed[player])
                for player, waiver in spared.items()
                if uncapped[player] > owed[player]
            )
    return Bill(_drinkers(owed), tuple(filter(_AMOUNT, charges)), counted, scored)


def _cap(
    hooks: Hooks, table: Table, owed: dict[str, int], sparing: bool
) -> tuple[list[Charge], dict[str, Charge]]:
    """Lower `owed`. Returns what was waived, and each player's last waiver that still scores."""
    waivers, spared = [], {}
    for each in hooks.cap_sips:
        for player, most, reason, scores in each.ask(table, _drinkers(owed)) or ():
            if owed[player] > most and (sparing or not scores):
                waivers.append(Charge(player, most - owed[player], reason, each.variant))
                owed[player] = most
                if scores:
                    spared[player] = waivers[-1]
    return waivers, spared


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
    return MappingProxyType(dict(filter(_AMOUNT, owed.items())))
