"""A network that can fail, on loopback, between a page and a server of the test's own."""

import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Network:
    def __init__(self, link, listener):
        self._server, self._listener = ("127.0.0.1", urlsplit(link).port), listener
        self.link = f"http://127.0.0.1:{listener.getsockname()[1]}{urlsplit(link).path}"
        self._sockets, self._dead, self._down = [], set(), False
        self._answers, self._views = threading.Event(), threading.Event()
        self._beat_held = threading.Event()
        self._to_lose, self._acting = 0, set()
        self.restore()

    def drop(self):
        """Nothing arrives, and nothing is closed. The connections of this time never work again."""
        self._down = True
        self._dead.update(self._sockets)

    def delay_views(self):
        self._views.clear()

    def delay_views_behind_a_beat(self):
        """Returns once a beat is held up, which then says nothing about any later action."""
        self.delay_views()
        assert self._beat_held.wait(60)

    def delay_answers(self):
        self._answers.clear()

    def lose_answers(self, count):
        """The next actions arrive, and their connections break before the answer."""
        self._to_lose = count

    def delay_everything(self):
        self._answers.clear()
        self._views.clear()

    def restore(self):
        self._down = False
        self._answers.set()
        self._views.set()

    def serve(self):
        with suppress(OSError):
            while True:
                page, _ = self._listener.accept()
                self._sockets.append(page)
                if self._down:
                    self._dead.add(page)
                server = socket.create_connection(self._server)
                self._sockets.append(server)
                for carry in (self._up, self._back):
                    threading.Thread(target=carry, args=(page, server), daemon=True).start()

    def close(self):
        self.restore()
        for each in (self._listener, *self._sockets):
            _hang_up(each)
            each.close()

    def _up(self, page, server):
        with suppress(OSError):
            while data := page.recv(65536):
                if data.startswith(b"POST") and self._to_lose:
                    self._to_lose -= 1
                    self._acting.add(page)
                if page not in self._dead:
                    server.sendall(data)
                elif not self._down:
                    # As a router does with a connection that it has forgotten.
                    _hang_up(page)
        _hang_up(server)

    def _back(self, page, server):
        gate = self._answers
        with suppress(OSError):
            while (data := server.recv(65536)) and page not in self._acting:
                if b"text/event-stream" in data:
                    gate = self._views
                if b"event: beat" in data and not gate.is_set():
                    self._beat_held.set()
                gate.wait()
                if page not in self._dead:
                    page.sendall(data)
        if page not in self._dead:
            _hang_up(page)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def network_to(link):
    network = Network(link, socket.create_server(("127.0.0.1", 0)))
    threading.Thread(target=network.serve, daemon=True).start()
    try:
        yield network
    finally:
        network.close()
