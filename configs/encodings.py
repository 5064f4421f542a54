"""From bytes to text. It lies outside the loader because the pytest plugin must load no engine."""

import chardet

WINDOWS_1252 = "cp1252"
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", WINDOWS_1252)


def encoding_of(data: bytes) -> str | None:
    """None if the data is not text in any of the encodings."""
    return chardet.detect(
        data,
        include_encodings=ENCODINGS,
        max_bytes=max(len(data), 1),
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def text_in(data: bytes) -> str | None:
    """The text, for a search through it. A character that is cut off at the end is left out."""
    encoding = encoding_of(data)
    return encoding and data.decode(encoding, errors="ignore")
