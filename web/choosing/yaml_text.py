"""Plain data as a person would write it in a rule file, and as the loader reads it back."""

import re
from textwrap import indent
from typing import Any

WIDTH = 56
"""The most that is put between brackets on one line."""

_PLAIN = r"[^\W\d_]([\w .'()/+-]*[\w.')])?"
_NOT_TEXT = ("null", "yes", "no", "true", "false", "on", "off", "y", "n")


def text_of(value: Any) -> str:
    """A value on its own, as in a field of the form."""
    if isinstance(value, dict) and value:
        return "\n".join(entry(_inline(key), each) for key, each in value.items())
    if isinstance(value, list) and not _fits_a_line(value):
        items = [f"- {indented(text_of(each)).lstrip()}" for each in value]
        return ("\n\n" if any("\n" in each for each in items) else "\n").join(items)
    return _inline(value)


def entry(key: str, value: Any) -> str:
    if isinstance(value, str) and _has_rows(value):
        style = "|" if value.endswith("\n") else "|-"
        return f"{key}: {style}\n" + indented(value.removesuffix("\n"))
    if _fits_a_line(value):
        return f"{key}: {_inline(value)}"
    return f"{key}:\n{indented(text_of(value))}"


def indented(text: str) -> str:
    return indent(text, "  ")


def _has_rows(text: str) -> bool:
    """Whether it has several, and the loader leaves each as it is."""
    plain = text.replace("\n", "").isprintable() and "```" not in text
    return plain and bool(re.fullmatch(r"(\S.*\n)+(\S.*)?", text))


def _fits_a_line(value: Any) -> bool:
    if not isinstance(value, dict | list):
        return True
    lists_mappings = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    return not lists_mappings and len(_inline(value)) <= WIDTH


def _inline(value: Any) -> str:
    match value:
        case dict():
            return "{" + ", ".join(f"{_inline(k)}: {_inline(v)}" for k, v in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_inline, value)) + "]"
        case bool():
            return "yes" if value else "no"
        case None:
            return "null"
        case str() if value.lower().rstrip(".") in _NOT_TEXT or not re.fullmatch(_PLAIN, value):
            return '"' + "".join(map(_escaped, value)) + '"'
        case _:
            return str(value)


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    return character if character.isprintable() else ascii(character)[1:-1]
