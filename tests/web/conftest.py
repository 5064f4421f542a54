import threading
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest

from squares.core import load_rules
from squares.evening import DealCards, Evening, RecordFile
from squares.web.http.network import LOOPBACK, link, listen
from squares.web.http.server import Server
from squares.web.keys import Keys
from squares.web.room import Room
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

    def start(*players, rules=None, plugins=(), bot_pause=0, real_cards=False):
        rules, keys, warnings = load_rules(rules, plugins=plugins), Keys.new(), []
        record = RecordFile(Path("game.jsonl").absolute())
        evening = stack.enter_context(
            Evening(rules, players, seed=7, real_cards=real_cards, storage=record)
        )
        if players:
            evening.do(DealCards())
        listener = stack.enter_context(listen(0, lan=False))
        keys.port = listener.getsockname()[1]
        room = Room(evening, record, keys, warnings.append)
        server = Server(room, LOOPBACK, bot_pause)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()

        @stack.callback
        def stop():
            server.should_exit = True
            thread.join()

        host, guests = (link(LOOPBACK, keys.port, key) for key in (keys.host, keys.room))
        return Opened(Phone(host), guests, warnings)

    with ExitStack() as stack:
        yield start
    assert not caplog.get_records("call") + caplog.get_records("teardown")
