"""Is each rule tested? It is if a scenario that passes with it fails without it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from squares.core import FileError, Rules
from squares.lab.rule_trees import Part, RuleTree
from squares.lab.scenarios import Scenario, ScenarioFailedError, run_scenario


class Coverage(NamedTuple):
    parts: int
    untested: list[FileError]


def coverage_of(passed: Iterable[Scenario], failed: Iterable[Scenario] = ()) -> Coverage:
    """A scenario that `failed` tests nothing, but the parts of its rules are counted."""

    @cache
    def parts_of(tree: RuleTree) -> list[tuple[Part, Rules]]:
        return [(part, rest) for part in tree.parts() if (rest := part.without())]

    parts: dict[object, Part] = {}
    tested: set[object] = set()
    for scenarios, counts in ((passed, True), (failed, False)):
        for scenario in scenarios:
            for part, rest in parts_of(scenario.script().tree):
                parts.setdefault(part.key, part)
                if counts and part.key not in tested and not _passes(scenario, rest):
                    tested.add(part.key)
    untested = [
        part.node.error(f"{part.label} is not tested: no scenario fails without it.")
        for key, part in parts.items()
        if key not in tested
    ]
    return Coverage(len(parts), untested)


def _passes(scenario: Scenario, rules: Rules) -> bool:
    try:
        run_scenario(scenario, rules)
    except (ScenarioFailedError, FileError):
        return False
    return True
