import pytest

from evening.sitting import PATH, dealt, play, resumed, said
from squares.core import IllegalMoveError, Variant, hookimpl, load_rules
from squares.evening import (
    DealCards,
    Evening,
    Fix,
    Join,
    Leave,
    Play,
    Quit,
    Retype,
    ShowCard,
    Stop,
    Undo,
    UndoRound,
    resume,
    rounds_of,
)


class Again(Variant):
    name, rule = "again", "Who misses goes on."

    @hookimpl
    def next_player(self, turn):
        return turn.player if turn.wrong else None


def test_a_fix_judges_the_later_moves_again_and_survives_a_resume():
    with dealt(real_cards=True) as evening:
        play(evening, "B1 lower: 9S", "D1 lower: 5S")
        evening.do(Undo())
        evening.do(Join("West"))
        play(evening, "A2 higher: 8S")
        assert said(evening, evening.do(Fix("a1", "10 hearts"))) == [
            "A1 is 10H, and not 7H.",
            "North has 2 sips fewer: 0 in all.",
            "East has 3 sips more: 3 in all.",
        ]
        assert [event.get("correct") for event in evening.log] == [None, True, None, False]
        assert said(evening, evening.do(Fix("B1", "5S")))[1] == "Nobody's sips change."
    assert rounds_of(PATH)[0].events == evening.log[1:]
    with resume(PATH) as again:
        assert again.game.table == evening.game.table
        assert again.do(Undo())[0]["undone"] == ["A2 higher"]


@pytest.mark.parametrize(
    ("variants", "fix", "cause"),
    [
        (["removing-cards"], Fix("A1", "QH"), '"B1 higher" could not have gone as it did. Undo'),
        (["again"], Fix("A1", "QH"), '"D1 lower" could not have gone as it did. Undo'),
        ([], Fix("A1", "9S"), "9S is already face-up at B1"),
        ([], Fix("C1", "3H"), "no face-up card at C1"),
    ],
)
def test_a_fix_that_would_change_the_course_of_the_game_is_refused(variants, fix, cause):
    with dealt(*variants, plugins=[Again], real_cards=True) as evening:
        play(evening, "B1 higher: 9S", "D1 lower: 5S")
        before, record = evening.game.position, PATH.read_bytes()
        with pytest.raises(IllegalMoveError, match=cause):
            evening.do(fix)
        assert (evening.game.position, PATH.read_bytes()) == (before, record)


def test_a_card_can_be_fixed_when_its_twin_turns_up():
    with dealt(real_cards=True) as evening:
        evening.do(Play("B1 higher"))
        with pytest.raises(IllegalMoveError, match="already face-up at A1"):
            evening.do(ShowCard("7H"))
        assert [event["event"] for event in evening.do(Fix("A1", "7D"))] == ["fix", "card"]
        [turn] = evening.do(ShowCard("7H"))
        assert (turn["board"]["A1"], turn["tie"]) == ("7D", True)


def test_a_card_of_the_opening_can_be_fixed_before_the_rest_is_typed():
    evening = Evening(load_rules(), ["North", "East"], real_cards=True)
    for action in (DealCards(), ShowCard("2H"), ShowCard("3H"), Fix("A1", "2D"), ShowCard("2H")):
        [asked] = evening.do(action)
    assert (asked["cell"], evening.dealt) == ("E5", False)
    assert evening.do(Quit())[0]["winners"] == []
    assert evening.do(ShowCard("AS"))[0]["board"]["A1"] == "2D"


def test_the_sips_are_told_before_the_group_goes_and_an_undo_names_what_moved():
    with dealt("removing-cards", real_cards=True) as evening:
        assert said(evening, play(evening, "B1 lower: 9S")) == [
            "North guessed wrong.",
            "North drinks 2 sips for a group of 2 cards.",
            "Put the cards at A1 B1 on the discards.",
            "Lay cards from the stock face-down at A1 B1.",
        ]
        with pytest.raises(IllegalMoveError, match="First the card"):
            evening.do(Join("West"))
        assert said(evening, evening.do(ShowCard("3D")))[1].startswith("As was said: North drinks")
        assert said(evening, evening.do(Undo()))[1:] == [
            "Put back face-up 7H at A1.",
            "Shuffle 3D and 9S in with the stock and the face-down cards.",
        ]


def test_a_stop_drops_the_move_that_waits_for_its_card():
    with dealt(real_cards=True) as evening:
        evening.do(Play("B1 higher"))
        evening.do(Stop())
        assert (evening.pending, evening.game.over) == (None, True)


def test_cards_that_chance_deals_cannot_be_fixed():
    with dealt() as evening, pytest.raises(IllegalMoveError, match="not real"):
        evening.do(Fix("A1", "3H"))


def test_the_history_has_the_totals_after_a_fix_in_a_round_that_is_over():
    with dealt(real_cards=True) as evening:
        play(evening, "B1 lower: 9S")
        for action in (Stop(), Join("West"), Fix("A1", "10H")):
            evening.do(action)
    assert rounds_of(PATH)[0].totals == {"North": 0, "East": 0}


@pytest.mark.parametrize("moves", [(), ("D1 lower: 4S",)])
def test_a_fix_leaves_the_turn_with_whom_an_undo_gave_it(moves):
    with dealt(players=["North", "East", "South"], real_cards=True) as evening:
        play(evening, "B1 lower: 9S", "D1 lower: 5S")
        for action in (Leave("East"), Join("East"), Undo()):
            evening.do(action)
        for move in moves:
            play(evening, move)
        player = evening.game.player
        evening.do(Fix("A1", "10H"))
        assert evening.game.player == player


def test_a_fix_that_opens_a_decision_before_someone_left_is_refused():
    players = ["North", "East", "South"]
    with dealt("double-or-nothing", players=players, real_cards=True) as evening:
        play(evening, "B1 higher: 9S", "D1 lower: 5S")
        evening.do(Leave("South"))
        evening.do(Undo())
        with pytest.raises(IllegalMoveError, match="could not have gone as it did"):
            evening.do(Fix("B1", "2S"))


def test_two_cards_that_were_typed_in_each_others_place_are_swapped():
    evening = dealt(real_cards=True)
    play(evening, "B1 lower: 9S")
    assert said(evening, evening.do(Retype("7h", "KD"))) == [
        "7H and KD change places.",
        "North has 2 sips fewer: 0 in all.",
    ]
    assert resumed(evening).game.table.face_up.items() >= {("A1", "KD"), ("E1", "7H")}


def test_a_discarded_card_is_mended_when_its_twin_is_dealt():
    evening = dealt("removing-cards", real_cards=True)
    play(evening, "B1 lower: 9S 3D", "D1 higher: 5S")
    with pytest.raises(IllegalMoveError, match="already in the discards"):
        evening.do(ShowCard("9S"))
    assert (
        said(evening, evening.do(Retype("9S", "9C")))[0] == "The discarded card is 9C, and not 9S."
    )
    evening.do(ShowCard("9S"))
    assert resumed(evening).game.table.face_up["E1"] == "9S"


def test_a_card_of_a_waiting_move_swaps_with_an_earlier_one():
    evening = dealt("removing-cards", real_cards=True)
    play(evening, "B1 lower: 9S")
    assert "group of 2 cards" in evening.pending.told[1]
    evening.do(Retype("9S", "KD"))
    [turn] = evening.do(ShowCard("3D"))
    assert (turn["card"], resumed(evening).game.table.face_up["E1"]) == ("KD", "9S")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Retype("4S", "5S"), "4S is neither face-up nor in the discards"),
        (Retype("9S", "9S"), "already in the discards"),
        (Retype("9S", "2S"), 'With 2S for 9S, "B1 lower" could not have gone as it did. Undo'),
    ],
)
def test_a_card_that_cannot_be_retyped_says_why(action, cause):
    with dealt("removing-cards", real_cards=True) as evening:
        play(evening, "B1 lower: 9S 3D")
        with pytest.raises(IllegalMoveError, match=cause):
            evening.do(action)


def test_a_first_deal_is_taken_back_to_the_lobby():
    evening = Evening(load_rules(), ["North", "East"], real_cards=True)
    for action in (DealCards(), ShowCard("2H"), UndoRound(), Join("West")):
        evening.do(action)
    assert (evening.pending, evening.dealt, len(evening.players)) == (None, False, 3)
    assert evening.do(DealCards())[0]["cell"] == "A1"


def test_who_left_and_came_back_has_still_missed_the_round_after_an_undo_and_a_fix():
    with dealt(players=["North", "East", "South"], real_cards=True) as evening:
        play(evening, "B1 lower: 9S", "D1 lower: 5S")
        for action in (Leave("North"), Join("North"), Undo(), Fix("A1", "10H")):
            evening.do(action)
        rows = {row["player"]: row for row in evening.standings()["standings"]}
        assert rows["North"]["why_last"] == "missed the round"
