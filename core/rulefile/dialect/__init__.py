"""YAML as people type and save it."""

from squares.core.rulefile.dialect.reader import parse_yaml, read_yaml

__all__ = ["parse_yaml", "read_yaml"]
