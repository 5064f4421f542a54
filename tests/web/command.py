"""`squares serve` as a process of its own."""

import subprocess
from contextlib import contextmanager
from typing import NamedTuple


class Served(NamedTuple):
    process: subprocess.Popen
    host: str
    """The host's link."""
    room: str
    """The players' link."""

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def served(*arguments):
    """Takes a free port, unless the game is resumed and so has one."""
    port = () if "--resume" in arguments else ("--port", 0)
    command = ["squares", "serve", *map(str, (*port, *arguments))]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            host, room = (process.stdout.readline().split() for _ in range(2))
            assert room, process.stderr.read()
            yield Served(process, host[1], room[1])
        finally:
            process.kill()
        assert process.stderr.closed or "Traceback" not in process.stderr.read()
