"""What a rule file says under `house-rules`."""

from collections import defaultdict
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator, model_validator

from squares.core import Joined, Options, RuleError
from squares.variants.house_rules.conditions.base import is_recorded
from squares.variants.house_rules.conditions.when import CONDITIONS, When
from squares.variants.house_rules.effects.then import Then
from squares.variants.house_rules.first_guesses import Vocabulary
from squares.variants.house_rules.numbers import NUMBERS

MAX_FACTOR = 1_000_000

_VOCABULARY = Vocabulary(CONDITIONS, Then.model_fields, NUMBERS)


class HouseRule(Options):
    name: str = Field(default="a house rule", description="What the bill calls this rule.")
    when: When = Field(default_factory=When, description="All of its parts must hold.")
    then: Then = Field(description="What happens.")


class HouseRulesOptions(Options):
    rules: Annotated[list[HouseRule], Joined] = Field(
        description="Each has a name, a when and a then.",
        examples=[
            [{"name": "Cheers", "when": {"rank": "A"}, "then": {"who": "everyone", "sips": 1}}]
        ],
    )

    @model_validator(mode="before")
    @classmethod
    def _not_one_rule(cls, options: object) -> object:
        if isinstance(options, dict) and options.keys() & {"when", "then"}:
            raise RuleError('write "rules:" above a rule, and start the rule with "- name:".')
        return options

    @field_validator("rules", mode="before")
    @classmethod
    def _no_first_guesses(cls, rules: object, info: ValidationInfo) -> object:
        if isinstance(rules, list) and not is_recorded(info):
            _VOCABULARY.check(rules)
        return rules

    @field_validator("rules")
    @classmethod
    def _can_be_paid(cls, rules: list[HouseRule], info: ValidationInfo) -> list[HouseRule]:
        """Rules with the same `when` multiply together, and with those that fit every miss."""
        always, most, by_when = 1, 1, defaultdict[str, int](lambda: 1)
        for place, rule in enumerate(() if is_recorded(info) else rules):
            if not isinstance(times := rule.then.multiply, int):
                continue
            when = rule.when.model_dump_json(exclude={"result"}, exclude_none=True)
            if when == "{}":
                always *= times
            else:
                by_when[when] *= times
                most = max(most, by_when[when])
            if always * most > MAX_FACTOR:
                raise RuleError(
                    f"with the rules above it, this multiplies a miss by {always * most:,}. "
                    f"The most is {MAX_FACTOR:,}, so lower one of them.",
                    at=("rules", place, "then", "multiply"),
                )
        return rules
