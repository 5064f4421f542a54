"""One random game under watch, and the same game played again."""

import json
from collections.abc import Collection
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from squares.core import Game, RuleError, Rules, SquaresError
from squares.evening import MAX_PLAYERS
from squares.lab.bots import pick
from squares.lab.conformance.invariants import Watch
from squares.lab.simulation import seat_names

MAX_MOVES = 60

RuleSet = dict[str, Any]
"""A rule file as data."""


class Played(NamedTuple):
    rule_set: RuleSet
    seed: int
    players: tuple[str, ...]
    moves: list[str]
    """As they are typed at the table, so also `join` and `leave`."""
    checksums: list[int]
    """Of the game at its start, and after each move."""
    fault: str | Exception | None = None

    @property
    def round(self) -> int:
        """Most games are first rounds, which a fault is easiest to show in."""
        return 1 if self.seed % 5 < 3 else self.seed % 5 - 1

    @property
    def effort(self) -> tuple[bool, int, int]:
        """Of two games with a fault, the one with less is reported."""
        return self.round > 1, len(self.rule_set["variants"]), len(self.moves)

    def start(self, rules: Rules) -> Game:
        return Game(rules, self.players, seed=self.seed, round=self.round)


def table_sizes(rules: Rules) -> range:
    """From the fewest who can play to four, or to enough more that some can leave."""
    fewest = min(max(1, rules.setup.fewest_players), MAX_PLAYERS)
    return range(fewest, min(max(4, fewest + 2), MAX_PLAYERS) + 1)


def play(
    rule_set: RuleSet, rules: Rules, watched: Collection[str], seed: int, max_moves: int = MAX_MOVES
) -> Played:
    chance, watch = Random(seed), Watch(rules, watched)
    sizes = table_sizes(rules)
    people = tuple(seat_names(sizes[-1]))
    played = Played(rule_set, seed, people[: sizes[seed % len(sizes)]], [], [])
    try:
        try:
            game = played.start(rules)
        except RuleError:
            return played
        fault = watch.fault_on(game)
        played.checksums.append(_checksum(game))
        while not (fault or game.over) and len(played.moves) < max_moves:
            if chance.random() < 0.04 and not game.table.turn.begun:
                # The last one at the table cannot leave, whatever the rules say.
                player = pick([each for each in people if game.table.players != (each,)], chance)
                played.moves.append(
                    f"{'leave' if player in game.table.players else 'join'} {player}"
                )
                try:
                    _do(game, played.moves[-1])
                except RuleError:
                    played.moves.pop()
                    continue
                fault = watch.fault_on(game)
            else:
                played.moves.append(pick(game.moves, chance))
                fault = watch.fault_in(game, played.moves[-1])
            played.checksums.append(_checksum(game))
    except SquaresError as error:
        return played._replace(fault=error)
    return played._replace(fault=fault)


def moves_until_different(played: Played, rules: Rules) -> int | None:
    """Play a game again. The number of the first move that goes another way; 0 is the start."""
    number = 0
    try:
        game = played.start(rules)
        for number, checksum in enumerate(played.checksums):
            if number:
                _do(game, played.moves[number - 1])
            if _checksum(game) != checksum:
                return number
    except SquaresError:
        return number
    return None


def _do(game: Game, move: str) -> None:
    if move in game.moves:
        game.play(move)
    else:
        word, player = move.split(maxsplit=1)
        (game.join if word == "join" else game.leave)(player)


def _checksum(game: Game) -> int:
    """Of what a record or a seed must give again. Wording is no part of that."""
    table = game.table
    facts = [sorted(table.face_up.items()), table.face_down, game.player, game.moves, table.ending]
    return crc32(json.dumps([facts, game.result]).encode())
