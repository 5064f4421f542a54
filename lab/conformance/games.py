"""One random game that is checked at every step, and the same game played again."""

import json
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from squares.core import Game, MoveError, RuleError, Rules, SquaresError
from squares.core.table import MAX_PLAYERS
from squares.evening import (
    Action,
    DealCards,
    Drink,
    Evening,
    Join,
    Leave,
    Limit,
    NextRound,
    Play,
    Sober,
    Stop,
)
from squares.lab.bots import pick
from squares.lab.choices import ability_moves
from squares.lab.conformance.invariants import Invariants
from squares.lab.simulation import seat_names

MAX_MOVES = 60

RuleData = dict[str, Any]
"""A rule file as data."""


class TypedAction(NamedTuple):
    """An action, and what one types at the table for it."""

    text: str
    action: Action


STOP, NEXT_ROUND = TypedAction("stop", Stop()), TypedAction("next round", NextRound())


class RandomGame(NamedTuple):
    rule_set: RuleData
    seed: int
    players: tuple[str, ...]
    moves: list[TypedAction]
    checksums: list[int]
    """One for the game at its start, and one after each move."""
    fault: str | Exception | None = None

    @property
    def complexity(self) -> tuple[int, int]:
        """When two games show a fault, the less complex one is reported."""
        return len(self.rule_set["variants"]), len(self.moves)


def _dealt(rules: Rules, played: RandomGame) -> Evening:
    evening = Evening(rules, played.players, seed=played.seed)
    evening.do(DealCards())
    return evening


def table_sizes(rules: Rules) -> range:
    """From the fewest who can play to four, or to enough more that some can leave."""
    fewest = min(max(1, rules.setup.fewest_players), MAX_PLAYERS)
    return range(fewest, min(max(4, fewest + 2), MAX_PLAYERS) + 1)


def play(
    rule_set: RuleData,
    rules: Rules,
    watched: Collection[str],
    seed: int,
    max_moves: int = MAX_MOVES,
) -> RandomGame:
    chance, invariants = Random(seed), Invariants(rules, watched)
    sizes = table_sizes(rules)
    people = tuple(seat_names(sizes[-1]))
    played = RandomGame(rule_set, seed, people[: sizes[seed % len(sizes)]], [], [])
    # Most games are one round, in which a fault is easiest to show.
    several_rounds = seed % 5 >= 3
    try:
        try:
            evening = _dealt(rules, played)
        except RuleError:
            return played
        fault = invariants.fault_in_deal(evening)
        played.checksums.append(_checksum(evening.game))
        while not fault and len(played.moves) < max_moves:
            if evening.game.over and not several_rounds:
                break
            played.moves.append(move := _any_move(evening.game, people, several_rounds, chance))
            try:
                fault = _fault_in(evening, move.action, invariants)
            except (RuleError, MoveError):
                # The rules may refuse these people, or a later round.
                played.moves.pop()
                if move == NEXT_ROUND:
                    break
            else:
                played.checksums.append(_checksum(evening.game))
    except SquaresError as error:
        return played._replace(fault=error)
    return played._replace(fault=fault)


def _any_move(
    game: Game, people: Sequence[str], several_rounds: bool, chance: Random
) -> TypedAction:
    table, roll = game.table, chance.random()
    if roll < 0.04 and not table.turn.begun:
        # The last one at the table cannot leave, whatever the rules say.
        name = pick([each for each in people if table.players != (each,)], chance)
        change = Leave(name) if name in table.players else Join(name)
        return TypedAction(f"{change.do} {name}", change)
    if game.over:
        return NEXT_ROUND
    if 0.04 <= roll < 0.08:
        name, sips = pick(table.players, chance), pick([1, 2, 9], chance)
        booking = TypedAction(f"drink {name} {sips}", Drink(name, sips))
        sober = TypedAction(f"sober {name}", Sober(name))
        limit = TypedAction(f"limit {name} {sips}", Limit(name, sips))
        return pick([booking, booking, sober, limit], chance)
    if roll > (0.85 if several_rounds else 0.99):
        return STOP
    uses = ability_moves(game.position) if roll < 0.3 else []
    move = pick(uses or game.moves, chance)
    return TypedAction(move, Play(move))


def _fault_in(evening: Evening, action: Action, invariants: Invariants) -> str | None:
    if isinstance(action, Play):
        return invariants.fault_in_move(evening, action)
    before = evening.game.table
    evening.do(action)
    if isinstance(action, NextRound):
        return invariants.fault_in_deal(evening)
    if isinstance(action, Stop):
        return invariants.fault_in_stop(evening.game, before)
    return invariants.fault_on(evening.game)


def moves_until_different(played: RandomGame, rules: Rules) -> int | None:
    """Play a game again. The number of the first move that goes another way; 0 is the start."""
    number = 0
    try:
        evening = _dealt(rules, played)
        for number, checksum in enumerate(played.checksums):
            if number:
                evening.do(played.moves[number - 1].action)
            if _checksum(evening.game) != checksum:
                return number
    except SquaresError:
        return number
    return None


def _checksum(game: Game) -> int:
    """A checksum of what a record or a seed must give again, which leaves out the wording."""
    table = game.table
    cards = [sorted(table.face_up.items()), table.face_down]
    facts = [game.player, game.moves, table.ending, table.totals.copy(), sorted(table.out)]
    people = [table.direction, table.mates, ability_moves(game.position), game.result]
    return crc32(json.dumps([cards, facts, people, table.counters], sort_keys=True).encode())
