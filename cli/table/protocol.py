"""Events for other programs: one JSON object a line."""

import json
import sys

from squares.cli.table.screen import read_line
from squares.evening import Event


class JsonLines:
    def __init__(self) -> None:
        # Kept here, so that stdout can be closed to everything else, such as a variant's print.
        self._out = sys.stdout

    def ask(self, prompt: str) -> str:
        return read_line()

    def show(self, event: Event) -> None:
        print(json.dumps(event), file=self._out, flush=True)
