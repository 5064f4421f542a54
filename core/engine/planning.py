"""The hook `plan`, in which a variant works out once all that it does in a turn."""

from functools import partial
from types import MappingProxyType

from squares.core.engine.position import open_decisions
from squares.core.engine.scoring import cost_of_a_miss, effects_of
from squares.core.plugins import Hooks, without
from squares.core.table import Penalty, Table


def with_plans(hooks: Hooks, table: Table) -> Table:
    """The table just after a move, with each variant's plan in its turn."""
    for each in hooks.plan:
        miss = partial(_miss_without, each.variant, hooks, table)
        plan = each.ask(table, _ahead_of(each.variant, hooks, table), miss)
        plans = MappingProxyType({**table.turn.plans, each.variant: plan})
        table = table._replace(turn=table.turn._replace(plans=plans))
    return table


def _ahead_of(variant: str, hooks: Hooks, table: Table) -> Table:
    """The table with the effects of earlier variants, except those that wait for an answer."""
    turn, variants = table.turn, table.setup.variants
    if not (turn.guess or turn.passed) or all(each.variant == variant for each in hooks.on_turn):
        return table
    earlier = without(hooks, frozenset(variants[variants.index(variant) :]))
    waiting = [] if turn.passed else open_decisions(earlier, table)
    ready = without(earlier, frozenset(author.variant for author, _ in waiting))
    return effects_of(ready.on_turn, table)[0]


def _miss_without(variant: str, hooks: Hooks, table: Table) -> Penalty:
    return cost_of_a_miss(without(hooks, frozenset([variant])), table)
