"""From the bytes that a program saved to the text that was typed."""

import codecs
import re

from squares.core.errors import FileError
from squares.core.rulefile.dialect.indentation import without_tabs
from squares.core.words import quoted


def decoded(data: bytes, source: str) -> str:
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


def as_typed(text: str, source: str) -> str:
    # A file that was copied from a chat comes with its code fence.
    return without_tabs(re.sub(r"(?m)^```\w* *$", "", text), source)
