"""What all words of the language share: moments, names, notes in the schema, and mistakes."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args

from pydantic import BeforeValidator, Field
from pydantic.fields import FieldInfo
from pydantic_core import PydanticKnownError, core_schema

from squares.core import Counter, RuleError, Setup, name_key

T = TypeVar("T")

VARIANT = "house-rules"
MAX_NAME = 40
MAX_REPORTED = 10

# Moments

Moment = Literal["guess", "turn", "start", "end", "drink", "any time"]
"""The `at` of a rule."""

Stage = Literal[Moment, "ask", "answer", "counts_as"]
"""A moment, or one of the three kinds of `when` that are tested before a guess has its verdict."""

Stages = frozenset[Stage]

AT_GUESS: Stages = frozenset(["guess"])
IN_A_TURN: Stages = AT_GUESS | {"turn"}
START_OR_END: Stages = frozenset(["start", "end"])
AT_DRINK: Stages = frozenset(["drink"])
WITH_A_CHOICE: Stages = IN_A_TURN | {"any time"}
EVERY_MOMENT: Stages = frozenset(get_args(Moment))

WITH_A_WORD: Stages = AT_GUESS | {"counts_as"}
WITH_A_CARD: Stages = WITH_A_WORD | {"answer"}
WITH_A_CELL: Stages = WITH_A_CARD | {"ask"}
ALWAYS: Stages = WITH_A_CELL | EVERY_MOMENT

# Names

RESERVED = frozenset(
    {"value", "group", "gap", "streak", "misses", "neighbours", "spread", "row", "column", "left"}
    | {"turn", "round", "total", "place", "alike", "penalty", "seats"}
    | {"player", "others", "everyone", "next", "previous", "leader", "choice", "loser", "anyone"}
    | {"last-guesser", "them"}
)
"""The words that no counter or role can be called."""

YIELDING = ("cost", "owed", "next-guesser", "mates")
"""The words that give way to a counter or role of the same name."""


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """The same for `Question Master` and `question_master`."""
    return re.sub(r"[\s_-]+", "-", name_key(name))


def spelt_among(name: str, names: Iterable[str]) -> str | None:
    """The one of these names that is meant."""
    return next((each for each in names if key_of(each) == key_of(name)), None)


def counter_named(name: str, setup: Setup) -> Counter:
    """A counter or role, which any variant in play may have declared."""
    return setup.counters.get(name) or setup.counters[spelt_among(name, setup.counters) or ""]


def is_plural(counter: str) -> bool:
    """Whether a name reads like "lives", and not like "glass"."""
    return counter.endswith("s") and not counter.endswith(("ss", "us"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _DeclaredName(str):
    """Text that is neither a number nor a list, so that it can stand in a union with those."""

    expected: ClassVar[str]
    schema_format: ClassVar[str]

    @classmethod
    def read(cls, text: object) -> Self:
        if not isinstance(text, str) or re.search(r"^[-+\d./\s]*$|[,{}]", text):
            raise PydanticKnownError("literal_error", {"expected": cls.expected})
        return cls(text)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return core_schema.no_info_before_validator_function(cls.read, core_schema.str_schema())

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> object:
        return {"type": "string", "format": cls.schema_format}


class CounterName(_DeclaredName):
    expected, schema_format = "the name of a counter", "counter-name"


class RoleName(_DeclaredName):
    expected, schema_format = "the name of a role", "role-name"


# The schema, from which editors and the page's builder learn the language


def word(
    title: str, description: str, example: object, stages: Stages = ALWAYS, key: str | None = None
) -> Any:
    """An optional field that is allowed at these stages. `key` spells a keyword of Python."""
    return Field(
        default=None,
        alias=key,
        title=title,
        description=description,
        examples=[example],
        json_schema_extra={"x-moments": [*_in_order(stages)]},
    )


def stages_of(field: FieldInfo) -> Stages:
    """The stages that `word` has noted for a field."""
    notes: Any = field.json_schema_extra
    return frozenset(notes["x-moments"]) if notes else ALWAYS


def _in_order(stages: Stages) -> list[str]:
    return [stage for stage in get_args(Stage) if stage in stages]


def noted(**notes: Any) -> Any:
    """Further keys for the schema of a type, in which `x_bare` is spelt `x-bare`."""
    return Field(json_schema_extra={key.replace("_", "-"): note for key, note in notes.items()})


def titled(titles: Mapping[Any, str], stages: Mapping[Any, Stages] | None = None) -> Any:
    """Notes for a choice of words: the label of each, and the stages of those that have few."""
    few = {name: _in_order(each) for name, each in (stages or {}).items() if each != ALWAYS}
    return noted(x_titles=dict(titles), **({"x_word_moments": few} if few else {}))


def _split_at_commas(written: object) -> object:
    if isinstance(written, str) and "," in written:
        return [part.strip() for part in written.split(",") if part.strip()]
    return written


OneOrMore = Annotated[list[T] | T | None, BeforeValidator(_split_at_commas)]
"""One value or a list, which may be typed without its brackets: `J, Q`."""


def _only_yielding(names: object) -> object:
    if not isinstance(names, list):
        return names
    return [each for each in YIELDING if spelt_among(each, map(str, names))] or None


BuiltInWords = Annotated[
    list[str] | None,
    BeforeValidator(_only_yielding),
    Field(
        title="Built-in words",
        description="Words that keep their usual meaning here, although a counter or role has "
        'the same name. "extends" fills this in.',
    ),
]

RuleName = Annotated[str, noted(format="rule-name")]


def as_list(written: list[T] | T | None) -> list[T]:
    return written if isinstance(written, list) else [] if written is None else [written]


# Mistakes


class HouseRuleError(RuleError, ValueError):
    """As a `ValueError`, it is reported together with the mistakes that pydantic finds."""


def raise_together(errors: Iterable[RuleError]) -> None:
    """Report several mistakes at once, so that a long file need not be checked once for each."""
    if found := list(islice(errors, MAX_REPORTED)):
        first, *others = found
        raise first from (ExceptionGroup("further mistakes", others) if others else None)
