"""An evening before its first deal, as data: there is no record yet to hold it."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel

from squares.core import Card
from squares.core.plugins import Catalogue, Extra
from squares.evening import Evening, Storage, recorded_rules, rules_in_full


class _Package(BaseModel, extra="forbid", strict=True):
    name: str
    package: str
    version: str


class Lobby(BaseModel, extra="forbid", strict=True):
    rules: dict[str, Any]
    source: str
    variants: list[_Package]
    players: list[str]
    bots: dict[str, str]
    seed: int | None
    deck: list[str]
    real_cards: bool

    @classmethod
    def of(cls, evening: Evening) -> Self:
        return cls(
            **rules_in_full(evening.rules),
            players=list(evening.players),
            bots=evening.bots,
            seed=evening.seed,
            deck=list(evening.deck),
            real_cards=evening.real_cards,
        )

    def evening(self, storage: Storage, plugins: Iterable[Extra]) -> Evening:
        return Evening(
            recorded_rules(self.model_dump(), Catalogue(plugins)),
            self.players,
            seed=self.seed,
            deck=[Card.read(card) for card in self.deck],
            bots=self.bots,
            real_cards=self.real_cards,
            storage=storage,
        )
