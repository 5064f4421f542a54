import pytest

from evening.sitting import dealt, play, resumed
from squares.core import SquaresError, load_rules
from squares.evening import DealCards, Evening, Fix, Law, NextRound, Repeal, Stop, Undo

LAW = "No <b>first</b> names"


def test_a_law_lasts_through_an_undo_a_new_round_and_a_resume():
    evening = dealt()
    play(evening, "B1 lower")
    [event] = evening.do(Law(f"  {LAW}\n"))
    assert (event["event"], event["text"], event["laws"]) == ("law", LAW, [LAW])
    for action in (Undo(), Stop(), NextRound()):
        assert evening.do(action)[0]["laws"] == [LAW]
    assert resumed(evening).laws == (LAW,)


def test_a_law_from_the_lobby_is_in_the_first_event():
    evening = Evening(load_rules(), ["North", "East"])
    evening.do(Law(LAW))
    assert Evening.from_lobby(evening.lobby()).do(DealCards())[0]["laws"] == [LAW]


def test_a_law_outlasts_a_corrected_card():
    with dealt(real_cards=True) as evening:
        evening.do(Law(LAW))
        assert evening.do(Fix("A1", "8H"))[0]["laws"] == [LAW]


@pytest.mark.parametrize(
    ("which", "gone"), [(2, "1"), ("2", "1"), ("1", "1"), (1, LAW), (LAW.upper(), LAW)]
)
def test_a_law_is_repealed_by_its_text_or_else_its_number(which, gone):
    evening = dealt()
    evening.do(Law(LAW))
    evening.do(Law("1"))
    assert evening.do(Repeal(which))[0]["text"] == gone
    assert set(resumed(evening).laws) == {LAW, "1"} - {gone}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Law(" \t"), "needs some words"),
        (Law("x" * 81), "at most 80 characters"),
        (Law("LAW 3"), "is a law already"),
        (Law("One more"), "at most 5 laws"),
        (Repeal(0), "there is no law"),
        (Repeal("Law 6"), "its number up to 5"),
    ],
)
def test_what_is_refused_changes_nothing(action, cause):
    with dealt() as evening:
        for number in range(1, 6):
            evening.do(Law(f"Law {number}"))
        with pytest.raises(SquaresError, match=cause):
            evening.do(action)
        assert len(evening.laws) == 5
