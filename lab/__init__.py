"""Studying rules."""
