"""Use `resume` with a `TextRecord`."""

from squares.core.plugins import Catalogue
from squares.evening.evening import Evening
from squares.evening.records.reading import Reader
from squares.evening.records.resuming import resume
from squares.evening.records.writing import TextRecord


def redo(reader: Reader, catalogue: Catalogue) -> tuple[Evening, None]:
    record = TextRecord(reader.path.read_bytes(), name=str(reader.path))
    return resume(record, catalogue.extras), None
