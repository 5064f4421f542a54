"""A JSON Schema of rule files, for editors."""

from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import models_json_schema

from squares.core.plugins import Found
from squares.core.rulefile.loading import Heading, UnitForms
from squares.core.rulefile.variant_order import BASIC_RULES


def rule_file_schema(variants: Iterable[Found]) -> dict[str, Any]:
    """The plain spellings only: an editor should suggest those."""
    found = {each.kind.name: each for each in variants}
    basic = found.pop(BASIC_RULES).model
    models = dict.fromkeys([each.model for each in found.values()] + [UnitForms])
    references, definitions = models_json_schema([(model, "validation") for model in models])
    options = {
        name: {
            "description": each.kind.rule,
            "anyOf": [references[each.model, "validation"], {"type": ["null", "boolean"]}],
        }
        for name, each in found.items()
    }
    mapping = {"type": "object", "properties": options, "additionalProperties": False}
    names = [{"const": name, "description": each.kind.rule} for name, each in found.items()]
    item = {"anyOf": [*names, mapping | {"minProperties": 1, "maxProperties": 1}]}
    listing = [{"type": "array", "items": item}, mapping, {"type": ["string", "null"]}]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Squares rule file",
        "type": "object",
        "properties": {
            "extends": {
                "description": "A rule file, or a ready one, to build on.",
                "type": "string",
            },
            **Heading.model_json_schema()["properties"],
            "variants": {"description": "The variants in play.", "anyOf": listing},
            **basic.model_json_schema()["properties"],
        },
        "additionalProperties": False,
        **definitions,
    }
