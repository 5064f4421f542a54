"""A JSON Schema of rule files, for editors."""

from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from squares.configs.loader.heading import BASIC_RULES, Heading
from squares.configs.loader.models import main_list
from squares.core.plugins import Found

# Editors read YAML 1.2, in which only true and false are booleans, and these are text.
_WORDS = {True: ["yes", "on"], False: ["no", "off"]}
_YES_OR_NO = [{"type": "boolean"}, {"enum": _WORDS[True] + _WORDS[False]}]


class _WithYesAndNo(GenerateJsonSchema):
    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": list(_YES_OR_NO)}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        plain = super().literal_schema(schema)
        words = [word for each in schema["expected"] if type(each) is bool for word in _WORDS[each]]
        return {"anyOf": [plain, {"enum": words}]} if words else plain


def rule_file_schema(variants: Iterable[Found]) -> dict[str, Any]:
    """The plain spellings only: an editor should suggest those."""
    found = {each.kind.name: each for each in variants}
    models = dict.fromkeys([each.model for each in found.values()] + [Heading])
    references, definitions = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_WithYesAndNo
    )

    def properties(model: Any) -> dict[str, Any]:
        name = references[model, "validation"]["$ref"].rpartition("/")[2]
        return dict(definitions["$defs"][name].get("properties", {}))

    def after_name(each: Found) -> dict[str, Any]:
        own = properties(each.model)
        unnamed = [own[key] for key in own if len(own) == 1 or key == main_list(each.model)]
        shapes = [references[each.model, "validation"], *unnamed]
        return {"description": each.kind.rule, "anyOf": [*shapes, {"type": "null"}, *_YES_OR_NO]}

    heading, basic = properties(Heading), properties(found.pop(BASIC_RULES).model)
    heading["players"]["anyOf"].append({"type": "string"})
    options = {name: after_name(each) for name, each in found.items()}
    mapping = {"type": "object", "properties": options, "additionalProperties": False}
    names = [{"const": name, "description": each.kind.rule} for name, each in found.items()]
    item = {"anyOf": [*names, mapping | {"minProperties": 1, "maxProperties": 1}]}
    listing = [{"type": "array", "items": item}, mapping, {"type": ["string", "null"]}]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Squares rule file",
        "type": "object",
        "properties": {
            "extends": {"description": "A file to build on, or a ready one.", "type": "string"},
            **heading,
            "variants": {"description": "The variants in play.", "anyOf": listing},
            **basic,
        },
        "additionalProperties": False,
        **definitions,
    }
