"""Putting a bill and its effects on the table, in a turn or outside one."""

from collections.abc import Iterable
from types import MappingProxyType

from squares.core.engine.scoring import Effects, bill_of_a_turn, bill_outside_a_turn, effects_of
from squares.core.plugins import Hooks, Implementation
from squares.core.table import Bill, Charge, Effect, Fired, Say, Settlement, Table


def settle_turn(hooks: Hooks, table: Table) -> tuple[Table, Settlement]:
    """Score the turn on the table as it stood, and then put its effects and its bill on it."""
    changed, effects = effects_of(hooks.on_turn, table)
    bill, later = bill_of_a_turn(hooks, table, changed, effects)
    if later:
        changed, effects = changed.with_effects(each for _, each in later), [*effects, *later]
    player, had_turn = table.turn.player, table.had_turn
    table = (_with_scores(changed, bill) if bill.scored else changed)._replace(
        totals=added(table.totals, bill.charges) if bill.sips else table.totals,
        had_turn=had_turn if player in had_turn else had_turn | {player},
        turns=table.turns + 1,
        when_turned=table.at_guess,
    )
    said = hooks.says.gather(table, bill) if hooks.says else ()
    return table, _settlement(bill, effects, said) if effects else Settlement(bill, said)


def settle_moment(
    hooks: Hooks, asked: Iterable[Implementation[tuple[Effect, ...], Table]], table: Table
) -> tuple[Table, Settlement | None]:
    """Settle the start or the end of a round. There is no settlement if no variant acts."""
    changed, effects = effects_of(asked, table)
    return settle_outside_a_turn(hooks, table, changed, effects) if effects else (table, None)


def settle_outside_a_turn(
    hooks: Hooks, table: Table, changed: Table, effects: Effects
) -> tuple[Table, Settlement]:
    """Charge for effects that belong to no turn. `changed` is the table after those effects."""
    bill, later = bill_outside_a_turn(hooks, table, changed, effects)
    table = _with_scores(changed.with_effects(each for _, each in later), bill)
    table = table._replace(totals=added(table.totals, bill.charges))
    return table, _settlement(bill, [*effects, *later])


def _settlement(bill: Bill, effects: Effects, said: tuple[Say, ...] = ()) -> Settlement:
    said += tuple(effect for _, effect in effects if isinstance(effect, Say))
    fired = tuple((variant, effect) for variant, effect in effects if isinstance(effect, Fired))
    return Settlement(bill, said, fired)


def _with_scores(table: Table, bill: Bill) -> Table:
    more = {name: table.spared.get(name, 0) + amount for name, amount in bill.spared.items()}
    spared = MappingProxyType(table.spared | more)
    return table._replace(scored=added(table.scored, bill.scored), spared=spared)


def added(sums: MappingProxyType[str, int], lines: Iterable[Charge]) -> MappingProxyType[str, int]:
    more = sums.copy()
    for line in lines:
        more[line.player] = more.get(line.player, 0) + line.amount
    return MappingProxyType(more)
