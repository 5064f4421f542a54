"""The engine's side of each hook: how its answers combine, and how each answer is checked."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from squares.core.plugins import check_effects
from squares.core.plugins import check_results as check
from squares.core.plugins.calling import Hook, Implementation, adds, builds, once
from squares.core.plugins.hookspecs import Hookspecs
from squares.core.plugins.manager import VariantManager
from squares.core.plugins.variant import Variant


class Hooks:
    """The hooks of one set of rules, each with the variants that implement it."""

    # The board
    board = once(Hookspecs.board, check.as_board)
    adjust_board = once(Hookspecs.adjust_board, check.as_board)
    neighbours = once(Hookspecs.neighbours, check.as_cells)
    deck = once(Hookspecs.deck, check.as_deck)
    card_value = once(Hookspecs.card_value, check.as_amount)
    fewest_players = once(Hookspecs.fewest_players, check.as_amount)
    counters = once(Hookspecs.counters, check_effects.as_counters)
    protections = once(Hookspecs.protections, check.as_protections)
    check_setup = once(Hookspecs.check_setup, check.as_nothing)
    lint = once(Hookspecs.lint, check.as_warnings)
    change_board = adds(Hookspecs.change_board, check.as_steps)

    # The turn
    check_players = adds(Hookspecs.check_players, check.as_lines, may_refuse=True)
    counted_neighbours = builds(Hookspecs.counted_neighbours, check.as_face_up)
    before_guess = adds(Hookspecs.before_guess, check.as_decisions)
    questions = builds(Hookspecs.questions, check.as_questions)
    judge = builds(Hookspecs.judge, check.as_verdict)
    plan = builds(Hookspecs.plan, check.as_it_is)
    after_guess = adds(Hookspecs.after_guess, check.as_decisions)
    says = adds(Hookspecs.says, check.as_lines)
    applied = adds(Hookspecs.applied, check.as_lines)
    remember = builds(Hookspecs.remember, check.as_memory)
    ending = builds(Hookspecs.ending, check.as_ending)
    next_player = builds(Hookspecs.next_player, check.as_player)
    status = adds(Hookspecs.status, check.as_lines)
    sober = adds(Hookspecs.sober, check.as_players)

    # Effects
    on_start = adds(Hookspecs.on_start, check_effects.as_start_effects)
    on_turn = adds(Hookspecs.on_turn, check_effects.as_turn_effects)
    on_end = adds(Hookspecs.on_end, check_effects.as_end_effects)

    # Scoring, in this order
    base_penalty = builds(Hookspecs.base_penalty, check.as_penalty)
    adjust_penalty = builds(Hookspecs.adjust_penalty, check.as_penalty)
    extra_sips = adds(Hookspecs.extra_sips, check.as_sips)
    cap_sips = adds(Hookspecs.cap_sips, check.as_caps)
    follow_sips = adds(Hookspecs.follow_sips, check.as_sips)
    extra_score = adds(Hookspecs.extra_score, check.as_scores)

    # The result
    standings = builds(Hookspecs.standings, check.as_standings)
    winners = builds(Hookspecs.winners, check.as_winners)

    def __init__(self, variants: Iterable[tuple[Variant, str]]) -> None:
        """`variants` come in the order in which they apply, each with its package."""
        manager = VariantManager(variants)
        for name, hook in DECLARED.items():
            impls = (
                Implementation(hook, impl, manager.packages[impl.plugin_name])
                for impl in manager.in_call_order(name)
            )
            setattr(self, name, hook.with_impls(impls))


DECLARED: dict[str, Hook[Any, *tuple[Any, ...]]] = {
    name: hook for name, hook in vars(Hooks).items() if isinstance(hook, Hook)
}
"""Every hook by name, with no implementations."""


@lru_cache(maxsize=32)
def without(hooks: Hooks, variants: frozenset[str]) -> Hooks:
    """A copy without these variants."""
    rest = copy(hooks)
    for name in DECLARED:
        hook = getattr(hooks, name)
        setattr(rest, name, hook.with_impls(each for each in hook if each.variant not in variants))
    return rest
