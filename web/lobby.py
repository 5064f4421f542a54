"""The people who wait for the first deal. They come and go as they do in an `Evening`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from squares.core import Rules
from squares.core.table import clean_names, player_named
from squares.evening import Evening


@dataclass
class Lobby:
    rules: Rules
    open_evening: Callable[..., Evening]
    """Called with the players, and with `bots`."""
    players: tuple[str, ...] = ()
    bots: dict[str, str] = field(default_factory=dict)

    def join(self, name: str) -> None:
        self.players = clean_names([*self.players, name])

    def leave(self, name: str) -> None:
        self.seat_bot(name, None)
        self.players = tuple(player for player in self.players if player != name)

    def seat_bot(self, name: str, bot: str | None) -> None:
        name = player_named(name, self.players)
        if bot is None:
            self.bots.pop(name, None)
        else:
            self.bots[name] = bot

    def deal(self) -> Evening:
        return self.open_evening(self.players, bots=self.bots)
