"""Browsers that Playwright cannot drive. Each can run an expression, and tap a point."""

import json
import os
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

PATIENCE = 120


def until(attempt):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.05)
    return result


_AIM = """((selector, words) => {
    const control = [...document.querySelectorAll(selector)].find(
        (each) => each.textContent.includes(words) && each.getClientRects().length
    );
    control?.scrollIntoView({ block: "center" });
    if (!control || control.matches(":disabled, [aria-disabled]")) return null;
    const tap = (window.lastTap = { arrived: false, taken: false });
    addEventListener("click", () => (tap.arrived = true), { capture: true, once: true });
    // A tap that the page ignores is stopped at the window.
    const take = ({ target }) => (tap.taken = control.contains(target));
    document.addEventListener("click", take, { capture: true, once: true });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})(...%s)"""


def press_in(browser, words, selector="button"):
    """Taps once, when the control shows that it is ready."""
    point = until(lambda: browser.run(_AIM % json.dumps([selector, words])))
    browser.tap(*map(int, point))
    until(lambda: browser.run("lastTap.arrived"))
    assert browser.run("lastTap.taken"), f"The tap on {words or selector} was lost."


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _desktop():
    """The environment for a program with a window, on a screen and in a home of its own."""
    size = ("-screen", "0", "1400x900x24")
    with _running("Xvfb", "-displayfd", "1", *size, stdout=subprocess.PIPE) as screen:
        yield os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(Path.cwd())}


@contextmanager
def chromium_87(link):
    def ask(*command):
        print(json.dumps(command), file=browser.stdin, flush=True)
        return json.loads(browser.stdout.readline())

    # Chromium does not start as root with its sandbox.
    flags = "--disable-gpu --no-proxy-server" + (" --no-sandbox" if os.geteuid() == 0 else "")
    command = ("/usr/bin/python3", Path(__file__).with_name("chromium_87.py"), link)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with _desktop() as desktop:
        desktop |= {"QTWEBENGINE_CHROMIUM_FLAGS": flags, "QT_QUICK_BACKEND": "software"}
        with _running(*command, env=desktop, **pipes) as browser:
            assert browser.stdout.readline() == "true\n", "The page did not load."
            yield SimpleNamespace(run=lambda js: ask("run", js), tap=lambda x, y: ask("tap", x, y))


@contextmanager
def webkit(link):
    def ask(route, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as driver:
            driver.request(method, route, json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def run(script):
        return ask(f"{session}/execute/sync", script=f"return {script}", args=[])

    def visit(url):
        ask(f"{session}/url", url=url)

    def tap(x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        ask(f"{session}/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with _desktop() as desktop, _running("WebKitWebDriver", f"--port={port}", env=desktop):
        until(listening)
        session = f"/session/{ask('/session', capabilities={})['sessionId']}"
        try:
            visit(link)
            yield SimpleNamespace(run=run, tap=tap, visit=visit)
        finally:
            ask(session, "DELETE")
