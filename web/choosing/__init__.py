"""Choosing the rules on the page."""

from squares.web.choosing.routes import choosing_routes

__all__ = ["choosing_routes"]
