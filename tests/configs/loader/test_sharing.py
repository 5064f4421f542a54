"""Rules as one file, as a link and as a card."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from rule_files import load

from squares.configs.loader import (
    compact_data,
    export_rules,
    link_to,
    ready_names,
    rule_card,
    rules_in_link,
    special_sentences,
)
from squares.core import FileError, load_rules
from squares.core.plugins import Catalogue

SITE = "https://example.org/squares/"


def link_of(data, version=1):
    packed = zlib.compress(data if isinstance(data, bytes) else json.dumps(data).encode())
    return f"{SITE}#rules={version}.{base64.urlsafe_b64encode(packed).decode()}"


def opened(link):
    return rules_in_link(link, Catalogue())


@pytest.mark.parametrize(
    "content",
    [
        *(f"extends: {name}" for name in ready_names()),
        "sips: connected",
        "variants: pole, squares",
        "variants: pole, gassen",
        "variants:\n  - custom-board: |\n      U D\n      . D",
        "players: [No, Zo\xeb]\nunit: {one: foot, many: feet}\nafter_wrong: again",
    ],
)
def test_a_file_and_a_link_give_the_same_rules(content):
    rules = load(content, file="mine.yaml")
    again = load(export_rules(rules), file="again.yaml")
    assert (again.data, again.warnings) == (rules.data, ())
    assert opened(link_to(rules, SITE)).data == rules.data
    assert not any(word in export_rules(rules) for word in ("extends", "null", "{}", "[]"))


def test_only_what_was_chosen_is_written():
    rule = {"name": "King", "when": {"rank": "K"}, "then": {"sips": 2}}
    data = {
        "variants": ["squares", {"limits": {"max_turns": 9}}, {"house-rules": {"rules": [rule]}}]
    }
    assert compact_data(load_rules(load_rules(data).data)) == data


def test_a_link_of_version_1_opens():
    link = "#rules=1.eJyrVspLzE1VslJyTkw7vFJJR6kssSgzMa-kWMkqWik9sVgpthYA2V4MGw"
    assert compact_data(opened(link)) == {"name": "Caf\xe9", "variants": ["gas"]}


def test_a_link_opens_as_a_chat_or_a_mail_leaves_it():
    link = link_to(load_rules("party"), f"{SITE}#rules=1.older")
    for changed in (f"{link}).", f"{link[:70]}\n {link[70:]}", link.replace("=", "%3D")):
        assert opened(changed).name == "Party"


def test_a_link_that_is_cut_anywhere_says_so():
    link = link_to(load_rules("gas"), SITE)
    for end in range(len(SITE) + 2, len(link)):
        with pytest.raises(FileError, match="cut short"):
            opened(link[:end])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (SITE, "no rules in it"),
        (link_of({}, version=2), "newer Squares"),
        (link_of({"name": "x" * 5_000_000}), "larger than 1 MB once unpacked"),
        (link_of({"variants": ["gas", {"mercy": 2}]}), 'need "mercy", which this Squares does not'),
        (link_of({"Extends": "mine.yaml"}), "a link cannot"),
        (link_of({"variants": {"gassen": "big"}}), "must be a whole number"),
        (link_of({"name": "\ud800"}), "damaged"),
        (link_of([1]), "a rule file has lines"),
        (link_of(b"[" * 100_000), "damaged"),
        (link_of(b"name: !!python/name:os.getcwd"), "damaged"),
    ],
    ids=range(10),
)
def test_a_link_that_cannot_be_played(link, cause):
    Path("mine.yaml").write_text("name: Mine")
    with pytest.raises(FileError, match=f"^the link: .*{cause}"):
        opened(link)


def test_a_card_has_only_what_differs_from_plain_gassen():
    assert rule_card(load_rules({})) == "Plain Gassen."
    pole = load_rules({"name": "Ours", "unit": "points", "variants": "pole"})
    [tie] = [sentence for sentence in pole.explain() if "tie" in sentence]
    assert rule_card(pole).splitlines() == [
        "Ours",
        "Gassen, with these changes:",
        "- We count points, not sips.",
        f"- {tie}",
    ]


def test_a_card_with_only_house_rules_is_not_called_plain():
    rules = load_rules({"variants": [{"house-rules": [{"name": "Sip", "then": {"sips": 1}}]}]})
    sentence = rules.explain()[-1]
    assert rule_card(rules).splitlines() == ["Gassen, with these house rules:", f"- {sentence}"]


def test_the_special_sentences_start_with_the_house_rules():
    assert special_sentences(load_rules({"unit": "points"})) == []
    rule = {"name": "Cheers", "then": {"sips": 1}}
    rules = load_rules({"variants": ["pole", {"house-rules": [rule]}]})
    cheers, tie = special_sentences(rules)
    assert cheers.startswith("Cheers")
    assert "tie" in tie


def test_sips_with_a_capital_are_no_change():
    assert rule_card(load_rules({"unit": "Sips"})) == "Plain Gassen."


@pytest.mark.parametrize("name", ["A", "AB", "ABC"])
@pytest.mark.parametrize("after", ["_", "-", "__", " ok", " yes", " cheers all", "\nSee you #2"])
def test_a_link_opens_with_the_text_of_a_chat_round_it(name, after):
    link = link_to(load_rules({"name": name}), SITE)
    assert opened(f"Our #1 rules: {link}{after}").name == name


def test_no_link_ends_in_a_mark_that_mail_programs_drop():
    # These give every length modulo three, each with every last character of the checksum.
    names = [start + chr(0x100 + n) for start in ("a", "ab", "abc") for n in range(64)]
    links = {name: link_to(load_rules({"name": name}), SITE) for name in names}
    assert not [link for link in links.values() if link[-1] in "-_"]
    padded = {name: link for name, link in links.items() if link.endswith(("-AA", "_AA"))}
    assert padded
    for name, link in padded.items():
        assert opened(link).name == opened(link.removesuffix("AA")).name == name
