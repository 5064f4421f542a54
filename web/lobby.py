"""Moved to keys.py."""

from squares.web.keys import Lobby

__all__ = ["Lobby"]
