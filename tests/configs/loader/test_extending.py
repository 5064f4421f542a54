import os
import pickle
from pathlib import Path

import pytest
from rule_files import load, names, options, refusal

from squares.configs.loader import read_text, rules_of
from squares.core import Board, FileError, Variant, hookimpl, load_rules
from squares.core.plugins import Catalogue

BASE = """\
name: Base
description: The usual.
players: [North, East, South]
After wrong: again
variants:
  - gassen: {size: 7}
  - squares
  - pole
  - limits: {max_turns: 30, Max sips per turn: 5}
  - house-rules:
      rules:
        - {name: First, then: {sips: 1}}
"""


class Strip(Variant):
    name = "strip"
    rule = "Two cards."

    @hookimpl
    def board(self):
        return Board(["A1", "B1"], face_up=["A1"])


def over_base(content, *plugins):
    Path("base.yaml").write_text(BASE)
    return load(f"extends: base.yaml\n{content}", *plugins)


def test_a_description_of_other_variants_is_not_taken_over():
    assert not over_base("variants: {pole: no}").description
    assert over_base("description: No pole.\nvariants: {pole: no}").description == "No pole."


def test_keys_replace_the_others():
    rules = over_base("name: Mine\nafter_wrong: next\nplayers: West, North")
    assert (rules.name, rules.description, rules.source) == ("Mine", "The usual.", "house.yaml")
    assert (rules.players, rules.data["after_wrong"]) == (("West", "North"), "next")
    assert over_base("").data == load(BASE).data


def test_variants_come_after_the_others_and_keep_their_place_and_options():
    rules = over_base("variants:\n  - gas\n  - limits: {max_sips_per_turn: 9}\n  - gassen")
    assert names(rules)[1:] == ["gassen", "squares", "pole", "limits", "house-rules", "gas"]
    limits = options(rules, "limits")
    assert (limits.max_turns, limits.max_sips_per_turn) == (30, 9)
    assert options(rules, "gassen").size == 7


def test_no_drops_a_variant_and_null_an_option():
    rules = over_base("variants:\n  - pole: no\n  - gas: no\n  - limits: {max_turns: null}")
    assert names(rules)[1:] == ["gassen", "squares", "limits", "house-rules"]
    assert (options(rules, "limits").max_turns, rules.warnings) == (None, ())


def test_what_one_file_dropped_a_later_one_can_bring_back():
    over_base("variants: {pole: no, limits: no}")
    rules = load("extends: house.yaml\nvariants: limits", file="third.yaml")
    assert names(rules)[1:] == ["gassen", "squares", "house-rules", "limits"]
    assert options(rules, "limits").max_turns is None


@pytest.mark.parametrize(
    "more", ["{rules: [RULE]}", "{Rules: RULE}", "[RULE]"], ids=["list", "one", "unnamed"]
)
def test_house_rules_are_joined(more):
    more = more.replace("RULE", "{name: Second, then: {sips: 2}}")
    rules = over_base(f"variants:\n  - house-rules: {more}")
    assert [rule.name for rule in options(rules, "house-rules").rules] == ["First", "Second"]


def test_a_board_replaces_the_others_board():
    own = over_base("variants:\n  - custom-board: {picture: U D D}")
    assert names(own)[1:] == ["pole", "limits", "house-rules", "custom-board"]
    back = load("extends: house.yaml\nvariants: squares", file="third.yaml")
    assert len(back.setup.board.cells) == 21
    assert over_base("variants: strip", Strip).setup.board.cells == ("A1", "B1")
    assert len(over_base("variants: {gassen: {size: 5}}").setup.board.cells) == 21


def test_the_rules_in_full_need_no_other_file():
    rules = over_base("variants: gas")
    Path("base.yaml").unlink()
    assert "extends" not in rules.data
    assert pickle.loads(pickle.dumps(rules)).data == load_rules(rules.data).data == rules.data
    assert load_rules(rules.data).players == ("North", "East", "South")


@pytest.mark.parametrize("name", ["house", "house.yaml", "./house.yaml", "House"])
def test_a_file_that_names_itself_means_the_ready_one(name):
    rules = load(f"extends: {name}\nvariants: gas")
    assert (names(rules), rules.warnings) == ([*names(load_rules("house")), "gas"], ())


def test_a_ready_file_is_taken_with_a_warning_when_the_host_has_one_of_that_name():
    Path("gas.yaml").write_text("name: Mine")
    rules = load("unit: points\nextends: gas")
    assert (rules.name, [each.line for each in rules.warnings]) == ("Gas", [2])
    assert load("extends: gas.yaml").name == "Mine"


def test_a_path_is_from_the_file_that_has_it():
    Path("a/b").mkdir(parents=True)
    Path("a/last.yaml").write_text("name: Last")
    Path("a/b/next.yaml").write_text("extends: ..\\last.yaml")
    assert load("extends: b/next.yaml", file="a/first.yaml").name == "Last"
    assert load_rules({"extends": "a/first.yaml"}).name == "Last"


def test_text_extends_only_a_ready_file():
    Path("gas").write_text("name: Mine")
    assert rules_of(read_text("extends: gas", "text"), Catalogue()).name == "Gas"
    with pytest.raises(FileError, match="text:1: only a ready rule file"):
        read_text(f"extends: {Path('gas').absolute()}", "text")


@pytest.mark.parametrize(
    ("base", "own", "place", "cause"),
    [
        ("\nvariants: poll", "variants: gas", ("base.yaml", 2), 'no variant "poll"'),
        (BASE.replace("30", "x"), "variants: limits", ("base.yaml", 9), "a whole number"),
        (BASE, "variants:\n  limits: {max_turns: x}", ("house.yaml", 3), "a whole number"),
        (BASE.replace("sips: 1", ""), "variants: {house-rules: []}", ("base.yaml", 12), "then"),
        (BASE, "variants: gas, gas", ("house.yaml", 2), "listed twice"),
        (BASE, "variants: {gassen: no}", ("base.yaml", 7), "off on line 2 of house.yaml"),
        (BASE, "Extends: gas", ("house.yaml", 2), "already set on line 1"),
        ("- gas", "", ("base.yaml", 1), "a rule file has lines"),
        ("\nextends: house.yaml", "", ("base.yaml", 2), "leads back to this file"),
        ("extends: base.yaml", "", ("base.yaml", 1), "leads back to this file"),
        ("extends: hous", "", ("base.yaml", 1), 'cannot extend "hous"'),
        ("extends: [gas, dry]", "", ("base.yaml", 1), "must name one rule file"),
        ("extends: .", "", ("base.yaml", 1), "not a file"),
        (f"name: {'x' * 600_000}", f"unit: {'x' * 600_000}", ("house.yaml", 1), "larger than 1 MB"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_an_error_names_the_file_that_it_is_in(base, own, place, cause):
    Path("base.yaml").write_text(base)
    error = refusal(f"extends: base.yaml\n{own}")
    assert (error.source, error.line) == place
    assert cause in error.cause


def test_a_warning_names_the_file_that_it_is_in():
    Path("base.yaml").write_text("unit: points\nname: Table #2")
    assert [(w.source, w.line) for w in load("extends: base.yaml").warnings] == [("base.yaml", 2)]


def test_ten_files_are_the_most():
    for number in range(10):
        Path(f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    Path("10.yaml").write_text("name: Last")
    assert load_rules("1.yaml").name == "Last"
    with pytest.raises(FileError, match="more than 10 files"):
        load_rules("0.yaml")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It needs a named pipe.")
def test_a_pipe_is_not_waited_for():
    os.mkfifo("pipe")
    assert "not a file" in refusal("extends: pipe").cause


def linked(link, real, **others):
    """Link to a real file, and write the other files, each with its keyword as its `name`."""
    for path in (link, real, *others.values()):
        Path(path).parent.mkdir(exist_ok=True)
    for name, path in others.items():
        Path(path).write_text(f"name: {name}")
    Path(link).symlink_to(Path(real).absolute())
    return Path(real)


@pytest.mark.parametrize(
    ("link", "real", "extends", "others", "found"),
    [
        ("a/x.yaml", "b/x.yaml", "house.yaml", {"Real": "b/house.yaml"}, "Real"),
        ("a/x.yaml", "b/x.yaml", "base.yaml", {"Real": "b/base.yaml"}, "Real"),
        ("a/x.yaml", "b/x.yaml", "gas.yaml", {"Real": "b/gas.yaml", "Link": "a/gas.yaml"}, "Link"),
        ("a/gas.yaml", "b/x.yaml", "gas.yaml", {"Real": "b/gas.yaml"}, "Real"),
        ("a/x.yaml", "b/gas.yaml", "gas.yaml", {"Link": "a/gas.yaml"}, "Link"),
        ("a/x.yaml", "b/gas.yaml", "gas.yaml", {}, "Gas"),
        ("a/gas.yaml", "b/x.yaml", "gas.yaml", {}, "Gas"),
        ("a/x.yaml", "b/x.yaml", "gas.yaml", {}, "Gas"),
        ("a/x.yaml", "b/x.yaml", "gas", {"Real": "b/gas.yaml", "Bare": "b/gas"}, "Gas"),
    ],
)
def test_a_symbolic_link_looks_beside_itself_then_beside_the_real_file(
    link, real, extends, others, found
):
    linked(link, real, **others).write_text(f"extends: {extends}")
    assert load_rules(link).name == found


def test_a_renamed_file_beside_the_real_file_is_not_passed_over():
    linked("a/x.yaml", "b/x.yaml", Real="b/house.yaml.txt").write_text("extends: house.yaml")
    with pytest.raises(FileError, match=r'there is "house\.yaml\.txt"'):
        load_rules("a/x.yaml")
