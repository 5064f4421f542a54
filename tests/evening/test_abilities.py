"""Moves that anyone can make between turns."""

import pytest

from evening.sitting import dealt, play, resumed
from squares.core import Ability, MoveError, NotYourMoveError, Sips, Variant, hookimpl
from squares.evening import Fix, Play, SeatBot, Undo

USE = "use Thumb by East on North"


class Thumb(Variant):
    name, rule = "thumb", "East can give North a sip between turns."

    @hookimpl
    def abilities(self):
        yield Ability("Thumb", "East", lambda target: [Sips(target, 1, "the thumb")], ["North"])


def with_a_thumb(**more):
    return dealt("thumb", plugins=[Thumb], **more)


def test_a_use_has_its_own_bill_is_recorded_and_is_no_turn():
    evening = with_a_thumb()
    assert evening.table_facts()["abilities"] == [
        {"name": "Thumb", "player": "East", "targets": ["North"], "moves": [USE]}
    ]
    [event] = evening.do(Play(USE.lower(), by="east"))
    facts = [event[key] for key in ("event", "player", "move", "name", "target", "sips", "next")]
    assert facts == ["use", "East", USE, "Thumb", "North", {"North": 1}, "North"]
    assert resumed(evening, Thumb).table_facts()["abilities"] == []


def test_an_undo_takes_back_only_the_use_even_from_a_bots_seat():
    with with_a_thumb() as evening:
        play(evening, "B1 higher")
        evening.do(SeatBot("East", "random"))
        evening.do(Play(USE))
        [undo] = evening.do(Undo())
        assert undo["taken_back"] == [
            {"player": "East", "move": USE, "sips": {"North": 1}, "used": True}
        ]
        assert len(undo["abilities"]) == 1


@pytest.mark.parametrize("action", [Play(USE, by="North"), Play("B1 lower", by="East")])
def test_the_wrong_person_is_refused(action):
    with with_a_thumb() as evening, pytest.raises(NotYourMoveError):
        evening.do(action)


def test_with_real_cards_a_use_waits_for_the_card_and_outlasts_a_fix():
    evening = with_a_thumb(real_cards=True)
    evening.do(Play("B1 lower"))
    assert evening.table_facts()["abilities"] == []
    with pytest.raises(MoveError, match="First the card"):
        evening.do(Play(USE))
    evening.do(Undo())
    play(evening, USE, "B1 lower: 9S")
    [fix] = evening.do(Fix("A1", "10H"))
    assert [event["event"] for event in fix["replayed"]] == ["start", "use", "turn"]
    assert resumed(evening, Thumb).game.totals == {"North": 1, "East": 0}
