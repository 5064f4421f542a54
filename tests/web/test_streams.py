import json
import resource
import socket
from contextlib import ExitStack, suppress

import pytest

from squares.web.http import server, streams
from web.phone import PATIENCE


@pytest.fixture
def held():
    """Keeps connections open for a test. Both of their ends are files of this process."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    with ExitStack() as stack:
        yield stack.enter_context


def test_every_screen_gets_every_move_in_order(open_room):
    room = open_room("North", "East")
    screens = [room.phone().messages() for _ in range(5)]
    assert [next(screen)["view"]["turn"] for screen in screens] == [0] * 5
    for _ in range(12):
        room.host.move()
    for screen in screens:
        assert [next(screen)["view"]["turn"] for _ in range(12)] == list(range(1, 13))


def test_a_quiet_stream_beats(open_room, monkeypatch, held):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.01)
    stream = held(open_room().host.open("GET", "stream"))
    assert [stream.readline() for _ in range(3)][-1] == b"event: beat\n"


def test_watchers_cannot_crowd_out_the_players(open_room, held):
    room = open_room("North", "East")
    north, watcher = room.phone("North"), room.phone()

    def admitted(phone):
        count = 0
        while (stream := held(phone.open("GET", "stream"))).status == 200:
            count += 1
        assert stream.status == 503
        return count

    assert admitted(watcher) == streams.MAX_WATCHERS
    assert admitted(north) == streams.MAX_SCREENS - streams.MAX_WATCHERS
    assert north.post(json.dumps({"do": "move", "turn": 0, "move": "B1 lower"})).status == 204


def test_a_screen_that_leaves_gives_its_place_back(open_room, monkeypatch):
    monkeypatch.setattr(streams, "MAX_WATCHERS", 1)
    watcher = open_room().phone()
    admitted = 0
    for _ in range(50):
        with watcher.open("GET", "stream") as stream:
            admitted += stream.status == 200
    assert admitted > 1


def test_silent_connections_make_way_for_a_move(open_room, held):
    host = open_room("North", "East").host
    screen = host.messages()
    next(screen)
    count = server.MAX_CONNECTIONS + 20
    silent = [held(socket.create_connection(host.address, PATIENCE)) for _ in range(count)]
    host.move()
    assert next(screen)["view"]["turn"] == 1
    assert silent[0].recv(1) == b""


def test_a_stalled_phone_delays_nobody_and_is_cut_off(open_room, held):
    # Views of 200 kB fill the system's buffers in a few moves.
    host = open_room("North", "East", rules={"name": "Long " * 40_000}).host
    stalled = held(socket.socket())
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.settimeout(PATIENCE)
    stalled.connect(host.address)
    stalled.sendall(f"GET {host.path}stream HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    assert b" 200 " in stalled.recv(100)

    screen = host.messages()
    for turn in range(60):
        assert next(screen)["view"]["turn"] == turn
        action = {"do": "undo"} if turn % 2 else {"do": "move", "move": "B1 higher"}
        assert host.post(json.dumps(action | {"turn": turn})).status == 204

    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**20)
    with suppress(ConnectionResetError), stalled.makefile("rb") as rest:
        assert not any(b'"turn":60,' in line for line in rest)
