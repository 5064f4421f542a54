"""The controls for a variant's options, made from the JSON Schema of its model."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from squares.web.choosing.yaml_text import text_of

Schema = dict[str, Any]
Kind = Literal["flag", "choice", "number", "text", "yaml"]

_PATHS = ("path", "file-path", "directory-path")


class Control(NamedTuple):
    """Every control holds text: "text" as it stands, and the other kinds as YAML."""

    kind: Kind
    help: str = ""
    default: str = ""
    example: str = ""
    required: bool = False
    counts: bool = False
    """Whether it is typed with digits alone."""
    choices: tuple[str, ...] = ()
    keys: tuple[tuple[str, str], ...] = ()
    """What can be written inside it, each with its help."""

    def text_for(self, value: Any) -> str:
        return _text(self.kind, value)


class _Lenient(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> Schema:
        return {}


def controls_of(model: type[BaseModel]) -> dict[str, Control]:
    schema = _schema(model)
    [top] = _forms(schema, schema)
    required = top.get("required", ())
    fields = top.get("properties", {}).items()
    return {key: _control(field, schema, key in required) for key, field in fields}


def takes_a_path(model: type[BaseModel]) -> bool:
    def within(part: object) -> bool:
        if isinstance(part, dict):
            return part.get("format") in _PATHS or within(list(part.values()))
        return isinstance(part, list) and any(map(within, part))

    return within(_schema(model))


def _schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(schema_generator=_Lenient)


def _control(field: Schema, root: Schema, required: bool) -> Control:
    default, forms = field.get("default"), _forms(field, root)
    # An empty control stands for the default, so it can stand for null only if that is the default.
    if default is None:
        forms = [form for form in forms if form.get("type") != "null"]
    words = [word for form in forms for word in _words(form)]
    types = {str(form.get("type")) for form in forms}
    kind: Kind = "yaml"
    if types == {"boolean"} and default is not None:
        kind = "flag"
    elif all(map(_words, forms)):
        kind = "choice"
    elif types <= {"integer", "number"}:
        kind = "number"
    elif types == {"string"}:
        kind = "text"
    return Control(
        kind,
        help=field.get("description", ""),
        default="" if default in (None, [], {}) else _text(kind, default),
        example=next((_text(kind, each) for each in field.get("examples", ())), ""),
        required=required,
        counts=types == {"integer"} and all(map(_never_negative, forms)),
        choices=tuple(map(text_of, words)) if kind == "choice" else (),
        keys=tuple(dict(_keys(field, root, depth=2)).items()),
    )


def _never_negative(form: Schema) -> bool:
    return any(form.get(bound, -1) >= 0 for bound in ("minimum", "exclusiveMinimum"))


def _text(kind: Kind, value: Any) -> str:
    if kind == "text":
        return "" if value is None else str(value)
    return text_of(value)


def _forms(schema: Schema, root: Schema) -> list[Schema]:
    """The sides of a union, with references followed."""
    if "$ref" in schema:
        return _forms(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    sides = schema.get("anyOf") or schema.get("oneOf")
    return [form for side in sides for form in _forms(side, root)] if sides else [schema]


def _words(form: Schema) -> list[Any]:
    if "const" in form:
        return [form["const"]]
    return list(form.get("enum", [True, False] if form.get("type") == "boolean" else []))


def _keys(schema: Schema, root: Schema, depth: int, above: str = "") -> Iterator[tuple[str, str]]:
    forms = _forms(schema, root)
    items = [each for form in forms if form.get("items") for each in _forms(form["items"], root)]
    for form in forms + items:
        for key, field in form.get("properties", {}).items():
            sides = _forms(field, root)
            words = [text_of(word) for side in sides for word in _words(side)]
            only_words = all(_words(side) or side.get("type") == "null" for side in sides)
            choices = f" ({', '.join(words)})" if only_words else ""
            yield f"{above}{key}", field.get("description", "") + choices
            if depth > 1:
                yield from _keys(field, root, depth - 1, f"{above}{key}: ")
