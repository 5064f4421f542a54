"""Where the order of two variants matters, and which of them wins."""

from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import combinations, islice

from squares.core import FileError, Rules, SquaresError
from squares.core.plugins import HOOKS
from squares.lab.coverage.side_by_side import Trial, search
from squares.lab.coverage.steering import TrialSeats, words_of
from squares.lab.rule_trees import RuleTree
from squares.lab.rulings import Ruling

GAMES = 30
SECONDS = 1.2
MOST_CHARACTERS_LOADED = 100_000


def order_remarks(tree: RuleTree) -> list[FileError]:
    seating = TrialSeats(tree.rules)
    most = MOST_CHARACTERS_LOADED // (2 * tree.root.size())
    hints = [words_of(part.node) for part in tree.parts()]
    trials = {
        pair: Trial(*orders, [*(words_of(tree.listed[name]) for name in pair), *hints], seating)
        for pair in islice(_pairs(tree), most)
        if (orders := _both_orders(tree, *pair))
    }
    # Only the order that the file gives has to play: another one may break down.
    with suppress(SquaresError):
        search(trials.values(), range(1, GAMES + 1), tree.rules, SECONDS)
    return [
        tree.listed[second].error(
            f'swapping "{first}" and "{second}" changes {trial.difference}. '
            f"As it is, {_who_wins(trial, first, second, tree.rules)}."
        )
        for (first, second), trial in trials.items()
        if trial.difference
    ]


def _pairs(tree: RuleTree) -> Iterator[tuple[str, str]]:
    names = [name for name in tree.rules.packages if name in tree.listed]
    return (pair for pair in combinations(names, 2) if _shared_hooks(*pair, tree.rules))


def _shared_hooks(first: str, second: str, rules: Rules) -> set[str]:
    """The hooks through which the order of two variants could matter."""
    shared = rules.hooks_of(first) & rules.hooks_of(second)
    return {hook for hook in shared if HOOKS[hook].bears_on in ("play", "limit")}


def _both_orders(tree: RuleTree, first: str, second: str) -> tuple[Rules, Rules] | None:
    """The two are put next to each other, or a variant between them would be swapped too."""
    rest = [name for name in tree.rules.packages if name in tree.listed and name != first]
    before, after = rest[: rest.index(second)], rest[rest.index(second) + 1 :]
    now = tree.in_the_order([*before, first, second, *after])
    swapped = tree.in_the_order([*before, second, first, *after])
    if not (now and swapped and _precedes(first, second, now)):
        return None
    return (now, swapped) if _precedes(second, first, swapped) else None


def _precedes(first: str, second: str, rules: Rules) -> bool:
    order = list(rules.packages)
    return order.index(first) < order.index(second)


def _who_wins(trial: Trial, first: str, second: str, rules: Rules) -> str:
    """In a hook that builds, the last to answer wins. In other hooks, one only goes first."""
    hooks = {h for h in _shared_hooks(first, second, rules) if HOOKS[h].kind == "builds"}
    now, swapped = (_last_words(each, hooks, {first, second}) for each in trial.rulings)
    winners = (ruling.variant for hook, ruling in now.items() if ruling != swapped.get(hook))
    return next((f'"{winner}" wins' for winner in winners), f'"{first}" goes first')


def _last_words(rulings: list[Ruling], hooks: Set[str], variants: Set[str]) -> dict[str, Ruling]:
    return {each.hook: each for each in rulings if each.hook in hooks and each.variant in variants}
