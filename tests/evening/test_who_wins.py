"""The order of the evening, the rounds that count, and why someone won."""

import pytest

from evening.sitting import dealt, play, resumed
from squares.core import Card, Variant, hookimpl
from squares.evening import Drink, Join, Leave, NextRound, Play, Quit, Sober, Stop, Undo

THREE = ("North", "East", "South")
MISS_IS_OUT = {"house-rules": [{"when": {"result": "wrong"}, "then": {"out": True}}]}
CORNERS = [Card(card) for card in ("7H", "KD", "2C", "AS")]


def order(places):
    return [(row["place"], row["player"]) for row in places]


def test_who_was_out_in_fewer_rounds_leads_the_evening_whatever_they_drank():
    with dealt(MISS_IS_OUT) as evening:
        evening.do(Drink("East", 20))
        play(evening, "B1 lower")
        evening.do(NextRound(), CORNERS)
        _, end = play(evening, "B1 higher: 9S", "D1 higher: 3S")
    assert (end["winners"], end["won_by"]) == (["East"], "last one in")
    assert order(end["evening"]) == [(1, "East"), (2, "North")]
    assert (end["leaders"], end["rounds"], end["evening"][1]["rounds_out"]) == (["East"], 2, 2)


def test_a_round_in_which_nothing_happened_does_not_count():
    with dealt(players=THREE) as evening:
        play(evening, "B1 higher", "C1 higher", "D1 outside")
        for action in (Stop(), NextRound(), Leave("North")):
            evening.do(action)
        [end] = evening.do(Quit())
        assert (end["leaders"], end["rounds"]) == (["North"], 1)
        for action in (Stop(), Join("North"), NextRound()):
            evening.do(action)
        assert evening.standings()["leaders"] == ["North"]


def test_a_round_without_a_turn_counts_once_someone_is_charged_even_if_spared():
    with dealt(players=THREE) as evening:
        play(evening, "B1 higher")
        for action in (Stop(), NextRound(), Leave("North"), Sober("East"), Drink("East", 1)):
            evening.do(action)
        end = evening.standings()
    assert end["rounds"] == 2
    assert {row["player"]: row.get("why_last") for row in end["evening"]}[
        "North"
    ] == "missed a round"


def test_a_leave_that_leaves_one_player_in_ends_the_round():
    evening = dealt(MISS_IS_OUT, players=THREE)
    play(evening, "B1 lower")
    leave, end = evening.do(Leave("East"))
    assert (leave["next"], end["reason"], end["winners"]) == (None, "knockout", ["South"])
    assert [event["event"] for event in evening.do(Join("West"))] == ["join"]
    assert resumed(evening).game.over


def test_an_undo_that_leaves_the_round_over_gives_its_end_again():
    evening = dealt(MISS_IS_OUT, players=THREE)
    play(evening, "B1 lower", "C1 lower")
    evening.do(Leave("East"))
    undo, end = evening.do(Undo())
    assert (undo["undone"], end["winners"]) == (["C1 lower"], ["South"])
    assert resumed(evening).game.over


def test_a_join_says_whether_the_newcomer_can_still_win():
    with dealt() as evening:
        play(evening, "B1 lower")
        assert evening.do(Join("South"))[0]["missed"] == []
        for _ in range(2):
            evening.do(Play(evening.game.moves[0]))
        assert evening.do(Join("West"))[0]["missed"] == ["West"]


def test_the_loser_is_the_same_whoever_is_sober():
    with dealt({"house-rules": [{"at": "end", "then": {"who": "loser", "sips": 5}}]}) as evening:
        evening.do(Sober("North"))
        play(evening, "B1 lower", "C1 lower")
        stop, end = evening.do(Stop())
    assert (stop["scores"], end["winners"]) == ({"North": 7, "East": 0}, ["East"])


class Highest(Variant):
    name, rule = "highest", "The highest score wins."

    @hookimpl
    def standings(self, standings):
        return [row._replace(sort_by=-row.score) for row in standings]


@pytest.mark.parametrize(
    ("variant", "why"),
    [
        ("pole", "lowest score"),
        ({"teams": {"teams": {"Red": ["North"], "Blue": ["East"]}}}, "team"),
        ("highest", "rules"),
    ],
)
def test_the_end_says_why_someone_won(variant, why):
    with dealt(variant, plugins=[Highest]) as evening:
        assert evening.standings()["won_by"] is None
        play(evening, "B1 lower", "C1 lower")
        assert evening.do(Stop())[1]["won_by"] == why
