"""Rules as the chooser holds them, which is the data of a rule file, to and from other forms.

Each option, and each house rule, is read as a source of its own, such as "gassen.size" or
"house-rules.rules.2". A mistake therefore says where on the page it belongs.
"""

from collections.abc import Mapping
from textwrap import fill, indent
from typing import Any

from squares.configs.loader import (
    BASIC_RULES,
    Node,
    compact_data,
    extended,
    located,
    node_of,
    parse_yaml,
    read_text,
    rules_of,
    to_yaml,
)
from squares.core import Rules
from squares.core.words import one_line
from squares.web.choosing.offer import PageCatalogue

Form = dict[str, dict[str, str]]
"""The variants in their order, each with the text of its options. Other programs may send one."""

MAX_BYTES = 64_000
SOURCE = "chosen on the page"
FILE = "the file"

_OPENING = """\
# House rules for Squares. Edit this file, then:
#
#   squares rules check house.yaml      finds mistakes
#   squares serve --rules house.yaml    plays by it
"""


def rules_in_file(text: str, offer: PageCatalogue) -> Rules:
    return _loaded(read_text(text, FILE, offer), offer)


def rules_in_data(data: Mapping[str, Any], offer: PageCatalogue) -> Rules:
    """The data of any rule file. Mistakes name their option only if `variants` is a mapping."""
    top = {key: node_of(value, f"{BASIC_RULES}.{key}") for key, value in data.items()}
    if isinstance(variants := data.get("variants"), dict):
        listing = {name: _options_node(name, options) for name, options in variants.items()}
        top["variants"] = Node(listing, SOURCE, None)
    return _loaded(extended(Node(top, SOURCE, None), None, offer), offer)


def _options_node(variant: str, options: object) -> Node:
    if not isinstance(options, dict):
        return node_of(options, variant)
    nodes = {key: node_of(value, f"{variant}.{key}") for key, value in options.items()}
    if isinstance(rules := options.get("rules"), list):
        items = [node_of(rule, f"{variant}.rules.{place}") for place, rule in enumerate(rules)]
        nodes["rules"] = nodes["rules"]._replace(value=items)
    return Node(nodes or None, variant, None)


def rules_in_form(form: Form, offer: PageCatalogue) -> Rules:
    variants = {name: _typed_options(name, texts, offer) for name, texts in form.items()}
    top = variants.pop(BASIC_RULES, {})
    listing = {name: Node(options or None, name, None) for name, options in variants.items()}
    root = Node(top | {"variants": Node(listing, SOURCE, None)}, SOURCE, None)
    return _loaded(extended(root, None, offer), offer)


def _typed_options(variant: str, texts: Mapping[str, str], offer: PageCatalogue) -> dict[str, Node]:
    """A blank field leaves its option at the default, unless that default is some text."""
    with located(variant, None):
        shapes = offer.shapes(variant)
    nodes = {}
    for key, text in texts.items():
        source, written = f"{variant}.{key}", text.strip()
        if shapes.is_text(key):
            if written or shapes.options[key]["default"]:
                nodes[key] = node_of(text, source)
        elif written:
            nodes[key] = Node(None, source, None) if written == "null" else parse_yaml(text, source)
    return nodes


def _loaded(root: Node, offer: PageCatalogue) -> Rules:
    # An alias in YAML can make a short text into large rules.
    if root.size() > MAX_BYTES:
        raise root.error(f"the page takes rules of at most {MAX_BYTES // 1000} kB.")
    return rules_of(root, offer)


def data_of(rules: Rules) -> dict[str, Any]:
    """A rule file without defaults, whose `variants` are a mapping of all that are in play."""
    data = compact_data(rules)
    listing = [each for each in data.get("variants", ()) if isinstance(each, dict)]
    written = {name: options for each in listing for name, options in each.items()}
    variants = {variant.name: written.get(variant.name, {}) for variant in rules.variants[1:]}
    return data | {"variants": variants}


def form_of(rules: Rules, offer: PageCatalogue) -> Form:
    def texts(variant: str, options: Mapping[str, Any]) -> dict[str, str]:
        shapes = offer.shapes(variant)
        defaults = {key: option["default"] for key, option in shapes.options.items()}
        filled = dict.fromkeys(defaults, "")
        given = {key: value for key, value in defaults.items() if value not in (None, [], {})}
        for key, value in {**given, **options}.items():
            filled[key] = (value or "") if shapes.is_text(key) else to_yaml(value).rstrip("\n")
        return filled

    top = data_of(rules)
    variants = top.pop("variants")
    return {name: texts(name, each) for name, each in {BASIC_RULES: top, **variants}.items()}


def rule_file(data: Mapping[str, Any], offer: PageCatalogue) -> str:
    """Data in the shape that `data_of` gives, as YAML with comments on what each line means."""
    top = {key: value for key, value in data.items() if key != "variants"}
    variants = [_variant(name, options, offer) for name, options in data["variants"].items()]
    listing = "variants:\n" + indent("\n".join(variants), "  ") if variants else ""
    return "\n".join(filter(None, [_OPENING, _options(BASIC_RULES, top, offer), listing]))


def _variant(name: str, options: Mapping[str, Any], offer: PageCatalogue) -> str:
    written = indent(_options(name, options, offer), "    ")
    item = f"- {name}:\n{written}" if written else f"- {name}\n"
    return _comment(offer.find(name).kind.rule) + item


def _options(variant: str, options: Mapping[str, Any], offer: PageCatalogue) -> str:
    known = offer.shapes(variant).options
    return "".join(
        _comment(known.get(key, {}).get("help", "")) + to_yaml({key: value})
        for key, value in options.items()
    )


def _comment(words: str) -> str:
    comment = fill(one_line(words), 92, initial_indent="# ", subsequent_indent="# ")
    return comment and f"{comment}\n"
