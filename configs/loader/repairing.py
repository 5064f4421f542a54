"""Undo what editors, word processors and chat apps do to YAML, before it is parsed.

Valid JSON and text in straight quotes must keep their meaning. They are first rewritten with
escapes, which no repair touches.
"""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import yaml

from squares.configs.loader.nodes import BULLETS, MAX_DEPTH
from squares.core.errors import FileError
from squares.core.words import quoted

Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

NOT_TEXT = "this is not plain text. Save it as a text file, in UTF-8."

_SPACES = "[\xa0\u2000-\u200a\u202f\u205f\u3000]"
# Not the joiners U+200C and U+200D, which emoji and Persian need.
_UNSEEN = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"


_REPAIRED = re.compile("[^\n -_a-~]")
"""What a repair may change: tabs, backticks and all that is not ASCII."""
_LINE_ENDS = "(?<=[\n\x85\u2028\u2029])"
_CLOSED_BY_A_CURLY_QUOTE = re.compile("[\u201c\u201d] *\n[- ]*\\w+: ")

_DOUBLE = '"\u201c-\u201f\xab\xbb\u2033\u300c-\u300f\u301d-\u301f\uff02\u05f4'
_SINGLE = "'\u2018-\u201b\u2039\u203a\uff07"
_COLON, _COMMAS = "\uff1a", "\uff0c\u3001\u060c"
_OPENING = {"[": "[", "{": "{", "\uff3b": "[", "\u3010": "[", "\uff5b": "{"}
_CLOSING = {"]": "]", "}": "}", "\uff3d": "]", "\u3011": "]", "\uff5d": "}"}
_BRACKETS = re.escape("".join(_OPENING | _CLOSING))

_KEY_WITH_VALUE = re.compile(r"- [^#:]+: +[^ #]")
_MARK = r"[UDud.\u2026]+|\?\?|\(?(10|[2-9TJQKAtjqka])[CDHScdhs\u2660-\u2667]\ufe0f?\)?"


def as_typed(text: str, source: str) -> str:
    """The text as its author typed it. Every line keeps its number."""
    text = re.sub("\r\n?", "\n", text).removeprefix("\ufeff")
    if from_json := _json_as_yaml(text):
        return from_json
    text = _plain(_with_quotes_escaped(text) or text, source)
    if not text.isascii():
        text = re.sub(_UNSEEN, "", re.sub(_SPACES, " ", text))
    # A file that was copied from a chat comes with its code fence.
    if re.search(r"(?m)^ *```\w* *$|\A```", text):
        text = re.sub(r"(?m)^ *```\w* *$|\A```(?=\w+:)|``` *\n*\Z", "", text)
    return _without_tabs(_with_plain_punctuation(text), source)


def _plain(text: str, source: str) -> str:
    """The text with one kind of line end. Control characters and rich text are refused."""
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", text).rstrip("\x1a")
    if stray := re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise FileError(source, line, f"the character {quoted(stray[0])} is not plain text.")
    if text.startswith("{\\rtf"):
        raise FileError(source, None, NOT_TEXT)
    return text


def is_picture(text: str) -> bool:
    """Whether it has nothing but the marks of a board, such as "U", "QH" and "(10S)"."""
    marks = text.split()
    return bool(text.strip(".\u2026").strip()) and all(re.fullmatch(_MARK, m) for m in marks)


def _json_as_yaml(text: str) -> str | None:
    """Valid JSON as YAML with the same lines, or else None. PyYAML itself refuses some JSON."""
    try:
        if not isinstance(json.loads(text), dict):
            return None
    except (ValueError, RecursionError):
        return None

    def rewritten(match: re.Match[str]) -> str:
        after = f": {match[2]}" if match[2] is not None else ""
        return _escaped(json.loads(match[1])) + after

    return re.sub(r'("(?:[^"\\]|\\.)*+")(?:(\s*):)?', rewritten, text).replace("\t", " ")


def _with_quotes_escaped(text: str) -> str | None:
    """Valid YAML with its quoted texts and blocks in escapes, or else None."""
    if not _REPAIRED.search(text):
        return text
    starts = [0, *accumulate(map(len, re.split(_LINE_ENDS, text)))]
    parts, done = [], 0
    try:
        for event in _scalars(text):
            start, end = (starts[m.line] + m.column for m in (event.start_mark, event.end_mark))
            if event.style and _needs_escapes(event, written := text[start:end]):
                parts += [text[done:start], _rewritten(event, written)]
                done = end
    except (yaml.YAMLError, UnicodeError):
        return None
    return "".join([*parts, text[done:]])


def _scalars(text: str) -> Iterator[Any]:
    depth = 0
    for event in yaml.parse(text, Parser):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            return
        if isinstance(event, yaml.ScalarEvent):
            yield event


def _needs_escapes(event: Any, written: str) -> bool:
    half_curly = event.style == '"' and _CLOSED_BY_A_CURLY_QUOTE.search(written)
    return bool(_REPAIRED.search(written)) and not half_curly and not is_picture(event.value)


def _rewritten(event: Any, written: str) -> str:
    anchor = f"&{event.anchor} " if event.anchor else ""
    tag = f"!<{event.tag}> " if event.tag else ""
    text = _escaped(event.value.strip() if event.style == ">" else event.value)
    line_ends = written.count("\n")
    if event.style in "|>":
        return anchor + tag + text + "\n" * line_ends
    # A backslash at the end of a line adds nothing to the text, so all lines keep their numbers.
    return anchor + tag + text[:-1] + "\\\n " * line_ends + '"'


def _escaped(text: str) -> str:
    def escape(match: re.Match[str]) -> str:
        return f"\\u{ord(match[0]):04x}"

    return '"' + re.sub('[\0-\x1f"\\\\`\x7f-\uffff]', escape, text) + '"'


def _with_plain_punctuation(text: str) -> str:
    """Put back YAML's own marks where they would have a meaning. Inside a text, marks stay."""
    if text.isascii() and not re.search(r"(?m)^[ \t]*(\*[ \t]|-[A-Za-z]{3})", text):
        return text
    return _Scanner(re.sub("(?m)^[\u2013\u2014][-\u2013\u2014]* *$", "---", text)).repaired()


class _Scanner:
    """Follows just enough of YAML to know where a key or a value starts and ends."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self._line_start = text, 0, 0
        self._open: list[str] = []
        self._starts_line, self._in_value = True, False
        self._start = 0
        """The column of the latest text."""
        self._parent = 0
        """The column of the latest key or dash. The value goes on in lines that are deeper."""

    def repaired(self) -> str:
        parts = []
        while self._at < len(self._text):
            parts.append(self._space() or self._mark() or self._quoted() or self._bare())
        return "".join(parts)

    def _take(self, pattern: str) -> str:
        match = re.compile(pattern).match(self._text, self._at)
        if match:
            self._at = match.end()
        return match[0] if match else ""

    def _space(self) -> str:
        space = self._take("(?:[ \t\n]|[#\uff03].*)+")
        if "\n" in space:
            self._line_start = self._text.rfind("\n", 0, self._at) + 1
            self._starts_line, self._in_value = True, self._in_value and bool(self._open)
        return space.replace("\uff03", "#")

    def _mark(self) -> str:
        column, mark = self._at - self._line_start, self._text[self._at]
        item = rf"[{BULLETS}](?=\s|[^\W\d_]{{3}})|\*(?=[ \t])"
        item = item if self._starts_line else r"-(?=\s)"
        self._starts_line = False
        if not self._open and not self._in_value and self._take(item):
            self._parent = column
            return "-" if self._text[self._at].isspace() else "- "
        if self._take(r":(?!\S)" if self._in_value else rf":(?!\S)|{_COLON}"):
            self._in_value, self._parent = True, self._start
            return ":" if mark == ":" else ": "
        if mark in _OPENING and (mark.isascii() or self._closed_on_this_line()):
            self._open.append(_OPENING[mark])
            plain = _OPENING[mark]
        elif self._open and mark in _CLOSING:
            self._open.pop()
            plain = _CLOSING[mark]
        elif self._open and mark in f",{_COMMAS}":
            plain = ","
        else:
            return self._take(r"[&*!][^\s,\[\]{}]*")
        self._at, self._in_value = self._at + 1, False
        return plain

    def _closed_on_this_line(self) -> bool:
        """Wide brackets also set off a word at the start of a sentence."""
        closed = re.compile(r"(?m).{0,500}[\uff3d\u3011\uff5d\]}] *(#.*)?$")
        return bool(self._open or closed.match(self._text, self._at))

    def _quoted(self) -> str:
        self._start = self._at - self._line_start
        ends = f",{_COMMAS}{_BRACKETS}" if self._open else ""
        end = rf"(?=[ \t]*(?:[\n#:{_COLON}{ends}]|\Z))"
        if straight := self._take(rf""""(?:[^"\\\n]|\\.)*+"{end}|'(?:[^'\n]|'')*+'{end}"""):
            return straight
        if curly := self._take(rf"[{_DOUBLE}](?:[^{_DOUBLE}\n]|\n(?!.*:\s))*+[{_DOUBLE}]{end}"):
            return curly if curly[0] == curly[-1] == '"' else f'"{curly[1:-1].strip(" ")}"'
        inside = rf"[^{_SINGLE}\n]|(?<=\w)['\u2019](?=\w)"
        if curly := self._take(rf"[{_SINGLE}](?:{inside})*+[{_SINGLE}]{end}"):
            return "'" + curly[1:-1].strip(" ").replace("'", "''") + "'"
        return self._take(r"""(?s)"(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?""")

    def _bare(self) -> str:
        ends = "" if self._in_value else _COLON
        wide_comma = ""
        if self._open:
            ends += f",{_COMMAS}{_BRACKETS}"
            # In a mapping, a comma of another script ends a text only if a key follows.
            if self._open[-1] == "{":
                wide_comma = rf"|[{_COMMAS}](?![^,{_COMMAS}{_BRACKETS}\n]*[:{_COLON}])"
        text = self._take(rf".(?:[^\n:#{ends}]|:(?=\S)|(?<![ \t])#{wide_comma})*+")
        if self._open or self._text.startswith((":", _COLON), self._at):
            return text
        return text + self._take(rf".*(?:\n[ \t]*(?=\n)|\n[ \t]{{{self._parent + 1}}}.*)*+")


def _without_tabs(text: str, source: str) -> str:
    """The same text with spaces, if tabs are used for all of its indentation or for none."""
    if "\t" not in text:
        return text
    lines: list[str] = []
    used: set[str] = set()
    above: list[tuple[int, int, str]] = []  # the tabs, column and text of each enclosing line
    for number, line in enumerate(text.split("\n"), 1):
        body = line.lstrip(" \t")
        indent, body = line[: len(line) - len(body)], body.replace("\t", " ")
        if body and not body.startswith("#"):
            used |= set(indent)
            if len(used) > 1:
                raise FileError(source, number, "tabs are mixed with spaces. Indent with one kind.")
            if " " not in used:
                indent = " " * _column(len(indent), body, above)
        lines.append(indent.replace("\t", " ") + body)
    return "\n".join(lines)


def _column(tabs: int, body: str, above: list[tuple[int, int, str]]) -> int:
    """A tab nests, but one tab under `- key: value` means a further key of the same item."""
    closed = None
    while above and above[-1][0] >= tabs:
        closed = above.pop()
    parent_tabs, column, parent = above[-1] if above else (0, 0, "")
    if closed and closed[0] == tabs:
        column = closed[1]
    elif (
        (dash := re.match("- +", parent))
        and tabs == parent_tabs + 1
        and (closed or _KEY_WITH_VALUE.match(parent))
    ):
        column += dash.end()
    else:
        column += 8 * (tabs - parent_tabs)
    above.append((tabs, column, body))
    return column
