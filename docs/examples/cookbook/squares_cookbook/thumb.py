from collections.abc import Iterator

from squares.core import Ability, Effect, GiveRole, Role, Sips, Table, Turn, Variant, hookimpl


class Thumb(Variant):
    name = "thumb"
    rule = "A five makes you thumb master. Put your thumb down at will: the slowest takes 1 sip."

    @hookimpl
    def counters(self) -> list[Role]:
        return [Role("thumb master")]

    @hookimpl
    def on_turn(self, turn: Turn) -> Iterator[Effect]:
        if turn.guess and turn.guess.card.rank == "5":
            yield GiveRole("thumb master", [turn.player])

    @hookimpl
    def abilities(self, table: Table) -> Iterator[Ability]:
        for master in table.holders("thumb master"):
            others = [player for player in table.players if player != master]
            yield Ability("Thumb", master, _slowest, targets=others)


def _slowest(player: str) -> list[Effect]:
    return [Sips(player, 1, "the thumb")]
