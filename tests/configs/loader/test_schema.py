from typing import Literal

import jsonschema
import pytest

from squares.configs.loader import parse_yaml, ready_rules, rule_file_schema
from squares.core import Options, Variant
from squares.core.plugins import Catalogue


class SureOptions(Options):
    sure: Literal[True] = True
    other: int = 0


class Sure(Variant):
    name, rule, requires = "sure", "Sure.", ("gassen",)
    options: SureOptions


@pytest.fixture(scope="module")
def accepts():
    catalogue = Catalogue([Sure])
    schema = rule_file_schema(map(catalogue.find, catalogue.names))
    jsonschema.Draft202012Validator.check_schema(schema)
    # As in YAML 1.2, which editors read, yes and no are text in a tree of nodes.
    return lambda text: jsonschema.Draft202012Validator(schema).is_valid(parse(text))


def parse(text):
    return parse_yaml(text, "text").plain()


@pytest.mark.parametrize(
    "text",
    [
        "variants: {pole: yes, gas: no, sure: {sure: yes}}",
        "variants: [{house-rules: {rules: [{when: {tie: yes}, then: {sips: 1}}]}}]",
        "extends: house\nplayers: [North, East]\nvariants: [{pole: no}, {gassen: 7}]",
        "players: North, East\nunit: {one: glas, many: glazen}",
        *(path.read_text() for path in ready_rules().values()),
    ],
    ids=lambda text: text[:30],
)
def test_it_takes_what_an_editor_reads(accepts, text):
    assert accepts(text)


@pytest.mark.parametrize(
    "text",
    [
        *("variants: {pole: maybe}", "variants: {sure: {sure: no}}", "variants: [basic]"),
        *("extends: [a, b]", "players: {North: 1}", "unit: {one: glas}"),
    ],
)
def test_it_refuses_mistakes(accepts, text):
    assert not accepts(text)
