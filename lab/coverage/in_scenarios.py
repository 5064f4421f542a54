"""Is each rule tested? It is if a scenario that passes with it fails without it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from squares.core import FileError, Rules
from squares.lab.rule_trees import RulePart, RuleTree
from squares.lab.scenarios import Scenario, ScenarioFailedError, run_scenario


class Coverage(NamedTuple):
    parts: int
    untested: Sequence[FileError]
    undecided: Sequence[FileError]
    """Parts that no passing scenario tests, and that a failing or broken one may be meant for."""


def coverage_of(passed: Iterable[Scenario], not_passed: Sequence[Scenario] = ()) -> Coverage:
    @cache
    def parts_of(tree: RuleTree) -> list[tuple[RulePart, Rules]]:
        return [(part, rest) for part in tree.parts() if (rest := part.without())]

    parts: dict[object, RulePart] = {}
    tested: set[object] = set()
    for scenario in passed:
        for part, rest in parts_of(scenario.tree()):
            parts.setdefault(part.key, part)
            if part.key not in tested and not _passes(scenario, rest):
                tested.add(part.key)
    in_doubt: dict[object, RulePart] = {}
    for scenario in not_passed:
        with suppress(FileError):
            in_doubt |= {part.key: part for part, _ in parts_of(scenario.tree())}
    parts |= in_doubt
    untested = [
        part.node.error(f"{part.label} is not tested: no scenario fails without it.")
        for key, part in parts.items()
        if key not in tested and key not in in_doubt
    ]
    undecided = [
        part.node.error(f"{part.label} cannot be judged until the scenarios that use it pass.")
        for key, part in in_doubt.items()
        if key not in tested
    ]
    return Coverage(len(parts), untested, undecided)


def _passes(scenario: Scenario, rules: Rules) -> bool:
    try:
        run_scenario(scenario, rules)
    except (ScenarioFailedError, FileError):
        return False
    return True
