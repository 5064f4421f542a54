"""What an item of a scenario's `moves` can do: a move, or anything else that happens at a table."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from squares.core import Game, Options
from squares.core.engine import MAX_BOOKED
from squares.core.table import player_named
from squares.evening import Stop, evening_totals, move_event, table_facts
from squares.lab.scenarios.expectations import Cards

ACTIONS = ("play", "stop", "drink", "sober", "join", "leave", "round")
"""A step has exactly one of these keys."""

_Sober = Annotated[dict[str, bool], BeforeValidator(lambda n: {n: True} if type(n) is str else n)]


class Step(Options):
    play: str | None = None
    stop: bool = False
    drink: dict[str, Annotated[int, Field(ge=1, le=MAX_BOOKED)]] = Field(default_factory=dict)
    sober: _Sober = Field(default_factory=dict)
    join: str | None = None
    leave: str | None = None
    round: Literal["next"] | None = None
    stock: Cards = Field(default_factory=list)
    board: str | None = None

    @property
    def actions(self) -> list[str]:
        return [key for key in ACTIONS if getattr(self, key) not in (None, False, {})]

    def do(self, game: Game) -> tuple[Game, dict[str, Any]]:
        """The game afterwards, which is a new one for a new round, and the step's event."""
        if self.play is not None:
            return game, dict(move_event(game.play(self.play)))
        event: dict[str, Any] = {"event": self.actions[0], "sips": {}, "says": []}
        if self.stop:
            game.end(Stop().reason)
        elif self.drink:
            event["sips"] = _book(game, self.drink)
        elif self.sober:
            for name, sober in self.sober.items():
                game.make_sober(name, sober)
        elif self.join is not None:
            event["player"] = game.join(self.join)
        elif self.leave is not None:
            event["player"] = game.leave(self.leave)
        else:
            game, event["event"] = self._next_round(game), "start"
        return game, event | table_facts(game.position)

    def _next_round(self, game: Game) -> Game:
        if not game.over:
            game.end(Stop().reason)
        table = game.table
        first, *others = table.totals
        return Game(
            game.rules,
            [name for name in (*others, first) if name in table.players],
            seed=f"0/round {table.round + 1}",
            deck=self.stock,
            board=self.board,
            round=table.round + 1,
            earlier=evening_totals(table),
            previous=table,
        )


def _book(game: Game, sips: dict[str, int]) -> dict[str, int]:
    named = [(player_named(name, game.table.players), amount) for name, amount in sips.items()]
    drunk: Counter[str] = Counter()
    for name, amount in named:
        drunk.update(game.book(name, amount).sips)
    return dict(drunk)
