"""Coming and going in the middle of a turn."""

import pytest

from evening.sitting import dealt, play, resumed, said
from squares.core import RuleError, SquaresError, Variant, hookimpl
from squares.evening import AfterTurn, Join, Leave, Play, SeatBot, ShowCard, Stop, Undo


def in_mid_turn(*variants, **more):
    evening = dealt("double-or-nothing", *variants, **more)
    play(evening, "B1 lower")
    return evening


@pytest.mark.parametrize("ending", [Play("accept"), Undo(), Stop()])
def test_a_change_of_seats_happens_when_the_turn_ends(ending):
    evening = in_mid_turn()
    number = evening.number
    assert said(evening, evening.do(AfterTurn(Join("West")))) == ["West joins when this turn ends."]
    evening.do(AfterTurn(SeatBot("west", "random")))
    evening.do(AfterTurn(Leave("east")))
    assert (evening.players, evening.number) == (("North", "East"), number)
    assert [event["event"] for event in evening.do(ending)][-3:] == ["join", "bot", "leave"]
    again = resumed(evening)
    assert (again.players, again.bots, evening.waiting) == (
        ("North", "West"),
        {"West": "random"},
        [],
    )


def test_between_turns_a_change_happens_at_once():
    with dealt() as evening:
        assert evening.do(AfterTurn(Join("West")))[0]["event"] == "join"


def test_a_change_is_checked_at_once_and_can_be_called_off():
    with in_mid_turn() as evening:
        evening.do(AfterTurn(Leave("East")))
        for refused in (Join("north"), Leave("West"), Leave("East"), Leave("North"), Join(" ")):
            with pytest.raises(SquaresError):
                evening.do(AfterTurn(refused))
        assert said(evening, evening.do(AfterTurn(Join("east")))) == ["East stays after all."]
        assert evening.waiting == []


class Duel(Variant):
    name, rule = "duel", "Two play."

    @hookimpl
    def check_players(self, table):
        if len(table.players) != 2:
            raise RuleError("two must play.")


def test_a_change_that_the_rules_refuse_is_a_notice_and_the_move_stands():
    with in_mid_turn("duel", plugins=[Duel]) as evening:
        evening.do(AfterTurn(Join("West")))
        assert [event["event"] for event in play(evening, "accept")] == ["decision"]
        assert "two must play" in evening.notices[0]


def test_a_change_waits_for_a_real_card():
    with dealt(real_cards=True) as evening:
        evening.do(Play("B1 lower"))
        evening.do(AfterTurn(Join("West")))
        assert [event["event"] for event in evening.do(ShowCard("9S"))] == ["turn", "join"]
