"""Import `Opening` from `squares.evening`."""

from squares.evening.rounds import Opening

__all__ = ["Opening"]
