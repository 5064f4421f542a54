from threading import Event

from squares.lab.bots import BOTS
from web.phone import texts


def test_bots_play_a_game_out(open_room):
    host = open_room().host
    host.act("join", name="North", bot="random")
    host.act("join", name="East", bot="counter")
    host.act("deal")
    assert host.wait_for(lambda view: view["end"])["end"]["reason"] == "complete"


def test_an_unknown_bot_gets_no_seat(open_room):
    host = open_room().host
    assert 'mean "planner"' in host.attempt("join", name="North", bot="planer").text
    assert host.view()["seats"] == []


def test_no_phone_plays_for_a_bot(open_room):
    room = open_room("North", "East", bot_pause=3600)
    north = room.phone("North")
    for name in ("North", "East"):
        room.host.act("bot", name=name, bot="random")
    assert north.attempt("move", move="B1 higher").status == 403
    assert room.phone().attempt("sit", name="East").status == 403
    room.host.act("bot", name="North", bot=None)
    north.move()


def test_the_table_goes_on_while_a_bot_thinks_and_its_late_move_is_dropped(open_room, monkeypatch):
    thinking, done = Event(), Event()

    def slow(position, chance):
        thinking.set()
        done.wait(30)
        return "D1 higher"

    monkeypatch.setitem(BOTS, "slow", slow)
    room = open_room("North", "East")
    room.host.act("bot", name="East", bot="slow")
    room.host.move()
    assert thinking.wait(30)
    room.host.act("undo")
    room.host.act("bot", name="East", bot="random")
    room.host.act("move", move="A2 lower")
    monkeypatch.setitem(BOTS, "random", lambda position, chance: "E2 lower")
    done.set()

    table = room.host.wait_for(lambda view: view["table"]["next"] == "North")["table"]
    assert (table["cell"], table["board"]["D1"], room.warnings) == ("E2", None, [])


def test_a_stuck_bot_says_so_once_and_the_host_steps_in(open_room, monkeypatch):
    monkeypatch.setitem(BOTS, "lost", lambda position, chance: "Z9 higher")
    room = open_room("North", "East")
    room.host.act("bot", name="North", bot="lost")
    room.host.wait_for(lambda view: view["notices"])
    room.host.act("bot", name="North", bot=None)
    room.host.move()
    [warning] = room.warnings
    assert "The bot for North is stuck" in warning


def test_bots_stop_at_the_limit_and_say_so(open_room, monkeypatch):
    monkeypatch.setattr("squares.evening.state.MOST_BOT_TURNS", 3)
    host = open_room().host
    for name in ("North", "East"):
        host.act("join", name=name, bot="random")
    host.act("deal")
    view = host.wait_for(lambda view: view["end"])
    assert texts(view["said"]["ending"])[0].startswith("The bots stop")
    assert sum(card is not None for card in view["table"]["board"].values()) == 4 + 3


def test_the_host_names_the_real_card_of_a_bot(open_room):
    host = open_room("North", "East", real_cards=True).host
    for card in ("2H", "3H", "4H", "5H"):
        host.act("card", card=card)
    host.act("bot", name="North", bot="counter")
    view = host.wait_for(lambda view: "asking" in view)
    assert texts(view["said"]["news"])[-1].startswith(f"North says {view['asking']['cell']} ")
    host.act("card", card="9S")
    assert host.view()["table"]["next"] == "East"
