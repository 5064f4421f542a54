"""Serving a room over HTTP."""
