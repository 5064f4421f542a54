"""Values that know where they were written, so that a mistake can be told at its line."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from squares.core.errors import FileError, SquaresError
from squares.core.words import nearest, one_line, quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
MAX_MISTAKES = 10
TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep."

YES, NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")

READY = "ready rules "
"""How the source of a ready file begins."""

COMMAS = "[,;\uff0c\uff1b\u3001\u060c]"
BULLETS = r"\-\xb7\u2010-\u2015\u2022\u2023\u2043\u2212\u25a0-\u25e6\u30fb\uf0b7\uff0d"
"""For a character class: the dash of a list item, and what programs make of it."""


KeyPath = tuple[str | int, ...]
"""The keys and list indices that lead to a value."""


def slug(name: object) -> str:
    """`Removing Cards` and `removing_cards` are both `removing-cards`."""
    return _slug(str(name))


@lru_cache(maxsize=1024)
def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).strip().removesuffix(".").casefold()
    return re.sub(r"[\s_\-\u2010-\u2014]+", "-", plain)


def is_typo(wrong: str, valid: Iterable[str]) -> bool:
    """Whether a valid name is so near that nothing else can have been meant."""
    return nearest(wrong, valid) is not None


class NodeError(FileError):
    """A mistake that knows which option it is about."""

    path: KeyPath = ()
    """The variant's name, and then the keys as written. Top-level keys are under "basic"."""


class _SeveralMistakesError(FileError):
    mistakes: tuple[NodeError, ...]


def mistakes_in(error: FileError) -> tuple[NodeError, ...]:
    """Each of the mistakes that an error tells of."""
    if isinstance(error, _SeveralMistakesError):
        return error.mistakes
    return (error if isinstance(error, NodeError) else NodeError(*error.args),)


def together(errors: Iterable[FileError]) -> FileError:
    """One error that tells the first ten different mistakes, each on a line of its own."""
    found = list(islice(errors, MAX_MISTAKES))
    distinct = {(str(each), each.path): each for error in found for each in mistakes_in(error)}
    first, *others = islice(distinct.values(), MAX_MISTAKES)
    if not others:
        return found[0]
    cause = "\n".join([first.cause, *map(str, others)])
    several = _SeveralMistakesError(first.source, first.line, cause)
    several.mistakes = (first, *others)
    return several


class Quoted(str):
    """Text that was written as text, so that `"no"` need not mean `no`."""


class Wrapped(str):
    """Text that was typed on several lines, which YAML has joined."""

    rows: list[str]
    bare: bool
    """Whether it has neither quotes nor a `>`, so that a line can have slipped into it."""


class Node(NamedTuple):
    """A value and its place. A value in a mapping has the line of its key."""

    value: "str | int | list[Node] | dict[str, Node] | None"
    source: str
    line: int | None
    warnings: tuple[FileError, ...] = ()
    """Where the writer may have meant something other than what was read."""
    path: KeyPath = ()
    """Where it stands in a variant's options, once `placed` has been called."""

    def error(self, cause: str) -> NodeError:
        error = NodeError(self.source, self.line, one_line(cause))
        error.path = self.path
        return error

    def placed(self, *path: str | int) -> "Node":
        """A copy in which this node has the given path, and each node inside it has its own."""
        value = self.value
        if isinstance(value, dict):
            value = {key: node.placed(*path, key) for key, node in value.items()}
        elif isinstance(value, list):
            value = [node.placed(*path, index) for index, node in enumerate(value)]
        return self._replace(value=value, path=path)

    def is_ready(self) -> bool:
        """Whether it stands in a ready file, which a host cannot change."""
        return self.source.startswith(READY)

    def means(self, words: tuple[str, ...]) -> bool:
        """Whether it is one of these words, however it is spelt."""
        return isinstance(self.value, str) and slug(self.value) in words

    def entries(self) -> "dict[str, Node]":
        """Its entries, or none if it is no mapping."""
        return self.value if isinstance(self.value, dict) else {}

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return str(self.value) if isinstance(self.value, str) else self.value

    def get(self, key: str) -> "Node | None":
        """The entry of a mapping, however its key is spelt."""
        wanted = slug(key)
        return next((node for each, node in self.entries().items() if slug(each) == wanted), None)

    def at(self, *path: str | int) -> "Node":
        """The node at a path. If that is not written, the last node on the way stands for it."""
        node = self
        for step in path:
            if isinstance(step, str):
                node = node.get(step) or node._replace(path=(*node.path, step))
            elif isinstance(node.value, list) and step < len(node.value):
                node = node.value[step]
        return node

    def typed(self) -> str:
        """Its text, with the line ends that YAML would take out."""
        return "\n".join(self.value.rows) if isinstance(self.value, Wrapped) else str(self.value)

    def items(self) -> "list[Node]":
        """Its items, where a list is wanted. Text is split at commas and at line ends."""
        if self.value is None or isinstance(self.value, list):
            return self.value or []
        if not isinstance(self.value, str) or isinstance(self.value, Quoted):
            return [self]
        rows = self.typed().split("\n")
        parts = [part.strip() for row in rows for part in re.split(COMMAS, row.removeprefix("- "))]
        return [self._replace(value=part) for part in parts if part]

    def shown(self) -> str:
        """The value, for a message."""
        if isinstance(self.value, list | dict):
            return "a list" if isinstance(self.value, list) else "a mapping"
        return "empty" if self.value is None else quoted(self.value)

    def size(self) -> int:
        """About how many characters it takes to write it out."""
        if isinstance(self.value, dict):
            return 1 + sum(len(key) + 1 + node.size() for key, node in self.value.items())
        if isinstance(self.value, list):
            return 1 + sum(node.size() for node in self.value)
        return 1 if self.value is None else 1 + len(str(self.value))


def node_of(data: object, source: str, line: int | None = None, depth: int = 0) -> Node:
    """Python data as a file would give it."""
    if depth > MAX_DEPTH:
        raise FileError(source, line, TOO_DEEP)
    if isinstance(data, Mapping):
        entries = {str(key): node_of(item, source, line, depth + 1) for key, item in data.items()}
        return Node(entries, source, line)
    if isinstance(data, list | tuple):
        return Node([node_of(item, source, line, depth + 1) for item in data], source, line)
    if isinstance(data, bool):
        return Node("yes" if data else "no", source, line)
    if isinstance(data, str):
        return Node(Quoted(data), source, line)
    return Node(data if data is None or isinstance(data, int) else str(data), source, line)


@contextmanager
def located(source: str, line: int | None) -> Iterator[None]:
    """Put a file and line before any refusal that has none yet."""
    try:
        yield
    except FileError:
        raise
    except SquaresError as error:
        raise FileError(source, line, str(error)) from error


def colon_hint(node: Node) -> str:
    """A sentence to add to a message if YAML has read `size:7` as one word."""
    glued = isinstance(node.value, str) and re.search(r"\w:\S", node.value)
    return ' Put a space after the ":".' if glued else ""
