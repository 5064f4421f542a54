"""Refereeing a game with real cards."""
