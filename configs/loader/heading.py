"""The keys at the top level of a rule file, and both forms of its unit."""

import re
from typing import Annotated

from pydantic import Field, field_validator

from squares.configs.loader.models import fields_of
from squares.configs.loader.nodes import COMMAS
from squares.core.errors import SquaresError
from squares.core.plugins import Options
from squares.core.table import clean_names
from squares.core.words import Unit, one_line

BASIC_RULES = "basic"
"""The variant that is always in play. Its options stand at the top level of a rule file."""

NOT_A_RULE_FILE = 'a rule file has lines of "name: value", such as "variants: gas, pole".'

_PLURALS = {
    **{word: f"{word}s" for word in ("sip", "point", "shot", "drink", "gulp", "token", "finger")},
    **{"slok": "slokken", "punt": "punten", "strafpunt": "strafpunten", "glas": "glazen"},
}
"""The usual units, which a file may also give in the singular."""

_SINGULARS = {
    **{many: one for one, many in _PLURALS.items()},
    **{word: word for word in ("beer", "bier", "pils", "schnaps", "water", "ml", "cl", "euro")},
    **{f"{word}s": word for word in ("brownie", "cookie", "pie", "fiche")},
    **{f"{word}es": word for word in ("bonus", "inch", "punch")},
    **{f"{word}en": word for word in ("bier", "munt", "teug")},
    **{"pennies": "penny", "penalties": "penalty", "lives": "life", "halves": "half"},
    **{"druiven": "druif", "noten": "noot", "seconden": "seconde", "strepen": "streep"},
}
"""Words whose ending does not tell their singular."""

_SURE_ENDINGS = (
    (r"(ss|sh|tch)es", r"\1"),
    (r"([^aeiosuvxzh]e|ee|[^eisu'\u2019])['\u2019]?s", r"\1"),
    (r"([^aeiou])\1en", r"\1"),
)
"""Of English and Dutch. "ies" is not among them: "pennies" and "movies" end alike."""


class UnitForms(Options):
    one: str = Field(min_length=1, max_length=30, description='As in "1 glass".')
    many: str = Field(min_length=1, max_length=30, description='As in "2 glasses".')


class Heading(Options):
    name: str | None = Field(default=None, description="What the table calls these rules.")
    description: str | None = Field(default=None, description="A line about these rules.")
    players: list[str] | None = Field(default=None, description="Who plays if no names are given.")
    unit: Annotated[str, Field(min_length=1, max_length=30)] | UnitForms = Field(
        default="sips", description='"points" makes it a dry game.'
    )

    @field_validator("players")
    @classmethod
    def _can_be_seated(cls, texts: list[str] | None) -> list[str] | None:
        names = [name for text in texts or () for name in re.split(COMMAS, text)]
        if len(names) == 1 and names[0].isdecimal():
            raise ValueError('"players" takes their names, such as "players: [North, East]".')
        try:
            return list(clean_names(names)) if names else None
        except SquaresError as error:
            raise ValueError(error) from error

    def counted_in(self) -> Unit:
        return (
            unit_of(self.unit)
            if isinstance(self.unit, str)
            else unit_of(self.unit.many, self.unit.one)
        )


def top_level_keys(basic: type[Options]) -> list[str]:
    """`basic` is the model of the options of the basic rules."""
    return [*fields_of(Heading), "extends", "variants", *fields_of(basic)]


def unit_of(many: str, one: str | None = None) -> Unit:
    """Both forms of a unit. If the singular is neither given nor sure, it equals the plural."""
    many = one_line(many) or "sips"
    if one is None and many.lower() in _PLURALS:
        many, one = _in_case_of(many, _PLURALS[many.lower()]), many
    return Unit(many, one_line(one or "") or _singular(many) or many)


def is_sure(unit: str) -> bool:
    """Whether the singular and the plural both follow from this word."""
    return unit.lower() in _PLURALS or _singular(unit) is not None


def _singular(unit: str) -> str | None:
    """The word to change is the last plural before any "of": "big sips of beer", "slokken bier"."""
    words = list(re.finditer(r"\S+", re.split("(?i) (?:of|van) ", unit)[0]))
    for word in reversed(words):
        one = _singular_word(word[0])
        if one is None and word[0].lower().endswith(("s", "en")):
            return None
        if one not in (None, word[0]):
            return f"{unit[: word.start()]}{one}{unit[word.end() :]}"
    return _singular_word(words[-1][0]) and unit if words else unit


def _singular_word(word: str) -> str | None:
    lower = word.lower()
    if not re.search("[a-z]{2}", lower):
        return word
    one = _SINGULARS.get(lower)
    for ending, singular in _SURE_ENDINGS:
        if one is None and re.search(f"{ending}$", lower):
            one = re.sub(f"{ending}$", singular, lower)
    return one and _in_case_of(word, one)


def _in_case_of(written: str, word: str) -> str:
    """Another form of a word, with capitals where the host wrote them."""
    if written.isupper():
        return word.upper()
    return "".join(c.upper() if written[n : n + 1].isupper() else c for n, c in enumerate(word))
