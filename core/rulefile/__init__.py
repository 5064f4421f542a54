"""Reading rule files."""

from squares.core.rulefile.dialect import parse_yaml, read_yaml
from squares.core.rulefile.extending import READY, extended, find_rules, read_text
from squares.core.rulefile.finding import ready_rules
from squares.core.rulefile.heading import Heading
from squares.core.rulefile.loading import load_rules, rules_of
from squares.core.rulefile.merging import Joined
from squares.core.rulefile.models.annotations import fields_of
from squares.core.rulefile.models.fitting import fit, under_its_option
from squares.core.rulefile.models.mistakes import entries
from squares.core.rulefile.nodes import COMMAS, Node, located, node_of
from squares.core.rulefile.schema import rule_file_schema
from squares.core.rulefile.spelling import BASIC_RULES, slug, variant_named
from squares.core.rulefile.variant_order import by_name, in_order

__all__ = [
    "BASIC_RULES",
    "COMMAS",
    "READY",
    "Heading",
    "Joined",
    "Node",
    "by_name",
    "entries",
    "extended",
    "fields_of",
    "find_rules",
    "fit",
    "in_order",
    "load_rules",
    "located",
    "node_of",
    "parse_yaml",
    "read_text",
    "read_yaml",
    "ready_rules",
    "rule_file_schema",
    "rules_of",
    "slug",
    "under_its_option",
    "variant_named",
]
