import datetime
import pickle
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import (
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    RootModel,
    Strict,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    create_model,
    model_validator,
)
from rule_files import load, options, refusal

from squares.configs.loader import mistakes, mistakes_in, stored_rules, validation
from squares.core import Options, RuleError, Variant, hookimpl, load_rules
from squares.core.plugins import Catalogue


class Fine(Options):
    kind: Literal["fine"] = "fine"
    sip_count: int


class Dare(Options):
    kind: Literal["dare"] = "dare"
    text: str
    sip_count: int = 0


class Range(Options):
    min: int | None = None
    max: int | None = None


class Suits(RootModel[list[Literal["clubs", "hearts"]]]):
    pass


class Loose(BaseModel):
    word: str = ""


class Mood(Enum):
    CALM = "calm"


class OptionError(RuleError, ValueError):
    pass


class When(Options):
    left: int | list[int] | Range | None = None
    no: "When | None" = Field(default=None, alias="not")
    any: "list[When]" = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _first_guesses(cls, data):
        if "first_card" in data:
            raise OptionError('in place of "first_card", write turn: 1.', at=("first_card",))
        return {"left": data["to_go"]} if "to_go" in data else data


def variant(kind, field=..., **members):
    model = create_model("Its", __base__=Options, it=(kind, field), other=(int, 0))
    members |= {"name": "mine", "rule": "Mine.", "requires": ("gassen",)}
    return type("Mine", (Variant,), {"__annotations__": {"options": model}, **members})


def file(written):
    return f"variants:\n  - mine:\n      {written}"


@pytest.mark.parametrize(
    ("kind", "written", "value"),
    [
        (Fine | Dare, "{Text: Sing, Sip count: 2}", Dare(text="Sing", sip_count=2)),
        (Dare | Fine, "{sip-count: 2}", Fine(sip_count=2)),
        (list[Fine | Dare], "[{text: a}, {sip_count: 1}]", [Dare(text="a"), Fine(sip_count=1)]),
        (
            Annotated[Fine | Dare, Field(discriminator="kind")],
            "{Kind: Dare, text: a}",
            Dare(text="a"),
        ),
        (Range | dict[str, int], "{North: 2}", {"North": 2}),
        (StrictBool, "Yes", True),
        (StrictInt, "010", 10),
        (StrictFloat, "1.500", 1.5),
        (StrictStr, "7", "7"),
        (Annotated[tuple[int, bool], Strict()], "[1, no]", (1, False)),
        (Annotated[datetime.date, Strict()], "2024-02-29", datetime.date(2024, 2, 29)),
        (Annotated[Mood, Strict()], "Calm", Mood.CALM),
        (Suits, "[Hearts]", Suits(["hearts"])),
        (Suits, "clubs", Suits(["clubs"])),
        (RootModel[dict[str, bool]], "{North: no}", RootModel[dict[str, bool]]({"North": False})),
        (bool | str, "false", False),
        (str | bool, "yes", True),
        (bool | str, '"no"', "no"),
        (bool | str, "never", "never"),
        (float | str, "1.5", 1.5),
        (Loose, "{Word: 7}", Loose(word="7")),
        (list[str], "North, East", ["North", "East"]),
        (list[str], '"Sing, loudly"', ["Sing, loudly"]),
        (tuple[int, ...] | Range, "3", (3,)),
        (int | list[int], "2, 3", [2, 3]),
        (str | list[str], "Sing, loudly", "Sing, loudly"),
        (list[Dare], "{text: a}", [Dare(text="a")]),
        (Annotated[list[str], BeforeValidator(lambda v: v.split())], "a b", ["a", "b"]),
        (When, "{Not: {any: {left: {Min: 2}}}}", When(**{"not": {"any": [{"left": {"min": 2}}]}})),
        (When, "{To go: 1}", When(left=1)),
    ],
)
def test_an_option_reads_as_declared_and_survives_a_record(kind, written, value):
    mine = variant(kind)
    rules = load(file(f"it: {written}"), mine)
    for each in (rules, load_rules(rules.data, plugins=[mine])):
        found = options(each, "mine").it
        assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("field", "written"),
    [
        (Field(validation_alias="the-most"), "The most: 3"),
        (Field(validation_alias=AliasChoices("most", "top")), "Top: 3"),
        (Field(validation_alias=AliasPath("limits", 1)), "limits: [1, 3]"),
        (Field(serialization_alias="most"), "it: 3"),
    ],
)
def test_an_option_is_written_under_its_alias(field, written):
    mine = variant(int, field)
    rules = load(file(written), mine)
    assert options(load_rules(rules.data, plugins=[mine]), "mine").it == 3


def test_false_in_python_data_is_false():
    rules = load_rules({"variants": {"mine": {"it": False}}}, plugins=[variant(bool | str)])
    assert options(rules, "mine").it is False


@pytest.mark.parametrize(
    ("kind", "lines", "line", "cause"),
    [
        (Fine | Dare, "text: a;sip_count: x", 2, '"sip_count" must be a whole number, not "x".'),
        (Fine | Dare, "kind: dare;txt: a", 2, '"it" has no "txt". Did you mean "text"?'),
        (Fine | Dare, "kind: dare", 0, '"text" is missing here.'),
        (Range | dict[str, int], "min: 1;max: x", 2, '"max" must be a whole number, not "x".'),
        (Loose, "word: a;wrod: b", 2, '"it" has no "wrod". Did you mean "word"?'),
        (dict[int, int], "1: 1;x: 2", 2, 'a name here must be a whole number, not "x".'),
        (When, "left: x", 1, 'must be a whole number, a list or {min: ..., max: ...}, not "x".'),
        (When, "left:;  - 1;  - x", 3, '"left" must be a whole number, not "x".'),
        (
            When,
            "not:;  not:;    left:;      minn: 1",
            4,
            '"left" has no "minn". Did you mean "min"?',
        ),
        (When, "any:;  - left: 1;  - not:;      left: {max: x}", 4, 'a whole number, not "x".'),
        (When, "left: 1;First card: yes", 2, 'in place of "first_card", write turn: 1.'),
        (When, "any: [];to_go: x", 2, '"to_go" must be a whole number, a list or lines of'),
        (When, "left: {half: yes}", 1, '"left" has no "half". Choose from min or max.'),
        (When, "any:;  - half: 1", 2, 'this item of "any" has no "half". Choose from left, not or'),
        (list[Literal["a, b", "it's", True]], "- x", 1, "must be a, b, it's or yes, not"),
        (When, "left: 1;not: 3", 2, 'Start with "left:", "not:" or "any:".'),
    ],
)
def test_a_mistake_in_any_model_is_one_error_at_its_line(kind, lines, line, cause):
    written = "\n        ".join(["it:", *lines.split(";")])
    error = refusal(file(written), variant(kind))
    assert error.line == 3 + line
    assert cause in error.cause


def test_the_work_for_wrong_entries_does_not_grow_with_their_square(monkeypatch):
    calls = []
    for module in (mistakes, validation):
        monkeypatch.setattr(module, "slug", lambda key: calls.append(key) or str(key))
    entries = ", ".join(f"name{number}: x" for number in range(2000))
    assert '"name0" must be' in refusal(file(f"it: {{{entries}}}"), variant(dict[str, int])).cause
    assert '"name0"' in refusal(file(f"it: {{{entries}}}"), variant(When)).cause
    assert 2000 < len(calls) < 20_000


def test_a_variant_can_point_at_the_line_of_an_option():
    @hookimpl
    def check_setup(self):
        raise RuleError("too few.", at=("it", "any", 1, "left", "min"))

    written = "it:\n        Any:\n        - left: 1\n        - not: {}\n          left: 2"
    error = refusal(file(written), variant(When, check_setup=check_setup))
    assert (error.line, error.cause) == (7, "too few.")


class Picky(Options):
    most: int = 0


class Retired(Variant):
    name, rule, requires = "retired", "Retired.", ("gassen",)
    options: Picky

    @hookimpl
    def lint(self):
        if self.options.most == 1:
            raise RuleError("no longer.", at=("most",))
        return [RuleError("rather many.", at=("most",))] if self.options.most else None


def test_stored_rules_skip_lint_also_in_another_process():
    data = {"variants": {"retired": {"most": "1.000"}}}
    rules = stored_rules(data, "record", Catalogue([Retired]))
    assert options(pickle.loads(pickle.dumps(rules)), "retired").most == 1
    error = refusal("variants:\n  retired:\n    most: 1", Retired)
    assert (error.line, error.cause) == (3, "no longer.")


def test_the_warnings_of_a_variant_get_their_lines():
    rules = load("variants:\n  retired:\n    most: 2", Retired)
    assert list(map(str, rules.warnings)) == ["house.yaml:3: rather many."]
    assert stored_rules(rules.data, "record", Catalogue([Retired])).warnings == ()


def test_several_mistakes_can_be_told_apart():
    @hookimpl
    def check_setup(self):
        more = ExceptionGroup("", [RuleError("two.", at=("other",))])
        raise RuleError("one.", at=("it",)) from more

    error = refusal(file("it: 1\n      other: 2"), variant(int, check_setup=check_setup))
    assert list(map(str, mistakes_in(error))) == ["house.yaml:3: one.", "house.yaml:4: two."]
    assert str(error) == "house.yaml:3: one.\nhouse.yaml:4: two."


SEVERAL = """\
unit: [a]
colour: red
variants:
  - gassen: {size: big}
  - mine:
      it:
        - {left: x}
        - {first card: yes}
        - {not: {half: 1, third: 1}}
        - {left: 1}
"""


def test_mistakes_all_over_a_file_are_told_at_once_each_with_its_path():
    found = mistakes_in(refusal(SEVERAL, variant(list[When])))
    assert sorted((each.line, each.path) for each in found) == [
        (1, ("basic", "unit")),
        (2, ("basic", "colour")),
        (4, ("gassen", "size")),
        (7, ("mine", "it", 0, "left")),
        (8, ("mine", "it", 1, "first card")),
        (9, ("mine", "it", 2, "not", "half")),
        (9, ("mine", "it", 2, "not", "third")),
    ]


def test_unknown_variants_are_told_at_once():
    found = mistakes_in(refusal("variants: [poll, gas, gasen]"))
    assert [each.path for each in found] == [("poll",), ("gasen",)]


def test_at_most_ten_mistakes_are_told():
    assert len(mistakes_in(refusal(file(f"it: {['x'] * 30}"), variant(list[int])))) == 10


def test_missing_keys_refusals_and_warnings_have_their_paths():
    [missing] = mistakes_in(refusal(file("it: [{kind: dare}]"), variant(list[Dare])))
    assert missing.path == ("mine", "it", 0, "text")
    [refused] = mistakes_in(refusal("variants: {retired: 1}", Retired))
    [warning] = load("variants: {retired: 2}", Retired).warnings
    assert refused.path == warning.path == ("retired", "most")
