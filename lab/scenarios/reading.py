"""Reading scenario files. A mistake shows when its scenario is run, and so stops no other."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from squares.configs.loader import (
    Node,
    entries,
    extended,
    find_rules,
    folder_with,
    located,
    read_yaml,
    rules_of,
    validate,
)
from squares.core import FileError, Rules, SquaresError, listed
from squares.core.plugins import Catalogue, Extra
from squares.evening import Evening
from squares.lab.rule_trees import RuleTree
from squares.lab.scenarios.expectations import read_expect
from squares.lab.scenarios.script import STEP_KEYS, ScenarioStart, ScenarioStep


class ScriptLine(NamedTuple):
    line: int | None
    step: ScenarioStep
    expect: dict[str, Any]


class Script(NamedTuple):
    """What a valid scenario does."""

    start: Callable[[Rules], Evening]
    moves: list[ScriptLine]


class Scenario(NamedTuple):
    source: str
    line: int | None
    name: str
    tree: Callable[[], RuleTree]
    """Its rules. Raises `FileError` if they do not load."""
    script: Callable[[], Script]
    """Raises `FileError` if the scenario is broken."""


def read_scenarios(path: Path, plugins: Iterable[Extra] = ()) -> list[Scenario]:
    """A file that is broken as a whole gives one scenario, which is broken."""
    catalogue = Catalogue(plugins)
    try:
        return scenarios_of(read_yaml(path), path, catalogue)
    except FileError as error:
        refuse = partial(_refuse, error)
        return [Scenario(str(path), error.line, "the whole file", refuse, refuse)]


def _refuse(error: FileError) -> NoReturn:
    raise error


def scenarios_of(root: Node, file: Path, catalogue: Catalogue) -> list[Scenario]:
    """The scenarios in `root`, whose rule files lie beside `file`."""
    defaults = entries(root, ("scenarios", "rules", "players"))
    listing = defaults.pop("scenarios", root._replace(value=None))
    if not listing.value or not isinstance(listing.value, list):
        raise listing.error('there is no scenario: "scenarios" must be a list of them.')
    shared = _tree(defaults.pop("rules", root._replace(value=None)), file, catalogue)

    def tree(node: Node) -> RuleTree:
        own = node.get("rules")
        return _tree(own, file, catalogue) if own else shared

    def script(node: Node) -> Script:
        keys = defaults | entries(node, ("rules", "moves", *ScenarioStart.model_fields))
        keys.pop("rules", None)
        moves = _moves(keys.pop("moves", node._replace(value=None)))
        if not any(move.expect for move in moves):
            raise node.error('this scenario expects nothing. Give a move an "expect".')
        start = validate(node._replace(value=keys), ScenarioStart)
        joiners = [move.step.join for move in moves if move.step.join]
        return Script(partial(start.evening, joiners=joiners), moves)

    return [
        Scenario(
            node.source,
            node.line,
            _name(node) or f"scenario {n}",
            cache(partial(tree, node)),
            partial(script, node),
        )
        for n, node in enumerate(listing.value, 1)
    ]


def _name(scenario: Node) -> str:
    name = scenario.get("name")
    return str(name.value) if name and isinstance(name.value, str | int) else ""


def _tree(node: Node, file: Path, catalogue: Catalogue) -> RuleTree:
    """The rules that a scenario in `file` names or writes out."""
    with located(node.source, node.line):
        if node.value is None or isinstance(node.value, str):
            folder = folder_with(node.value, file) if node.value else file.parent
            try:
                node = find_rules(node.value, folder).read(catalogue)
            except SquaresError as error:
                raise node.error(str(error)) from error
        root = extended(node, file.parent, catalogue, file)
        return RuleTree(root, catalogue, rules_of(root, catalogue))


def _moves(listing: Node) -> list[ScriptLine]:
    if not isinstance(listing.value, list):
        raise listing.error('"moves" must be a list, each with "play" and perhaps "expect".')
    return [_move(node) for node in listing.value]


def _move(node: Node) -> ScriptLine:
    if isinstance(node.value, str) and ":" not in node.value:
        node = node._replace(value={"play": node})
    keys = entries(node, ("expect", *ScenarioStep.model_fields))
    expect = read_expect(keys.pop("expect", node._replace(value=None)))
    step = validate(node._replace(value=keys), ScenarioStep)
    if not step.keys:
        raise node.error(f'"play" is missing here. A step can also be {listed(STEP_KEYS[1:])}.')
    if len(step.keys) > 1:
        extra = step.keys[1]
        raise keys[extra].error(
            f'"{extra}" is a move of its own. ScenarioStart a new line with "- ".'
        )
    for key in ("stock", "board"):
        if key in keys and not step.round:
            raise keys[key].error(f'"{key}" goes above the moves, or with "round: next".')
    return ScriptLine(node.line, step, expect)
