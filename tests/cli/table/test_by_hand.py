"""The words besides a move, as people and programs type them."""

import re
from pathlib import Path

import pytest
from samples import DECK

PLAY = ["play", "--players", "North,East", "--deck", DECK]


@pytest.mark.parametrize(
    ("line", "booked"),
    [
        ("drink north 2", ("North", 2, "")),
        ("Drink North 3 swearing at 4 people", ("North", 3, "swearing at 4 people")),
        ("drink North 2 sips for swearing", ("North", 2, "swearing")),
        ("drink North 1 sip", ("North", 1, "")),
        ("drink Seat 2 3", ("Seat 2", 3, "")),
        ("drink Seat 3 4 kings", ("Seat", 3, "4 kings")),
    ],
)
def test_drink_books_sips_for_a_name_with_a_reason(events, line, booked):
    _, drink, end = events("play", "--players", "North,Seat,Seat 2", lines=[line])
    assert (drink["player"], drink["amount"], drink["reason"]) == booked
    assert end["sips"][booked[0]] == booked[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *((f"drink{rest}", '"drink North 2"') for rest in ("", " North", " 2 North", " North -1")),
        ("drink North 0", "1 to 1,000"),
        (f"drink North {'9' * 4000}", "1 to 1,000"),
        ("drink Nort 2", "North"),
        ("sober", '"sober North no"'),
        ("sober West", "West"),
        *((f"limit{rest}", '"limit North 10"') for rest in ("", " North", " 5", " North -1")),
        ("limit West 5", "West"),
        (f"limit North {'9' * 4000}", "limit"),
        ("law", '"law No first names"'),
        (f"law {'x' * 81}", "80"),
        ("repeal", '"repeal 1"'),
        ("repeal 1", "law"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_refused_and_changes_nothing(events, line, cause):
    _, error, end = events(*PLAY, lines=[line])
    assert cause in error["message"]
    assert end["sips"] == {"North": 0, "East": 0}


def test_a_booking_is_capped_saved_and_undone(events):
    Path("r.yaml").write_text("variants: [limits: {max_sips_per_player: 5}]")
    events(*PLAY, "--rules", "r.yaml", "--save", "g.jsonl", lines=["B1 lower", "drink North 9"])
    start, undo, _ = events("resume", "g.jsonl", lines=["undo"])
    assert (start["totals"]["North"], undo["totals"]["North"]) == (5, 2)


def test_someone_stops_drinking_and_starts_again(events):
    lines = ["sober no", "B1 lower", "sober No no", "drink No 1", "sober East yes"]
    _, on, miss, off, drink, other, _ = events(*PLAY, "--players", "No,East", lines=lines)
    assert [each["sober"] for each in (on, off, other)] == [["No"], [], ["East"]]
    assert (miss["sips"], miss["scores"]["No"], drink["sips"]) == ({}, 2, {"No": 1})


def test_the_odds_of_a_sober_player_go_by_score(squares):
    shown = squares(*PLAY, stdin="sober North\nodds\n").stdout.partition("odds")[2]
    assert "expected score" in shown
    assert re.search(r"B1 lower +\d+% +1\.\d", shown)


def test_a_variant_keeps_its_choices_that_start_as_these_commands_do(events):
    Path("dare.py").write_text("""
from squares.core import Choice, Decision, Variant, hookimpl

class Dare(Variant):
    name, rule = "dare", "Drink, or sober up."

    @hookimpl
    def before_guess(self):
        yield Decision("Or?", [Choice("drink 2"), Choice("sober up")], optional=True)
""")
    Path("r.yaml").write_text("variants: dare")
    lines = ["drink East 1", "Drink", "undo", "Sober Up"]
    shown = events(*PLAY, "--rules", "r.yaml", "--plugin", "dare.py", lines=lines)
    assert [e.get("choice", e["event"]) for e in shown[1:-1]] == [
        "drink",
        "drink 2",
        "undo",
        "sober up",
    ]


@pytest.mark.parametrize(("answer", "stopped"), [("yes", True), ("no", False), ("", False)])
def test_stop_asks_before_it_drops_a_turn(squares, answer, stopped):
    Path("r.yaml").write_text("variants: gas, double-or-nothing")
    shown = squares(*PLAY, "--rules", "r.yaml", stdin=f"B1 lower\nstop\n{answer}\n").stdout
    warning, _, after = shown.partition("your choice: stop")[2].partition("Stop all the same?")
    assert "will not count" in warning
    assert "9 sips" in warning
    assert ("The round is stopped." in after, "The round goes on." in after) == (
        stopped,
        not stopped,
    )


def test_a_program_is_not_asked_and_finds_the_dropped_turn_in_the_event(events):
    Path("r.yaml").write_text("variants: gas, double-or-nothing")
    *_, stop, _ = events(*PLAY, "--rules", "r.yaml", lines=["B1 lower", "stop"])
    assert stop["unsettled"] == {"player": "North", "sips": {"North": 9}}


def test_people_can_join_in_mid_turn_and_a_program_is_refused(squares, events):
    Path("r.yaml").write_text("variants: double-or-nothing")
    flags, lines = [*PLAY, "--rules", "r.yaml"], ["B1 lower", "join West", "accept"]
    shown = squares(*flags, stdin="\n".join(lines)).stdout
    assert "when this turn ends" in shown
    assert "Before that: North drinks 2.\nWest" in shown
    assert [e["event"] for e in events(*flags, lines=lines)][2:4] == ["error", "decision"]


def test_a_real_card_is_corrected_by_the_name_that_it_was_given(events):
    lines = ["7H", "KD", "2C", "AS", "fix harten 7 ruiten 7", "fix KD AS"]
    *_, retyped, swapped, _ = events("play", "--real-cards", lines=lines)
    assert retyped["board"]["A1"] == "7D"
    assert (swapped["board"]["E1"], swapped["board"]["E5"]) == ("AS", "KD")


@pytest.mark.parametrize(
    ("line", "name", "limit"),
    [
        ("limit north 10", "North", 10),
        ("limit North 1 sip", "North", 1),
        ("Limit Seat 2 0", "Seat 2", 0),
        ("limit Seat 2 sips", "Seat", 2),
        ("limit Seat 2 no", "Seat 2", None),
    ],
)
def test_limit_sets_or_lifts_a_personal_limit(events, line, name, limit):
    _, event, _ = events("play", "--players", "North,Seat,Seat 2", lines=[line])
    assert (event["event"], event["player"], event["limit"]) == ("limit", name, limit)


def test_a_limit_shows_by_the_name_and_lasts_through_other_rules(squares):
    lines = "limit North 1\nstop\nrules gas\ndrink North 5\n"
    shown = squares(*PLAY, stdin=lines).stdout.partition("drink North 5")[2]
    assert re.search(r"North +1 .* limit 1", shown)
    assert "North drinks 1.\nNorth has reached their limit." in shown


def test_a_law_is_pinned_given_as_a_reason_and_repealed(squares, events):
    lines = ["law No [b]first names", "law Left hand", "drink East 1 law 2", "repeal law 1"]
    _, _, second, drink, repeal, by_text, _ = events(*PLAY, lines=[*lines, "repeal left hand"])
    assert second["laws"] == ["No [b]first names", "Left hand"]
    assert (drink["reason"], repeal["laws"], by_text["laws"]) == ("Left hand", ["Left hand"], [])
    shown = squares(*PLAY, stdin=f"{lines[0]}\nB1 lower\n").stdout
    assert "Law 1: No [b]first names" in shown.partition("your move: B1 lower")[2]


def test_why_gives_the_sum_behind_the_last_bill_and_is_hinted_at_once(squares, events):
    Path("r.yaml").write_text("variants: [house-rules: [{name: Double, then: {multiply: 2}}]]")
    flags, lines = [*PLAY, "--rules", "r.yaml"], ["why", "B1 lower", "C1 lower", "why"]
    _, nothing, _, _, why, _ = events(*flags, lines=lines)
    assert nothing["lines"] == ["There has been no bill in this round."]
    assert why["lines"] == ["North: 2 for a group of 2 cards, 2 for Double.", "Counted: A1 B1."]
    shown = squares(*flags, stdin="B1 lower\nC1 higher\n").stdout
    assert "North drinks 4.\nType why" in shown
    assert "East drinks 6.\nNorth, your move" in shown


def test_an_any_time_move_is_listed_and_played_on_someone_elses_turn(squares, events):
    Path("r.yaml").write_text(
        "variants: [house-rules: [{name: Thumb, at: any time, when: {player: East}, "
        "then: {who: choice, sips: 1, mate: yes}}]]"
    )
    flags, line = [*PLAY, "--rules", "r.yaml"], "use thumb by east on north"
    _, use, again, _ = events(*flags, lines=[line, line])
    assert (use["event"], use["sips"], use["next"]) == ("use", {"North": 1}, "North")
    assert again["event"] == "error"
    before, _, after = squares(*flags, stdin=line).stdout.partition(line)
    assert re.search(r"At any time: *\n.* use Thumb by East on NAME", before)
    assert "Mates: North and East" in after
    assert "East uses Thumb on North." in after


def test_a_hundred_amounts_take_one_line_a_bare_number_and_have_odds(squares):
    Path("r.yaml").write_text("variants: [stake: {most: 100}]")
    shown = squares(*PLAY, "--rules", "r.yaml", stdin="odds\nnonsense\n73\n").stdout
    assert "stake 1 ... stake 100" in shown
    assert "stake 50" not in shown
    assert re.search(r"B1 higher +\d+%", shown)
    assert "North stakes 73" in shown


def test_why_puts_each_of_several_bills_under_its_own_line(events):
    *_, told, _ = events(*PLAY, lines=["drink North 3 swearing", "drink East 2", "why"])
    assert told["lines"] == [
        "Booked for North: swearing. North drinks 3.",
        "  North: 3 for swearing.",
        "Booked for East. East drinks 2.",
        "  East: 2 for what the table saw.",
    ]
