"""What the terminal says stays true, and tells people what to do."""

from pathlib import Path

import pytest
import yaml
from samples import DECK

PLAY = ["play", "--rules", "r.yaml", "--deck", DECK]
TWO = ["--players", "North,East"]


def variants(*entries):
    Path("r.yaml").write_text(yaml.safe_dump({"variants": list(entries)}))


def house_rules(*rules, **options):
    variants({"house-rules": {"rules": list(rules), **options}})


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("board", ["North takes at most 5 sips", "East and West score, and do not drink"]),
        ("sober East no", ["North takes at most 5 sips", "West scores, and does not drink"]),
        ("limit North 3", ["North takes at most 3 sips", "East and West score, and do not drink"]),
        ("limit North no", ["East and West score, and do not drink"]),
        ("sober North", ["North, East and West score, and do not drink"]),
    ],
)
def test_rules_reads_out_the_protections_that_hold_now(events, typed, told):
    variants({"limits": {"sober": ["East", "West"], "max_sips_per_player": {"North": 5}}})
    [rules] = [e for e in events(*PLAY, *TWO, lines=[typed, "rules"]) if e["event"] == "rules"]
    [about_people] = [line for line in rules["lines"] if "North" in line or "West" in line]
    assert [each.partition(" all evening")[0] for each in about_people[:-1].split(". ")] == told


@pytest.mark.parametrize(("other", "hint"), [("East", "."), ("Sout", ', but "Sout" is.')])
def test_a_protected_name_gets_a_hint_before_the_deal_only_if_one_is_near(squares, other, hint):
    variants({"limits": {"sober": ["South"]}})
    done = squares(*PLAY, "--players", f"North,{other}", stdin=iter(["yes"]))
    assert f'"South" is not at the table{hint}' in done.stdout.partition("Deal all the same?")[0]
    assert '"North"' not in done.stderr


def test_a_deal_that_is_declined_between_rounds_says_how_to_protect_someone(squares):
    variants({"limits": {"sober": ["South"]}})
    shown = squares("play", *TWO, stdin=iter(["stop", "rules r.yaml", "no"])).stdout
    assert 'type "sober NAME"' in shown.partition("Deal all the same?")[2]


def test_the_evening_says_why_its_winner_has_more_sips(squares):
    house_rules({"when": {"player": "North"}, "then": [{"out": True}, {"who": "next", "sips": 50}]})
    lines = "B1 higher\nyes\nB1 higher\nD1 higher\nno\n"
    shown = " ".join(squares(*PLAY, *TWO, "--seed", "1", stdin=lines).stdout.split())
    assert shown.endswith("sips, for being out in the fewest rounds.")
    assert "North (out 2 times)" in shown


def test_an_optional_rule_names_the_player_in_its_offer(events):
    house_rules({"name": "Toast", "optional": True, "then": {"sips": 1, "say": "To {player}!"}})
    turn = events(*PLAY, *TWO, lines=["B1 higher"])[1]
    assert turn["decisions"][0]["prompt"] == 'Toast: you take 1 sip. "To North!" Use it?'


@pytest.mark.parametrize(("sips", "spoken"), [(0, ["Cup: the miss is free."]), (6, [])])
def test_a_miss_is_not_called_free_by_a_rule_that_charges_for_it(events, sips, spoken):
    house_rules({"name": "Cup", "when": {"result": "wrong"}, "then": {"cost": 0, "sips": sips}})
    assert events(*PLAY, *TWO, lines=["B1 lower"])[1]["spoken"] == spoken


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ({"nobody": "mates"}, "if you have no mates"),
        ({"not": {"nobody": "mates"}}, "unless you have no mates"),
    ],
)
def test_having_no_mates_is_read_out_plainly(squares, when, words):
    house_rules({"name": "Alone", "at": "drink", "when": when, "then": {"multiply": 2}})
    assert words in " ".join(squares("rules", "explain", "r.yaml").stdout.split())


@pytest.mark.parametrize(
    ("then", "advice"),
    [
        ({"who": "mates", "sips": "cost"}, 'cannot read "cost". Write "owed".'),
        ({"who": "mates", "divide": 2}, "This changes what the drinker owes"),
    ],
)
def test_a_mistake_in_a_drink_rule_gets_advice_that_fits_it(squares, then, advice):
    house_rules({"at": "drink", "then": then})
    assert advice in " ".join(squares("rules", "check", "r.yaml", status=2).stderr.split())


def test_an_option_of_another_variant_is_answered_with_this_variants_own_too(squares):
    variants({"gassen": {"max_turns": 3}})
    error = " ".join(squares("rules", "check", "r.yaml", status=2).stderr.split())
    assert "Here you can write size. It is an option of limits." in error


def test_a_note_about_the_encoding_is_not_counted_as_a_warning(squares):
    Path("r.yaml").write_bytes("name: Caf\xe9 om de hoek, tr\xe8s bien\n".encode("cp1252"))
    done = squares("rules", "check", "--strict", "r.yaml")
    assert "Windows-1252" in done.stdout + done.stderr
    assert "r.yaml is fine." in done.stdout


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("use Thumb by North on East", "North has used Thumb since the last turn."),
        ("use Thumb on North by East", 'Type it as in "use Thumb by East on North".'),
    ],
)
def test_a_refused_use_says_why(events, typed, reason):
    house_rules({"name": "Thumb", "at": "any time", "then": {"who": "choice", "sips": 1}})
    error = events(*PLAY, *TWO, lines=["use Thumb by North on East", typed])[2]
    assert reason in error["message"]


def test_shares_for_a_name_that_ends_in_a_number_are_spelt_out(squares):
    house_rules({"then": {"who": "choice", "sips": 2, "split": True}})
    shown = squares(*PLAY, "--players", "North,Bot 1", stdin="B1 higher\ngive Bot 1 1\n").stdout
    assert "give Bot 1 2 (2 for Bot 1)" in shown
    assert "North picks Bot 1 for 1 sip." in shown


def test_too_large_a_share_is_answered_with_the_range(events):
    house_rules({"then": {"who": "choice", "sips": 100, "split": True}})
    error = events(*PLAY, *TWO, lines=["B1 higher", "give East 500"])[2]
    assert 'a name and a number from 1 to 100, as in "give East 1"' in error["message"]


def test_a_law_that_does_not_exist_books_nothing(events):
    _, error, end = events("play", *TWO, lines=["drink East 1 law 9"])
    assert (error["message"], end["sips"]["East"]) == ("there is no law 9. Nothing is booked.", 0)


def test_a_join_that_waits_is_told_again_when_repeated_and_when_resumed(squares):
    variants("stake")
    lines = "stake 2\njoin West\njoin West\n"
    shown = squares(*PLAY, *TWO, "--save", "g.jsonl", stdin=lines).stdout
    assert "West already joins when this turn ends." in shown
    assert "West joins when this turn ends." in squares("resume", "g.jsonl").stdout


def test_a_resume_repeats_the_guess_that_waits_for_its_real_card(squares):
    squares("play", *TWO, "--real-cards", "--save", "g.jsonl", stdin="7H\nKD\n2C\nAS\nB1 higher\n")
    assert "North says B1 higher." in squares("resume", "g.jsonl").stdout
