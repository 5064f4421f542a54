"""The keys of a scenario that say how its game begins."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from squares.core import Game, Options, Protection, Rules, match_name
from squares.core.engine import empty_table, with_counts
from squares.core.table import clean_names, player_named
from squares.lab.scenarios.expectations import Cards, Counters

_Names = Annotated[list[str], BeforeValidator(lambda n: n.split(",") if isinstance(n, str) else n)]


class Start(Options):
    name: str = ""
    players: _Names | None = None
    board: str | None = None
    stock: Cards = Field(default_factory=list)
    round: PositiveInt = 1
    totals: dict[str, NonNegativeInt] = Field(default_factory=dict)
    earlier: dict[str, NonNegativeInt] = Field(default_factory=dict)
    counters: Counters = Field(default_factory=dict)
    sober: _Names = Field(default_factory=list)

    def game(self, rules: Rules, joiners: Iterable[str] = ()) -> Game:
        """`joiners` sit down later, and may bring sips and kept counters from earlier rounds."""
        usual = rules.players or ("North", "East")
        players = usual if self.players is None else clean_names(self.players)
        everyone = players
        for name in joiners:
            everyone += () if match_name(name, everyone) else clean_names([name])
        sober = {player_named(name, everyone): Protection(sober=True) for name in self.sober}
        previous = with_counts(empty_table(rules, everyone, {}, {}, self.round), self.counters)
        return Game(
            rules,
            players,
            seed=0,
            deck=self.stock,
            board=self.board,
            round=self.round,
            totals=self.totals,
            earlier={player_named(name, everyone): sips for name, sips in self.earlier.items()},
            previous=previous,
            protections=sober,
            counters={name: _of(players, given) for name, given in self.counters.items()},
        )


def _of(players: tuple[str, ...], given: int | dict[str, int]) -> int | dict[str, int]:
    if isinstance(given, int):
        return given
    return {name: count for name, count in given.items() if match_name(name, players)}
