"""Booking sips, sobriety and personal limits, as the room allows them."""

import pytest

from web.phone import texts


@pytest.mark.parametrize(
    ("do", "details", "fact", "wanted"),
    [
        ("drink", {"sips": 2}, "totals", {"North": 2, "East": 2}),
        ("sober", {}, "sober", ["North", "East"]),
        ("limit", {"limit": 5}, "limits", {"North": 5, "East": 5}),
    ],
)
def test_a_phone_acts_for_its_own_seat_and_the_host_for_any(open_room, do, details, fact, wanted):
    room = open_room("North", "East")
    north, watcher = room.phone("North"), room.phone()
    before = room.host.view()["table"]
    for phone, name in ((north, "East"), (watcher, "East"), (watcher, "")):
        assert phone.attempt(do, name=name, **details).status == 403
    assert room.host.view()["table"] == before

    north.act(do, name="North", **details)
    room.host.act(do, name="East", **details)
    assert watcher.view()["table"][fact] == wanted


def test_a_phone_ends_its_own_sobriety(open_room):
    room = open_room("North", "East")
    for name in ("North", "East"):
        room.host.act("sober", name=name)
    room.phone("North").act("sober", name="North", sober=False)
    assert [seat["sober"] for seat in room.host.view()["seats"]] == [False, True]


def test_two_people_can_book_on_the_same_view(open_room):
    room = open_room("North", "East")
    turn = room.host.view()["turn"]
    for name in ("North", "East"):
        room.phone(name).act("drink", name=name, sips=1, reason="a toast", turn=turn)
    assert room.host.view()["table"]["totals"] == {"North": 1, "East": 1}
    assert texts(room.host.view()["said"]["news"])[-4:] == [
        "Booked for North: a toast.",
        "North drinks 1.",
        "Booked for East: a toast.",
        "East drinks 1.",
    ]


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"sips": 0}, "book from 1 to"),
        ({"sips": 1, "reason": "x" * 500}, "a reason has at most"),
        ({"sips": 1, "name": "West"}, "West"),
    ],
)
def test_a_bad_booking_is_refused_with_its_cause(open_room, details, cause):
    host = open_room("North", "East").host
    assert cause in host.attempt("drink", **{"name": "North", **details}).text
    assert host.view()["table"]["totals"] == {"North": 0, "East": 0}


@pytest.mark.parametrize("dealt", [False, True])
def test_the_rules_on_the_page_say_who_is_sober_now(open_room, dealt):
    host = open_room(rules={"variants": [{"limits": {"sober": ["South"]}}]}).host
    for name in ("North", "South"):
        host.act("join", name=name)
    if dealt:
        host.act("deal")
    host.act("sober", name="South", sober=False)
    host.act("sober", name="North", sober=True)
    view = host.view()
    told = {*view["rules"]["explained"], *view.get("special", ())}
    assert [line for line in told if "not drink" in line] == ["North scores, and does not drink."]
