"""Which games a variant plays, alone and beside others, and the report of a fault."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

from squares.configs.loader import BASIC_RULES, node_of, rules_of, variant_named
from squares.core import FileError, Rules, SquaresError, VariantError, listed
from squares.core.plugins import HOOKS, Catalogue, Extra
from squares.evening.sentences import command_line
from squares.lab.conformance import companions
from squares.lab.conformance.games import NEXT_ROUND, RandomGame, RuleData, play, table_sizes
from squares.lab.conformance.other_processes import NotImportableError, fault_in_other_processes
from squares.lab.simulation import seat_names

SHORTER_TRIES = 120
USUAL = ("gas", "gassen", "limits", "pole", "removing-cards", "squares")
"""The built-in variants that every variant is played beside."""
_REPLACING = {"base_penalty": "what a miss costs", "next_player": "who is next"}
"""The hooks whose answer makes one of the basic rules untrue, and what each of them decides."""

VariantOptions = Mapping[str, Any]


class Checked(NamedTuple):
    """How much was played without finding a fault."""

    rule_sets: int
    games: int
    moves: int


class VariantFaultError(AssertionError):
    """The message has the fault, the seed, and a short game that shows it."""


def check_variant(
    name: str,
    *,
    options: VariantOptions | None = None,
    plugins: Iterable[Extra] = (),
    games: int = 10,
    seed: int = 0,
    beside: Mapping[str, VariantOptions | None] | None = None,
) -> Checked:
    """Play `games` games under each set of rules. Raises `VariantFaultError` on a fault.

    `beside` names further variants to play it with, each with its options.
    """
    check = _Check(name, options, beside or {}, Catalogue([*plugins, companions.__file__]))
    rule_sets, played = 0, []
    for rule_set, rules in check.rule_sets():
        first = seed + rule_sets * games
        played += [check.play(rule_set, rules, number) for number in range(first, first + games)]
        rule_sets += 1
    if not (played := [game for game in played if game.moves]):
        sizes = table_sizes(rules)
        raise SquaresError(
            f'no game of "{name}" could start with {sizes[0]} to {sizes[-1]} players.'
        )
    try:
        if faulty := fault_in_other_processes(played, check.catalogue.extras, games):
            raise check.report(faulty)
    except NotImportableError as error:
        warnings.warn(
            f'set order and the clock were not checked for "{name}", as another process cannot '
            f"import a class in plugins ({error}). Give the path of its file instead.",
            stacklevel=2,
        )
    return Checked(rule_sets, len(played), sum(len(game.moves) for game in played))


def stale_sentences(rules: Rules, name: str) -> list[str]:
    """A warning for each basic rule that a variant overrules, and that is read out all the same."""
    [variant] = [each for each in rules.variants if each.name == name]
    if variant.heading:
        # Its sentences are read out last, as exceptions to all that came before.
        return []
    topics = {key.partition(" ")[0] for key in variant.explain()}
    usual, read_out = rules.variants[0].explain(), rules.explain()
    return [
        f'"{name}" changes {what}, but the rules that are read out still say: {usual[topic]} '
        f'To replace that sentence, set topic = "{topic}". To add an exception to it, set '
        f'topic = "{topic} {name}".'
        for hook, what in _REPLACING.items()
        if hook in rules.hooks_of(name)
        and (topic := str(HOOKS[hook].topic)) not in topics
        and usual.get(topic) in read_out
    ]


class _Check:
    def __init__(
        self,
        name: str,
        options: VariantOptions | None,
        beside: Mapping[str, VariantOptions | None],
        catalogue: Catalogue,
    ) -> None:
        self.name, self.catalogue = name, catalogue
        for each in (name, *beside):
            variant_named(each, catalogue)
        if name in beside:
            raise SquaresError(f'"{name}" cannot play beside itself. Name another variant.')
        self._own = [] if name == BASIC_RULES else [_entry(name, options)]
        self._beside = {other: _entry(other, theirs) for other, theirs in beside.items()}

    def rule_sets(self) -> Iterator[tuple[RuleData, Rules]]:
        """The sets of rules to play. Those that the user did not ask for may fail to load."""
        yield self._load({"variants": self._own})
        for other in self._beside.values():
            yield from map(self._load, self._in_both_orders([other]))
        for rule_set in self._further_rule_sets():
            try:
                yield self._load(rule_set)
            except FileError:
                continue

    def _further_rule_sets(self) -> Iterator[RuleData]:
        """Under each top-level option, and beside the built-in variants and the companions."""
        basic = self.catalogue.find(BASIC_RULES)
        for key, field in basic.model.model_fields.items():
            for value in get_args(field.annotation):
                if value != field.default:
                    yield {"variants": self._own, key: value}
        usual: list[object] = [name for name in USUAL if name not in (self.name, *self._beside)]
        for others in (*([other] for other in usual), usual):
            yield from self._in_both_orders(others)
        if len(self._beside) > 1:
            yield from self._in_both_orders([*self._beside.values()])
        for companion in companions.NAMES:
            yield {"variants": [companion, *self._own]}

    def _in_both_orders(self, others: list[object]) -> list[RuleData]:
        return [{"variants": [*others, *self._own]}, {"variants": [*self._own, *others]}]

    def _rules(self, rule_set: RuleData) -> Rules:
        return rules_of(node_of(rule_set, self.name), self.catalogue)

    def _load(self, rule_set: RuleData) -> tuple[RuleData, Rules]:
        at_the_start = RandomGame(rule_set, 0, tuple(seat_names(2)), [], [])
        try:
            rules = self._rules(rule_set)
            rules.explain()
        except VariantError as error:
            raise self.report(at_the_start._replace(fault=error)) from error
        if rules.setup != self._rules(rule_set).setup:
            fault = "the same rules give two boards or decks."
            raise self.report(
                at_the_start._replace(fault=f"chance that does not come from the game: {fault}")
            )
        return rule_set, rules

    def play(self, rule_set: RuleData, rules: Rules, seed: int) -> RandomGame:
        """Play one game. On a fault, try further seeds and report the shortest game that has it."""
        watched = (self.name, *self._beside)
        played = play(rule_set, rules, watched, seed)
        if not played.fault:
            return played
        for later in range(seed + 1, seed + SHORTER_TRIES):
            if len(played.moves) <= 1:
                break
            most_moves = len(played.moves) - 1
            other = play(rule_set, self._rules(rule_set), watched, later, most_moves)
            if other.fault:
                played = min(played, other, key=lambda game: game.complexity)
        raise self.report(played)

    def report(self, played: RandomGame) -> VariantFaultError:
        in_play = played.rule_set["variants"]
        others = [f'"{name}"' for name, entry in self._beside.items() if entry in in_play]
        company = f" beside {listed(others, 'and')}" if others else ""
        command = ["squares", "play", "--rules", "fault.yaml"]
        command += ["--players", ",".join(played.players), "--seed", str(played.seed)]
        with_companion = any(name in in_play for name in companions.NAMES)
        for file in self.catalogue.extras[: None if with_companion else -1]:
            command += ["--plugin", str(file)] if isinstance(file, Path) else []
        rounds = f' For "{NEXT_ROUND.text}", answer yes.' if NEXT_ROUND in played.moves else ""
        typed = ", ".join(move.text for move in played.moves)
        error = VariantFaultError(
            f'"{self.name}"{company} has a fault: {played.fault}\n'
            f"To see it, save the rules as fault.yaml and play the moves.{rounds}\n"
            f"  rules:   {json.dumps(played.rule_set, ensure_ascii=False)}\n"
            f"  command: {command_line(command)}\n"
            f"  moves:   {typed or 'none: it shows at the start'}"
        )
        error.__cause__ = played.fault if isinstance(played.fault, Exception) else None
        return error


def _entry(name: str, options: VariantOptions | None) -> object:
    return {name: dict(options)} if options else name
