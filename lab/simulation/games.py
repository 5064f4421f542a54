"""Many games between bots."""

import os
from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from functools import lru_cache
from random import Random

from squares.core import Game, Outcome, Rules, SquaresError, VariantError
from squares.core.words import quoted
from squares.lab.bots import MOST_MOVES_IN_A_TURN, Bot, bot_named
from squares.lab.simulation.batches import in_batches
from squares.lab.simulation.report import Report, Result, WorstTurn, summarise, worse

_COMPASS = ("North", "East", "South", "West")


def seat_names(count: int) -> list[str]:
    return [_COMPASS[seat] if seat < 4 else f"Seat {seat + 1}" for seat in range(count)]


class Simulation:
    """A table of bots. A game depends only on this and its number, wherever it is played.

    `players` is a number or the names. `bots` is one bot for all, or one for each seat; a bot is
    a name or a function. A game is stopped, unfinished, after `max_turns`.
    """

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[str] = 4,
        bots: str | Bot | Sequence[str | Bot] = "counter",
        *,
        seed: int | None = None,
        max_turns: int = 1000,
    ) -> None:
        if max_turns < 1:
            raise SquaresError("max_turns must be at least 1.")
        names = seat_names(players) if isinstance(players, int) else players
        self.rules, self.max_turns = rules, max_turns
        self.players = Game(rules, names, seed=0).table.players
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
        self, games: int, executor: Executor | None = None
    ) -> Generator[Result, None, None]:
        """Play so many games, and give each one's result, in order."""
        if games < 1:
            raise SquaresError("games must be at least 1.")
        numbers = range(1, games + 1)
        if executor is None:
            return (self._result(number) for number in numbers)
        return in_batches(_Errand(self), numbers, executor)

    def _result(self, number: int) -> Result:
        try:
            game = Game(self.rules, self.players, seed=f"{self.seed}/{number}")
            outcomes = self._play(game, Random(f"{self.seed}/{number}/bots"))
        except VariantError as error:
            raise VariantError(f"game {number} of seed {self.seed}: {error}") from error
        by_rule = {variant.name: 0 for variant in self.rules.variants}
        worst = None
        for outcome in outcomes:
            for charge in outcome.bill.charges:
                by_rule[charge.variant] += charge.amount
            for player, sips in outcome.bill.sips.items():
                worst = worse(worst, WorstTurn(sips, player, number, outcome.position.table.turns))
        verdicts = [outcome.guess.correct for outcome in outcomes if outcome.guess]
        return Result(
            game=number,
            ending=game.table.ending,
            turns=game.table.turns,
            guesses=len(verdicts),
            correct=sum(verdicts),
            sips_by_seat=game.totals,
            sips_by_rule=by_rule,
            worst_turn=worst,
        )

    def _play(self, game: Game, chance: Random) -> list[Outcome]:
        outcomes = []
        for _ in range(self.max_turns * MOST_MOVES_IN_A_TURN):
            position = game.position
            if position.player is None or position.table.turns >= self.max_turns:
                break
            move = self._bots[position.player](position, chance)
            if move not in position.moves:
                raise SquaresError(
                    f"the bot of {position.player} returned {quoted(move)}, "
                    "which is not one of position.moves."
                )
            outcomes.append(game.play(move))
        return outcomes


class _Errand:
    """A simulation on its way to workers. Each keeps its first copy, whose odds are worked out."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._mark = simulation, os.urandom(16)

    def __call__(self, number: int) -> Result:
        return _copies(self._mark).setdefault("first", self._simulation)._result(number)


@lru_cache(maxsize=8)
def _copies(mark: bytes) -> dict[str, Simulation]:
    return {}
