"""What an undo would take back, and refusing one that would take back something else."""

import pytest

from evening.sitting import dealt, play
from squares.core import IllegalMoveError
from squares.evening import Drink, Join, NextRound, Play, Stop, Undo


def moves_in(plan):
    return [each["move"] for each in plan["taken_back"]]


def test_an_undo_is_refused_once_someone_else_has_moved():
    with dealt() as evening:
        assert evening.next_undo is None
        play(evening, "B1 lower")
        seen = evening.next_undo
        assert seen["taken_back"] == [{"player": "North", "move": "B1 lower", "sips": {"North": 2}}]
        play(evening, "D1 lower")
        with pytest.raises(IllegalMoveError, match="nothing was taken back"):
            evening.do(Undo(of=seen["id"]))
        assert evening.do(Undo(of=evening.next_undo["id"]))[0]["undone"] == ["D1 lower"]


def test_the_same_move_played_again_is_another_move():
    with dealt() as evening:
        play(evening, "B1 lower")
        first = evening.next_undo["id"]
        evening.do(Undo())
        play(evening, "B1 lower")
        assert evening.next_undo["id"] != first


def test_bots_and_newcomers_do_not_make_an_undo_stale():
    with dealt(bots={"East": "random"}) as evening:
        play(evening, "B1 lower")
        seen = evening.next_undo
        play(evening, "D1 lower")
        evening.do(Join("West"))
        assert moves_in(evening.next_undo) == ["B1 lower", "D1 lower"]
        assert evening.do(Undo(of=seen["id"]))[0]["undone"] == ["B1 lower", "D1 lower"]


def test_next_undo_names_the_whole_turn_once_someone_has_joined():
    with dealt("double-or-nothing") as evening:
        play(evening, "B1 lower", "accept")
        assert moves_in(evening.next_undo) == ["accept"]
        evening.do(Join("West"))
        assert moves_in(evening.next_undo) == ["B1 lower", "accept"]
        assert evening.do(Undo())[0]["moves"] == evening.log[0]["moves"]


def test_next_undo_tells_a_booking_a_stop_and_a_new_round_apart():
    with dealt() as evening:
        evening.do(Drink("East", 2))
        assert evening.next_undo["taken_back"][0]["booked"]
        evening.do(Stop())
        assert evening.next_undo["taken_back"][0]["stop"]
        evening.do(NextRound())
        assert evening.next_undo["what"] == "round"


def test_with_real_cards_next_undo_names_a_card_or_the_unfinished_move():
    with dealt(real_cards=True) as evening:
        assert (evening.next_undo["what"], evening.next_undo["card"]) == ("card", "AS")
        evening.do(Play("B1 lower"))
        assert evening.next_undo["what"] == "unfinished"
        evening.do(Undo(of=evening.next_undo["id"]))
        assert evening.pending is None
