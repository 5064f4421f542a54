"""Reading and writing rule files. A file goes through these modules in turn:

    files      finds it, and the files that it extends
    repairing  undoes what editors did to its text
    parsing    makes nodes, which know their lines
    merging    merges it with the files that it extends
    listing    puts its variants in order
    options    validates each variant's options, with `validation`
    loading    makes the rules, and lints them

`mistakes` and `advice` word the errors, and `sharing` and `schema` write rules out.
"""

from squares.configs.loader.advice import variant_named
from squares.configs.loader.files import extended, find_rules, folder_with, read_text
from squares.configs.loader.heading import BASIC_RULES, Heading, unit_of
from squares.configs.loader.listing import by_name, in_order
from squares.configs.loader.loading import load_ready, load_rules, rules_of, stored_rules
from squares.configs.loader.models import fields_of, under_its_option
from squares.configs.loader.nodes import (
    COMMAS,
    READY,
    Node,
    NodeError,
    located,
    mistakes_in,
    node_of,
    slug,
)
from squares.configs.loader.parsing import EncodingNote, decode_file, parse_yaml, read_yaml
from squares.configs.loader.ready import ready_names, ready_path, ready_rules
from squares.configs.loader.schema import rule_file_schema
from squares.configs.loader.sharing import (
    compact_data,
    export_rules,
    link_to,
    no_limit_note,
    rule_card,
    rules_in_link,
    special_sentences,
    to_yaml,
)
from squares.configs.loader.validation import entries, validate

__all__ = [
    "BASIC_RULES",
    "COMMAS",
    "READY",
    "EncodingNote",
    "Heading",
    "Node",
    "NodeError",
    "by_name",
    "compact_data",
    "decode_file",
    "entries",
    "export_rules",
    "extended",
    "fields_of",
    "find_rules",
    "folder_with",
    "in_order",
    "link_to",
    "load_ready",
    "load_rules",
    "located",
    "mistakes_in",
    "no_limit_note",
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
    "special_sentences",
    "stored_rules",
    "to_yaml",
    "under_its_option",
    "unit_of",
    "validate",
    "variant_named",
]
