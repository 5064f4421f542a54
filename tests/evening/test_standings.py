"""What an evening adds up to, and what a stop leaves out."""

import pytest

from evening.sitting import dealt, play, resumed, said
from squares.core import load_rules
from squares.evening import ChangeRules, Join, Leave, NextRound, Play, Quit, Stop

OPENING = ["7H", "KD", "2C", "AS"]


def listed(places):
    return [(row["player"], row["sips"], row.get("why_last")) for row in places]


@pytest.mark.parametrize("comes", [[Join("West")], [Leave("West"), Join("West")]])
def test_who_sits_down_for_the_last_card_has_missed_the_round(comes):
    with dealt(players=["North", "East", "West"][: 1 + len(comes)], deck=()) as evening:
        play(evening, "B1 lower", "D1 lower")
        for action in comes:
            evening.do(action)
        while "West" not in evening.game.table.had_turn:
            play(evening, evening.game.moves[0])
        _, end = evening.do(Stop())
        assert end["standings"][-1]["player"] == "West"
        assert end["standings"][-1]["why_last"] == "missed the round"
        evening.do(NextRound())
        last = evening.standings()["evening"][-1]
        assert (last["player"], last["why_last"]) == ("West", "missed a round")


def test_each_unit_has_its_own_totals_and_limits():
    evening = dealt()
    evening.do(ChangeRules(load_rules({"unit": "points", "variants": "gas"})))
    play(evening, "B1 lower", "C1 lower")
    evening.do(NextRound(), OPENING)
    play(evening, "B1 higher: KS", "D1 lower: AD")
    evening.do(ChangeRules(load_rules({"variants": {"limits": {"max_sips_per_player": 5}}})))
    assert evening.do(NextRound(), OPENING)[0]["earlier"] == {"North": 2, "East": 0}
    assert play(evening, "B1 lower: 9S")[0]["sips"] == {"North": 2}
    end = resumed(evening).standings()
    assert listed(end["evening"]) == [("East", 0, None), ("North", 4, None)]
    assert listed(end["other_units"]["points"]) == [("East", 0, None), ("North", 14, None)]


def test_teams_have_their_sums():
    teams = {"teams": {"teams": {"Red": ["North", "South"], "Blue": ["East"]}}}
    with dealt(teams, players=["North", "East", "South"]) as evening:
        play(evening, "B1 lower", "C1 lower", "D1 outside")
        rows = evening.standings()["teams"]
        assert [(row["place"], row["team"], row["sips"]) for row in rows] == [
            (1, "Blue", 0),
            (2, "Red", 7),
        ]
        evening.do(NextRound())
        assert evening.standings()["evening_teams"][1]["score"] == 7


def test_a_stop_says_before_and_after_that_an_open_turn_does_not_count():
    with dealt("gas", "double-or-nothing") as evening:
        assert evening.stop_warning() is None
        play(evening, "B1 lower: 9S")
        stake = "At stake: 9 sips for North."
        warning = f"North's turn is not finished, and will not count. {stake}"
        assert evening.stop_warning().text == warning
        assert "is not in these standings" in said(evening, evening.do(Quit()))[1]
        stop, end = evening.do(Stop())
        assert (stop["unsettled"], end["unsettled"]) == (
            {"player": "North", "sips": {"North": 9}},
            None,
        )
        assert said(evening, [stop]) == [
            f"North's turn was not finished, and does not count. {stake}"
        ]


def test_a_stop_says_that_a_move_which_waits_for_a_real_card_does_not_count():
    with dealt("removing-cards", real_cards=True) as evening:
        evening.do(Play("B1 lower"), ["9S"])
        assert evening.stop_warning().text.endswith("At stake: 2 sips for North.")
        assert evening.do(Stop())[0]["unsettled"]["sips"] == {"North": 2}
