"""The requests' options, described for OpenAPI and for the page's form."""

from typing import Any

from boardgen._api.options import Request
from boardgen._http.request_bodies import UPLOAD_SCHEMA, takes_a_file

#: What `Replies.refusal` gives. Without this, FastAPI would describe its own validation error.
REFUSAL_SCHEMA = {
    "type": "object",
    "required": ["error", "field", "key", "values"],
    "properties": {
        "error": {"type": "string", "description": "The message."},
        "field": {"type": ["string", "null"], "description": "The option that it concerns."},
        "key": {"type": "string", "description": "What kind of message it is."},
        "values": {"type": "object", "description": "What fills it."},
        "place": {"type": "array", "description": "The file, row or cell."},
        "advice": {
            "type": "array",
            "items": {"type": "object"},
            "description": "Changes of options that work.",
        },
        "texts": {"type": "object", "description": "With `language`: the message in each language."},
        "options": {"type": "array", "description": "With `language`: the options that it names."},
    },
}


_GAME_SCHEMA = {
    "anyOf": [
        {"type": "string", "description": "A bundled game, perhaps with a width: hopscotch:1.2m."},
        {"type": "object", "description": "An uploaded SVG: `name`, `data` in base64, and perhaps `width`."},
    ]
}


def _inlined(schema: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(value, definitions) for key, value in schema.items()}


def body_schema(model: type[Request]) -> dict[str, Any]:
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})
    for name, described in schema["properties"].items():
        if takes_a_file(model, name):
            described.pop("type", None)
            described.pop("format", None)
            described.update(UPLOAD_SCHEMA)
        elif name == "markings":
            described["anyOf"] = [{"type": "string"}, {"type": "array", "items": _GAME_SCHEMA}]
    return {"requestBody": {"content": {"application/json": {"schema": _inlined(schema, definitions)}}}}


def form_fields(model: type[Request]) -> dict[str, dict[str, Any]]:
    fields = {}
    for name, described in model.model_json_schema()["properties"].items():
        own = described.get("anyOf", [described])[0]
        kind = (
            "file" if takes_a_file(model, name) else "choice" if "enum" in own else own.get("type", "string")
        )
        fields[name] = {"kind": kind, "choices": own.get("enum"), "default": described.get("default")}
    return fields
