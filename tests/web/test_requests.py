import json
import mimetypes
import re
import socket
from importlib.resources import files

import pytest

from web.phone import PATIENCE

MOVE = json.dumps({"do": "move", "turn": 0, "move": "B1 higher"})
STATIC = files("squares.web") / "static"


@pytest.fixture
def host(open_room):
    """Whatever a test sends, the first move can be played after it."""
    host = open_room("North", "East").host
    yield host
    assert host.post(MOVE).status == 204


def send(host, data):
    with socket.create_connection(host.address, PATIENCE) as line:
        line.sendall(data.encode())
        return line.recv(4096).decode()


def start_of_post(host, header):
    lines = [f"POST {host.path}act HTTP/1.1", "Host: localhost", "Content-Type: application/json"]
    return "\r\n".join([*lines, header, "", ""])


def test_every_path_needs_a_key(host):
    for path in ("/", "/stream", "/static/main.js", f"/{'a' * 22}/", "/%C3%A9/", host.path[:-2]):
        assert host.request("GET", path).status == 403
    assert host.request("GET", "static/../keys.py").status == 404
    assert host.request("GET", "static/%00").status == 404


def test_a_foreign_host_name_is_refused(host):
    for name in ("example.org", "localhost.example.org", "127.0.0.1.example.org:80", ""):
        assert host.request("GET", "", host=name).status == 403
        assert host.post(MOVE, host=name, origin=f"http://{name}").status == 403
    assert host.request("GET", "", host="localhost:1234").status == 200


def test_another_sites_page_is_refused(host):
    for origin in ("http://example.org", "null", "http://127.0.0.1:1"):
        assert host.post(MOVE, origin=origin).status == 403
        assert host.request("GET", "stream", origin=origin).status == 403
    assert host.request("GET", "odds", sec_fetch_site="cross-site").status == 403
    assert host.post(MOVE, sec_fetch_site="same-site", sec_fetch_dest="document").status == 403
    assert host.post(MOVE, content_type="text/plain").status == 415


def test_a_link_on_another_site_can_be_followed(host):
    page = host.request("GET", "", sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert page.status == 200
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_a_malformed_action_is_refused(host):
    bodies = ["", "{", "[]", "[" * 2000, b"\xff", '{"do": "win"}', '{"do": "undo", "extra": 1}']
    bodies += ['{"do": "move", "turn": "0"}', '{"do": "join", "name": "\\ud800"}']
    bodies += ['{"do": "quit"}', '{"do": "rules"}', '{"do": "sit"}', '{"do": "drink", "name": 1}']
    assert {host.post(body).status for body in bodies} == {400}
    assert host.post('{"do": "move", "move": "B1 higher"}').status == 409
    assert host.attempt("move", move="C1 higher").status == 409
    assert host.request("GET", "act").status == 405


def test_an_oversized_action_is_refused_before_it_has_arrived(host):
    assert " 413 " in send(host, start_of_post(host, f"Content-Length: {10**12}"))
    endless = start_of_post(host, "Transfer-Encoding: chunked") + f"1000\r\n{' ' * 4096}\r\n"
    assert " 413 " in send(host, endless)


def test_an_action_that_never_arrives_is_given_up(host, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("squares.web.http.routes.BODY_SECONDS", 0.01)
        assert " 408 " in send(host, start_of_post(host, "Content-Length: 10") + "{")


def test_what_is_not_http_is_refused(host):
    assert " 400 " in send(host, "\0\1\2\r\n\r\n")
    assert " 400 " in send(host, "GET / HTTP/1.1\r\nLong: " + "x" * 20_000)


def test_a_body_that_goes_wrong_after_its_answer_only_ends_the_connection(host):
    with socket.create_connection(host.address, PATIENCE) as line:
        line.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
        with line.makefile("rb") as answer:
            assert b" 403 " in answer.readline()
            line.sendall(b"no chunk\r\n")
            assert b"HTTP" not in answer.read()


def test_every_file_has_its_media_type_whatever_the_system_says(open_room):
    files = {file.suffix: file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")}
    for suffix in files:
        mimetypes.add_type("text/plain", suffix)
    host = open_room().host
    types = {
        suffix: host.request("GET", f"static/{file}").headers.get_content_type()
        for suffix, file in files.items()
    }
    assert types == {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
    }


def test_the_page_names_nothing_on_the_internet(host):
    files = [file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")]
    texts = [host.request("GET", f"static/{file}") for file in files]
    assert {text.status for text in texts} == {200}
    addresses = {url for text in texts for url in re.findall(r"\w+://[^\s\"']+", text.text)}
    assert addresses == {"http://www.w3.org/2000/svg"}
