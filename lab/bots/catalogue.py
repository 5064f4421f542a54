"""Finding a bot by its name: a built-in one, or a package's in the entry points `squares.bots`."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.metadata import EntryPoint
from random import Random

from squares.core import IllegalMoveError, Position, SquaresError, suggestion
from squares.core.plugins import describe, installed, load_entry_point, package_of
from squares.core.words import quoted
from squares.evening import STOPPED_BOTS, Evening, Play, Stop
from squares.lab.bots.planner import planner
from squares.lab.bots.simple import at_random, counter, table, tipsy

Bot = Callable[[Position, Random], str]
"""Returns one of `position.moves`. Any chance that it needs comes from the generator."""

GROUP = "squares.bots"
BOTS: dict[str, Bot] = {
    "random": at_random,
    "tipsy": tipsy,
    "table": table,
    "counter": counter,
    "planner": planner,
}
"""The built-in bots."""


def bot_names() -> list[str]:
    """The built-in bots, then the installed ones. None is imported for this."""
    return [*dict.fromkeys([*BOTS, *sorted(installed(GROUP))])]


def bot_named(name: str) -> Bot:
    """One of `bot_names()`. A package's bot is used in place of a built-in one of its name."""
    if points := installed(GROUP).get(name):
        return _load(name, points)
    if name not in BOTS:
        raise SquaresError(f"there is no bot {quoted(name)}. {suggestion(name, bot_names())}")
    return BOTS[name]


def replaced_bots() -> dict[str, str]:
    """Each built-in bot that a package replaces, with the name of that package."""
    claims = installed(GROUP)
    return {name: package_of(claims[name][0])[0] for name in BOTS if name in claims}


@dataclass(frozen=True)
class _PackageBot:
    """A package's bot, whose faults become errors that name it."""

    label: str
    function: Bot

    def __call__(self, position: Position, chance: Random) -> str:
        try:
            with redirect_stdout(sys.stderr):
                move = self.function(position, chance)
        except (Exception, SystemExit) as error:
            raise SquaresError(f"{self.label} failed: {describe(error)}") from error
        if move not in position.moves:
            raise SquaresError(f"{self.label} returned {quoted(move)}, which is no legal move.")
        return move


def _load(name: str, points: list[EntryPoint]) -> Bot:
    function = load_entry_point(points, f"the bot {quoted(name)}")
    label = f"the bot {quoted(name)} ({package_of(points[0])[0]})"
    if not callable(function):
        raise SquaresError(f"{label} cannot load: {points[0].value} is no function.")
    return _PackageBot(label, function)


def bot_move(evening: Evening) -> Play | Stop:
    position = evening.game.position
    if (kind := evening.bots.get(position.player or "")) is None:
        raise IllegalMoveError("It is no bot's move.")
    if evening.bots_must_stop:
        return Stop(STOPPED_BOTS)
    return Play(bot_named(kind)(position, evening.bot_chance()))
