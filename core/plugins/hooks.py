"""The engine's side of each hook: who implements it, and how their answers are checked."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from squares.core.plugins import check_results as check
from squares.core.plugins.calling import Hook, Implementation, before_the_deal, in_a_game
from squares.core.plugins.hookspecs import HOOKS, Hookspecs
from squares.core.plugins.manager import VariantManager
from squares.core.plugins.variant import Variant


class Hooks:
    """The hooks of one set of rules, each with the variants that implement it."""

    board = before_the_deal(Hookspecs.board, check.as_board)
    adjust_board = before_the_deal(Hookspecs.adjust_board, check.as_board)
    deck = before_the_deal(Hookspecs.deck, check.as_deck)
    neighbours = before_the_deal(Hookspecs.neighbours, check.as_cells)
    card_value = before_the_deal(Hookspecs.card_value, check.as_amount)
    fewest_players = before_the_deal(Hookspecs.fewest_players, check.as_amount)
    protections = before_the_deal(Hookspecs.protections, check.as_protections)
    counters = before_the_deal(Hookspecs.counters, check.as_counters)
    check_setup = before_the_deal(Hookspecs.check_setup, check.as_nothing)
    lint = before_the_deal(Hookspecs.lint, check.as_warnings)
    check_players = in_a_game(Hookspecs.check_players, check.as_lines)
    on_start = in_a_game(Hookspecs.on_start, check.as_start_effects)
    counted_neighbours = in_a_game(Hookspecs.counted_neighbours, check.as_face_up)
    before_guess = in_a_game(Hookspecs.before_guess, check.as_decisions)
    questions = in_a_game(Hookspecs.questions, check.as_questions)
    judge = in_a_game(Hookspecs.judge, check.as_verdict)
    plan = in_a_game(Hookspecs.plan, check.as_it_is)
    after_guess = in_a_game(Hookspecs.after_guess, check.as_decisions)
    on_turn = in_a_game(Hookspecs.on_turn, check.as_turn_effects)
    base_penalty = in_a_game(Hookspecs.base_penalty, check.as_penalties)
    adjust_penalty = in_a_game(Hookspecs.adjust_penalty, check.as_penalties)
    extra_sips = in_a_game(Hookspecs.extra_sips, check.as_sips)
    adjust_sips = in_a_game(Hookspecs.adjust_sips, check.as_bill_effects)
    cap_sips = in_a_game(Hookspecs.cap_sips, check.as_caps)
    follow_sips = in_a_game(Hookspecs.follow_sips, check.as_sips)
    extra_score = in_a_game(Hookspecs.extra_score, check.as_scores)
    says = in_a_game(Hookspecs.says, check.as_says)
    change_board = in_a_game(Hookspecs.change_board, check.as_steps)
    remember = in_a_game(Hookspecs.remember, check.as_memory)
    ending = in_a_game(Hookspecs.ending, check.as_ending)
    next_player = in_a_game(Hookspecs.next_player, check.as_player)
    abilities = in_a_game(Hookspecs.abilities, check.as_abilities)
    status = in_a_game(Hookspecs.status, check.as_lines)
    sober = in_a_game(Hookspecs.sober, check.as_players)
    on_end = in_a_game(Hookspecs.on_end, check.as_effects)
    standings = in_a_game(Hookspecs.standings, check.as_standings)
    winners = in_a_game(Hookspecs.winners, check.as_winners)

    def __init__(self, variants: Iterable[tuple[Variant, str]]) -> None:
        """`variants` come in the order in which they apply, each with its package."""
        manager = VariantManager(variants)
        for name in HOOKS:
            hook: Hook[Any, *tuple[Any, ...]] = getattr(Hooks, name)
            impls = (
                Implementation(hook, impl, manager.packages[impl.plugin_name])
                for impl in manager.in_call_order(name)
            )
            setattr(self, name, hook.with_impls(impls))


@lru_cache(maxsize=32)
def without(hooks: Hooks, variants: frozenset[str]) -> Hooks:
    """A copy without these variants."""
    rest = copy(hooks)
    for name in HOOKS:
        hook = getattr(hooks, name)
        setattr(rest, name, hook.with_impls(each for each in hook if each.variant not in variants))
    return rest
