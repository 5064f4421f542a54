"""What the page needs to know of a variant's options, read from the JSON Schema of its model.

This is the only code that reads a schema. A value can be written in one or more ways, and each way
has a `kind`:

    words    one of these `words`, each with its `value`, `title` and perhaps `stages`
    name     a name in use, of this `format`, such as "counter-name"
    number   from `least` to `most`, and perhaps `whole`
    text     from `shortest` to `longest`
    list     any number of values, `each` in one of these ways
    entries  a mapping from `keys` to values, `each` in one of these ways
    model    a mapping with the fields of that `model`
    any      something that the page leaves to the text of the file
"""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

Schema = dict[str, Any]
Way = dict[str, Any]
Shape = dict[str, Any]
"""A model's `title`, and its `fields` by key."""

_PATHS = ("path", "file-path", "directory-path")


class _Lenient(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> Schema:
        return {}


class Shapes:
    """The `options` that these models have between them, and the `models` nested in those."""

    def __init__(self, *models: type[BaseModel]) -> None:
        self.options: dict[str, dict[str, Any]] = {}
        self.models: dict[str, Shape] = {}
        self.takes_a_path = False
        for model in models:
            schema = model.model_json_schema(schema_generator=_Lenient)
            self._definitions = schema.get("$defs", {})
            # The schema of a model that contains itself is only a reference.
            self.options |= self._fields(self._target(schema) if "$ref" in schema else schema)

    def is_text(self, key: str) -> bool:
        """Whether the option is free text, so that a form gives it as it stands and not as YAML."""
        ways = self.options.get(key, {}).get("ways", ())
        return bool(ways) and all(way["kind"] in ("text", "name") for way in ways)

    def _target(self, reference: Schema) -> Schema:
        target: Schema = self._definitions[_name_in(reference)]
        return target

    def _fields(self, model: Schema) -> dict[str, dict[str, Any]]:
        return {
            key: self._field(key, field) | {"required": key in model.get("required", ())}
            for key, field in model.get("properties", {}).items()
        }

    def _field(self, key: str, field: Schema) -> dict[str, Any]:
        ways = self._ways(field, {})
        # A field that is left out has its default, so null needs a word only beside another one.
        if field.get("default") is not None and {"type": "null"} in field.get("anyOf", ()):
            ways.append({"kind": "words", "words": [{"value": None, "title": "none"}]})
        return {
            "title": field.get("title", key),
            "help": field.get("description", ""),
            "default": field.get("default"),
            "example": next(iter(field.get("examples", ())), None),
            "stages": field.get("x-moments"),
            "ways": ways,
        }

    def _ways(self, schema: Schema, outer: Schema) -> list[Way]:
        """The `x-` notes of the schemas around it hold for each side of a union."""
        notes = {key: note for key, note in (outer | schema).items() if key.startswith("x-")}
        if "$ref" in schema:
            if "properties" in (target := self._target(schema)):
                return [self._model(_name_in(schema), target)]
            return self._ways(target, notes)
        if sides := schema.get("anyOf") or schema.get("oneOf"):
            ways = [way for side in sides for way in self._ways(side, notes)]
            return [way for place, way in enumerate(ways) if way not in ways[:place]]
        self.takes_a_path |= schema.get("format") in _PATHS
        if schema.get("type") == "array":
            # The places of a tuple get no controls, but one of them may take a path.
            if [self._ways(each, {}) for each in schema.get("prefixItems", ())]:
                return [{"kind": "any"}]
            return [{"kind": "list", "each": self._ways(schema.get("items", {}), notes)}]
        if isinstance(each := schema.get("additionalProperties"), dict):
            keys = self._ways({"type": "string"} | schema.get("propertyNames", {}), {})
            return [{"kind": "entries", "keys": keys, "each": self._ways(each, {})}]
        return _single_ways(notes | schema)

    def _model(self, name: str, model: Schema) -> Way:
        if name not in self.models:
            # It is entered before its fields are read, since one of them may lead back to it.
            self.models[name] = {"title": model.get("title", name)}
            self.models[name]["fields"] = self._fields(model)
        return {"kind": "model", "model": name}


def _name_in(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _single_ways(schema: Schema) -> list[Way]:
    """Those of a value that has no others inside it."""
    kind, ways = schema.get("type"), []
    if kind == "null":
        return []
    if values := _fixed_values(schema):
        titles, stages = schema.get("x-titles", {}), schema.get("x-word-moments", {})
        words = [
            {"value": value, "title": titles.get(value), "stages": stages.get(value)}
            for value in values
        ]
        ways.append({"kind": "words", "words": words})
    if schema.get("format", "").endswith(("-name", "cell")):
        ways.append({"kind": "name", "format": schema["format"]})
    if ways:
        return ways
    if kind in ("integer", "number"):
        return [_number(schema)]
    if kind == "string":
        limits = {"shortest": schema.get("minLength", 0), "longest": schema.get("maxLength")}
        return [{"kind": "text", "pattern": schema.get("pattern"), **limits}]
    return [{"kind": "any"}]


def _fixed_values(schema: Schema) -> list[Any]:
    if "const" in schema:
        return [schema["const"]]
    if schema.get("type") == "boolean":
        return [True, False]
    return list(schema.get("enum") or schema.get("x-choices") or ())


def _number(schema: Schema) -> Way:
    whole, least = schema["type"] == "integer", schema.get("minimum")
    if whole and "exclusiveMinimum" in schema:
        least = schema["exclusiveMinimum"] + 1
    return {
        "kind": "number",
        "whole": whole,
        "least": least,
        "most": schema.get("maximum"),
        "bare": schema.get("x-bare"),
    }
