"""What to tell a host who wrote a key or a value that the language does not have.

Only a word that is sure to mean the same is suggested.
"""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from pydantic import ConfigDict, model_validator

from squares.core import Options, RuleError, listed, suggestion
from squares.variants.house_rules.vocabulary import HouseRuleError, raise_together

_SYNONYMS = {
    "rule": {"if": '"when"', "condition": '"when"', "do": '"then"', "effect": '"then"'},
    "when": {"color": '"colour"', "or": '"any"', "unless": '"not"'},
    "then": {
        "drink": '"sips"',
        "drinks": '"sips"',
        "give": '"sips", with who: choice',
        "message": '"say"',
    },
}
_VERDICTS = {"correct": "right", "incorrect": "wrong", "miss": "wrong"}


class WrittenPart(Options):
    """A rule, a `when` or a `then`. Each knows the others' keys, and can say where one belongs."""

    model_config = ConfigDict(serialize_by_alias=True)

    part: ClassVar[str]
    """Which of the three it is."""

    @model_validator(mode="before")
    @classmethod
    def _no_unknown_keys(cls, written: object) -> object:
        if isinstance(written, dict):
            raise_together(_mistakes(cls.part, written))
        return written


def _mistakes(part: str, written: Mapping[str, object]) -> Iterator[RuleError]:
    keys = {
        model.part: [field.alias or name for name, field in model.model_fields.items()]
        for model in WrittenPart.__subclasses__()
    }
    for key, value in written.items():
        if key not in keys[part]:
            yield HouseRuleError(_unknown_key(part, key, value, keys), at=(key,))
            if value is None:
                return  # All the words after a comma are one mistake.
        elif key in ("result", "counts_as") and (meant := _VERDICTS.get(str(value).lower())):
            yield HouseRuleError(f'"{key}" cannot be "{value}". Write "{meant}".', at=(key,))
        elif key == "say" and isinstance(value, dict):
            cause = 'put quotes round the sentence: say: "{player} makes up a rule."'
            yield HouseRuleError(cause, at=(key,))


def _unknown_key(part: str, key: str, value: object, keys: Mapping[str, list[str]]) -> str:
    owner = "a rule" if part == "rule" else f'"{part}"'
    fault = f'{owner} has no "{key[:40].replace("_", " ")}".'
    if synonym := _SYNONYMS[part].get(key):
        return f"{fault} Write {synonym}."
    if (part, key) == ("when", "sips"):
        owed = 'To test how much someone is about to drink, write "owed" in a rule at: drink.'
        return f'{fault} It goes inside "then". {owed}'
    if homes := [f'"{home}"' for home in ("when", "then") if key in keys[home]]:
        return f"{fault} It goes inside {' or '.join(homes)}."
    if key in keys["rule"]:
        return f'{fault} It goes beside "{part}", not inside it.'
    if value is None and ":" in key:
        return f'{fault} Put a space after the ":".'
    if value is None and part != "rule":
        return f"{fault} Put brackets round a list, and quotes round a sentence with a comma."
    if key == "skip":  # It is close to "sips", and no typo for it.
        return f"{fault} Choose from {listed(keys[part])}."
    return f"{fault} {suggestion(key, keys[part])}"
