"""YAML as people save it, read into nodes that know their line.

Scalars stay text, but for plain whole numbers and null. The model that takes a value decides
what it means, so `no` can be a name, `010` is ten, and `1:30` is not ninety.
"""

import codecs
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from squares.core.errors import FileError
from squares.core.rulefile.indentation import without_tabs
from squares.core.words import quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 30

_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_LARGE = "the file is larger than 1 MB"
_TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep."


class Node(NamedTuple):
    """A value and its place. A value in a mapping has the line of its key."""

    value: "str | int | list[Node] | dict[str, Node] | None"
    source: str
    line: int | None

    def error(self, cause: str) -> FileError:
        return FileError(self.source, self.line, cause)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def node_of(data: object, source: str, line: int | None = None, depth: int = 0) -> Node:
    """Python data as a file would give it."""
    if depth > MAX_DEPTH:
        raise FileError(source, line, _TOO_DEEP)
    if isinstance(data, Mapping):
        entries = {str(key): node_of(item, source, line, depth + 1) for key, item in data.items()}
        return Node(entries, source, line)
    if isinstance(data, list | tuple):
        return Node([node_of(item, source, line, depth + 1) for item in data], source, line)
    if isinstance(data, bool):
        return Node("yes" if data else "no", source, line)
    return Node(data if data is None or isinstance(data, int) else str(data), source, line)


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
    # A file that was copied from a chat comes with its code fence.
    text = without_tabs(re.sub(r"(?m)^```\w* *$", "", _decode(data, source)), source)
    try:
        return _Composer(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, source) from error


def _decode(data: bytes, source: str) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Word processors and web pages put these where a line ending or a space was typed.
        text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).replace("\xa0", " ").rstrip("\x1a")
        if stray := re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
            line = text.count("\n", 0, stray.start()) + 1
            raise FileError(source, line, f"the character {quoted(stray[0])} is not plain text.")
        if text.startswith("{\\rtf"):
            break
        return text
    raise FileError(source, None, "this is not plain text. Save it as a text file, in UTF-8.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: str) -> FileError:
    # An open bracket or quote, or a missing colon, is noticed lines after it was typed.
    opened = re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    lines = text.split("\n")
    line = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):
        return FileError(source, line + 1, _TOO_DEEP)
    return FileError(
        source,
        line + 1,
        f"cannot read {quoted(lines[line].strip())} ({error.problem}). Check the indentation, "
        'the space after each ":" and "-", and that brackets and quotes are closed. '
        'Put quotes round text that has a ":" in it.',
    )


class _Composer:
    """Builds nodes from PyYAML's events, so a limit stops the reading where it is passed."""

    def __init__(self, text: str, source: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _Parser)
        self._lines, self._source = text.split("\n"), source
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._size = 0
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

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self._source, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise node.error(f"the alias *{event.anchor} loops, or has no anchor above it.")
            target, size, height = self._anchors[event.anchor]
            self._grow(node, size, depth + height)
            return node._replace(value=target.value)
        if event.tag:
            raise node.error('a "!" tag has no meaning here: the file is data. Put text in quotes.')
        self._anchors.pop(event.anchor, None)
        size, deepest, self._deepest = self._size, self._deepest, 0
        if isinstance(event, yaml.ScalarEvent):
            self._grow(node, len(event.value) + 1, depth - 1)
            node = node._replace(value=_scalar(event, self._lines))
        else:
            self._grow(node, 1, depth)
            items = self._children(depth)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = node._replace(value=list(items) if is_list else _entries(items))
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _grow(self, node: Node, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise node.error(_TOO_DEEP)
        if self._size > MAX_BYTES:
            raise node.error(f"{_TOO_LARGE} once its aliases are written out.")


def _scalar(event: Any, lines: list[str]) -> str | int | None:
    text: str = event.value
    start, end = event.start_mark, event.end_mark
    if event.style in (None, "", ">") and end.line > start.line:
        # YAML would join these lines, and so turn a picture of a board into a single row.
        typed = [
            *lines[start.line : end.line],
            "".join(lines[end.line : end.line + 1])[: end.column],
        ]
        typed[0] = "" if event.style else typed[0][start.column :]
        return "\n".join(line.strip() for line in typed).strip()
    if event.style:
        return text
    if text in ("", "~", "null"):
        return None
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


def _entries(items: Iterator[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key in items:
        if not isinstance(key.value, str | int):
            raise key.error('a name is missing before the ":".')
        if (name := str(key.value)) in entries:
            raise key.error(f"{quoted(name)} is already set on line {entries[name].line}.")
        entries[name] = next(items)._replace(line=key.line)
    return entries
