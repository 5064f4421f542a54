"""Putting a bill on the table: a turn's, that of a round's start or end, or a booking."""

from collections.abc import Iterable
from types import MappingProxyType

from squares.core.engine.scoring import Effects, bill_outside_a_turn, effects_of, score
from squares.core.plugins import Hooks, Implementation
from squares.core.table import Bill, Charge, Effect, Fired, Say, Settlement, Table


def settle_turn(hooks: Hooks, table: Table) -> tuple[Table, Settlement]:
    """The turn is scored on the table as it stood, and then its effects show."""
    changed, effects = effects_of(hooks.on_turn, table)
    bill = score(hooks, table, effects)
    player, had_turn = table.turn.player, table.had_turn
    table = (_with_scores(changed, bill) if bill.scored else changed)._replace(
        totals=added(table.totals, bill.charges) if bill.sips else table.totals,
        had_turn=had_turn if player in had_turn else had_turn | {player},
        turns=table.turns + 1,
        when_turned=table.at_guess,
    )
    says = hooks.says.gather(table, bill) if hooks.says else ()
    return table, _settlement(bill, effects, says)


def settle_moment(
    hooks: Hooks, asked: Iterable[Implementation[tuple[Effect, ...], Table]], table: Table
) -> tuple[Table, Settlement | None]:
    """The start or the end of a round. There is no settlement if no variant acts."""
    changed, effects = effects_of(asked, table)
    if not effects:
        return table, None
    bill = bill_outside_a_turn(hooks, table, effects)
    return charged(changed, bill), _settlement(bill, effects)


def _settlement(
    bill: Bill,
    effects: Effects,
    says: tuple[str, ...] = (),
) -> Settlement:
    announced: tuple[str, ...] = ()
    applied: tuple[tuple[str, str], ...] = ()
    for variant, effect in effects:
        if isinstance(effect, Say):
            says += (effect.text,)
        elif isinstance(effect, Fired):
            applied += ((variant, effect.name),)
            announced += (effect.told,) if effect.told else ()
    return Settlement(bill, says, announced, applied)


def charged(table: Table, bill: Bill) -> Table:
    """The table with a bill in its totals and scores."""
    return _with_scores(table, bill)._replace(totals=added(table.totals, bill.charges))


def _with_scores(table: Table, bill: Bill) -> Table:
    more = {name: table.spared.get(name, 0) + amount for name, amount in bill.spared.items()}
    spared = MappingProxyType(table.spared | more)
    return table._replace(scored=added(table.scored, bill.scored), spared=spared)


def added(sums: MappingProxyType[str, int], lines: Iterable[Charge]) -> MappingProxyType[str, int]:
    more = sums.copy()
    for line in lines:
        more[line.player] = more.get(line.player, 0) + line.amount
    return MappingProxyType(more)
