"""Effects on the bill: what a miss costs, further sips, and scores."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from squares.core import (
    MAX_AMOUNT,
    Choice,
    Decision,
    Guess,
    Penalty,
    Sips,
    Table,
    Unit,
    hookimpl,
    listed,
)
from squares.variants.house_rules.conditions.numbers import HasStreak
from squares.variants.house_rules.effects.base import Effect, capital, one_of
from squares.variants.house_rules.facts import NAME
from squares.variants.house_rules.numbers import NUMBERS
from squares.variants.house_rules.rule import MOST, Rule

_Counted = one_of(NUMBERS)
_Amount: Any = Annotated[int, Field(ge=0, le=MOST)] | _Counted | None


class People(NamedTuple):
    find: Callable[[Table, str], Sequence[str]]
    words: str


def _others(table: Table, player: str) -> list[str]:
    return [other for other in table.players if other != player]


def _leaders(table: Table, _: str) -> list[str]:
    least = min(table.totals[player] for player in table.players)
    return [player for player in table.players if table.totals[player] == least]


PEOPLE = {
    "player": People(lambda _, player: [player], "the player"),
    "others": People(_others, "everyone else"),
    "everyone": People(lambda table, _: table.players, "everyone"),
    "next": People(lambda table, player: [table.after(player)], "the player in the next seat"),
    "previous": People(
        lambda table, player: [table.after(player, -1)], "the player in the previous seat"
    ),
    "leader": People(_leaders, "whoever has had least so far"),
    "choice": People(lambda *_: (), "someone of the player's choice"),
}
"""Whom `who` can name. For `choice`, the decision settles it."""


class Who(Effect):
    """Who takes the sips or the score. With choice, the player picks someone else."""

    key, default, topic = "who", "player", "penalty"
    option = one_of(PEOPLE)

    @classmethod
    def is_in(cls, rule: Rule) -> bool:
        return bool(rule.then["who"] == "choice")

    @hookimpl
    def after_guess(self, table: Table, guess: Guess) -> list[Decision]:
        decisions = []
        for rule, facts in self.fitting(table):
            sips, score = rule.amount("sips", facts), rule.amount("score", facts)
            choices = [
                Choice(f"give {other}", [other], sips=[Sips(other, sips, rule.name)])
                for other in _others(table, guess.player)
            ]
            if choices and (sips or score):
                gifts = [self.unit.of(sips)] * bool(sips) + [f"a score of {score:+}"] * bool(score)
                prompt = f"{capital(rule.name)}: who gets {listed(gifts, 'and')}?"
                decisions.append(Decision(prompt, choices, name=_decision(rule)))
        return decisions

    def words(self, rule: Rule) -> str:
        return ""


class TakeSips(Effect):
    """Further sips for "who": a number, or the name of one, such as value or group."""

    key, option, topic = "sips", _Amount, "penalty"

    @hookimpl
    def extra_sips(self, table: Table) -> list[Sips]:
        return [
            Sips(player, rule.amount(self.key, facts), rule.name)
            for rule, facts in self.fitting(table)
            for player in PEOPLE[rule.then["who"]].find(facts.table, facts.player)
        ]

    def words(self, rule: Rule) -> str:
        return f"{PEOPLE[rule.then['who']].words} takes {_amount_in_words(self, rule)}"


class Score(Effect):
    """Adds to the score of "who", or takes from it if negative. Nobody drinks it."""

    key, topic = "score", "winners"
    option = Annotated[int, Field(ge=-MOST, le=MOST)] | _Counted | None

    @hookimpl
    def extra_score(self, table: Table) -> list[Sips]:
        return [
            Sips(player, rule.amount(self.key, facts), rule.name)
            for rule, facts in self.fitting(table)
            for player in PEOPLE[rule.then["who"]].find(facts.table, facts.player)
            or _picked(table, rule)
        ]

    def words(self, rule: Rule) -> str:
        who, amount, counted = rule.then["who"], rule.then[self.key], rule.counted.get(self.key)
        score = "the player's score" if who == "player" else f"the score of {PEOPLE[who].words}"
        if "sips" in rule.then:
            score = "their score"
        if counted:
            return f"{score} goes up by {counted.noun}"
        return f"{score} goes {'down' if amount < 0 else 'up'} by {abs(amount)}"


class OnAMiss(Effect):
    option, topic = _Amount, "penalty"

    def check(self, rule: Rule) -> None:
        cause = f'"{self.key}" changes what a miss costs, so it needs result: wrong.'
        on_a_streak = any(
            isinstance(each, HasStreak) and 0 not in each.numbers for each in rule.when.conditions
        )
        no_miss = any(each.wanted == {"result": "wrong"} for each in rule.when.conditions)
        if rule.result == "right" or no_miss or (on_a_streak and not rule.result):
            raise rule.error(self.key, f'{cause} For a right guess, write "sips".')
        if rule.then.get("counts_as") == "right":
            raise rule.error(self.key, f'"{self.key}" does nothing once a guess counts as right.')


class Cost(OnAMiss):
    """What a miss costs, in place of the usual. Of several, the last holds."""

    key = "cost"

    @hookimpl
    def base_penalty(self, table: Table) -> Penalty | None:
        penalty = None
        for rule, facts in self.fitting(table):
            counted = table.group(facts.cell) if rule.then[self.key] == "group" else ()
            penalty = Penalty(rule.amount(self.key, facts), rule.name, counted)
        return penalty

    def words(self, rule: Rule) -> str:
        if rule.then[self.key] == 0:
            return "a miss is free"
        return f"a miss costs {_amount_in_words(self, rule)} instead"


class Multiply(OnAMiss):
    """Multiplies what a miss costs."""

    key = "multiply"

    @hookimpl
    def adjust_penalty(self, table: Table, penalty: Penalty) -> Penalty | None:
        amount, names = penalty.amount, []
        for rule, facts in self.fitting(table):
            amount = min(amount * rule.amount(self.key, facts), MAX_AMOUNT)
            names.append(rule.name)
        return Penalty(amount, listed(dict.fromkeys(names), "and")) if names else None

    def words(self, rule: Rule) -> str:
        if counted := rule.counted.get(self.key):
            return f"the cost of a miss is multiplied by {counted.noun}"
        times = rule.then[self.key]
        usual: Mapping[int, str] = {0: "is free", 1: "costs as usual", 2: "costs double"}
        return f"a miss {usual.get(times, f'costs {times} times as much')}"


class Divide(OnAMiss):
    """Divides what a miss costs, and rounds up. It applies after multiply."""

    key, option = "divide", Annotated[int, Field(ge=2, le=MOST)] | None

    def __init__(self, rules: Sequence[Rule], unit: Unit) -> None:
        super().__init__(rules, unit)
        self._multiply = Multiply(rules, unit)

    @hookimpl
    def adjust_penalty(self, table: Table, penalty: Penalty) -> Penalty | None:
        multiplied = self._multiply.adjust_penalty(table, penalty)
        amount = (multiplied or penalty).amount
        names = [multiplied.reason] if multiplied else []
        for rule, facts in self.fitting(table):
            amount = ceil(amount / rule.amount(self.key, facts))
            names.append(rule.name)
        return Penalty(amount, listed(dict.fromkeys(names), "and")) if names else None

    def words(self, rule: Rule) -> str:
        parts = rule.then[self.key]
        cheaper = "a miss costs half" if parts == 2 else f"the cost of a miss is divided by {parts}"
        return f"{cheaper}, rounded up"


def _amount_in_words(effect: Effect, rule: Rule) -> str:
    counted = rule.counted.get(effect.key)
    if counted:
        return f"as many {effect.unit} as {counted.noun}"
    return effect.unit.of(rule.then[effect.key])


def _picked(table: Table, rule: Rule) -> list[str]:
    answer = table.turn.answer(NAME, _decision(rule))
    return [gift.player for gift in answer.offered.sips] if answer else []


def _decision(rule: Rule) -> str:
    return f"rule {rule.place + 1}"
