import threading
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from squares.core import load_rules
from squares.evening.evening import Evening
from squares.web.keys import Keys
from squares.web.lobby import Lobby
from squares.web.network import LOOPBACK, link, listen
from squares.web.room import Room
from squares.web.server import Server
from web.phone import Phone


class Opened(NamedTuple):
    host: Phone
    link: str
    warnings: list[str]

    def phone(self, name=None):
        phone = Phone(self.link)
        if name:
            phone.act("sit", name=name)
        return phone


@pytest.fixture
def open_room(caplog):
    """Serves a room from a thread. With `players` the cards are dealt; game.jsonl is the record."""

    def start(*players, rules=None, plugins=(), bot_pause=0):
        rules, keys, warnings = load_rules(rules, plugins=plugins), Keys.new(), []
        lobby = Lobby(rules, partial(Evening, rules, seed=7, save=Path("game.jsonl").absolute()))
        listener = stack.enter_context(listen(0, lan=False))
        keys.port = listener.getsockname()[1]
        room = Room(lobby.open_evening(players) if players else lobby, keys, warnings.append)
        server = Server(room, LOOPBACK, bot_pause)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()

        @stack.callback
        def stop():
            server.should_exit = True
            thread.join()
            if room.party is not lobby:
                room.evening.close()

        host, guests = (link(LOOPBACK, keys.port, key) for key in (keys.host, keys.room))
        return Opened(Phone(host), guests, warnings)

    with ExitStack() as stack:
        yield start
    assert not caplog.get_records("call") + caplog.get_records("teardown")
