"""Rules that a host writes as `when` and `then`. They are data: nothing is evaluated."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from squares.core import (
    Card,
    Guess,
    Options,
    Penalty,
    RuleError,
    Setup,
    Sips,
    Table,
    Turn,
    Variant,
    hookimpl,
    listed,
    read_rank,
    suggestion,
)

Amount = Annotated[int, Field(ge=0, le=1000)]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]
Rank = Annotated[
    str, BeforeValidator(lambda r: read_rank(str(r)), json_schema_input_type=str | int)
]
QuestionName = Annotated[
    str, BeforeValidator(lambda q: "-".join(str(q).lower().replace("_", " ").split()))
]
Streaks = Mapping[str, int]
"""Each player's right guesses in a row; misses in a row are negative."""


def _all(wanted: object) -> list[str]:
    return wanted if isinstance(wanted, list) else [] if wanted is None else [str(wanted)]


class When(Options):
    result: Literal["right", "wrong"] | None = None
    rank: list[Rank] | Rank | None = None
    suit: list[Suit] | Suit | None = None
    colour: Literal["red", "black"] | None = None
    question: list[QuestionName] | QuestionName | None = None
    tie: bool | None = None
    streak: PositiveInt | None = Field(
        default=None,
        description="At least so many right guesses in a row; with result: wrong, misses.",
    )

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        colours = {Card("A" + suit[0].upper()).colour for suit in _all(self.suit)}
        if self.colour and colours and self.colour not in colours:
            raise ValueError(f"no card of {listed(_all(self.suit))} is {self.colour}.")
        return self

    def holds(self, guess: Guess, streak: int) -> bool:
        facts: list[tuple[Any, object]] = [
            (self.result, "right" if guess.correct else "wrong"),
            (self.rank, guess.card.rank),
            (self.suit, guess.card.suit),
            (self.colour, guess.card.colour),
            (self.question, guess.question.name),
            (self.tie, guess.tie),
        ]
        run = -streak if self.result == "wrong" else streak
        if self.streak and run < self.streak:
            return False
        return all(wanted is None or str(fact) in _all(wanted) for wanted, fact in facts)

    def in_words(self) -> str:
        result = self.result or ("right" if self.streak else None)
        parts = [
            result and f"the guess is {result}",
            self.streak and f"that makes {self.streak} or more in a row",
            self.rank and f"the rank is {listed(_all(self.rank))}",
            self.suit and f"the suit is {listed(_all(self.suit))}",
            self.colour and f"the card is {self.colour}",
            self.question and f"the question is {listed(_all(self.question))}",
            self.tie is not None and ("it is a tie" if self.tie else "it is no tie"),
        ]
        said = [part for part in parts if isinstance(part, str) and part]
        return f"when {listed(said, 'and')}" if said else "after every guess"


class Then(Options):
    who: Literal["player", "others", "everyone", "next", "previous"] = "player"
    sips: Amount | Literal["value", "group"] | None = Field(
        default=None, description="A number, the card's value, or the size of its group."
    )
    multiply: Amount | None = Field(default=None, description="Multiplies the penalty for a miss.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.sips is None and self.multiply is None:
            raise ValueError('"then" needs "sips" or "multiply".')
        if self.sips is None and self.who != "player":
            raise ValueError('"who" needs "sips": "multiply" changes only the player\'s penalty.')
        return self

    def drinkers(self, table: Table, player: str) -> list[str]:
        return {
            "player": [player],
            "others": [other for other in table.players if other != player],
            "everyone": list(table.players),
            "next": [table.after(player)],
            "previous": [table.after(player, -1)],
        }[self.who]

    def amount(self, table: Table, guess: Guess) -> int:
        if self.sips == "value":
            return table.value(guess.card)
        return len(table.group(guess.cell)) if self.sips == "group" else self.sips or 0


class HouseRule(Options):
    name: str = "a house rule"
    when: When = Field(default_factory=When)
    then: Then

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        never_a_miss = self.when.result == "right" or (self.when.streak and not self.when.result)
        if self.then.multiply is not None and never_a_miss:
            raise ValueError(
                '"multiply" changes the penalty for a miss, so it needs result: wrong.'
            )
        return self


class HouseRulesOptions(Options):
    rules: list[HouseRule] = Field(description="Each has a name, a when and a then.")


class HouseRules(Variant):
    name = "house-rules"
    rule = "Rules of the host's own: when a guess fits, someone takes sips or a miss is multiplied."
    initial_memory = MappingProxyType({})
    options: HouseRulesOptions

    @hookimpl
    def check_setup(self, setup: Setup) -> None:
        ranks = dict.fromkeys(card.rank for card in setup.deck)
        questions = [question.name for question in setup.questions]
        for rule in self.options.rules:
            for key, known in (("rank", ranks), ("question", questions)):
                for wanted in _all(getattr(rule.when, key)):
                    if wanted not in known:
                        cause = f'"{rule.name}" names the {key} "{wanted}", which is not in play.'
                        raise RuleError(f"{cause} {suggestion(wanted, known)}")

    @hookimpl
    def adjust_penalty(self, guess: Guess, penalty: Penalty, memory: Streaks) -> Penalty | None:
        amount, names = penalty.amount, []
        for rule in self._fitting(guess, memory):
            if rule.then.multiply is not None:
                amount *= rule.then.multiply
                names.append(rule.name)
        return Penalty(amount, listed(names, "and")) if names else None

    @hookimpl
    def extra_sips(self, table: Table, guess: Guess, memory: Streaks) -> Iterator[Sips]:
        for rule in self._fitting(guess, memory):
            for player in rule.then.drinkers(table, guess.player):
                yield Sips(player, rule.then.amount(table, guess), rule.name)

    @hookimpl
    def remember(self, turn: Turn, memory: Streaks) -> Streaks | None:
        return {**memory, turn.player: _streak(turn.guess, memory)} if turn.guess else None

    def _fitting(self, guess: Guess, streaks: Streaks) -> list[HouseRule]:
        streak = _streak(guess, streaks)
        return [rule for rule in self.options.rules if rule.when.holds(guess, streak)]

    def explain(self) -> dict[str, str]:
        return {
            f"{self.name} {n}": self._in_words(rule) for n, rule in enumerate(self.options.rules)
        }

    def _in_words(self, rule: HouseRule) -> str:
        then, effects = rule.then, []
        if then.multiply is not None:
            effects.append(f"a miss costs {then.multiply} times as much")
        if then.sips is not None:
            who = {"player": "the player", "others": "everyone else", "everyone": "everyone"}
            counted = {"value": "the card's value", "group": "the size of the group"}
            amount = self.unit.of(then.sips) if isinstance(then.sips, int) else counted[then.sips]
            effects.append(f"{who.get(then.who, f'the {then.who} player')} takes {amount}")
        return f"{rule.name}: {rule.when.in_words()}, {listed(effects, 'and')}."


def _streak(guess: Guess, streaks: Streaks) -> int:
    """The player's streak once this guess is counted."""
    before = streaks.get(guess.player, 0)
    return max(before, 0) + 1 if guess.correct else min(before, 0) - 1
