"""Variants for `check-variant` to play beside, which do what no usual built-in one does."""

from collections.abc import Iterator, Mapping

from squares.core import (
    Ability,
    Choice,
    Decision,
    Effect,
    Mate,
    Out,
    Reverse,
    Sips,
    Skip,
    Table,
    Turn,
    Variant,
    hookimpl,
)


class Passing(Variant):
    name = "free-pass"
    rule = "You may always pass."

    @hookimpl
    def before_guess(self) -> list[Decision]:
        return [Decision("Pass?", [Choice("take a free pass", ends_turn=True)], optional=True)]


class Knockout(Variant):
    name = "miss-and-out"
    rule = "Who misses is out."

    @hookimpl
    def on_turn(self, turn: Turn) -> list[Out]:
        return [Out(turn.player)] if turn.wrong else []


class Roundabout(Variant):
    name = "roundabout"
    rule = (
        "A heart turns play round, a spade skips a player, and a club makes you the next player's "
        "mate. Mates drink along, and the first seat can give anyone a sip at any time."
    )

    @hookimpl
    def on_turn(self, table: Table, turn: Turn) -> list[Effect]:
        by_suit: dict[str | None, list[Effect]] = {
            "hearts": [Reverse()],
            "spades": [Skip()],
            "clubs": [Mate(turn.player, table.after(turn.player))] if table.players[1:] else [],
        }
        return by_suit.get(turn.guess.card.suit, []) if turn.guess else []

    @hookimpl
    def adjust_sips(self, table: Table, owed: Mapping[str, int]) -> Iterator[Sips]:
        for player in owed:
            yield from (Sips(mate, 1, "a mate") for mate in table.mates_of(player))

    @hookimpl
    def abilities(self, table: Table) -> list[Ability]:
        return [
            Ability("Nudge", table.players[0], lambda to: [Sips(to, 1, "Nudge")], table.players)
        ]


NAMES = (Passing.name, Knockout.name, Roundabout.name)
