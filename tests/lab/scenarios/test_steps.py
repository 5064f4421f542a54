"""Counters, who is out, and the steps that are no move."""

from pathlib import Path

import pytest
from lab.remembering import Lives

from squares.core import FileError
from squares.lab.conformance.companions import Roundabout
from squares.lab.scenarios import ScenarioFailedError, read_scenarios, run_scenario


def run(moves, start="", variants="lives"):
    """The moves are on line 6."""
    Path("case.yaml").write_text(
        f"rules: {{variants: [{variants}]}}\nplayers: [North, East, South]\nscenarios:\n"
        f"  - stock: 7H 9S JC QD\n    {start}\n    moves: [{moves}]"
    )
    [scenario] = read_scenarios(Path("case.yaml"), [Lives])
    run_scenario(scenario)


def failure(*arguments):
    with pytest.raises(ScenarioFailedError) as raised:
        run(*arguments)
    return " ".join(str(raised.value).split())


@pytest.mark.parametrize(
    ("right", "wrong", "row"),
    [
        ("counters: {lives: {North: 0}}", "counters: {lives: {East: 0}}", "lives East 0 2"),
        ("counters: {misses: 5}", "counters: {misses: 4}", "counters misses 4 5"),
        ("counters: {hat: 0}", "counters: {lives: 0}", "{North: 0, East: 2, South: 2}"),
        ("counters: {hat: {East: 0}}", "counters: {hats: 0}", "hats 0 (not there)"),
        ("out: [North]", "out: []", "out [] [North]"),
        ("at_start: {says: 4 misses so far.}", "at_start: {says: []}", "[] [4 misses so far.]"),
        ("at_end: {sips: {}}", "at_end: {sips: {North: 3}}", "at_end sips {North: 3} {}"),
    ],
)
def test_counters_are_set_before_the_start_and_compared_as_listed(right, wrong, row):
    start = "counters: {lives: {north: 1}, misses: 4}"
    run(f"{{play: B1 lower, expect: {{{right}}}}}", start)
    assert failure(f"{{play: B1 lower, expect: {{{wrong}}}}}", start).endswith(row)


def test_the_next_round_stops_this_one_and_takes_over_what_is_kept():
    expect = (
        "players: [East, South, North], next: North, sips: {}, totals: {North: 1, East: 0}, "
        "board: {A1: 2H}, counters: {misses: 1, lives: 2, hat: {North: 1, East: 0}}"
    )
    run(f"B1 lower, {{round: next, stock: 2H 5S, expect: {{{expect}}}}}")


def test_the_next_round_knows_what_was_drunk_and_who_is_sober():
    moves = "{drink: {North: 4}}, {sober: East}, {round: next}, "
    moves += "{drink: {North: 4, East: 2, South: 2}, expect: {sips: {North: 1, South: 2}}}, "
    moves += "{sober: {East: no}}, {drink: {East: 2}, expect: {sips: {East: 2}}}"
    run(moves, variants="limits: {max_sips_per_player: 5}")


def test_the_end_is_in_the_totals_and_not_in_the_sips():
    expect = "sips: {}, totals: {North: 5}, at_end: {sips: {North: 3}}"
    run(f"B1 lower, {{stop: yes, expect: {{{expect}}}}}")


def test_people_come_and_go_and_a_newcomer_brings_what_was_kept():
    moves = "{leave: North, expect: {next: East, players: [East, South]}}, "
    moves += "{join: West, expect: {counters: {hat: {West: 1}, lives: {West: 2}}}}, "
    moves += "{drink: {West: 2}, expect: {sips: {}}}, {join: West, expect: {illegal: yes}}"
    run(moves, "counters: {hat: {West: 1}}\n    sober: [West]\n    earlier: {West: 3}")


def test_a_step_that_is_refused_fails_with_the_reason():
    shown = failure("{drink: {Nort: 2}, expect: {over: no}}")
    assert "move 1: drink {Nort: 2} expected a legal move" in shown
    assert '"Nort" is not playing' in shown


@pytest.mark.parametrize(
    ("move", "start", "line", "cause"),
    [
        ("play: B1 lower, join: West", "", 6, '"join" is a move of its own'),
        ("play: B1 lower, stock: 2H", "", 6, 'or with "round: next"'),
        ("round: 2", "", 6, "next"),
        ("drink: {North: 0}", "", 6, "1"),
        ("drink: {}", "", 6, '"play" is missing'),
        ("limit: {North: -1}", "", 6, "0"),
        ("limit: {North: lots}", "", 6, "number"),
        ("stop: yes", "limits: {West: 1}", 4, '"West" is not playing'),
        ("stop: yes", "counters: {live: 1}", 4, 'Did you mean "lives"'),
        ("stop: yes", "counters: {lives: {West: 1}}", 4, '"West" is not playing'),
        ("stop: yes", "counters: {misses: {North: 1}}", 4, "give it one number"),
        ("stop: yes", "counters: {misses: 1001}", 4, "from 0 to 1,000"),
    ],
)
def test_a_mistake_is_an_error_with_its_line(move, start, line, cause):
    with pytest.raises(FileError, match=cause) as raised:
        run(f"{{{move}, expect: {{over: no}}}}", start)
    assert raised.value.line == line


def test_a_counter_with_nobody_listed_expects_nothing():
    with pytest.raises(FileError, match="expects nothing"):
        run("{play: B1 lower, expect: {counters: {lives: {}}}}")


def test_a_personal_limit_is_set_lasts_into_the_next_round_and_is_lifted():
    moves = "{limit: {east: 3, South: 0}, expect: {event: limit, limits: {East: 3, South: 0}}}, "
    moves += "{drink: {East: 2}}, {round: next}, "
    moves += "{drink: {East: 2, South: 1}, expect: {sips: {East: 1}, scores: {East: 2}}}, "
    moves += "{limit: {East: no}}, {drink: {East: 2}, expect: {sips: {East: 2}}}"
    run(moves, variants="gassen")


def test_the_start_sets_or_lifts_one_protection_and_leaves_the_other_to_the_rule_file():
    limits = "limits: {sober: [North, East], max_sips_per_player: {North: 1, South: 1}}"
    start = "sober: {North: no}\n    limits: {East: 4, South: no}"
    expect = "sips: {North: 1, South: 5}, sober: [East], limits: {North: 1, East: 4}"
    run(f"{{drink: {{North: 5, East: 5, South: 5}}, expect: {{{expect}}}}}", start, limits)


def test_laws_are_passed_and_repealed_by_text_or_number():
    moves = "{law: No names}, {law: Left hand}, {law: Whisper}, {round: next}, "
    moves += "{repeal: 2, expect: {laws: [No names, Whisper]}}, "
    moves += "{repeal: No names, expect: {laws: Whisper}}, {repeal: 5, expect: {illegal: yes}}"
    run(moves)


def test_a_booking_that_names_a_stranger_books_nothing():
    run("{drink: {North: 2, West: 1}, expect: {illegal: yes, totals: {North: 0}}}")


def test_of_a_decision_only_the_written_keys_are_compared():
    asked = "prompt: 'How much do you stake?', choices: [stake 1]"
    run(f"{{sober: East, expect: {{decisions: [{{{asked}}}]}}}}", "", "stake: {most: 1}")
    assert "decisions" in failure(
        f"{{sober: East, expect: {{decisions: [{{{asked}}}]}}}}", "", "stake"
    )


def test_an_ability_is_a_step_and_direction_and_mates_can_be_expected():
    nudge = "play: use Nudge by North on South"
    Path("case.yaml").write_text(
        "rules: {variants: [roundabout]}\nplayers: [North, East, South]\nscenarios:\n"
        "- stock: 7S 9C JH\n  moves:\n"
        "  - {play: B1 higher, expect: {mates: [[North, East]], direction: 1}}\n"
        f"  - {{{nudge}, expect: {{event: use, target: South, sips: {{South: 1}}, next: East}}}}\n"
        f"  - {{{nudge}, expect: {{illegal: yes}}}}\n"
        "  - {play: C1 higher, expect: {direction: -1, next: North}}\n"
    )
    [scenario] = read_scenarios(Path("case.yaml"), [Roundabout])
    run_scenario(scenario)


def test_a_linked_scenario_file_finds_its_rules_beside_the_real_file():
    Path("real").mkdir()
    Path("real/house.yaml").write_text("variants: gas")
    step = "{play: B1 lower, expect: {sips: {North: 9}}}"
    for rules in ("house.yaml", "{extends: house.yaml}"):
        Path("real/t.yaml").write_text(
            f"rules: {rules}\nscenarios: [{{stock: 7H 9S, moves: [{step}]}}]"
        )
        Path("t.yaml").unlink(missing_ok=True)
        Path("t.yaml").symlink_to("real/t.yaml")
        [scenario] = read_scenarios(Path("t.yaml"))
        run_scenario(scenario)
        assert scenario.tree().rules.setup.evening_limit is None


def test_a_failed_use_is_labelled_with_its_user_and_not_with_whoever_has_the_turn():
    thumb = "house-rules: [{name: Thumb, at: any time, then: {sips: 1}}]"
    shown = failure("{play: use Thumb by South, expect: {sips: {}}}", "", thumb)
    assert "move 1, by South: use Thumb by South" in shown
