"""The scenario format as JSON Schema.

Pydantic's own export cannot describe effects, checks or `like`. An entry may inherit any key or get it from another
file, so no key is marked `required`; its description says so instead.
"""

from collections.abc import Sequence
from dataclasses import MISSING

from engine.authoring.reference.format import Files, Format, Schema, description
from engine.authoring.testing.test_files import Scripts
from engine.world.ruleset import Rulebook

_LIKE = {"type": "string", "description": "The id of another entry of this table, or of a library's, to inherit from."}


def json_schema(books: Sequence[Rulebook], *, tests: bool = False) -> Schema:
    """The schema for scenarios of any of these rule sets or, with `tests`, for their test files."""
    definitions: Schema = {}
    choices: list[Schema] = []
    for book in books:
        format_ = Format(book)
        root = Scripts if tests else book.scenario
        choices.append(_table(format_, root))
        effects = [{"allOf": [format_.shape(kind).schema], "required": [key]} for key, kind in format_.effects.items()]
        definitions[f"{book.id}.effect"] = {"anyOf": effects}
        definitions |= {
            format_.id_of(kind): _table(format_, kind) for kind in format_.tables if kind not in (root, Files)
        }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Bulkhead tests" if tests else "Bulkhead scenario",
        **(choices[0] if len(choices) == 1 else {"type": "object", "anyOf": choices}),
        "definitions": definitions,
    }


def _table(format_: Format, kind: type) -> Schema:
    is_scenario = kind is format_.book.scenario
    properties: Schema = {"like": _LIKE} if kind in format_.entries else {}
    for key in [*format_.keys(kind), *(format_.keys(Files) if is_scenario else ())]:
        schema = dict(key.shape.schema)
        if "$ref" in schema:  # draft 7 ignores any key beside a `$ref`
            schema = {"allOf": [schema]}
        schema["description"] = ("Required. " if key.default is MISSING else "") + (key.meaning or key.shape.words)
        if isinstance(key.default, int | float | str):
            schema["default"] = key.default
        if is_scenario and key.name == "ruleset":
            schema["enum"] = [format_.book.id]
        properties[key.name] = schema
    return {"type": "object", "description": description(kind), "properties": properties, "additionalProperties": False}
