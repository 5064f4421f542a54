"""One random game that is checked at every step, and the same game played again."""

import json
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from squares.core import Game, MoveError, RuleError, Rules, SquaresError
from squares.core.table import MAX_PLAYERS
from squares.evening import Stop
from squares.evening.opening import Opening
from squares.lab.bots import pick
from squares.lab.conformance.invariants import Invariants
from squares.lab.simulation import seat_names

MAX_MOVES = 60
NEXT_ROUND = "next round"

RuleData = dict[str, Any]
"""A rule file as data."""


class RandomGame(NamedTuple):
    rule_set: RuleData
    seed: int
    players: tuple[str, ...]
    moves: list[str]
    """As they are typed at the table, so also `join West` or `stop`; and `NEXT_ROUND`."""
    checksums: list[int]
    """Of the game at its start, and after each move."""
    fault: str | Exception | None = None

    @property
    def complexity(self) -> tuple[int, int]:
        """Of two games with a fault, the one with less is reported."""
        return len(self.rule_set["variants"]), len(self.moves)


class _Rounds:
    """Rounds that are dealt as `squares play --seed` deals them."""

    def __init__(self, rules: Rules, players: Sequence[str], seed: int) -> None:
        self.opening = Opening(rules, players, seed, deck=(), real_cards=False)
        self.game = self.opening.game(())

    def do(self, move: str) -> None:
        game = self.game
        match move.split():
            case _ if move in game.moves:
                game.play(move)
            case ["stop"]:
                game.end(Stop().reason)
            case ["join", *name]:
                game.join(" ".join(name))
            case ["leave", *name]:
                game.leave(" ".join(name))
            case ["drink", *name, sips]:
                game.book(" ".join(name), int(sips))
            case ["sober", *name]:
                game.make_sober(" ".join(name))
            case _ if move == NEXT_ROUND:
                opening = self.opening.following(game.table, game.result, game.rules)
                self.opening, self.game = opening, opening.game(())
            case _:
                raise MoveError(f"{move} is not legal here.")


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
            rounds = _Rounds(rules, played.players, seed)
        except RuleError:
            return played
        fault = invariants.fault_in_deal(rounds.game, rounds.opening.game(()))
        played.checksums.append(_checksum(rounds.game))
        while not fault and len(played.moves) < max_moves:
            if rounds.game.over and not several_rounds:
                break
            played.moves.append(move := _any_move(rounds.game, people, several_rounds, chance))
            try:
                fault = _fault_in(rounds, move, invariants)
            except (RuleError, MoveError):
                # The rules may refuse these people, or a later round.
                played.moves.pop()
                if move == NEXT_ROUND:
                    break
            else:
                played.checksums.append(_checksum(rounds.game))
    except SquaresError as error:
        return played._replace(fault=error)
    return played._replace(fault=fault)


def _any_move(game: Game, people: Sequence[str], several_rounds: bool, chance: Random) -> str:
    table, roll = game.table, chance.random()
    if roll < 0.04 and not table.turn.begun:
        # The last one at the table cannot leave, whatever the rules say.
        player = pick([each for each in people if table.players != (each,)], chance)
        return f"{'leave' if player in table.players else 'join'} {player}"
    if game.over:
        return NEXT_ROUND
    if 0.04 <= roll < 0.06:
        return f"drink {pick(table.players, chance)} {pick([1, 2, 9], chance)}"
    if 0.06 <= roll < 0.07:
        return f"sober {pick(table.players, chance)}"
    return "stop" if roll > (0.85 if several_rounds else 0.99) else pick(game.moves, chance)


def _fault_in(rounds: _Rounds, move: str, invariants: Invariants) -> str | None:
    if move in rounds.game.moves:
        return invariants.fault_in_move(rounds.game, move)
    before = rounds.game.table
    rounds.do(move)
    if move == NEXT_ROUND:
        return invariants.fault_in_deal(rounds.game, rounds.opening.game(()))
    if move == "stop":
        return invariants.fault_in_stop(rounds.game, before)
    return invariants.fault_on(rounds.game)


def moves_until_different(played: RandomGame, rules: Rules) -> int | None:
    """Play a game again. The number of the first move that goes another way; 0 is the start."""
    number = 0
    try:
        rounds = _Rounds(rules, played.players, played.seed)
        for number, checksum in enumerate(played.checksums):
            if number:
                rounds.do(played.moves[number - 1])
            if _checksum(rounds.game) != checksum:
                return number
    except SquaresError:
        return number
    return None


def _checksum(game: Game) -> int:
    """Of what a record or a seed must give again. Wording is no part of that."""
    table = game.table
    cards = [sorted(table.face_up.items()), table.face_down]
    facts = [game.player, game.moves, table.ending, table.totals.copy(), sorted(table.out)]
    return crc32(json.dumps([cards, facts, table.counters, game.result], sort_keys=True).encode())
