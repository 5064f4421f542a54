"""Read the bytes of a YAML file into nodes.

Scalars stay text, except for plain whole numbers and null. The model that takes a value decides
what it means, so `no` can be a name, `010` is ten, and `1:30` is not ninety.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from squares.configs.encodings import WINDOWS_1252, encoding_of
from squares.configs.loader.nodes import MAX_BYTES, MAX_DEPTH, TOO_DEEP, Node, Quoted, Wrapped, slug
from squares.configs.loader.repairing import NOT_TEXT, Parser, as_typed, is_picture
from squares.core.errors import FileError
from squares.core.words import quoted

MAX_REPEATED, MAX_REPEATS = 5000, 10
"""Aliases may repeat so many values, or else so many times the values that are written out."""

_STANDARD_TAG = "tag:yaml.org,2002:"
_DATA_TAGS = {
    "!",
    *(_STANDARD_TAG + t for t in ("str", "int", "float", "bool", "null", "seq", "map")),
}
"""What a YAML writer puts before a value when it is told to quote everything."""
_READ_AS_1252 = (
    "this file was read as Windows-1252. If it is in another encoding, such as a Polish or Turkish "
    "one, some letters are wrong. Save it as UTF-8 to be sure."
)
_TOO_LARGE = "the file is larger than 1 MB"
_NO_TAGS = 'a "!" tag has no meaning here: the file is data. Put text in quotes.'


# A variant's own picture may have other marks. Anything with a word in it is text.
_WORD = r"(?![UDud]{3})[A-Za-z][a-z]{2}|[^\W\0-\x7f]"
_WRAPPED_AT = 60
"""A row that ends beyond this column was probably broken by a program, and not by a person."""


class EncodingNote(FileError):  # noqa: N818 (it is shown with the warnings, and never raised)
    """That a file was read as Windows-1252. It tells of no mistake."""


class Decoded(NamedTuple):
    text: str
    note: EncodingNote | None


def decode_file(data: bytes, source: str) -> Decoded:
    """The text of a rule file, a scenario file or an upload. `source` names it in messages."""
    # A DOS file may end in Ctrl-Z, which would make a short file look binary.
    if (encoding := encoding_of(data.rstrip(b"\x1a"))) is None:
        raise FileError(source, None, NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise FileError(
            source, None, "the file is cut off in the middle of a character."
        ) from error
    is_a_guess = encoding == WINDOWS_1252 and not text.isascii()
    return Decoded(text, EncodingNote(source, None, _READ_AS_1252) if is_a_guess else None)


def read_yaml(path: Path, source: str | None = None) -> Node:
    source = source or str(path).encode(errors="replace").decode()
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "this is a folder, not a file" if path.is_dir() else error.strerror
        raise FileError(source, None, f"{cause}.") from error
    if len(data) > MAX_BYTES:
        raise FileError(source, None, f"{_TOO_LARGE}.")
    text, note = decode_file(data, source)
    root = parse_yaml(text, source)
    return root._replace(warnings=(note, *root.warnings)) if note else root


def parse_yaml(text: str, source: str) -> Node:
    if len(text) > MAX_BYTES:
        raise FileError(source, None, f"{_TOO_LARGE}.")
    text = as_typed(text, source)
    try:
        return _Composer(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, source) from error
    except UnicodeDecodeError as error:
        # libyaml lets through a tag whose %-escapes are no UTF-8, and gives no place for it.
        lines = enumerate(text.split("\n"), 1)
        line = next((n for n, each in lines if "%" in each.partition("!")[2]), None)
        raise FileError(source, line, _NO_TAGS) from error


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: str) -> FileError:
    # An open bracket or quote, or a missing colon, is noticed lines after it was typed.
    opened = re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    lines = text.split("\n")
    line = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):
        return FileError(source, line + 1, TOO_DEEP)
    advice = (
        'Check the indentation, the space after each ":" and "-", and that brackets and quotes '
        'are closed. Put quotes round text that has a ":" in it.'
    )
    if word := re.search(r"""^[^"']*(\{\w+\})""", lines[line]):
        advice = f"Put quotes round text that has {word[1]} in it."
    cause = f"cannot read {quoted(lines[line].strip())} ({error.problem}). {advice}"
    return FileError(source, line + 1, cause)


class _Anchor(NamedTuple):
    node: Node
    characters: int
    values: int
    height: int


class _Composer:
    """Builds nodes from PyYAML's events, so a limit stops the reading where it is passed."""

    def __init__(self, text: str, source: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, Parser)
        self._lines, self._source = text.split("\n"), source
        self._anchors: dict[str, _Anchor] = {}
        self._size = self._written = self._repeated = 0
        self._deepest = 0

    def document(self) -> Node:
        nodes = [
            self._node(next(self._events), 1)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        nodes = [node for node in nodes if node.value is not None]
        if not nodes:
            raise FileError(self._source, 1, "the file is empty, or has only comments.")
        if len(nodes) > 1:
            raise nodes[1].error('a second document starts here. Remove the "---" above it.')
        return nodes[0]

    def _node(self, event: Any, depth: int, name: str = "this item") -> Node:
        node = Node(None, self._source, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise node.error(f"the alias *{event.anchor} loops, or has no anchor above it.")
            return self._alias(node, self._anchors[event.anchor], depth)
        if event.tag and event.tag not in _DATA_TAGS:
            raise node.error(_NO_TAGS)
        self._anchors.pop(event.anchor, None)
        size, values = self._size, self._written + self._repeated
        deepest, self._deepest = self._deepest, 0
        self._written += 1
        if isinstance(event, yaml.ScalarEvent):
            self._grow(node, len(event.value) + 1, depth - 1)
            warnings = tuple(map(node.error, _lost_to_comment(event, self._lines, name)))
            node = Node(_scalar_of(event, self._lines), node.source, node.line, warnings)
        else:
            self._grow(node, 1, depth)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = node._replace(
                value=list(self._items(depth)) if is_list else self._entries(depth)
            )
            if node.value == []:
                cause = f"{name} is an empty list, so nothing is in it. Fill it, or remove it."
                node = node._replace(warnings=(node.error(cause),))
        if event.anchor:
            size, values = self._size - size, self._written + self._repeated - values
            self._anchors[event.anchor] = _Anchor(node, size, values, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, node: Node, anchor: _Anchor, depth: int) -> Node:
        self._grow(node, anchor.characters, depth + anchor.height)
        self._repeated += anchor.values
        if self._repeated > (most := max(MAX_REPEATED, MAX_REPEATS * self._written)):
            raise node.error(f"the aliases up to here repeat more than {most:,} values. Use fewer.")
        return node._replace(value=anchor.node.value)

    def _items(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        before, merges = None, False
        for key in self._items(depth):
            if not isinstance(key.value, str | int):
                raise key.error('a name is missing before the ":".')
            if (name := str(key.value)) in entries:
                raise key.error(f"{quoted(name)} is already set on line {entries[name].line}.")
            value = self._node(next(self._events), depth + 1, quoted(name))
            if value.value is None and isinstance(before, int) and re.fullmatch(r"\d{3}", name):
                raise key.error(f'between braces a comma ends a value: write "{before}{name}".')
            entries[name], before = value._replace(line=key.line), value.value
            merges = merges or (name == "<<" and not isinstance(key.value, Quoted))
        return _with_merged(entries.pop("<<"), entries) if merges else entries

    def _grow(self, node: Node, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise node.error(TOO_DEEP)
        if self._size > MAX_BYTES:
            raise node.error(f"{_TOO_LARGE} once its aliases are written out.")


def _with_merged(merged: Node, own: dict[str, Node]) -> dict[str, Node]:
    """YAML's `<<`: a mapping's own keys win, and then those of the first that it names."""
    entries, taken = dict(own), set(map(slug, own))
    for other in merged.value if isinstance(merged.value, list) else [merged]:
        if not isinstance(other.value, dict):
            raise merged.error('"<<" takes the alias of a mapping, as in "<<: *king".')
        entries |= {key: node for key, node in other.value.items() if slug(key) not in taken}
        taken.update(map(slug, other.value))
    return entries


def _scalar_of(event: Any, lines: list[str]) -> str | int | None:
    """The value for an event of PyYAML."""
    text: str = event.value
    if "\u2026" in text and is_picture(text):
        text = text.replace("\u2026", "...")
    if event.style != "|" and (rows := _rows(event, lines)):
        # YAML would join the rows of a picture into one.
        short = event.start_mark.column + len(rows[0]) < _WRAPPED_AT
        if is_picture(text) or (short and not re.search(_WORD, text)):
            return "\n".join(rows).replace("\u2026", "...")
        wrapped = Wrapped(text.strip() if event.style == ">" else text)
        wrapped.rows, wrapped.bare = rows, not event.style
        return wrapped
    if event.style and event.tag in (None, _STANDARD_TAG + "str"):
        return Quoted(text.strip() if event.style == ">" else text)
    if text in ("", "~", "null"):
        return None
    if not text.isascii() and (number := re.fullmatch(r"([-\u2013\u2212\uff0d]?)(\d{1,18})", text)):
        return -int(number[2]) if number[1] else int(number[2])
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


def _rows(event: Any, lines: list[str]) -> list[str]:
    """The lines on which a text was typed, if there are several and it has no escapes."""
    start, end = event.start_mark, event.end_mark
    # A program that writes quoted text marks its line ends with empty lines, and wraps the rest.
    if end.line == start.line or (event.style in ("'", '"') and "\n" in event.value):
        return []
    last = "".join(lines[end.line : end.line + 1])[: end.column]
    typed = "\n".join([lines[start.line][start.column :], *lines[start.line + 1 : end.line], last])
    if event.anchor:
        typed = re.sub(r"\A&\S+\s*(#.*\s*)*", "", typed)
    if event.style:
        typed = typed.partition("\n")[2] if event.style == ">" else typed[1:-1]
    rows = [row.strip() for row in typed.strip().split("\n")]
    return rows if len(rows) > 1 and typed.split() == event.value.split() else []


def _lost_to_comment(event: Any, lines: list[str], name: str) -> Iterator[str]:
    """A warning if nothing is written, or if what follows a `#` looks like a part of the text."""
    if event.style:
        return
    end = event.end_mark
    rest = lines[end.line][end.column : end.column + 80] if end.line < len(lines) else ""
    if re.match(r" #([^\s#]| \d+\s*$)", rest):
        yield (
            f'a "#" starts a comment, so {quoted(rest.strip())} is left out. If it belongs to the '
            'text, put quotes round all of it. If not, put two spaces before the "#".'
        )
    elif not event.value:
        yield f"{name} has no value, so it counts as not set. Give it one, or remove it."
