"""Sips that are booked by hand, and people who stop drinking."""

import pytest

from evening.sitting import PATH, dealt, finish, play, resumed, said
from squares.core import SquaresError, load_rules
from squares.evening import (
    ChangeRules,
    Drink,
    Fix,
    Join,
    NextRound,
    Play,
    ShowCard,
    Sober,
    Stop,
    Undo,
    UndoRound,
    rounds_of,
)
from squares.evening.sentences import own_bill


def sums(evening):
    return {row["player"]: (row["sips"], row["score"]) for row in evening.standings()["evening"]}


def test_a_booking_is_capped_recorded_and_undone():
    evening = dealt({"limits": {"max_sips_per_player": 5}})
    assert said(evening, evening.do(Drink("east", 2, " bad\nwords "))) == [
        "East drinks 2 sips for bad words."
    ]
    [event] = evening.do(Drink("East", 9))
    assert (event["amount"], event["sips"], event["scores"]["East"]) == (9, {"East": 3}, 11)
    assert own_bill(evening.log, evening.log[0]["rules"], "East").text.startswith("You drink 3")
    with resumed(evening, go_on=True) as evening:
        assert said(evening, evening.do(Undo())) == ["Taken back: the booking of 3 sips for East."]
    assert resumed(evening).game.totals == {"North": 0, "East": 2}


@pytest.mark.parametrize(
    "action",
    [Drink("West", 1), Drink("North", 0), Drink("North", 1.5), Drink("North", "2"), Sober("West")],
)
def test_a_bad_booking_changes_nothing(action):
    with dealt() as evening:
        with pytest.raises(SquaresError):
            evening.do(action)
        assert (len(evening.log), PATH.read_text().count("\n")) == (1, 1)


def test_a_booking_changes_neither_the_cards_nor_what_a_bot_does():
    plain, booked = dealt(deck=()), dealt(deck=(), path="other.jsonl")
    with plain, booked:
        booked.do(Drink("East", 1))
        assert booked.bot_chance().random() == plain.bot_chance().random()
        assert finish(booked)[0]["board"] == finish(plain)[0]["board"]


def test_a_booking_after_the_end_counts_for_the_evening_only():
    evening = dealt()
    play(evening, "B1 lower", "C1 lower")
    _, end = evening.do(Stop())
    for action in (Drink("East", 7), Join("West"), Drink("West", 1), Drink("North", 3), Undo()):
        evening.do(action)
    assert evening.standings()["standings"] == end["standings"]
    assert sums(evening) == {"North": (2, 2), "East": (7, 7), "West": (1, 1)}
    [played] = rounds_of(PATH)
    assert (played.end["winners"], played.totals) == (["East"], {"North": 2, "East": 7, "West": 1})
    assert evening.do(NextRound())[0]["earlier"] == played.totals
    assert sums(resumed(evening))["East"] == (7, 7)


def test_someone_stays_sober_through_undo_rounds_and_other_rules():
    evening = dealt()
    play(evening, "B1 lower")
    assert said(evening, evening.do(Sober("north"))) == [
        "North stays sober from here on, and still scores."
    ]
    assert evening.do(Undo())[0]["sober"] == ["North"]
    for action in (Stop(), ChangeRules(load_rules("gas")), NextRound(), Sober("East"), UndoRound()):
        evening.do(action)
    assert (evening.log[-1]["event"], evening.log[-1]["sober"]) == ("sober", ["North", "East"])
    with resumed(evening, go_on=True) as evening:
        evening.do(NextRound())
        assert evening.do(Drink("North", 2))[0]["sips"] == {}
        assert said(evening, evening.do(Sober("North", False)), "North") == [
            "You are no longer staying sober."
        ]
        assert evening.do(Drink("North", 2))[0]["sips"] == {"North": 2}


def test_a_booking_and_sober_work_while_a_real_card_is_asked_for_and_survive_a_fix():
    evening = dealt(real_cards=True)
    evening.do(Play("B1 lower"))
    assert [event["event"] for event in evening.do(Drink("East", 2))] == ["drink", "card"]
    evening.do(Sober("North"))
    evening.do(ShowCard("9S"))
    [fix] = evening.do(Fix("B1", "JS"))
    assert (fix["totals"], fix["scores"]) == ({"North": 0, "East": 2}, {"North": 2, "East": 2})
    assert [event["event"] for event in resumed(evening).log] == ["start", "drink", "sober", "turn"]


def test_someone_stays_sober_when_the_opening_is_typed_again():
    evening = dealt(real_cards=True)
    for action in (Sober("East"), Undo(), ShowCard("3S")):
        evening.do(action)
    assert resumed(evening).start_event()["sober"] == ["East"]


def test_a_booking_waits_until_the_opening_is_typed_again():
    with dealt(real_cards=True) as evening:
        evening.do(Undo())
        with pytest.raises(SquaresError, match="First the card"):
            evening.do(Drink("East", 1))
