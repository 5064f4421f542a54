"""Saying which variant is at fault, and where."""

from pathlib import Path
from traceback import walk_tb

from squares.core.errors import VariantError

_ENGINE = ("squares.core", "pluggy", "pydantic", "importlib", "_frozen_importlib")


class BadResultError(Exception):
    """An answer that the game cannot use. Its message completes "the hook returned ..."."""


def blame(name: str, package: str, fault: str) -> VariantError:
    return VariantError(f'the variant "{name}" ({package}) {fault}')


def describe(error: BaseException) -> str:
    """An exception, with the last line outside the engine that it passed through."""
    what = f"{type(error).__name__}: {error}".rstrip(": .")
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith(_ENGINE):
            return f"{what} ({Path(frame.f_code.co_filename).name}:{line})"
    return what
