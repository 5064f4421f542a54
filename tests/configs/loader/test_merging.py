"""What `extends` joins, drops and warns of."""

from pathlib import Path
from typing import Annotated

import pytest
from pydantic import Field
from rule_files import load, names, options, refusal

from squares.core import Declares, Drops, Joined, Options, Variant, load_rules

FAULTS = Path(__file__).parent / "faults"


class Dare(Options):
    name: str = ""


class DaresOptions(Options):
    prices: Annotated[dict[str, int], Joined] = Field(default_factory=dict)
    dares: Annotated[list[Dare], Joined] = Field(default_factory=list)
    skip: Annotated[list[str], Drops("dares")] = Field(default_factory=list)


class Dares(Variant):
    name, rule, requires = "dares", "Dares.", ("gassen",)
    options: DaresOptions


BASE = """\
variants:
  - dares:
      prices: {Song: 1, dance: 2}
      dares: [{name: Sing}, {name: "Dance, slowly"}, {name: Sing}, {}]
  - limits: {sober: [South], max_sips_per_player: {North: 5, East: 9}}
"""


def extending(variants, base=BASE):
    Path("base.yaml").write_text(base)
    return f"extends: base.yaml\nvariants:\n  {variants}"


def warnings(rules):
    return [(warning.line, warning.cause) for warning in rules.warnings]


def test_a_mapping_joins_by_name():
    rules = load(extending("- dares: {prices: {song: 3, Hop: 4}}"), Dares)
    assert options(rules, "dares").prices == {"dance": 2, "song": 3, "Hop": 4}


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("[{name: Hop}]", ["Sing", "Dance, slowly", "Sing", "", "Hop"]),
        ("{skip: sing}", ["Dance, slowly", ""]),
        ("\n      skip: Dance, slowly", ["Sing", "Sing", ""]),
        ("{skip: [Sing, 'Dance, slowly'], dares: [{name: Sing}]}", ["", "Sing"]),
    ],
)
def test_a_list_joins_without_what_is_dropped(written, left):
    rules = load(extending(f"- dares: {written}"), Dares)
    assert [dare.name for dare in options(rules, "dares").dares] == left
    assert (options(rules, "dares").skip, rules.warnings) == ([], ())
    assert load("extends: house.yaml", Dares, file="third.yaml").data == rules.data


def test_only_what_is_there_can_be_dropped():
    error = refusal(extending("- dares:\n      skip:\n      - Sing\n      - Sign"), Dares)
    assert error.line == 6
    assert error.cause.startswith('base.yaml has nothing called "Sign" to drop.')
    assert "Sing" in error.cause
    for content in ("variants: {dares: {skip: Sing}}", extending("dares: {skip: a}", "name: x")):
        assert "that this one extends, and there are none" in refusal(content, Dares).cause


@pytest.mark.parametrize(
    ("variants", "cause"),
    [
        (
            "- dares: [{name: sing}]",
            'both play. To replace it, write above "dares": skip: ["Sing"]',
        ),
        ("- dares: {dares: []}", 'so they all stay. To leave some out, name them under "skip".'),
        ("- dares: []", "so they all stay"),
        ("- dares: {dares: null}", "so they all stay"),
        ("- dares: {prices: {}}", '"prices" adds to those of base.yaml, so they all stay.'),
        ("- limits: {}", 'the options that base.yaml gives "limits" stay.'),
        ("- limits: {sober: []}", '"sober" adds to those of base.yaml, so they all stay.'),
    ],
)
def test_a_warning_where_the_result_is_not_what_the_file_seems_to_say(variants, cause):
    [(line, told)] = warnings(load(extending(variants), Dares))
    assert line == 3
    assert cause in told


def test_no_variants_are_still_the_inherited_ones():
    [(_, told)] = warnings(load(extending("[]"), Dares))
    assert '"variants" adds to those of base.yaml' in told


def protected(rules):
    people = {name: tuple(own) for name, own in rules.setup.protections.items()}
    return people, rules.setup.evening_limit


NORTH, EAST, SOBER = {"North": (False, 5)}, {"East": (False, 9)}, (True, None)
SOUTH = {"South": SOBER}


@pytest.mark.parametrize(
    ("limits", "people", "everyone_else"),
    [
        ("yes", NORTH | EAST | SOUTH, None),
        ("{max_turns: 9}", NORTH | EAST | SOUTH, None),
        ("{sober: West}", NORTH | EAST | SOUTH | {"West": SOBER}, None),
        ("{sober: [south, West]}", NORTH | EAST | {"south": SOBER, "West": SOBER}, None),
        ("{sober: null}", NORTH | EAST, None),
        ("{max_sips_per_player: {West: 0}}", NORTH | EAST | SOUTH | {"West": (False, 0)}, None),
        ("{max_sips_per_player: {north: 6}}", EAST | SOUTH | {"north": (False, 6)}, None),
        ("{max_sips_per_player: {north: null}}", EAST | SOUTH, None),
        ("{max_sips_per_player: 40}", NORTH | EAST | SOUTH, 40),
        ("{max_sips_per_player: 7}", NORTH | SOUTH | {"East": (False, 7)}, 7),
        ("{max_sips_per_player: 0}", SOUTH | {"North": (False, 0), "East": (False, 0)}, 0),
        ("{max_sips_per_player: null}", SOUTH, None),
    ],
)
def test_protected_names_join_and_only_null_removes_them(limits, people, everyone_else):
    rules = load(extending(f"- limits: {limits}"), Dares)
    assert (protected(rules), rules.warnings) == ((people, everyone_else), ())


@pytest.mark.parametrize("limits", ["{sober: }", "{max_sips_per_player: }", "no"])
def test_a_blank_or_a_no_lifts_no_protection_and_says_so(limits):
    rules = load(extending(f"- limits: {limits}"), Dares)
    assert protected(rules) == (NORTH | EAST | SOUTH, None)
    assert [line for line, _ in warnings(rules)] == [3]


def test_a_blank_after_a_name_is_refused():
    error = refusal(extending("- limits: {max_sips_per_player: {North: }}"), Dares)
    assert error.cause.startswith('"North" must be a whole number')


def test_no_switches_off_all_limits_but_the_personal_ones():
    base = "extends: party\nvariants: {limits: {max_sips_per_player: {North: 5}}}"
    rules = load(extending("- limits: no", base))
    assert (protected(rules), options(rules, "limits").max_sips_per_turn) == ((NORTH, None), None)
    assert "protects North, and that still holds" in rules.warnings[0].cause
    assert "limits" not in names(load(extending("- limits: no", "extends: party")))


@pytest.mark.parametrize(
    ("more", "people", "everyone_else"),
    [
        ("{North: 5}", NORTH, 40),
        ("{North: 5, Everyone Else: 60}", NORTH, 60),
        ("{North: 5, everyone else: null}", NORTH, None),
        ("60", {}, 60),
    ],
)
def test_a_limit_for_all_goes_on_holding_for_everyone_else(more, people, everyone_else):
    rules = load(f"extends: party\nvariants:\n  limits: {{max_sips_per_player: {more}}}")
    assert (protected(rules), rules.warnings) == ((people, everyone_else), ())


def test_names_that_look_alike_are_one_name():
    base = "variants: {limits: {sober: [D'Est], max_sips_per_player: {D'Ouest: 5}}}"
    own = "limits: {sober: [d\u2019est], max_sips_per_player: {d\u2019ouest: 6}}"
    assert list(load(extending(own, base)).setup.protections) == ["d\u2019ouest", "d\u2019est"]


def test_the_sober_names_of_two_files_join():
    assert "South" in load_rules(FAULTS / "sober-replaced.yaml").setup.protections


def test_a_list_after_limits_is_not_taken_for_the_sober():
    assert 'Start with "max_turns:"' in refusal("variants: {limits: [South]}").cause


class Task(Options):
    newer: list[str] = Field(default_factory=list)


NEWER = Declares(("tasks", "named"), "newer")


class TasksOptions(Options):
    tasks: Annotated[list[Task], Joined] = Field(default_factory=list)
    named: Annotated[dict[str, Task], Joined] = Field(default_factory=dict)
    words: Annotated[list[str], Joined, NEWER] = Field(default_factory=list)
    prices: Annotated[dict[str, int], Joined, NEWER] = Field(default_factory=dict)


class Tasks(Variant):
    name, rule, requires = "tasks", "Tasks.", ("gassen",)
    options: TasksOptions


def test_inherited_items_are_told_which_names_a_later_file_declares():
    base = "variants: {tasks: {tasks: [{}], named: {one: {}}, words: [old]}}"
    load(extending("tasks: {tasks: [{}], words: [new], prices: {Old: 1}}", base), Tasks)
    third = "extends: house.yaml\nvariants: {tasks: {prices: {last: 1}}}"
    found = options(load(third, Tasks, file="third.yaml"), "tasks")
    assert [task.newer for task in found.tasks] == [["new", "last"], ["last"]]
    assert found.named["one"].newer == ["new", "last"]


def test_an_order_that_is_not_followed_is_told_where_it_matters():
    [(line, told)] = warnings(load(extending("- call-same\n  - pole", "variants: pole")))
    assert line == 4
    assert '"pole" keeps its place in the extended file, so it applies before "call-same"' in told
    assert load(extending("- gas\n  - pole", "variants: pole")).warnings == ()


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("no-inherited-rules", 4, "so they all stay"),
        ("restated-rule", 5, 'drop: ["About turn"]'),
    ],
)
def test_the_reported_files(name, line, cause):
    [(found, told)] = warnings(load_rules(FAULTS / f"{name}.yaml"))
    assert found == line
    assert cause in told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((FAULTS / "even-ring.yaml").read_text(), "no middle. That comes from line"),
        ("extends: house\nvariants:\n  - gassen: no", '"squares" of ready rules house.yaml needs'),
    ],
)
def test_what_breaks_a_ready_file_is_blamed_on_the_hosts_own_line(content, cause):
    error = refusal(content, file="mine.yaml")
    assert (error.source, error.line) == ("mine.yaml", 3)
    assert cause in error.cause


def test_house_rules_join_and_drop_by_name():
    base = """\
variants:
  - house-rules:
      counters: {glass: 1, kings: 0}
      roles: [dealer]
      questions: {size: {prompt: "Big?", answers: {big: {rank: K}, small: {rank: 2}}}}
      rules:
        - {name: Pour, then: {add: {glass: 1, kings: 1}, role: dealer}}
        - {name: Cheers, then: {sips: 1}}
"""
    own = "house-rules: {counters: {Glass: 2}, roles: [Dealer, judge], drop: Cheers}"
    rules = load(extending(own, base))
    starts = {name.lower(): counter.start for name, counter in rules.setup.counters.items()}
    assert starts == {"glass": 2, "kings": 0, "dealer": 0, "judge": 0}
    assert [rule.name for rule in options(rules, "house-rules").rules] == ["Pour"]
    assert list(options(rules, "house-rules").questions) == ["size"]
