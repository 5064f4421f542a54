from collections.abc import Iterator

from squares.core import Effect, Reverse, Say, Turn, Variant, hookimpl


class AboutTurn(Variant):
    name = "about-turn"
    rule = "When a jack is turned, play changes direction."

    @hookimpl
    def on_turn(self, turn: Turn) -> Iterator[Effect]:
        if turn.guess and turn.guess.card.rank == "J":
            yield Reverse()
            yield Say("Play changes direction.")
