import pickle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rule_files import load, names

from squares.configs.loader import ready_rules
from squares.core import FileError, Game, load_rules

CLEAN = """\
name: Café rules
variants:
  - gassen:
      size: 7
  - removing-cards
  - pole
  - limits:
      max_turns: 10
      max_sips_per_turn: 5
after_wrong: again
"""
AS_MAPPING = """\
name: Café rules
after_wrong: again
variants:
  gassen: {size: 7}
  removing-cards: yes
  gas: no
  pole: On
  limits: {max_turns: 10, max_sips_per_turn: 5}
"""


@pytest.mark.parametrize(
    "content",
    [
        *(
            CLEAN.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("      ", "\t\t").replace("  ", "\t"),
        CLEAN.replace("\n  ", "\n").replace("    ", "\t"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("removing-cards", "Removing Cards"),
        CLEAN.replace("removing-cards", "REMOVING_CARDS"),
        CLEAN.replace("max_turns", "Max turns").replace("after_wrong: again", "After-Wrong: Again"),
        CLEAN.replace("- pole", "- pole:"),
        CLEAN.replace("- pole", "- pole: yes"),
        CLEAN.replace("7", '"7"'),
        CLEAN.replace("10", "010"),
        f"---\n{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
        AS_MAPPING,
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(content):
    assert load(content).data == load(CLEAN).data


def test_tabs_line_up_the_keys_of_a_list_item():
    spaces = (
        "variants:\n  - house-rules:\n      rules:\n        - name: One\n          then:\n"
        "            sips: 1\n        - when:\n            tie: yes\n          then: {sips: 2}\n"
    )
    assert load(spaces.replace("  ", "\t")).data == load(spaces).data


@pytest.mark.parametrize("bullet", ["", "-", "\u2013 "])
def test_variants_may_be_one_to_a_line(bullet):
    assert names(load(f"variants:\n  {bullet}gas\n  {bullet}pole  # ties"))[2:] == ["gas", "pole"]


@pytest.mark.parametrize("style", ["|", "|-", ">", ""])
@pytest.mark.parametrize("after", ["", "\n", "\n  - gas"])
def test_the_rows_of_a_picture_stay_rows(style, after):
    content = (
        f"variants:\n  - custom-board:\n      picture: {style}\n        U D\n        . D{after}"
    )
    assert load(content).setup.board.cells == ("A1", "B1", "B2")


def test_variants_may_be_names_with_commas():
    assert names(load("variants: gas, Removing Cards")) == [
        "basic",
        "gassen",
        "gas",
        "removing-cards",
    ]


@pytest.mark.parametrize("name", ["no", "on", "1:30", "007", "2024", "2024-13-45", "1e3"])
def test_text_that_yaml_would_convert_stays_text(name):
    assert load(f"name: {name}").name == name


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("name: x\nvarients: [gas]", 2, 'no key "varients". Did you mean "variants"?'),
        ("variants:\n  - gas\n  - poll", 3, 'there is no variant "poll". Did you mean "pole"?'),
        ("variants:\n  gas: no\n  poll: no", 3, 'there is no variant "poll"'),
        ("variants:\n  - gassen:\n      sise: 5", 3, 'option "sise". Did you mean "size"?'),
        ("variants:\n  - pole: {sips: 2}", 2, '"pole" has no options'),
        ("variants:\n  - pole: 0", 2, '"pole" has no options'),
        ("sips: adjacent\n\nsips: connected", 3, '"sips" is already set on line 1'),
        ("after_wrong: next\nAfter Wrong: next", 2, '"after_wrong" is already set on line 1'),
        ("variants:\n  - gas\n  - GAS", 3, 'the variant "gas" is listed twice'),
        ("variants:\n  - gassen: {size: big}", 2, '"size" must be a whole number, not "big"'),
        ("variants:\n  - gassen: {size: true}", 2, '"size" must be a whole number, not "true"'),
        ("variants:\n  - limits: {max_turns: 1:30}", 2, "must be a whole number"),
        ("variants:\n  - gassen: {size:7}", 2, 'Put a space after the ":"'),
        ("variants:\n  - gassen:\n      size:7", 2, 'Put a space after the ":"'),
        ("variants:\n  - gassen:\n    size: 7", 3, "indent it further"),
        ("sips: adjacnt", 1, 'Did you mean "adjacent"?'),
        ("sips:", 1, "must be connected or adjacent, not empty"),
        ("variants:\n  - gas\n\t- pole", 3, "tabs are mixed with spaces"),
        ("variants:\n  - gassen: {size: 2}", 2, "greater than or equal to 3"),
        ("variants:\n  - gassen: {size: 15}", 2, "the board has 56 cells, the deck 52 cards"),
        ("variants:\n  - gassen: {size: 999999999999}", 2, "at most 26 columns"),
        ("variants:\n  - gassen: {size: 4}\n  - squares", 3, "size 4 has no middle"),
        ("variants:\n  squares: yes\n  gassen: no", 2, '"gassen", which is switched off on line 3'),
        ("variants:\n  gassen: no", 2, "no variant gives a board"),
        (
            "variants:\n  - limits:\n      max_sips_per_player:\n        East: x",
            4,
            '"East" must be',
        ),
        ("name: x\nlimits: {max_turns: 5}", 2, "write: - limits: {max_turns: 5}"),
        ("variants: pole gas", 1, "Put commas between variants"),
        ("variants:\n  - limits: 7", 2, 'Start with "max_turns:"'),
        ("variants: [basic]", 1, "the basic rules always apply"),
        ("variants: [gas, pole\nsips: adjacent", 1, "brackets and quotes are closed"),
        ("name: a\n---\nname: b", 3, "a second document"),
        ("name: !!python/object/apply:os.getcwd []", 1, "the file is data"),
        (CLEAN + "unit: \x07", 11, "is not plain text"),
        ("- gas", 1, 'a rule file has lines of "name: value"'),
        ("", 1, "the file is empty"),
        ("# nothing\n", 1, "the file is empty"),
        ("name: " + "[" * 100_000, 1, "nested more than 30 deep"),
        ("name: &a [*a]", 1, "loops"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, 2, "nested more"),
        (f"a: &a {'x' * 200_000}\nb: [{'*a,' * 5}]", 2, "larger than 1 MB once its aliases"),
        ("#" * 1_000_001, None, "larger than 1 MB"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_gives_file_line_and_cause(content, line, cause):
    with pytest.raises(FileError) as raised:
        load(content)
    assert (raised.value.source, raised.value.line) == ("house.yaml", line)
    assert cause in raised.value.cause


def test_python_data_is_as_strict_as_a_file():
    with pytest.raises(FileError, match="must be a whole number"):
        load_rules({"variants": [{"limits": {"max_turns": True}}]})


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_slip_of_the_hand_gives_rules_or_a_file_error(data):
    at = data.draw(st.integers(0, len(CLEAN)))
    slip = data.draw(
        st.text(" \t\n:-[]{},#&*!|>'\"?%0a\\\u201c\u2019\u2013\uff1a\uff3b\uff0c", max_size=4)
    )
    try:
        rules = load(CLEAN[:at] + slip + CLEAN[at + data.draw(st.integers(0, 6)) :])
    except FileError as error:
        assert error.line  # noqa: PT017 (either outcome is allowed)
    else:
        assert Game(rules).moves


@pytest.mark.parametrize("name", ready_rules())
def test_ready_rules_load_pickle_and_limit_a_game_that_removes_cards(name):
    rules = load_rules(name)
    assert pickle.loads(pickle.dumps(rules)).data == load_rules(rules.data).data == rules.data
    assert "limits" in names(rules) or "removing-cards" not in names(rules)


def test_a_later_variant_replaces_the_sentence_on_its_topic():
    told = " ".join(load_rules({"variants": "gas, pole", "unit": "points"}).explain())
    assert "as many points as the value" in told
    assert "takes 1 point," in told
    assert not any(stale in told for stale in ("is wrong", "group", "sip"))
