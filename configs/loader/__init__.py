"""Reading and writing rule files. `loading` has the steps in their order."""

from squares.configs.loader.dialect import decode, parse_yaml, read_yaml, to_yaml
from squares.configs.loader.dialect.units import unit_of
from squares.configs.loader.exporting import compact_data, export_rules, rule_card
from squares.configs.loader.extending import extended, find_rules, read_text
from squares.configs.loader.heading import Heading
from squares.configs.loader.links import link_to, rules_in_link
from squares.configs.loader.loading import load_ready, load_rules, rules_of, stored_rules
from squares.configs.loader.models.annotations import fields_of
from squares.configs.loader.models.mistakes import entries
from squares.configs.loader.models.validation import under_its_option, validate
from squares.configs.loader.nodes import COMMAS, READY, Node, located, node_of
from squares.configs.loader.ready import ready_names, ready_path, ready_rules
from squares.configs.loader.refusals import mistakes_in
from squares.configs.loader.schema import rule_file_schema
from squares.configs.loader.spelling import BASIC_RULES, slug, variant_named
from squares.configs.loader.variant_order import by_name, in_order

__all__ = [
    "BASIC_RULES",
    "COMMAS",
    "READY",
    "Heading",
    "Node",
    "by_name",
    "compact_data",
    "decode",
    "entries",
    "export_rules",
    "extended",
    "fields_of",
    "find_rules",
    "in_order",
    "link_to",
    "load_ready",
    "load_rules",
    "located",
    "mistakes_in",
    "node_of",
    "parse_yaml",
    "read_text",
    "read_yaml",
    "ready_names",
    "ready_path",
    "ready_rules",
    "rule_card",
    "rule_file_schema",
    "rules_in_link",
    "rules_of",
    "slug",
    "stored_rules",
    "to_yaml",
    "under_its_option",
    "unit_of",
    "validate",
    "variant_named",
]
