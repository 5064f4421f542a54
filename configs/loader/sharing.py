"""Write rules out: as one short file, as a link, or as a card for a chat.

A link is `URL#rules=1.DATA`, where DATA is a rule file as JSON, zlib and base64url. A browser sends
no fragment to a server. A link is a stranger's data, so it cannot name a file.
"""

import base64
import json
import re
import sys
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import yaml

from squares.configs.loader.heading import Heading
from squares.configs.loader.listing import by_name
from squares.configs.loader.loading import dump, rules_of, stored_rules
from squares.configs.loader.nodes import MAX_BYTES, NO, YES, node_of, slug
from squares.configs.loader.ready import DEFAULT_BOARD
from squares.configs.loader.repairing import is_picture
from squares.core.engine import Rules
from squares.core.engine.rules import Explained
from squares.core.errors import FileError
from squares.core.plugins import Catalogue, Options
from squares.core.table import Protection
from squares.core.words import listed, quoted

_DEFAULT_UNIT = Heading.model_fields["unit"].default

_VERSION = "1"
_SOURCE = "the link"

_CUT_SHORT = "it is cut short or damaged. Ask for it again, and copy all of it."
_TOO_LARGE = "its rules are larger than 1 MB once unpacked."


def compact_data(rules: Rules) -> dict[str, Any]:
    """A rule file that gives these rules, with no `extends` and no defaults."""
    data = {key: rules.data[key] for key in Heading.model_fields if key in rules.data}
    if data["unit"] == _DEFAULT_UNIT:
        del data["unit"]
    basic, *variants = rules.variants
    own_keys = rules.data.keys() - {*Heading.model_fields, "variants"}
    data |= _in_brief(basic.options, {key: rules.data[key] for key in own_keys})
    listing: list[Any] = []
    for variant, full in zip(variants, rules.data["variants"], strict=True):
        options = _in_brief(variant.options, full[variant.name])
        listing.append({variant.name: options} if options else variant.name)
    # The default board comes back by itself: first, or just before the first that requires it.
    requiring = [variant for variant in variants if DEFAULT_BOARD in variant.requires]
    if listing[0] == DEFAULT_BOARD and (not requiring or requiring[0] is variants[1]):
        del listing[0]
    return data | {"variants": listing} if listing else data


def _in_brief(options: Options, full: Mapping[str, Any]) -> dict[str, Any]:
    """The shortest form that gives the same options again. `full` has every default."""
    for leave_out in ("exclude_defaults", "exclude_none"):
        if (brief := dump(options, **{leave_out: True})) is not None:
            return brief
    return dict(full)


def export_rules(rules: Rules) -> str:
    """The rules as the text of one YAML file."""
    return to_yaml(compact_data(rules) or {"variants": [DEFAULT_BOARD]})


def no_limit_note(rules: Rules) -> str:
    """A sentence for a list of games if these rules set no limit for the evening, or else ""."""
    if rules.setup.evening_limit is not None:
        return ""
    return f"No limit on {rules.unit} for the evening."


def special_sentences(
    rules: Rules, protections: Mapping[str, Protection] | None = None
) -> list[str]:
    """The sentences that plain Gassen lacks. Those under a heading, the house rules, come first."""
    special = _special(rules, protections)
    return [each.text for each in sorted(special, key=lambda each: not each.heading)]


def rule_card(rules: Rules) -> str:
    """What differs from plain Gassen, as plain text."""
    sections: dict[str, list[str]] = {}
    if rules.unit.casefold() != _DEFAULT_UNIT:
        sections["Changes"] = [f"We count {rules.unit}, not {_DEFAULT_UNIT}."]
    for each in _special(rules):
        sections.setdefault(each.heading or "Changes", []).append(each.text)
    lines = [rules.name] if "name" in rules.data else []
    for number, (heading, sentences) in enumerate(sections.items()):
        lines += ["", f"{heading}:"] if number else [f"Gassen, with these {heading.lower()}:"]
        lines += [f"- {sentence}" for sentence in sentences]
    return "\n".join(lines if sections else [*lines, "Plain Gassen."])


def _special(rules: Rules, protections: Mapping[str, Protection] | None = None) -> list[Explained]:
    plain = _plain_gassen(str(rules.unit), rules.unit.one)
    return [each for each in rules.explanation(protections) if each.text not in plain]


@lru_cache(maxsize=16)
def _plain_gassen(many: str, one: str) -> list[str]:
    return stored_rules({"unit": {"one": one, "many": many}}, "Gassen", Catalogue()).explain()


def link_to(rules: Rules, url: str) -> str:
    """A link that opens these rules on the site at `url`."""
    data = json.dumps(compact_data(rules), ensure_ascii=False, separators=(",", ":")).encode()
    if len(data) > MAX_BYTES:
        raise FileError(rules.source, None, "these rules are too large for a link.")
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if packed.endswith(("-", "_")):
        # Mail programs leave these out of a link. What follows the end of the data is not read.
        packed += "AA"
    return f"{url.partition('#')[0]}#rules={_VERSION}.{packed}"


def rules_in_link(link: str, catalogue: Catalogue) -> Rules:
    """The rules in a link or in just its fragment, whatever text stands before and after it."""
    root = node_of(_unpacked(link), _SOURCE)
    if root.get("extends"):
        raise root.error("it extends another rule file, which a link cannot do.")
    named = by_name(listing, catalogue) if (listing := root.get("variants")) else {}
    if missing := [quoted(name) for name in named if name not in catalogue.names]:
        raise root.error(
            f"its rules need {listed(missing[:10], 'and')}, which this Squares does not have. "
            "Ask for a link to the site where the rules were made."
        )
    return rules_of(root, catalogue)


def _unpacked(link: str) -> Any:
    # Mail breaks a long line, and a sentence puts its full stop after a link.
    text = "".join(unquote(link).split())
    if not (parts := re.search(r"(?:^|#)rules=(\d+)\.([\w-]*)", text, re.ASCII)):
        fragment = text.rpartition("#")[2]
        cut_short = fragment and "rules=".startswith(fragment[:6])
        raise FileError(_SOURCE, None, _CUT_SHORT if cut_short else "it has no rules in it.")
    if parts[1] != _VERSION:
        raise FileError(
            _SOURCE, None, "it was made by a newer Squares. Update this one to open it."
        )
    # zlib ignores the words that follow its data, but base64 has no group of a single character.
    packed = parts[2][:-1] if len(parts[2]) % 4 == 1 else parts[2]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise FileError(_SOURCE, None, _TOO_LARGE)
        if not unpacker.eof:
            raise FileError(_SOURCE, None, _CUT_SHORT)
        rules = json.loads(data)
        # JSON can spell half of a character, which no record could hold.
        json.dumps(rules, ensure_ascii=False).encode()
        return rules
    except (ValueError, RecursionError, zlib.error) as error:
        raise FileError(_SOURCE, None, _CUT_SHORT) from error


def to_yaml(data: Any) -> str:
    """YAML that ends with a line break. Only the innermost lists and mappings are on one line."""
    text = yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=sys.maxsize,
    )
    # PyYAML puts an end mark after a document that is one bare word.
    return text[:-4] if text.endswith("\n...\n") else text


class _Dumper(yaml.SafeDumper):
    def serialize(self, node: yaml.Node) -> None:
        if isinstance(node, yaml.MappingNode):
            node.flow_style = False
        super().serialize(node)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if tag.endswith(":bool"):
            value = "yes" if value == "true" else "no"
        elif tag.endswith(":str"):
            style = _style(value)
        return super().represent_scalar(tag, value, style)


def _style(text: str) -> str | None:
    """Quotes round all that the dialect could take for something else. PyYAML adds YAML's own."""
    if not text.replace("\n", "").isprintable():
        return '"'
    if "\n" in text:
        # A block's last line break is lost where the YAML is trimmed, as in a field of the page.
        return '"' if text.endswith("\n") and not is_picture(text) else "|"
    is_words = re.fullmatch(r"[^\W\d_]([^\W\d]|[ -_a-~])*", text)
    return None if is_words and slug(text) not in YES + NO else "'"
