"""Seeded random games that look for faults in a variant, alone and beside the built-in ones."""

import json
import shlex
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_args

from squares.core import FileError, Game, RuleError, Rules, SquaresError, VariantError
from squares.core.plugins import Catalogue, Extra
from squares.core.rulefile import BASIC_RULES, node_of, rules_of
from squares.lab.bots import pick
from squares.lab.conformance import passing
from squares.lab.conformance.invariants import Watch
from squares.lab.simulation import seat_names

PLAYERS = tuple(seat_names(4))
MAX_MOVES = 60
SHORTER_TRIES = 300


class Checked(NamedTuple):
    """How much was played without finding a fault."""

    rule_sets: int
    games: int
    moves: int


class VariantFaultError(AssertionError):
    """The message has the fault, the seed, and a short game that shows it."""


class _Played(NamedTuple):
    seed: int
    players: tuple[str, ...]
    moves: list[str]
    fault: str | Exception | None


def check_variant(
    name: str,
    *,
    options: Mapping[str, Any] | None = None,
    plugins: Iterable[Extra] = (),
    games: int = 10,
    seed: int = 0,
) -> Checked:
    """Play `games` games under each set of rules. Raises `VariantFaultError` on a fault."""
    catalogue = Catalogue([*plugins, passing.__file__])
    catalogue.find(name)
    rule_sets = played_games = moves = 0
    for data in _rule_sets(name, options or {}, catalogue):
        rules = _load(data, catalogue, name, alone=not rule_sets)
        if rules is None:
            continue
        rule_sets += 1
        for number in range(games):
            played = _play(rules, name, seed + (rule_sets - 1) * games + number, MAX_MOVES)
            if played.fault:
                raise _report(name, data, catalogue, _shortest(played, data, catalogue, name))
            played_games += bool(played.moves)
            moves += len(played.moves)
    if not moves:
        raise SquaresError(f'no game of "{name}" could start with two to four players.')
    return Checked(rule_sets, played_games, moves)


def _rule_sets(
    name: str, options: Mapping[str, Any], catalogue: Catalogue
) -> Iterator[dict[str, Any]]:
    """Alone, under each top-level option, round the built-in variants, and with passes."""
    basic = catalogue.find(BASIC_RULES)
    own = [] if name == BASIC_RULES else [{name: dict(options)} if options else name]
    yield {"variants": own}
    for key, field in basic.model.model_fields.items():
        for value in get_args(field.annotation):
            if value != field.default:
                yield {"variants": own, key: value}
    built_in = [
        other
        for other in catalogue.names_from(basic.package)
        if other not in (name, BASIC_RULES)
        and not any(f.is_required() for f in catalogue.find(other).model.model_fields.values())
    ]
    for others in (*([other] for other in built_in), built_in):
        yield {"variants": [*others, *own]}
        yield {"variants": [*own, *others]}
    yield {"variants": [passing.Passing.name, *own]}


def _load(data: dict[str, Any], catalogue: Catalogue, name: str, alone: bool) -> Rules | None:
    """None for rules that refuse each other, which is their right."""
    try:
        rules, again = (rules_of(node_of(data, name), catalogue) for _ in range(2))
        rules.explain()
    except FileError:
        if alone:
            raise
        return None
    except VariantError as error:
        raise _report(name, data, catalogue, _Played(0, PLAYERS[:2], [], error)) from error
    if rules.setup != again.setup:
        fault = "chance that does not come from the game: the same rules give two boards or decks."
        raise _report(name, data, catalogue, _Played(0, PLAYERS[:2], [], fault))
    return rules


def _play(rules: Rules, name: str, seed: int, max_moves: int) -> _Played:
    chance, watch = Random(seed), Watch(rules, name)
    played = _Played(seed, PLAYERS[: 2 + seed % 3], [], None)
    try:
        try:
            game = Game(rules, played.players, seed=seed)
        except RuleError:
            return played
        fault = watch.fault_on(game.table)
        while not (fault or game.over) and len(played.moves) < max_moves:
            if chance.random() < 0.04 and not game.table.turn.begun:
                _come_or_go(game, pick(PLAYERS, chance), played.moves)
                continue
            played.moves.append(pick(game.moves, chance))
            fault = watch.fault_in(game, played.moves[-1])
    except SquaresError as error:
        return played._replace(fault=error)
    return played._replace(fault=fault)


def _come_or_go(game: Game, player: str, moves: list[str]) -> None:
    action = game.leave if player in game.table.players else game.join
    moves.append(f"{action.__name__} {player}")
    try:
        action(player)
    except RuleError:
        moves.pop()


def _shortest(played: _Played, data: dict[str, Any], catalogue: Catalogue, name: str) -> _Played:
    """Try further seeds, each for fewer moves than the shortest faulty game so far."""
    for seed in range(played.seed + 1, played.seed + SHORTER_TRIES):
        if len(played.moves) <= 1:
            break
        other = _play(rules_of(node_of(data, name), catalogue), name, seed, len(played.moves) - 1)
        if other.fault:
            played = other
    return played


def _report(
    name: str, data: dict[str, Any], catalogue: Catalogue, played: _Played
) -> VariantFaultError:
    command = ["squares", "play", "--rules", "fault.yaml", "--players", ",".join(played.players)]
    command += ["--seed", str(played.seed)]
    files = catalogue.extras if passing.Passing.name in data["variants"] else catalogue.extras[:-1]
    command += [
        word for file in files if isinstance(file, Path) for word in ("--plugin", str(file))
    ]
    error = VariantFaultError(
        f'"{name}" has a fault: {played.fault}\n'
        f"To see it, save the rules as fault.yaml and play the moves.\n"
        f"  rules:   {json.dumps(data, ensure_ascii=False)}\n"
        f"  command: {shlex.join(command)}\n"
        f"  moves:   {', '.join(played.moves) or 'none: it shows at the start'}"
    )
    error.__cause__ = played.fault if isinstance(played.fault, Exception) else None
    return error
