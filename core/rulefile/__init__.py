"""Reading rule files."""

from squares.core.plugins import BASIC_RULES
from squares.core.rulefile.dialect import read_yaml
from squares.core.rulefile.extending import find_rules, read_text
from squares.core.rulefile.finding import ready_rules
from squares.core.rulefile.loading import load_rules, rules_of
from squares.core.rulefile.merging import Joined
from squares.core.rulefile.models.fitting import fit
from squares.core.rulefile.models.mistakes import entries
from squares.core.rulefile.nodes import Node, node_of
from squares.core.rulefile.schema import rule_file_schema

__all__ = [
    "BASIC_RULES",
    "Joined",
    "Node",
    "entries",
    "find_rules",
    "fit",
    "load_rules",
    "node_of",
    "read_text",
    "read_yaml",
    "ready_rules",
    "rule_file_schema",
    "rules_of",
]
