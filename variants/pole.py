from squares.core import Guess, Sips, Table, Variant, Verdict, hookimpl


class Pole(Variant):
    name = "pole"
    rule = "A tie is a pole: it counts as right, and everyone takes 1 sip, the guesser too."
    topic = "ties"

    @hookimpl
    def judge(self, verdict: Verdict | None) -> Verdict | None:
        return Verdict(True, tie=True) if verdict and verdict.tie else None

    @hookimpl
    def extra_sips(self, table: Table, guess: Guess) -> list[Sips] | None:
        if guess.tie and guess.correct:
            return [Sips(player, 1, "the pole") for player in table.players]
        return None
