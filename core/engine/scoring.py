"""Making a bill, in fixed phases: what is charged, changes to that, caps, and what follows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from squares.core.plugins import Hooks, Implementation
from squares.core.table import (
    NOTHING,
    Bill,
    Cap,
    Cell,
    Charge,
    Effect,
    Guess,
    Owes,
    Penalty,
    Score,
    Sips,
    Table,
)

BY_HAND = "table"
"""The author of a line that comes from the people at the table, and not from a variant."""

Effects = Sequence[tuple[str, Effect]]
"""Effects in order, each after the name of its variant."""

_FREE = Penalty(0, "")
_AMOUNT = itemgetter(1)


class Billing(NamedTuple):
    """A bill, and the effects that the hook `adjust_sips` had while it was made."""

    bill: Bill
    effects: Effects = ()


_NO_BILL = Billing(NOTHING)


def effects_of(
    asked: Iterable[Implementation[tuple[Effect, ...], Table]], table: Table
) -> tuple[Table, Effects]:
    """Collect the variants' effects in order. Returns the updated table and the effects."""
    effects: list[tuple[str, Effect]] = []
    for each in asked:
        if own := each.ask(table):
            table = table.with_effects(own)
            effects += [(each.variant, effect) for effect in own]
    return table, effects


def score(hooks: Hooks, table: Table) -> Bill:
    """The bill of the turn on this table."""
    return bill_of_a_turn(hooks, table, *effects_of(hooks.on_turn, table)).bill


def bill_of_a_turn(hooks: Hooks, table: Table, changed: Table, effects: Effects) -> Billing:
    """`effects` are those of the hook `on_turn`, and `changed` is the table after them."""
    guess = table.turn.guess
    missed = guess and not guess.correct
    charges, counted = _penalty(hooks, table, guess, effects) if guess and missed else ([], ())
    for answer in table.turn.answers:
        charges += [Charge(*sips, answer.variant) for sips in answer.offered.sips]
    if guess and hooks.extra_sips:
        charges += _lines(hooks.extra_sips.with_authors(table, guess), Sips)
    if effects:
        charges += _lines(effects, Sips)
    billing = _with_followers(hooks, table, changed, charges, counted)
    if not (hooks.extra_score or effects):
        return billing
    extra = _lines(hooks.extra_score.with_authors(table, billing.bill), Sips)
    return _with_score(billing, extra + _lines(effects, Score))


def bill_outside_a_turn(hooks: Hooks, table: Table, changed: Table, effects: Effects) -> Billing:
    """Only the hooks that every bill has are asked, and they are shown an empty turn."""
    turn = table.turn.fresh(table.turn.player)
    table, changed = (each._replace(turn=turn, when_turned=None) for each in (table, changed))
    charges = _lines(effects, Sips)
    billing = _with_followers(hooks, table, changed, charges, ()) if charges else _NO_BILL
    return _with_score(billing, _lines(effects, Score))


def _with_score(billing: Billing, lines: list[Charge]) -> Billing:
    bill, effects = billing
    return Billing(bill._replace(scored=(*bill.scored, *lines)), effects) if lines else billing


def _lines(effects: Effects, kind: type[Sips] | type[Score]) -> list[Charge]:
    return [
        Charge(each.player, each.amount, each.reason, author)
        for author, each in effects
        if isinstance(each, kind) and each.amount
    ]


def _with_followers(
    hooks: Hooks, table: Table, changed: Table, charges: list[Charge], counted: tuple[Cell, ...]
) -> Billing:
    """If any sips follow from the bill, it is made once more with them on it."""
    billing = _bill(hooks, table, changed, charges, counted) if charges else _NO_BILL
    if hooks.follow_sips and (
        following := _lines(hooks.follow_sips.with_authors(table, billing.bill), Sips)
    ):
        return _bill(hooks, table, changed, charges + following, counted)
    return billing


def _bill(
    hooks: Hooks, table: Table, changed: Table, charges: list[Charge], counted: tuple[Cell, ...]
) -> Billing:
    effects: Effects = ()
    if hooks.adjust_sips:
        charges, effects = _adjusted_sips(hooks, changed, charges)
    owed = _owed(table, charges)
    if not (hooks.cap_sips or table.protections):
        return Billing(Bill(_drinkers(owed), tuple(filter(_AMOUNT, charges)), counted), effects)
    unspared = dict(owed)
    waivers, sparing = _cap(hooks, table, owed, sparing=True)
    if sparing:
        # A spared player scores what they would have taken under the other caps alone.
        _cap(hooks, table, unspared, sparing=False)
    spared = {name: unspared[name] - owed[name] for name in sparing if unspared[name] > owed[name]}
    scored = tuple(sparing[name]._replace(amount=amount) for name, amount in spared.items())
    lines = tuple(filter(_AMOUNT, charges + waivers))
    return Billing(Bill(_drinkers(owed), lines, counted, scored, MappingProxyType(spared)), effects)


def _owed(table: Table, charges: list[Charge]) -> dict[str, int]:
    owed = dict.fromkeys(table.players, 0)
    for charge in charges:
        owed[charge.player] += charge.amount
    return owed


def _adjusted_sips(
    hooks: Hooks, table: Table, charges: list[Charge]
) -> tuple[list[Charge], Effects]:
    """The charges with each variant's changes to them, and all the effects of those variants."""
    charges = list(charges)
    effects: list[tuple[str, Effect]] = []
    for each in hooks.adjust_sips:
        owed = _owed(table, charges)
        own = (any(owed.values()) and each.ask(table, _drinkers(owed))) or ()
        for effect in own:
            if isinstance(effect, Owes):
                player, amount, reason = effect
                charges.append(Charge(player, amount - owed[player], reason, each.variant))
                owed[player] = amount
            elif isinstance(effect, Sips):
                charges.append(Charge(*effect, each.variant))
            effects.append((each.variant, effect))
        table = table.with_effects(own)
    return charges, effects


def _cap(
    hooks: Hooks, table: Table, owed: dict[str, int], sparing: bool
) -> tuple[list[Charge], dict[str, Charge]]:
    """Lower `owed` to the caps. Without `sparing`, skip the caps whose waived sips still score.

    Returns the lines for what was waived, and each player's last such line that still scores.
    """
    waivers, spared = [], {}
    for author, (player, most, reason, scores) in _caps(hooks, table, owed):
        if owed[player] > most and (sparing or not scores):
            waivers.append(Charge(player, most - owed[player], reason, author))
            owed[player] = most
            if scores:
                spared[player] = waivers[-1]
    return waivers, spared


def _caps(hooks: Hooks, table: Table, owed: Mapping[str, int]) -> Iterator[tuple[str, Cap]]:
    """Each variant is asked only once the caps before it have lowered `owed`."""
    for each in hooks.cap_sips:
        for cap in each.ask(table, _drinkers(owed)) or ():
            yield each.variant, cap
    # These come last, so that variants see the same sums whoever is protected.
    for player, (sober, limit) in table.protections.items():
        if sober and player in owed:
            yield BY_HAND, Cap(player, 0, "staying sober", scores=True)
        elif limit is not None and player in owed:
            yield BY_HAND, table.evening_cap(player, limit)


def cost_of_a_miss(hooks: Hooks, table: Table) -> Penalty:
    """The base penalty of this turn's card, as if the guess were wrong."""
    if table.turn.guess is None:
        return _FREE
    miss = table.turn.guess._replace(correct=False)
    steps = _base_penalty(hooks, table._replace(turn=table.turn._replace(guess=miss)), miss)
    return steps[-1][1]


def _base_penalty(hooks: Hooks, table: Table, guess: Guess) -> list[tuple[str, Penalty]]:
    """The steps to what a miss costs before any adjustment, each after the name of its variant."""
    steps = [("", _FREE)]
    for each in hooks.base_penalty:
        answer = each.ask(table, guess, steps[-1][1])
        if isinstance(answer, list):
            steps += [(each.variant, step) for step in answer]
        elif answer:
            steps = [(each.variant, answer)]
    return steps


def _penalty(
    hooks: Hooks, table: Table, guess: Guess, effects: Effects
) -> tuple[list[Charge], tuple[Cell, ...]]:
    """The lines of a miss, each with the difference that it makes, and the cells that count."""
    steps = _base_penalty(hooks, table, guess)
    for each in hooks.adjust_penalty:
        answer = each.ask(table, guess, steps[-1][1]) or []
        for step in answer if isinstance(answer, list) else [answer]:
            steps.append((each.variant, _after(steps[-1][1], step)))
    for author, effect in effects:
        if isinstance(effect, Penalty):
            steps.append((author, _after(steps[-1][1], effect)))
    charges, so_far = [], _FREE
    for author, penalty in steps:
        charges.append(Charge(guess.player, penalty.amount - so_far.amount, penalty.reason, author))
        so_far = penalty
    return charges, tuple(so_far.cells)


def _after(old: Penalty, new: Penalty) -> Penalty:
    """An adjustment that names no cells leaves the counted cells as they were."""
    return new._replace(cells=new.cells or old.cells)


def _drinkers(owed: Mapping[str, int]) -> Mapping[str, int]:
    return MappingProxyType(dict(filter(_AMOUNT, owed.items())))
