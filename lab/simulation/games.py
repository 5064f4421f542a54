"""Many games between bots."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import lru_cache
from random import Random
from typing import TypeVar

from squares.core import Game, Outcome, Rules, SquaresError, VariantError
from squares.core.table import MAX_PLAYERS
from squares.core.words import quoted
from squares.evening import evening_totals
from squares.lab.bots import MOST_MOVES_IN_A_TURN, Bot, bot_named
from squares.lab.simulation.report import Report, summarise
from squares.lab.simulation.results import GameSummary, PlayedRound, summary_of

SECONDS_PER_TURN = 30
TRIAL_GAMES = 30

_COMPASS = ("North", "East", "South", "West")
BATCH_SECONDS = 0.3
"""Long enough to outweigh sending a batch, and short enough to show progress."""
MOST_BATCHES_OUT = 256

T = TypeVar("T")


def seat_names(count: int) -> list[str]:
    return [_COMPASS[seat] if seat < 4 else f"Seat {seat + 1}" for seat in range(count)]


def players_at(rules: Rules, players: int | Sequence[str] | None) -> Sequence[str]:
    """So many players, or these, or else those of the rule file, or else four."""
    if players is None:
        players = rules.players or max(4, rules.setup.fewest_players)
    if (players if isinstance(players, int) else len(players)) > MAX_PLAYERS:
        raise SquaresError(f"a table has at most {MAX_PLAYERS} players.")
    return seat_names(players) if isinstance(players, int) else players


class Simulation:
    """A table of bots. A game depends only on this and its number, wherever it is played.

    `players` is a number or the names, and by default the rule file's, or four. `bots` is one bot
    for all, or one for each seat; a bot is a name or a function. With several `rounds`, each game
    is an evening, in which the start moves on. A round is stopped, unfinished, after `max_turns`.
    """

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[str] | None = None,
        bots: str | Bot | Sequence[str | Bot] = "counter",
        *,
        seed: int | None = None,
        max_turns: int = 1000,
        rounds: int = 1,
        seconds_per_turn: int = SECONDS_PER_TURN,
    ) -> None:
        if max_turns < 1:
            raise SquaresError("max_turns must be at least 1.")
        counts = {"rounds": rounds, "seconds_per_turn": seconds_per_turn}
        for name, count in counts.items():
            if not isinstance(count, int) or count < 1:
                raise SquaresError(f"{name} must be at least 1, and a whole number.")
        self.rules, self.max_turns = rules, max_turns
        self.rounds, self.seconds_per_turn = rounds, seconds_per_turn
        game = Game(rules, players_at(rules, players), seed=0)
        self.players, self.notices = game.table.players, game.notices
        self.seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        seated = [bots] * len(self.players) if isinstance(bots, str) or callable(bots) else bots
        if len(seated) != len(self.players):
            raise SquaresError(f"there are {len(seated)} bots for {len(self.players)} players.")
        self._bots = {
            player: bot_named(bot) if isinstance(bot, str) else bot
            for player, bot in zip(self.players, seated, strict=True)
        }

    def report(self, games: int, executor: Executor | None = None) -> Report:
        """Play so many games, and add them up."""
        return summarise(self.results(games, executor))

    def results(
        self, games: int, executor: Executor | None = None, *, first: int = 1
    ) -> Generator[GameSummary, None, None]:
        """Play so many games, numbered from `first`, and give each one's summary, in order."""
        if games < 1:
            raise SquaresError("games must be at least 1.")
        numbers = range(first, first + games)
        if executor is None:
            return (self._result(number) for number in numbers)
        return _in_batches(_WorkerTask(self), numbers, executor)

    def rounds_for(self, minutes: float, games: int = TRIAL_GAMES) -> int:
        """How many rounds come nearest to so many minutes, going by a few trial games."""
        trial = self.report(min(games, TRIAL_GAMES))
        seconds = max(trial.turns.mean / self.rounds, 1) * self.seconds_per_turn
        return max(1, round(60 * minutes / seconds))

    def _result(self, number: int) -> GameSummary:
        chance, players = Random(f"{self.seed}/{number}/bots"), self.players
        rounds: list[PlayedRound] = []
        try:
            for count in range(1, self.rounds + 1):
                seed = f"{self.seed}/{number}" + (f"/round {count}" if rounds else "")
                previous = rounds[-1].game.table if rounds else None
                earlier = evening_totals(previous) if previous else None
                game = Game(
                    self.rules, players, seed=seed, earlier=earlier, round=count, previous=previous
                )
                rounds.append(PlayedRound(game, self._play(game, chance)))
                if not game.over:
                    break
                players = (*players[1:], players[0])
            return summary_of(number, rounds, self.seconds_per_turn)
        except VariantError as error:
            raise VariantError(f"game {number} of seed {self.seed}: {error}") from error

    def _play(self, game: Game, chance: Random) -> list[Outcome]:
        outcomes = []
        while (player := game.player) and game.table.turns < self.max_turns:
            position = game.position
            if len(position.table.turn.answers) >= MOST_MOVES_IN_A_TURN:
                break
            move = self._bots[player](position, chance)
            if move not in position.moves:
                raise SquaresError(
                    f"the bot of {player} returned {quoted(move)}, "
                    "which is not one of position.moves."
                )
            outcomes.append(game.play(move))
        return outcomes


class _WorkerTask:
    """Plays a game by its number. A worker reuses its first copy, to keep the cached verdicts."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._id = simulation, os.urandom(16)

    def __call__(self, number: int) -> GameSummary:
        return _copies(self._id).setdefault("first", self._simulation)._result(number)


@lru_cache(maxsize=8)
def _copies(task_id: bytes) -> dict[str, Simulation]:
    return {}


def _in_batches(
    work: Callable[[int], T], numbers: range, executor: Executor
) -> Generator[T, None, None]:
    """`map(work, numbers)`. The clock sets the size of the batches, and nothing else."""
    out: deque[Future[tuple[list[T], float]]] = deque()
    size, room = 1, 4
    try:
        while numbers or out:
            while numbers and len(out) < room:
                out.append(executor.submit(_timed, work, numbers[:size]))
                numbers = numbers[size:]
            batch, seconds = out.popleft().result()
            yield from batch
            fitting = int(len(batch) * BATCH_SECONDS / max(seconds, 1e-3))
            size = max(1, min(fitting, 4 * size))
            # An executor does not tell how many workers it has, so it gets more as it delivers.
            room = min(room + 1, MOST_BATCHES_OUT)
    except BrokenExecutor as error:
        # The executor fails the other batches itself, and cancelling would get in its way.
        out.clear()
        raise SquaresError("a worker process died. One job shows the cause best.") from error
    finally:
        for future in out:
            future.cancel()


def _timed(work: Callable[[int], T], numbers: range) -> tuple[list[T], float]:
    start = time.perf_counter()
    return [work(number) for number in numbers], time.perf_counter() - start
