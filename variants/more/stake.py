from pydantic import Field, PositiveInt

from squares.core import Choice, Decision, Guess, Options, Sips, Table, Turn, Variant, hookimpl

_RULE = "First stake {}. A miss costs them on top, and a right guess gives them away."


class StakeOptions(Options):
    most: PositiveInt = Field(default=5, le=100, description="The highest stake.")


class Stake(Variant):
    name = "stake"
    rule = _RULE.format("sips")
    options: StakeOptions

    @hookimpl
    def before_guess(self) -> list[Decision]:
        stakes = [
            Choice(f"stake {n}", [str(n)], does=f"stakes {self.unit.of(n)}", amount=n)
            for n in range(1, self.options.most + 1)
        ]
        return [Decision("How much do you stake?", stakes, name="stake", for_guess=True)]

    @hookimpl
    def extra_sips(self, turn: Turn, guess: Guess) -> list[Sips]:
        return [] if guess.correct else [Sips(guess.player, self._staked(turn), "the stake")]

    @hookimpl
    def after_guess(self, table: Table, turn: Turn, guess: Guess) -> list[Decision]:
        others = [player for player in table.players if player != guess.player]
        if not (guess.correct and others):
            return []
        amount, reason = self._staked(turn), f"the stake of {guess.player}"
        sips = self.unit.of(amount)
        gifts = [
            Choice(
                f"give {to}",
                [to],
                sips=[Sips(to, amount, reason)],
                does=f"gives {to} {sips}",
                player=to,
            )
            for to in others
        ]
        return [Decision(f"Who gets {sips}?", gifts, name="give")]

    @hookimpl
    def status(self, turn: Turn) -> list[str]:
        staked = self._staked(turn)
        return [f"Staked: {self.unit.of(staked)}"] if staked else []

    def _staked(self, turn: Turn) -> int:
        answer = turn.answer(self.name, "stake")
        return (answer.offered.amount or 0) if answer else 0

    def explain(self) -> dict[str, str]:
        return {self.name: _RULE.format(f"up to {self.unit.of(self.options.most)}")}
