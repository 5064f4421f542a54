import pytest
from rule_files import load, names, refusal

from squares.configs.loader.advice import variant_hint
from squares.core import Variant
from squares.core.plugins import Catalogue

LIMIT = "- limits: {max_turns: 30}"


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("cards: 32", "- short-deck: {cards: 32}"),
        ("sober: [South]", "- limits: {sober: [South]}"),
        ("pole: yes", "- pole"),
        ("max_turns: 30", LIMIT),
        ("limits: {max_turns: 30}", LIMIT),
        ("variants:\n  - limits\n  - max_turns: 30", LIMIT),
        ("variants:\n  - gassen: {max_turns: 30}", LIMIT),
        ("variants:\n  - gas: {max_turns: 30}", LIMIT),
        ("rules:\n  - then: {sips: 2}", "- house-rules: {rules: [{then: {sips: 2}}]}"),
        ("picture: |\n  U D\n  D D", '- custom-board: {picture: "U D\\nD D"}'),
        ("variants: [house]", "extends: house"),
        ("variants:\n  - after_wrong: again", "after_wrong: again"),
        ("variants:\n  - sips: adjacent", "sips: adjacent"),
        ("variants:\n  - limits: {unit: points}", "unit: points"),
    ],
)
def test_a_name_in_the_wrong_place_is_answered_with_a_line_that_works(content, line):
    assert refusal(content).cause.endswith(f": {line}")
    load(f"variants:\n{line}" if line.startswith("-") else line)


@pytest.mark.parametrize(
    "content",
    [
        "when: {rank: K}",
        "variants:\n  - name: Kings\n    when: {rank: K}",
    ],
)
def test_a_house_rule_at_the_wrong_depth_is_shown_its_place(content):
    cause = refusal(content).cause
    assert "- house-rules: {rules: [{name: ..., " in cause
    assert "when: ..., " in cause


def test_a_value_that_the_variant_would_refuse_is_not_passed_on():
    assert refusal("cards: piquet").cause.endswith("- short-deck: {cards: ...}")


@pytest.mark.parametrize("content", ["ace: high", "tie: wrong", "deck: 104", "board: gas"])
def test_what_a_host_meant_is_not_guessed(content):
    cause = refusal(content).cause
    assert "Choose from name, description" in cause
    assert "write" not in cause.lower()


def test_a_word_that_only_looks_alike_is_no_typo():
    cause = refusal("variants:\n  - house-rules:\n    - then: {cover: 1}").cause
    assert '"cover"' in cause
    assert "Did you mean" not in cause


def test_the_advice_knows_any_variant():
    class Wild(Variant):
        name, rule, requires = "wild-twos", "A two is always right.", ("gassen",)

    assert refusal("wild twos: yes", Wild).cause.endswith("write: - wild-twos")
    assert '"squares variants" lists them' in refusal("wild twos: yes").cause


def test_the_only_option_of_a_variant_needs_no_name():
    assert load("variants: {gassen: 7}").data == load("variants: {gassen: {size: 7}}").data
    assert names(load("variants:\n  - custom-board: |\n      U D\n      D D"))[1] == "custom-board"


@pytest.mark.parametrize("content", ["variants: basik", "variants: zzz", "basic: yes", "base: 1"])
def test_no_error_suggests_the_basic_rules(content):
    assert "basic" not in refusal(content).cause.replace('key "basic"', "")
    assert "basic" not in variant_hint("basics", Catalogue())


def test_an_unknown_variant_says_how_one_gets_here():
    cause = refusal("variants: mercy").cause
    assert all(way in cause for way in ("pip install", "pipx inject", "--plugin"))
