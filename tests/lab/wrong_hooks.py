"""What lab/mypy_plugin.py must find. `make lint` checks this, and fails on an unused ignore."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import pluggy

from squares.core import (
    Ability,
    Card,
    Guess,
    Owes,
    Penalty,
    Reverse,
    Role,
    Sips,
    Skip,
    Table,
    Variant,
    hookimpl,
)


class Wrong(Variant):
    @hookimpl
    def base_penalty(self, guess: Card) -> Penalty:  # type: ignore[hook]
        return Penalty(1, guess.rank)

    @hookimpl
    def adjust_penalty(self, guess: Guess) -> str:  # type: ignore[hook]
        return guess.said

    @hookimpl
    def extra_sips(self, guess: Guess) -> Sips:  # type: ignore[hook]
        return Sips(guess.player, 1, "no list")

    @hookimpl
    def status(self) -> str | None:  # type: ignore[hook]
        return "no list"

    @hookimpl
    def ending(self, tabel: Table) -> None:  # type: ignore[hook]
        return None

    @hookimpl
    def jugde(self) -> None:  # type: ignore[hook]
        return None

    @hookimpl(trylast=True)
    def says(self, bill: Table) -> None:  # type: ignore[hook]
        return None

    @hookimpl(specname="judge")
    def another_name(self) -> list[str]:  # type: ignore[hook]
        return []

    @hookimpl(tryfirst=True)
    def winers(self) -> None:  # type: ignore[hook]
        return None

    @hookimpl(optionalhook=True)
    def fewest_players(self) -> str:  # type: ignore[hook]
        return "a hook that exists is checked"


class WrongBetweenTurns(Variant):
    @hookimpl
    def adjust_sips(self, owed: int) -> None:  # type: ignore[hook]
        return None

    @hookimpl
    def abilities(self) -> list[Sips]:  # type: ignore[hook]
        return []


class WithAClassVar(Variant):
    initial_memory: ClassVar[dict[str, int]] = {}


class Right(Variant):
    initial_memory: tuple[str, ...] = ()

    @hookimpl
    def counters(self) -> list[Role]:
        return [Role("hat")]

    @hookimpl
    def adjust_sips(self, owed: Mapping[str, int]) -> list[Owes]:
        return [Owes(player, amount // 2, "half") for player, amount in owed.items()]

    @hookimpl
    def abilities(self, table: Table) -> Iterator[Ability]:
        yield Ability("Thumb", table.players[0], lambda to: [Sips(to, 1, "Thumb")], table.players)

    @hookimpl
    def on_turn(self) -> list[Reverse | Skip]:
        return [Reverse(), Skip()]

    @hookimpl(specname="status", tryfirst=True)
    def any_name(self, table: Table) -> list[str]:
        return [table.turn.player]

    @hookimpl(optionalhook=True)
    def of_a_later_release(self, anything: int) -> int:
        return anything

    @hookimpl
    @staticmethod
    def fewest_players(fewest: int) -> int:
        return fewest + 1

    @hookimpl
    def extra_sips(self, memory: int, guess: Guess, table: Table) -> Iterator[Sips]:
        yield Sips(table.after(guess.player), memory, "any order, and any memory")

    @hookimpl
    def card_value(self, card: str) -> int:
        return len(card)

    @hookimpl
    def remember(self) -> str:
        return "text"


of_another_project = pluggy.HookimplMarker("another")


@of_another_project
def anything() -> None:
    pass


@of_another_project(tryfirst=True)
def anything_else() -> None:
    pass
