"""The questions in which the player picks someone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from squares.core import Choice, Decision, Sips, listed
from squares.variants.house_rules.facts import RulePlan
from squares.variants.house_rules.scope import Scope
from squares.variants.house_rules.vocabulary import capital


class Picker(NamedTuple):
    """Puts the questions of one `then`, or finds their answers in the plan."""

    plan: RulePlan
    scope: Scope
    name: str
    """The name of its decision."""
    introduction: Callable[[], list[str]]
    """Gives the sentences of the rule that have not been shown. They open a question."""

    def one(self, candidates: Sequence[str], sips: int, gifts: list[str], who: str) -> list[str]:
        """Whom the player gives to.

        `gifts` says in words what there is for them. If there is nothing, the question is `who`.
        """
        what = listed(gifts, "and")

        def choice(player: str) -> Choice:
            gives = "takes" if player == self.plan.facts.player else f"gives {player}"
            return Choice(
                f"give {player}",
                [player],
                sips=[Sips(player, sips, self.scope.rule)],
                does=f"{gives} {what}" if gifts else f"picks {player}",
                player=player,
            )

        question = f"who gets {what}?" if gifts else who
        return [str(self._ask(self.name, question, lambda: [*map(choice, candidates)]).player)]

    def shares(self, candidates: Sequence[str], sips: int) -> list[str]:
        """Whom the player gives some of the sips, one answer at a time until none is left."""
        unit = self.scope.unit

        def choices(left: int) -> list[Choice]:
            return [
                Choice(
                    f"give {player} {amount}",
                    [f"{player} {amount}"],
                    sips=[Sips(player, amount, self.scope.rule)],
                    does=f"gives {player} {unit.of(amount)}",
                    player=player,
                    amount=amount,
                )
                for player in candidates
                for amount in range(1, left + 1)
            ]

        left, takers = sips, set()
        while left:
            name = f"{self.name} with {left} left"
            question = f"share out {unit.of(left)}." if left == sips else f"{left} to go."
            [share] = self._ask(name, question, partial(choices, left)).sips
            left -= share.amount
            takers.add(share.player)
        return [player for player in candidates if player in takers]

    def next_player(self, candidates: Sequence[str]) -> str:
        def choices() -> list[Choice]:
            return [
                Choice(f"pick {player}", [player], does=f"picks {player} to go next", player=player)
                for player in candidates
            ]

        return str(self._ask(f"{self.name} next", "who goes next?", choices).player)

    def _ask(self, name: str, question: str, choices: Callable[[], list[Choice]]) -> Choice:
        self.plan.asked.add(self.scope.rule)
        says = self.introduction()
        prompt = [f"{capital(self.scope.rule)}:", *says, capital(question) if says else question]
        return self.plan.answer(name, lambda: Decision(" ".join(prompt), choices()))
