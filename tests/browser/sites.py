"""The static site: building it, serving it under a path, and what it keeps in a browser."""

import json
import shlex
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROJECT = Path(__file__).parents[2]
PATH = "/some/where/"
START = 120_000
"""The patience for the engine, in milliseconds, on a busy machine."""


def build(folder, *packages):
    script, named = PROJECT / "web" / "site" / "build.py", shlex.join(map(str, packages))
    command = [sys.executable, script, "--out", folder, "--packages", named]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


PACKAGE = {
    "pyproject.toml": """
[project]
name = "squares-ours"
version = "1"
entry-points."squares.rules".generous = "ours"
entry-points."squares.bots".hasty = "ours:hasty"

[tool.setuptools]
packages = ["ours"]
package-data.ours = ["*.yaml"]
""",
    "ours/__init__.py": "def hasty(position, random):\n    return position.moves[0]\n",
    "ours/generous.yaml": "name: Generous\nvariants: [give-sips]\n",
}


def package_with_rules_and_a_bot(folder):
    (folder / "ours").mkdir(parents=True)
    for name, text in PACKAGE.items():
        (folder / name).write_text(text)
    return folder


class StaticServer(ThreadingHTTPServer):
    """It knows nothing of Squares. A test can change its `folder`, and hold or refuse files."""

    types = ("/", ".html", ".css", ".js", ".json", ".png", ".svg")
    """Only those that every server knows."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.link = folder, f"http://127.0.0.1:{self.server_port}{PATH}"
        self.asked = []
        self.refused = ()
        """The endings of paths for which it hangs up."""
        self.engine = threading.Event()
        """The largest file waits while this is clear."""
        self.engine.set()

    def go_offline(self):
        self.refused = ("",)


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = path.endswith(self.server.types)
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        if self.path.endswith(".wasm"):
            server.engine.wait()
        if self.path.endswith(server.refused):
            return
        if not self.path.startswith(PATH):
            self.send_error(404)
            return
        self.directory, self.path = str(server.folder), self.path.removeprefix(PATH[:-1])
        # Two builds may be of the same second, or the later one older.
        del self.headers["If-Modified-Since"]
        with suppress(ConnectionError):
            super().do_GET()

    def end_headers(self):
        # What plays offline then does so without the browser's own cache.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with StaticServer(folder) as server:
        threading.Thread(target=partial(server.serve_forever, 0.05), daemon=True).start()
        try:
            yield server
        finally:
            server.engine.set()
            server.shutdown()


STORE = """([name, { state, record }]) => new Promise((resolve) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("state").put(state, "state");
        const pieces = opening.result.createObjectStore("record");
        record.forEach((piece, at) => pieces.put(piece, at));
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def stored(record="", keys=None, hours_ago=0):
    used_at = (time.time() - hours_ago * 3600) * 1000
    state = {"tab": "old", "write": 1, "number": 1, "pieces": 1, "keys": keys, "usedAt": used_at}
    return [f"squares {PATH}", {"state": state, "record": [record]}]


def store(page, link, record="", keys=None, hours_ago=0):
    """Leaves an evening in the browser's storage."""
    page.goto(f"{link}icon.png")
    page.evaluate(STORE, stored(record, keys, hours_ago))


def store_as_released(page, link, name):
    """Leaves in the browser's storage what a released site left there. See the folder stored/."""
    dump = json.loads(Path(__file__).with_name("stored").joinpath(f"{name}.json").read_bytes())
    page.goto(f"{link}icon.png")
    page.evaluate(STORE, [f"squares {PATH}", dump])
