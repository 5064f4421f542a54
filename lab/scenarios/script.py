"""What a scenario does: the keys that say how its game begins, and the steps that follow."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from squares.configs.loader import slug
from squares.core import Game, Options, Protection, Rules, match_name
from squares.core.engine import MAX_BOOKED, empty_table, with_counts
from squares.core.table import clean_names, player_named
from squares.evening import (
    MAX_LIMIT,
    Action,
    Drink,
    Evening,
    Join,
    Law,
    Leave,
    Limit,
    NextRound,
    Play,
    Repeal,
    Sober,
    Stop,
)
from squares.lab.scenarios.expectations import CardList, CounterValues

STEP_KEYS = ("play", "stop", "drink", "sober", "limit", "law", "repeal", "join", "leave", "round")
"""A step has exactly one of these keys."""


def _split(names: object) -> object:
    return names.split(",") if isinstance(names, str) else names


def _all_sober(names: object) -> object:
    return dict.fromkeys(map(str, names), True) if isinstance(names, list) else names


def _no_is_none(limit: object) -> object:
    return None if limit is False or slug(limit) in ("no", "false") else limit


_Names = Annotated[list[str], BeforeValidator(_split)]
_Sobriety = Annotated[dict[str, bool], BeforeValidator(lambda names: _all_sober(_split(names)))]
_Limits = dict[
    str, Annotated[Annotated[int, Field(ge=0, le=MAX_LIMIT)] | None, BeforeValidator(_no_is_none)]
]


class ScenarioStart(Options):
    name: str = ""
    players: _Names | None = None
    board: str | None = None
    stock: CardList = Field(default_factory=list)
    round: PositiveInt = 1
    totals: dict[str, NonNegativeInt] = Field(default_factory=dict)
    earlier: dict[str, NonNegativeInt] = Field(default_factory=dict)
    counters: CounterValues = Field(default_factory=dict)
    sober: _Sobriety = Field(default_factory=dict)
    limits: _Limits = Field(default_factory=dict)

    def evening(self, rules: Rules, joiners: Iterable[str] = ()) -> Evening:
        """`joiners` sit down later, and may bring sips, kept counters and protections along."""
        usual = rules.players or ("North", "East")
        players = usual if self.players is None else clean_names(self.players)
        everyone = players
        for name in joiners:
            everyone += () if match_name(name, everyone) else clean_names([name])
        game = Game(
            rules,
            players,
            seed=0,
            deck=self.stock,
            board=self.board,
            round=self.round,
            totals=self.totals,
            earlier={player_named(name, everyone): sips for name, sips in self.earlier.items()},
            previous=with_counts(empty_table(rules, everyone, {}, {}, self.round), self.counters),
            counters={name: _of(players, given) for name, given in self.counters.items()},
            protections=self._protections(rules, everyone),
        )
        return Evening.from_game(game)

    def _protections(self, rules: Rules, everyone: tuple[str, ...]) -> dict[str, Protection]:
        """For each person whom the scenario names: its word, and for the rest the rule file's."""
        sober = {player_named(name, everyone): value for name, value in self.sober.items()}
        limits = {player_named(name, everyone): value for name, value in self.limits.items()}
        usual = {name: rules.setup.protect(name, among=everyone) for name in (*sober, *limits)}
        return {
            name: Protection(sober.get(name, each.sober), limits.get(name, each.limit))
            for name, each in usual.items()
        }


def _of(players: tuple[str, ...], given: int | dict[str, int]) -> int | dict[str, int]:
    if isinstance(given, int):
        return given
    return {name: count for name, count in given.items() if match_name(name, players)}


class ScenarioStep(Options):
    play: str | None = None
    stop: bool = False
    drink: dict[str, Annotated[int, Field(ge=1, le=MAX_BOOKED)]] = Field(default_factory=dict)
    sober: _Sobriety = Field(default_factory=dict)
    limit: _Limits = Field(default_factory=dict)
    law: str | None = None
    repeal: str | None = None
    join: str | None = None
    leave: str | None = None
    round: Literal["next"] | None = None
    stock: CardList = Field(default_factory=list)
    board: str | None = None

    @property
    def keys(self) -> list[str]:
        return [key for key in STEP_KEYS if getattr(self, key) not in (None, False, {})]

    @property
    def actions(self) -> list[Action]:
        """One action, or one for each person whom the step names."""
        texts: dict[Callable[[str], Action], str | None] = {
            Play: self.play,
            Law: self.law,
            Repeal: self.repeal,
            Join: self.join,
            Leave: self.leave,
        }
        return [
            *(kind(text) for kind, text in texts.items() if text is not None),
            *(Drink(name, sips) for name, sips in self.drink.items()),
            *(Sober(name, sober) for name, sober in self.sober.items()),
            *(Limit(name, limit) for name, limit in self.limit.items()),
            *([Stop()] if self.stop else []),
            *([NextRound()] if self.round else []),
        ]
