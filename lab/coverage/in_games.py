"""Does each rule do something? It does if some game goes another way without it."""

from typing import NamedTuple

from squares.core import FileError, Game, SquaresError, VariantError
from squares.lab.coverage.hooks_used import is_limit
from squares.lab.coverage.seating import Seating
from squares.lab.coverage.side_by_side import Trial, search
from squares.lab.coverage.swaps import order_remarks
from squares.lab.rule_trees import Part, RuleTree

FEWEST_GAMES = 30
"""With fewer, finding no difference says too little. Most parts show theirs in the first few."""
MOST_GAMES = 100
SECONDS_FOR_THE_FEWEST, SECONDS_FOR_MORE = 8, 1
MOST_CHARACTERS_LOADED = 300_000
"""The rules are loaded once more for each part, and all of it counts."""


class Findings(NamedTuple):
    warnings: list[FileError]
    remarks: list[FileError]


def check_rules(tree: RuleTree) -> Findings:
    seating, findings = Seating(tree), Findings([], [])
    limits = {name for name in tree.listed if is_limit(name, tree.rules)}
    parts = [part for part in tree.parts() if part.variant not in limits]
    most = MOST_CHARACTERS_LOADED // tree.root.size()
    trials = [
        (part, Trial(tree.rules, rest, [part.node], seating))
        for part in parts[:most]
        if (rest := part.without())
    ]
    try:
        findings.remarks.extend(_about_the_players(tree))
        every = [trial for _, trial in trials]
        search(every, (1, 4, FEWEST_GAMES), tree.rules, SECONDS_FOR_THE_FEWEST)
        search(every, range(FEWEST_GAMES, MOST_GAMES + 1), tree.rules, SECONDS_FOR_MORE)
        findings.remarks.extend(order_remarks(tree, seating))
    except SquaresError as error:
        findings.warnings.append(_about_the_file(tree, f"a game broke down: {error}"))
        return findings
    undecided = [(part, trial) for part, trial in trials if not trial.difference]
    idle = [(part, trial) for part, trial in undecided if trial.games >= FEWEST_GAMES]
    idle_keys = {part.key for part, _ in idle}
    for part, trial in idle:
        if not (part.within and part.within.key in idle_keys):
            findings.warnings.append(_no_difference(part, trial, tree))
    if untried := len(parts[most:]) + len(undecided) - len(idle):
        cause = f"too few games could be played to judge {untried:,} of its {len(parts):,} parts."
        findings.remarks.append(_about_the_file(tree, cause))
    return findings


def _about_the_players(tree: RuleTree) -> list[FileError]:
    """What the table would be told, if the file says who plays."""
    if not tree.rules.players:
        return []
    try:
        notices = Game(tree.rules, tree.rules.players, seed=0).notices
    except VariantError:
        raise
    except SquaresError as error:
        notices = [str(error)]
    return [tree.root.at("players").error(notice) for notice in notices]


def _about_the_file(tree: RuleTree, cause: str) -> FileError:
    return FileError(tree.root.source, None, cause)


def _no_difference(part: Part, trial: Trial, tree: RuleTree) -> FileError:
    names_its_rules = any(each.variant == part.variant for each in tree.rules.hooks.applied)
    if not (part.rule_name and names_its_rules):
        why = "Another rule overrules it, or what it needs is very rare."
    elif (part.variant, part.rule_name) in trial.applied:
        why = "It fitted, but the turn went the same without it."
    else:
        why = "It never fitted: under these rules that cannot happen, or it is very rare."
    return part.node.error(f"{part.label} made no difference in {trial.games} games. {why}")
