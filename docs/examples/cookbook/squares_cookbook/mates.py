from collections.abc import Iterator, Mapping

from squares.core import Sips, Table, Variant, hookimpl


class Mates(Variant):
    name = "mates"
    rule = "Your mate sits opposite you. Whenever you owe sips, they owe as many."

    @hookimpl
    def adjust_sips(self, table: Table, owed: Mapping[str, int]) -> Iterator[Sips]:
        for player, amount in owed.items():
            if (mate := table.after(player, len(table.players) // 2)) != player:
                yield Sips(mate, amount, f"being the mate of {player}")
