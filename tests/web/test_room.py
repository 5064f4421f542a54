import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from squares.core import Choice, Decision, Game, Variant, hookimpl, load_rules
from squares.evening import Evening, Person
from squares.lab.odds import hints
from squares.web.keys import Keys
from squares.web.room import MAX_SEATS


def names(phone):
    return [seat["name"] for seat in phone.view()["seats"]]


def test_phones_take_seats_and_the_host_deals(open_room):
    room = open_room()
    north = room.phone("North")
    room.host.act("join", name="East")
    room.host.act("join", name="South")
    room.host.act("leave", name="south")
    east = room.phone("east")
    room.host.act("deal")

    assert (north.seat(), east.seat(), room.host.seat()) == ("North", "East", None)
    assert east.view()["table"]["players"] == ["North", "East"]
    assert room.host.attempt("deal").status == 409


def test_the_rules_refuse_a_deal_and_the_lobby_stays(open_room):
    room = open_room()
    room.phone("North")
    assert "at least two players" in room.host.attempt("deal").text
    assert "not dealt" in room.host.attempt("move", move="B1 higher").text
    assert names(room.host) == ["North"]
    assert not Path("game.jsonl").exists()


def test_a_served_game_is_the_engines_game(open_room):
    host = open_room("North", "East", rules="house").host
    game = Game(load_rules("house"), seed=7)
    while not game.over:
        assert host.view()["table"]["moves"] == list(game.moves)
        game.play(game.moves[0])
        host.move()
    assert host.view()["end"]["sips"] == game.totals

    host.act("round")
    view = host.view()
    assert (view["round"], view["table"]["next"], view["end"]) == (2, "East", None)


def test_a_phone_moves_only_for_its_own_seat(open_room):
    room = open_room("North", "East")
    north, east, watcher = room.phone("North"), room.phone("East"), room.phone()
    assert east.attempt("move", move="B1 higher").status == 403
    assert watcher.attempt("move", move="B1 higher").status == 403
    north.move()
    assert north.attempt("move", move="D1 higher").status == 403
    room.host.move()
    assert watcher.view()["table"]["player"] == "East"


@pytest.mark.parametrize(
    ("do", "details"),
    [
        *((do, {}) for do in ("undo", "round", "deal", "stop", "back")),
        *((do, {"name": "East"}) for do in ("join", "leave", "bot", "free")),
        ("bot", {"name": "North"}),
        ("rename", {"name": "East", "to": "West"}),
        ("fix", {"cell": "A1", "card": "2H"}),
        ("retype", {"was": "3H", "card": "2H"}),
    ],
)
def test_only_the_host_has_the_hosts_powers(open_room, do, details):
    room = open_room("North", "East", "South")
    north, east = room.phone("North"), room.phone("East")
    north.move()
    before = north.view()
    assert north.attempt(do, **details).status == 403
    assert (north.view(), east.seat()) == (before, "East")


def test_a_seat_has_one_phone_until_it_is_freed(open_room):
    room = open_room("North", "East")
    lost, new = room.phone("North"), room.phone()
    assert "taken" in new.attempt("sit", name="NORTH").text
    assert "seated already" in lost.attempt("sit", name="East").text
    room.host.act("free", name="North")
    new.act("sit", name="North")
    assert lost.attempt("move", move="B1 higher").status == 403
    new.act("free", name="North")
    assert (lost.seat(), new.seat()) == (None, None)


def test_a_phone_keeps_its_seat_under_another_name_until_the_deal(open_room):
    room = open_room()
    north, _ = room.phone("Nroth"), room.phone("East")
    assert north.attempt("rename", name="Nroth", to="EAST").status == 409
    north.act("rename", name="Nroth", to="  North ")
    assert (north.seat(), names(north)) == ("North", ["North", "East"])
    room.host.act("deal")
    assert "before the first deal" in north.attempt("rename", name="North", to="West").text


def test_only_the_mover_and_the_host_name_a_real_card(open_room):
    room = open_room("North", "East", real_cards=True)
    north, east = room.phone("North"), room.phone("East")
    assert north.attempt("card", card="2H").status == 403
    for card in ("2H", "3H", "4H", "5H"):
        room.host.act("card", card=card)
    north.act("move", move="B1 higher")
    assert east.attempt("card", card="9S").status == 403
    assert "already face-up at A1" in north.attempt("card", card="2H").text
    assert json.loads(north.request("GET", "odds").text)["moves"] == []
    north.act("card", card="9S")
    assert east.view()["table"]["next"] == "East"


def test_a_seat_needs_a_cookie(open_room):
    phone = open_room().phone()
    phone.cookie = "squares-phone=short"
    assert "cookie" in phone.attempt("sit", name="North").text


def test_people_come_and_go_during_a_game(open_room):
    room = open_room("North", "East")
    north, south = room.phone("North"), room.phone("South")
    room.host.act("leave", name="North")
    assert (names(south), north.seat()) == (["East", "South"], None)
    assert "at least two" in room.host.attempt("leave", name="South").text
    assert south.seat() == "South"


@pytest.mark.parametrize("name", ["", "N" * 41, "No\x1b[2Jrth", "north"])
def test_a_bad_name_is_refused(open_room, name):
    host = open_room().host
    host.act("join", name="North")
    assert host.attempt("join", name=name).status == 409
    assert names(host) == ["North"]


def test_the_table_fills_up(open_room):
    room = open_room(*map(str, range(MAX_SEATS)))
    assert "full" in room.phone().attempt("sit", name="North").text
    assert "2 to 12 players" in room.warnings[0]


@pytest.mark.parametrize("do", ["move", "undo", "round"])
def test_many_taps_at_once_count_once(open_room, do):
    host = open_room("North", "East").host
    host.move()
    host.move()
    details = [{"move": move} if do == "move" else {} for move in host.view()["table"]["moves"]]
    bodies = [json.dumps({"do": do, "turn": 2, **each}) for each in details]
    with ThreadPoolExecutor(len(bodies)) as taps:
        statuses = sorted(response.status for response in taps.map(host.post, bodies))
    assert statuses == [204] + [409] * (len(bodies) - 1)
    assert host.view()["turn"] == 3


def test_a_move_from_before_an_undo_is_refused(open_room):
    host = open_room("North", "East").host
    opening = host.view()
    host.move()
    host.act("undo")
    assert host.view()["table"]["board"] == opening["table"]["board"]
    assert host.attempt("move", move="B1 higher", turn=opening["turn"]).status == 409


def test_a_move_still_counts_after_what_does_not_change_the_question(open_room):
    room = open_room("North", "East")
    host, north = room.host, room.phone("North")
    seen = host.view()
    host.act("drink", name="East", sips=1)
    host.act("limit", name="East", limit=5)
    room.phone("South")
    assert host.view()["step"] == seen["step"]
    north.act("move", move="B1 higher", turn=seen["turn"])
    assert host.attempt("move", move="D1 higher", turn=seen["turn"]).status == 409


def test_a_move_is_not_played_for_the_next_player_when_the_mover_has_left(open_room):
    host = open_room("North", "East", "South").host
    turn = host.view()["turn"]
    host.act("leave", name="North")
    assert host.attempt("move", move="B1 higher", turn=turn).status == 409


def test_an_undo_takes_back_only_what_its_sender_saw(open_room):
    host = open_room("North", "East").host
    host.move()
    seen = host.view()
    host.act("drink", name="East", sips=1)
    assert host.attempt("undo", turn=seen["turn"]).status == 409
    assert host.attempt("undo", of=seen["undo"]).status == 409

    seen = host.view()
    host.act("join", name="South")
    host.act("undo", turn=seen["turn"], of=seen["undo"])
    assert host.view()["table"]["totals"]["East"] == 0


def test_an_any_time_move_is_its_holders_and_the_hosts_whoever_has_the_turn(open_room):
    toast = {"name": "Toast", "at": "any time", "then": {"sips": 1}}
    room = open_room("North", "East", rules={"variants": [{"house-rules": [toast]}]})
    north, east = room.phone("North"), room.phone("East")
    for phone in (north, room.phone()):
        assert phone.attempt("move", move="use Toast by East").status == 403
    assert north.attempt("move", move="USE toast BY east").status == 403
    east.act("move", move="use Toast by East")
    room.host.act("move", move="use Toast by North", turn=0)
    assert east.view()["table"]["totals"] == {"North": 1, "East": 1}
    north.act("move", move="B1 higher", turn=0)


def test_whoever_has_a_seat_can_pin_and_remove_a_law(open_room):
    room = open_room("North", "East")
    north, watcher = room.phone("North"), room.phone()
    north.act("law", text="No first names")
    assert watcher.attempt("law", text="No pointing").status == 403
    assert watcher.attempt("repeal", law=1).status == 403
    assert watcher.view()["laws"] == ["No first names"]
    north.act("repeal", law="No first names")
    assert watcher.view()["laws"] == []


def test_the_stored_lobby_keeps_who_is_protected(open_room):
    host = open_room().host
    for name in ("North", "East"):
        host.act("join", name=name)
    host.act("sober", name="North")
    host.act("limit", name="East", limit=5)
    evening = Evening.from_lobby(Keys.of(Path("game.jsonl")).lobby)
    assert evening.seated == [Person("North", sober=True), Person("East", limit=5)]


class Mercy(Variant):
    name = "mercy"
    rule = "After a guess the next player nods."

    @hookimpl
    def after_guess(self, table, guess):
        return [Decision("Well?", [Choice("nod")], player=table.after(guess.player))]


def test_a_decision_goes_to_the_phone_of_whoever_must_make_it(open_room):
    room = open_room("North", "East", rules={"variants": ["mercy"]}, plugins=[Mercy])
    north, east = room.phone("North"), room.phone("East")
    north.move()
    assert north.attempt("move", move="nod").status == 403
    east.act("move", move="nod")
    assert north.view()["table"]["choice"] == "nod"


def test_odds_follow_the_table(open_room):
    host = open_room("North", "East").host
    game = Game(load_rules(), seed=7)
    for turn in range(2):
        expected = {"turn": turn, "moves": [each._asdict() for each in hints(game.position)]}
        assert json.loads(host.request("GET", "odds").text) == expected
        game.play(game.moves[0])
        host.move()


def test_no_secret_reaches_the_record_or_a_guest(open_room):
    room = open_room("North", "East")
    north, watcher = room.phone("North"), room.phone()
    north.move()
    host_key, seat_key = room.host.path.strip("/"), north.cookie.partition("=")[2]
    invitation = room.host.request("GET", "invitation").text
    record = Path("game.jsonl").read_text()
    for text in (record, json.dumps(watcher.view()), invitation):
        assert host_key not in text
        assert seat_key not in text
    assert watcher.path.strip("/") not in record
    assert json.loads(invitation)["link"] == room.link
    assert Path("game.jsonl.keys").stat().st_mode & 0o077 == 0


def test_the_game_goes_on_when_seats_cannot_be_saved(open_room):
    Path("game.jsonl.keys").mkdir()
    room = open_room("North", "East")
    room.phone("North").move()
    assert "cannot save links and seats" in room.warnings[-1]


def test_an_action_that_arrives_twice_is_done_once(open_room):
    host = open_room("North", "East").host
    assert host.attempt("drink", name="West", sips=2, id="a").status == 409
    for _ in range(2):
        host.act("drink", name="East", sips=2, id="a")
    view = host.view()
    assert (view["table"]["totals"]["East"], view["done"]) == (2, ["a"])


def test_seats_that_wait_for_the_turn_are_taken_and_count_towards_the_limit(open_room):
    room = open_room(*map(str, range(MAX_SEATS - 1)), rules={"variants": ["stake"]})
    room.host.move()
    west = room.phone("West")
    assert "taken" in room.phone().attempt("sit", name="west").text
    assert "full" in room.host.attempt("join", name="East").text
    assert west.attempt("join", name="West", bot="random").status == 403
    west.act("leave", name="West")
    assert (west.seat(), west.view()["waiting"]) == (None, [])


def test_a_bot_takes_over_at_once_unless_a_real_card_is_asked_for(open_room):
    host = open_room("North", "East", real_cards=True, bot_pause=3600).host
    host.act("bot", name="East", bot="random")
    assert [change["says"] for change in host.view()["waiting"]] == [
        "A bot plays for East when this turn ends."
    ]
    for card in ("2H", "3H", "4H", "5H"):
        host.act("card", card=card)
    host.act("bot", name="North", bot="tipsy")
    assert [seat["bot"] for seat in host.view()["seats"]] == ["tipsy", "random"]
