from pathlib import Path

import pytest
from rule_files import load, refusal

from squares.configs.loader import EncodingNote, decode_file
from squares.core import load_rules

FAULTS = Path(__file__).parent / "faults"


def test_short_files_with_a_symbol_are_utf_8():
    euro, symbol = (load_rules(FAULTS / f"{name}.yaml") for name in ("euro", "name-with-a-symbol"))
    assert (euro.name, euro.warnings) == ("\u20ac5 pot", ())
    assert list(symbol.setup.protections) == ["Zo\xeb\u2615"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Plain", "\u20ac", "Caf\xe9", "\u0141\xf3d\u017a \U0001f37b"])
def test_unicode_is_read_without_a_note(name, encoding):
    text = f"name: {name}\nvariants: gas\n"
    assert decode_file(text.encode(encoding), "file") == (text, None)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_whole_of_a_long_file_decides(encoding):
    text = "# a comment\n" * 30_000 + "name: Caf\xe9 noir\n"
    assert decode_file(text.encode(encoding), "file").text == text


def test_windows_1252_is_read_with_a_note_also_in_a_chain_of_files():
    Path("base.yaml").write_bytes("extends: gas\nname: Caf\xe9 \u20ac5".encode("cp1252"))
    for rules in (load_rules("base.yaml"), load("extends: base.yaml")):
        [note] = rules.warnings
        assert rules.name == "Caf\xe9 \u20ac5"
        assert isinstance(note, EncodingNote)
        assert str(note).startswith("base.yaml: this file was read as Windows-1252.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)), "not plain text"),
        ("name: Gas".encode("utf-32"), "not plain text"),
        ("name: \u2615\u2615".encode()[:-1], "cut off in the middle of a character"),
        ("name: Gas".encode("utf-16")[:-1], "cut off in the middle of a character"),
    ],
    ids=["binary", "UTF-32", "cut UTF-8", "cut UTF-16"],
)
def test_what_is_not_text_is_refused(data, cause):
    assert cause in refusal(data).cause


def test_a_short_file_may_end_in_ctrl_z():
    assert load(b"name: Old\r\n\x1a").name == "Old"
