"""The JSON Schema of scenario files. `python -m headjudge.schema` writes it again."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from headjudge.magic.scenario import file_format as magic
from headjudge.magic.scenario import values
from headjudge.yugioh.cards import file_words
from headjudge.yugioh.duel import file_format as yugioh

FILE = Path(__file__).with_name("scenario.schema.json")


class _AsTyped(GenerateJsonSchema):
    """Adds the short forms that the models' validators take, and drops what no editor needs."""

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        validator = schema["function"]["function"]
        if validator in (magic.listed, file_words.listed):  # a lone item, or nothing
            return {"anyOf": [full, full["items"], {"type": "null"}]}
        if validator is file_words.or_empty:
            return {"anyOf": [full, {"type": "null"}]}
        if validator is values.layer_name:  # `4` for "4"
            return {"enum": [*full["enum"], *(int(n) for n in full["enum"] if n.isdecimal())]}
        return full

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        full = super().model_schema(schema)
        return (
            {"anyOf": [{"type": "string"}, full]} if hasattr(schema["cls"], "_from_name") else full
        )

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number"]}  # `id: 1` is the id "1"

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        full = self.generate_inner(schema["schema"])
        if full == self.str_schema(schema):
            return {"type": [*full["type"], "null"]}
        return super().nullable_schema(schema)

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        full = super().default_schema(schema)
        return {key: value for key, value in full.items() if key != "default" or value}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def build() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    models: dict[str, type[BaseModel]] = {"magic": magic.Scenario, "yugioh": yugioh.Scenario}
    for game, model in models.items():
        schema = model.model_json_schema(
            ref_template=f"#/definitions/{game}.{{model}}", schema_generator=_AsTyped
        )
        definitions |= {f"{game}.{name}": part for name, part in schema.pop("$defs").items()}
        definitions[game] = schema
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "headjudge scenario, version 1",
        "if": {"type": "object", "properties": {"game": {"const": "yugioh"}}, "required": ["game"]},
        "then": {"$ref": "#/definitions/yugioh"},
        "else": {
            "if": {"type": "array"},
            "then": {"items": {"$ref": "#/definitions/magic.Entry"}},
            "else": {"$ref": "#/definitions/magic"},
        },
        "definitions": definitions,
    }


def as_text() -> str:
    return json.dumps(build(), indent=1) + "\n"


if __name__ == "__main__":
    FILE.write_text(as_text(), encoding="utf-8")
