"""Counters, roles and the ends of a round, as the terminal shows them."""

import re
from pathlib import Path

import pytest
from samples import DECK

LIVES = """
from squares.core import *

class Lives(Variant):
    name, rule = "lives", "One miss and you are out."

    @hookimpl
    def counters(self):
        hidden, own = Counter("secret", show=False), Counter("lives", start=1, each=True)
        return [Counter("[b]glass"), own, hidden, Role("dealer")]

    @hookimpl
    def on_start(self):
        return [GiveRole("dealer", ["East"]), Sips("East", 1, "the toast"), Say("Cheers.")]

    @hookimpl
    def after_guess(self, turn):
        yield Decision("Own up.", [Choice("own", does="owns up")])

    @hookimpl
    def on_turn(self, turn):
        yield from [AddTo("[b]glass", 2), AddTo("lives", -1), Out(turn.player)]
        yield Fired("Pour", "Poured.")

    @hookimpl
    def on_end(self):
        yield Sips("South", 5, "the glass")
"""


@pytest.fixture
def play(squares):
    Path("lives.py").write_text(LIVES)
    Path("r.yaml").write_text("variants: lives")

    def run(*lines, players="North,East,South", flags=()):
        flags = ["--rules", "r.yaml", "--plugin", "lives.py", "--players", players, *flags]
        return squares("play", *flags, "--deck", DECK, stdin="\n".join(lines)).stdout

    return run


def test_counters_roles_and_who_is_out_stand_by_the_board(play):
    shown = play("sober South", "B1 lower", "own").partition("your choice: own")[2]
    assert "[b]glass 2" in shown
    assert re.search(r"sips lives.*\n.* North +2 +0 out.*\n.*> East +1 +1 dealer", shown)
    assert re.search(r"South +0 +1 sober", shown)
    assert "secret" not in shown


def test_counters_that_have_no_room_for_a_column_follow_the_name(play):
    shown = play(
        "stop", "yes", "sober East", "drink East 1", players="North of the river,East,South"
    )
    assert re.search(r"South +0 +5 +0 lives 1", shown)
    assert max(len(line) for line in shown.splitlines() if "resume" not in line) <= 80


def test_a_round_is_told_from_its_start_to_its_end_and_so_is_its_replay(play, squares):
    played = play("B1 lower", "own", "stop", flags=["--save", "g.jsonl"])
    told = ["Cheers.", "East drinks 1.", "North owns up.", "Poured."]
    told += ["North is out.", "South drinks 5.", "North (out)"]
    for shown in (played, squares("replay", "g.jsonl").stdout):
        assert re.findall("|".join(map(re.escape, told)), shown) == told
    short = squares("replay", "g.jsonl", "--short").stdout
    assert all(words in short for words in ("East drinks 1.", "South drinks 5."))


def test_a_trace_gives_effects_in_words(play):
    shown = play("B1 lower", "own", flags=["--trace"])
    assert "on_turn  lives: [b]glass +2; lives -1; North is out; the rule Pour" in shown


def test_the_evening_stands_beside_the_round_and_another_unit_apart(squares):
    lines = "drink North 4\nstop\nyes\ndrink North 1\nstop\nrules dry\ndrink North 7\nstop\n"
    shown = squares("play", "--players", "North,East", stdin=lines).stdout
    assert re.search(r"sips evening.*\n.*\n.* North +1 +5", shown)
    assert re.search(r"Other rounds +sips.*\n.*\n.*North \(no turn\) +5", shown)


def test_a_choice_follows_the_verdict_and_its_sentence_is_said_once(squares):
    rule = "{name: Floor, then: {who: anyone, sips: 1, say: Hands down!}}"
    Path("r.yaml").write_text(f"variants: [house-rules: [{rule}]]")
    names = ["North", "East", "South", "West", *(f"Seat {n}" for n in range(5, 13))]
    flags = ["--rules", "r.yaml", "--players", ",".join(names), "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 higher\nWest").stdout
    asked, _, after = shown.partition("right!\n")[2].partition("North, your choice: West")
    assert asked.startswith("Floor: Hands down! Who gets 1 sip?\n")
    assert all(f"give {name}" in asked for name in names)
    assert "\nWest drinks 1.\n" in after
    assert "gives West" not in after
    assert "Hands down!" not in after


def test_a_knockout_by_a_house_rule_is_told_once(squares):
    Path("r.yaml").write_text("variants: [house-rules: [{name: Gone, then: {out: yes}}]]")
    flags = ["--rules", "r.yaml", "--players", "North,East,South"]
    shown = squares("play", *flags, stdin="B1 higher").stdout
    assert re.findall(".*North is out.*", shown) == ["North is out."]


def test_a_bot_that_begins_does_not_hide_the_start_of_the_round(play):
    shown = play(flags=["--bot", "North=random"]).partition("your move")[0]
    assert re.search(r"Before that: Cheers\..* East drinks 1", shown.rpartition("A1")[2])
