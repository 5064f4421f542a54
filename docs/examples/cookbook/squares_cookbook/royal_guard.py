from squares.core import Table, Turn, Variant, hookimpl


class RoyalGuard(Variant):
    name = "royal-guard"
    rule = "Whoever misses next to a king guesses again."
    topic = "next royal-guard"

    @hookimpl
    def next_player(self, table: Table, turn: Turn) -> str | None:
        # By now removing-cards may have cleared the king away.
        if turn.guess and turn.wrong and table.at_guess:
            beside = table.at_guess.beside(turn.guess.cell)
            return turn.player if any(card.rank == "K" for card in beside) else None
        return None
