"""A clock that jumps ahead at each reading, for a process that does nothing but replay games."""

import datetime
import time
from collections.abc import Callable
from random import Random
from typing import Any, Self

from pydantic_core import core_schema

_LONGEST_JUMP = 40 * 24 * 3600
_SPAN = 30 * 365 * 24 * 3600


def make_the_clock_jump(seed: str) -> None:
    """Replace what `time` and `datetime` tell the time with. It is never put back."""
    chance, start, ahead = Random(seed), time.time(), 0.0

    def now() -> float:
        nonlocal ahead
        ahead = (ahead + chance.random() * _LONGEST_JUMP) % _SPAN
        return start + ahead

    def now_by_default(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: convert(now() if seconds is None else seconds)

    class Jumping(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Self:
            return cls.fromtimestamp(now(), tz)

        @classmethod
        def utcnow(cls) -> Self:
            return cls.now(datetime.UTC).replace(tzinfo=None)

        @classmethod
        def __get_pydantic_core_schema__(cls, *_: object) -> object:
            return core_schema.datetime_schema()

    strftime = time.strftime
    replaced: dict[str, Any] = {
        "strftime": lambda form, moment=None: strftime(form, moment or time.localtime())
    }
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        replaced |= {name: now, f"{name}_ns": lambda: int(now() * 1e9)}
    for name in ("localtime", "gmtime", "ctime"):
        replaced[name] = now_by_default(getattr(time, name))
    vars(time).update(replaced)
    # date.today() and datetime.today() call time.time.
    vars(datetime).update(datetime=Jumping)
