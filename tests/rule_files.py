"""Loading rule files from text, in a test's own folder."""

from pathlib import Path

import pytest

from squares.core import FileError, load_rules


def load(content, *plugins, file="house.yaml"):
    Path(file).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_rules(file, plugins=plugins)


def refusal(content, *plugins, **where):
    with pytest.raises(FileError) as raised:
        load(content, *plugins, **where)
    return raised.value


def names(rules):
    return [variant.name for variant in rules.variants]


def options(rules, name):
    return next(variant.options for variant in rules.variants if variant.name == name)
