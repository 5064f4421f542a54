import json
import re
import signal
import socket
from pathlib import Path

import pytest
import segno

from squares.web.http import network
from web.command import served
from web.phone import Phone

GAME = ("--players", "North,East", "--seed", 7, "--save", "game.jsonl")


def test_after_a_kill_links_seats_and_turn_are_as_they_were():
    with served("--rules", "house") as first:
        host, north = Phone(first.host), Phone(first.room)
        north.act("sit", name="North")
        host.act("join", name="East")
        host.act("deal")
        north.move()
        before = north.view()
        first.kill()
    with served("--resume") as second:
        after = north.view()
        assert (second.host, second.room, north.seat()) == (first.host, first.room, "North")
        assert (after["turn"], after["table"]["board"]) == (1, before["table"]["board"])
        host.move()
        north.move()


def test_after_a_kill_between_rounds_the_evening_goes_on():
    with served("--players", "North,East") as table:
        host = Phone(table.host)
        while not host.view()["end"]:
            host.move()
    with served("--resume"):
        host.act("round")
        assert host.view()["round"] == 2


def test_either_front_end_resumes_the_others_game(events):

    straight = events("play", *GAME[:4], "--bot", "East=counter", lines=["B1 higher"])
    events("play", *GAME)
    with served("--resume", "game.jsonl") as table:
        host = Phone(table.host)
        host.act("bot", name="East", bot="counter")
        host.act("move", move="B1 higher")
        view = host.wait_for(lambda view: view["table"].get("player") == "East")
    assert view["table"] == straight[2]

    start, *_ = later = events("resume", "game.jsonl", lines=view["table"]["moves"][:1])
    assert start["board"] == view["table"]["board"]
    assert [event["player"] for event in later if event["event"] == "turn"] == ["North", "East"]


def test_ctrl_c_stops_it_with_a_screen_open_with_the_standings_and_how_to_go_on():
    with served(*GAME, "--deck", "7H 9S KS") as table:
        screen = Phone(table.room).messages()
        assert next(screen)["view"]["table"]["board"]["A1"] == "7H"
        for move in ("B1 lower", "C1 higher"):
            Phone(table.host).act("move", move=move)
        table.process.send_signal(signal.SIGINT)
        assert table.process.wait(30) == 0
        printed = table.process.stdout.read()
        assert re.search(r"Standings +sips\n.*1.* East +0\n.*2.* North +2\n", printed)
        assert "squares serve --resume game.jsonl" in printed
        assert table.process.stderr.read() == ""


def test_ctrl_c_after_several_rounds_names_the_winner_of_the_evening():
    with served(*GAME, "--deck", "7H 9S KS") as table:
        host = Phone(table.host)
        for move in ("B1 lower", "C1 higher"):
            host.act("move", move=move)
        host.act("stop")
        host.act("round")
        table.process.send_signal(signal.SIGINT)
        assert table.process.wait(30) == 0
        assert "East wins the evening with 0 sips." in table.process.stdout.read()


def test_no_save_leaves_no_file():
    with served("--players", "North,East", "--no-save") as table:
        north = Phone(table.room)
        north.act("sit", name="North")
        north.move()
    assert not [path for path in Path().rglob("*") if path.is_file()]


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(lan, address):
    with network.listen(0, lan) as listener:
        assert listener.getsockname()[0] == address


def test_lan_prints_the_players_link_as_a_qr_code():
    with served("--lan") as table:
        rows = [list(row) for row in segno.make(table.room).matrix_iter(border=2)]
        lines = [table.process.stdout.readline().rstrip("\n") for _ in rows[::2]]
        assert [[int(c in " ▄") for c in line] for line in lines] == rows[::2]
        assert json.loads(Phone(table.host).request("GET", "invitation").text)["link"] == table.room


def test_a_port_in_use_is_an_error_and_leaves_no_record(squares):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = squares("serve", *GAME, "--port", taken.getsockname()[1], status=2)
    assert "is in use" in done.stderr
    assert not Path("game.jsonl").exists()


def test_damaged_keys_are_an_error_and_nothing_is_lost(squares, events):
    events("play", *GAME, lines=["B1 higher"])
    record = Path("game.jsonl").read_bytes()
    Path("game.jsonl.keys").write_text('{"room": "')
    assert "Delete it" in squares("serve", "--resume", "game.jsonl", status=2).stderr
    assert Path("game.jsonl").read_bytes() == record
    assert Path("game.jsonl.keys").read_text() == '{"room": "'


def test_either_front_end_resumes_a_game_with_real_cards(events):
    events("play", "--real-cards", "--save", "game.jsonl", lines=["2H", "3H", "4H", "5H"])
    with served("--resume", "game.jsonl", "--port", 0) as table:
        host = Phone(table.host)
        host.act("move", move="B1 lower")
        host.act("card", card="9S")
        host.act("fix", cell="E1", card="KD")
    [start, *_] = events("resume", "game.jsonl")
    assert [start["board"][cell] for cell in ("A1", "B1", "E1")] == ["2H", "9S", "KD"]
    assert sum(start["totals"].values()) == 2


def test_a_lobby_is_resumed_with_its_rules_seed_and_seats(events):
    straight = events("play", *GAME[:4], "--rules", "gas", "--no-save")
    with served("--rules", "gas", *GAME[2:]) as first:
        north = Phone(first.room)
        north.act("sit", name="North")
        Phone(first.host).act("join", name="East")
        first.process.send_signal(signal.SIGINT)
        assert "serve --resume game.jsonl" in first.process.stdout.read()
    with served("--resume", "game.jsonl") as second:
        Phone(second.host).act("deal")
        assert (north.seat(), north.view()["table"]) == ("North", straight[0])
    assert 'lobby":null' in Path("game.jsonl.keys").read_text()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_empty_lobby_hides_no_game(stop):
    with served(*GAME[:4]) as game:
        pass
    with served() as lobby:
        Phone(lobby.host)
        lobby.process.send_signal(stop)
        lobby.process.wait(30)
    with served("--resume") as resumed:
        assert resumed.host == game.host


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--resume"], "no unfinished game"),
        (["--resume", "--seed", 0], "cannot go together"),
        (["--resume", "--real-cards"], "cannot go together"),
        (["--deck", "7H", "--real-cards"], "cannot go together"),
        (["house.yaml"], "--rules before a rule file"),
        (["--deck", "7H 7H"], "named twice"),
        (["--players", "North", "--port", 0], "at least two players"),
    ],
)
def test_bad_flags_are_an_error(squares, arguments, cause):
    assert cause in squares("serve", *arguments, status=2).stderr


def test_without_the_extra_it_says_how_to_install_it(squares):
    Path("sitecustomize.py").write_text("import sys\nsys.modules['starlette'] = None\n")
    assert "pip install '.[web]'" in squares("serve", status=2, PYTHONPATH=".").stderr
