"""The JSON Schema of scenario files is made from the declarations that load them."""

from functools import lru_cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from .cards import CardFile, first_figure_of, traits_model
from .descriptions import description_of, field_comments
from .games import GAMES
from .tables import Table

LIKE = {"type": "string", "description": "The card that this one is the same as, but for the keys that it gives."}


class AsWritten(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        return _described(super().dataclass_schema(schema), schema["cls"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])  # TOML has no null.

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> JsonSchemaValue:
        return {}  # A user's trait may hold anything.

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def _described(table: JsonSchemaValue, kind: type) -> JsonSchemaValue:
    comments = field_comments(kind)
    aliases = {field.alias: name for name, field in getattr(kind, "model_fields", {}).items() if field.alias}
    for key, field in table.setdefault("properties", {}).items():
        if text := comments.get(aliases.get(key, key)):
            field["description"] = f"{text[0].upper()}{text[1:].removesuffix('.')}."
        if field.get("default", "") is None:
            del field["default"]
    table.pop("description", None)
    if description := description_of(kind):
        table["description"] = description
    table["additionalProperties"] = issubclass(kind, CardFile)  # `_with_traits` closes a card once it has its traits.
    return table


def json_schema() -> Table:
    return _schema_of(traits_model())


@lru_cache(maxsize=1)
def _schema_of(of_traits: Any) -> Table:
    models = [*GAMES.values(), of_traits]
    references, whole = models_json_schema([(model, "validation") for model in models], schema_generator=AsWritten)
    tables = whole["$defs"]

    def table_of(reference: Table) -> Table:
        found: Table = tables[reference["$ref"].rpartition("/")[2]]
        return found

    traits = tables.pop(of_traits.__name__)["properties"]
    for key, reference in traits.items():
        traits[key] = _with_shorthand(key, reference, table_of(reference))
    for table in tables.values():
        if table.get("additionalProperties") is True:
            _with_traits(table, traits)
    tables[CardFile.__name__]["properties"] = {"like": LIKE} | tables[CardFile.__name__]["properties"]
    by_game = {game: references[model, "validation"] for game, model in GAMES.items()}
    for game, reference in by_game.items():
        table_of(reference)["properties"]["game"]["const"] = game
        table_of(reference)["required"].remove("cards")
    return {
        "$schema": AsWritten.schema_dialect,
        "title": "Matinee scenario",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAMES)}},
        "allOf": [{"if": {"properties": {"game": {"const": game}}}, "then": each} for game, each in by_game.items()],
        "$defs": tables,
    }


def _with_shorthand(key: str, reference: Table, table: Table) -> Table:
    table["x-needed"] = table.pop("required", [])  # A card that is like another gives only its changes.
    forms = [reference, {"type": "boolean"}]
    if first := first_figure_of(key):
        forms.append({word: value for word, value in table["properties"][first].items() if word != "default"})
    return {"anyOf": forms} | ({"description": table["description"]} if "description" in table else {})


def _with_traits(card: Table, traits: Table) -> None:
    card["properties"] |= traits
    card["additionalProperties"] = False
    card["required"] = [key for key in card.get("required", ()) if key not in CardFile.model_fields]
