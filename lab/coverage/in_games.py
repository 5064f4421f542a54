"""Does each rule do something, and can a game end? Trial games tell."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from squares.core import FileError, Game, Position, RuleError, Rules, SquaresError, VariantError
from squares.core.engine import position_of
from squares.core.plugins import HOOKS
from squares.lab.bots import pick
from squares.lab.coverage.side_by_side import Trial, search
from squares.lab.coverage.steering import (
    LUCK,
    RuleWords,
    Steering,
    TrialSeats,
    numbers_in,
    with_related,
    words_of,
)
from squares.lab.coverage.swaps import order_remarks
from squares.lab.rule_trees import RulePart, RuleTree
from squares.lab.rulings import names_its_rules
from squares.lab.work import TooMuchWorkError, Work

FEWEST_GAMES = 30
"""With fewer games, finding no difference proves little. Most parts show one much sooner."""
MOST_GAMES = 100
SECONDS_FOR_THE_FEWEST, SECONDS_FOR_MORE, SECONDS_FOR_AN_END = 8, 1, 2
MOST_CHARACTERS_LOADED = 300_000
"""The file is loaded again for each part, so its size limits how many parts are tried."""

_Trials = list[tuple[RulePart, Trial]]
FEWEST_ENDLESS, MOST_ENDLESS = 4, 16
"""How many games without an end it takes to say that no game can end, and how many are tried."""
_TRIES = 4
_MOST_TURNS = 400


class Findings(NamedTuple):
    warnings: list[FileError]
    remarks: list[FileError]


def check_rules(tree: RuleTree) -> Findings:
    """Raises `FileError` if a trial game breaks down."""
    seating, every_part = TrialSeats(tree.rules), list(tree.parts())
    limits = {name for name in tree.listed if _is_limit(name, tree.rules)}
    parts = [part for part in every_part if part.variant not in limits]
    most = MOST_CHARACTERS_LOADED // tree.root.size()
    trials = list(_trials(parts[:most], tree.rules, seating))
    try:
        warnings, remarks = _about_the_players(tree)
        hints = [words_of(part.node) for part in every_part] or [RuleWords()]
        warnings += _about_the_end(tree, trials, hints, seating)
        every = [trial for _, trial in trials]
        search(every, (1, 5, FEWEST_GAMES), tree.rules, SECONDS_FOR_THE_FEWEST)
        search(every, range(FEWEST_GAMES, MOST_GAMES + 1), tree.rules, SECONDS_FOR_MORE)
    except SquaresError as error:
        raise _about_the_file(tree, f"a trial game broke down: {error}") from error
    remarks += order_remarks(tree)
    undecided = [(part, trial) for part, trial in trials if not trial.done]
    idle = [(part, trial) for part, trial in undecided if trial.games >= FEWEST_GAMES]
    idle_keys = {part.key for part, _ in idle}
    for part, trial in idle:
        if not (part.within and part.within.key in idle_keys):
            warnings.append(_no_difference(part, trial))
    if untried := len(parts[most:]) + len(undecided) - len(idle):
        cause = f"too few games could be played to judge {untried:,} of its {len(parts):,} parts."
        remarks.append(_about_the_file(tree, cause))
    return Findings(warnings, remarks)


def _is_limit(variant: str, rules: Rules) -> bool:
    """Whether all that a variant can do is cap sips or end the game, which may never happen."""
    return {HOOKS[hook].bears_on for hook in rules.hooks_of(variant)} - {"nothing"} == {"limit"}


def _trials(
    parts: list[RulePart], rules: Rules, seating: TrialSeats
) -> Iterator[tuple[RulePart, Trial]]:
    words = [words_of(part.node) for part in parts]
    of_rules = [own for part, own in zip(parts, words, strict=True) if part.is_rule]
    rule_names = [part.rule_name for part in parts if part.rule_name]
    names = {name.lower() for name in (*rules.setup.counters, *rule_names)}
    for part, own in zip(parts, words, strict=True):
        hints = with_related(own, of_rules, names)
        if rest := part.without():
            yield part, Trial(rules, rest, hints, seating, choices_count=not part.is_rule)
        elif part.rule_name and names_its_rules(part.variant, rules):
            # Another rule needs this one, so all that can be asked is whether it ever runs.
            yield part, Trial(rules, rules, hints, seating, goal=(part.variant, part.rule_name))


def _about_the_players(tree: RuleTree) -> Findings:
    """What the table would be told, if the file says who plays."""
    if not tree.rules.players:
        return Findings([], [])
    players = tree.root.at("players")
    try:
        notices = Game(tree.rules, tree.rules.players, seed=0).notices
    except VariantError:
        raise
    except SquaresError as refusal:
        return Findings([players.error(str(refusal))], [])
    return Findings([], [players.error(notice) for notice in notices])


def _about_the_end(
    tree: RuleTree, trials: _Trials, hints: Sequence[RuleWords], seating: TrialSeats
) -> list[FileError]:
    if _can_end(tree.rules, hints, seating, Work(tree.rules, SECONDS_FOR_AN_END)) is not False:
        return []
    cause = "the game cannot end: no trial game completed the board, and no rule ended one."
    work = Work(tree.rules, 2 * SECONDS_FOR_AN_END)
    # The likelier cause is a later rule, and never the board that the file starts with.
    for part, trial in reversed(trials):
        with suppress(SquaresError):
            if _can_end(trial.other, hints, seating, work):
                return [
                    part.node.error(f"{cause} Change {part.label}, or set max_turns in limits.")
                ]
    return [_about_the_file(tree, f"{cause} Set max_turns in limits.")]


def _about_the_file(tree: RuleTree, cause: str) -> FileError:
    return FileError(tree.root.source, None, cause)


def _no_difference(part: RulePart, trial: Trial) -> FileError:
    if not (part.rule_name and names_its_rules(part.variant, trial.rules)):
        why = "Another rule overrules it, or what it needs is very rare."
    elif (part.variant, part.rule_name) in trial.applied:
        why = "It fitted, but the game went the same without it."
    else:
        why = "It never fitted: under these rules that cannot happen, or it is very rare."
    return part.node.error(f"{part.label} made no difference in {trial.games} games. {why}")


def _can_end(
    rules: Rules, hints: Sequence[RuleWords], seating: TrialSeats, work: Work
) -> bool | None:
    """Whether a game that is steered towards its end gets there. None if too few were played."""
    numbers = numbers_in(frozenset().union(*hints), digits=9)
    endless = 0
    with suppress(TooMuchWorkError):
        for number in range(MOST_ENDLESS):
            chance, luck = Random(number), LUCK[(number + 2) % len(LUCK)]
            words = pick(hints, chance)
            steering = Steering(rules.setup, words, luck, chance)
            for players in seating.tables(words, chance, few=True):
                try:
                    position = Game(rules, players, dealer=steering).position
                except RuleError:
                    continue
                if _ends(position, steering, numbers, work):
                    return True
                endless += 1
                break
    return False if endless >= FEWEST_ENDLESS else None


def _ends(position: Position, steering: Steering, numbers: list[int], work: Work) -> bool:
    highest = max((number for number in numbers if number < _MOST_TURNS), default=0)
    for _ in range(30 + 2 * len(position.table.face_down) + highest):
        if (position := _nearer_the_end(position, steering, work)).player is None:
            return True
    # Any larger number in the file may be a limit on turns, which would take too long to play to.
    for number in numbers:
        if number > position.table.turns:
            late = position_of(position.rules, position.table._replace(turns=number - 1))
            if _nearer_the_end(late, steering, work).player is None:
                return True
    return False


def _nearer_the_end(position: Position, steering: Steering, work: Work) -> Position:
    """Try a turn a few times, until it ends the game or leaves fewer face-down cards."""
    for tried in range(_TRIES):
        after = steering.play_turn(position, work, probing=tried == 1)[-1].position
        if after.player is None or len(after.table.face_down) < len(position.table.face_down):
            break
    return after
