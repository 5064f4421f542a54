"""A record also holds what was accepted and has not happened yet."""

import pytest

from evening.sitting import CORNERS, PATH, dealt, play
from squares.core import FileError, load_rules
from squares.evening import (
    AfterTurn,
    DealCards,
    Evening,
    Join,
    Leave,
    Play,
    Quit,
    RecordFile,
    Rename,
    ShowCard,
    Sober,
    Undo,
    UndoRound,
    latest_unfinished,
    resume,
    rounds_of,
)


def killed_and_resumed(evening, *actions):
    with evening:
        for action in actions:
            evening.do(action)
    return resume(PATH)


def with_real_cards():
    return Evening(load_rules(), ["North", "East"], real_cards=True, storage=RecordFile(PATH))


def in_mid_turn():
    evening = dealt("double-or-nothing")
    play(evening, "B1 lower")
    return evening


def test_a_join_and_a_leave_in_mid_turn_still_happen():
    actions = AfterTurn(Join("West")), Sober("West"), AfterTurn(Leave("East")), Quit()
    with killed_and_resumed(in_mid_turn(), *actions) as evening:
        *_, last = evening.do(Play("accept"))
    assert (last["players"], last["sober"]) == (["North", "West"], ["West"])


def test_a_change_that_was_called_off_stays_off():
    actions = AfterTurn(Leave("East")), AfterTurn(Join("East"))
    with killed_and_resumed(in_mid_turn(), *actions) as evening:
        assert evening.waiting == []


def test_a_kill_between_the_end_of_the_turn_and_the_join_loses_nobody():
    killed_and_resumed(in_mid_turn(), AfterTurn(Join("West")), Play("accept")).storage.close()
    PATH.write_bytes(b"".join(PATH.read_bytes().splitlines(keepends=True)[:-1]))
    with killed_and_resumed(resume(PATH)) as evening:
        assert (evening.players, evening.waiting) == (("North", "East", "West"), [])


@pytest.mark.parametrize("then", [(), (Quit(),), (Sober("East"),)])
def test_a_guess_that_waits_for_its_real_card_is_kept(then):
    with killed_and_resumed(dealt(real_cards=True), Play("B1 lower"), *then) as evening:
        assert [event["event"] for event in evening.opening()] == ["start", "card"]
        assert evening.do(ShowCard("9S"))[0]["sips"] == {"North": 2}
    with resume(PATH) as evening:
        assert (evening.pending, evening.game.table.turns) == (None, 1)


def test_a_guess_that_was_called_off_is_not_asked_for_again():
    with killed_and_resumed(dealt(real_cards=True), Play("B1 lower"), Undo()) as evening:
        assert evening.pending is None


def test_the_opening_cards_that_were_told_are_kept():
    first, last = map(ShowCard, CORNERS[:2]), map(ShowCard, CORNERS[2:])
    evening = killed_and_resumed(with_real_cards(), DealCards(), *first, Sober("East"))
    assert (evening.dealt, evening.pending.cards) == (False, CORNERS[:2])
    assert (rounds_of(PATH), latest_unfinished([PATH], print)) == ([], PATH)
    with killed_and_resumed(evening, *last) as evening:
        assert tuple(evening.game.table.face_up.values()) == CORNERS
        assert evening.table_facts()["sober"] == ["East"]


def test_an_opening_card_that_is_being_corrected_is_asked_for_again():
    with killed_and_resumed(dealt(real_cards=True), Undo()) as evening:
        assert evening.do(ShowCard("AD"))[0]["board"]["E5"] == "AD"
    assert len(rounds_of(PATH)) == 1


def test_after_a_deal_that_was_called_off_the_record_follows_the_lobby():
    actions = DealCards(), ShowCard("7H"), UndoRound(), Rename("East", "West")
    evening = killed_and_resumed(with_real_cards(), *actions)
    assert (evening.pending, evening.players) == (None, ("North", "West"))
    with killed_and_resumed(evening, DealCards(), *map(ShowCard, CORNERS)) as evening:
        assert rounds_of(PATH)[0].start["players"] == list(evening.players) == ["North", "West"]


def test_no_card_is_asked_for_if_the_record_cannot_begin():
    PATH.write_text("Someone else's")
    with with_real_cards() as evening, pytest.raises(FileError, match="exists already"):
        evening.do(DealCards())
    assert evening.pending is None
