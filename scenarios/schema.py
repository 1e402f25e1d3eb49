"""The JSON Schema of scenario files is made from the declarations that load them.

A table is described by its class's docstring, and a field by the comment at the end of its line.
"""

import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from .cards import CardFile, first_figure_of, trait_sheet
from .games import GAMES
from .tables import Key, Table

COMMENTED_FIELD = re.compile(r"^    (\w+): .*?  # (.+)$", re.MULTILINE)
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
    comments = {name: text for base in reversed(kind.__mro__) for name, text in field_comments(base).items()}
    aliases = {field.alias: name for name, field in getattr(kind, "model_fields", {}).items() if field.alias}
    for key, field in table.setdefault("properties", {}).items():
        if text := comments.get(aliases.get(key, key)):
            field["description"] = f"{text[0].upper()}{text[1:].removesuffix('.')}."
        if field.get("default", "") is None:
            del field["default"]
    doc = inspect.cleandoc(kind.__doc__ or "")
    table.pop("description", None)
    if doc and not doc.startswith(f"{kind.__name__}("):  # A dataclass without a docstring is given its signature.
        table["description"] = " ".join(doc.split())
    table["additionalProperties"] = issubclass(kind, CardFile)  # `_with_traits` closes a card once it has its traits.
    return table


@cache
def field_comments(kind: type) -> dict[str, str]:
    if not kind.__module__.startswith(("pydantic", "builtins")) and vars(kind).get("__annotations__"):
        with suppress(OSError, TypeError):  # The class may not have been declared in a file.
            return dict(COMMENTED_FIELD.findall(_source(kind)))
    return {}


def _source(kind: type) -> str:
    """Find a class's source several times as fast as inspect.getsource, which parses the whole module each time."""
    module = inspect.getsource(inspect.getmodule(kind) or kind)
    found = re.search(rf"^class {kind.__name__}\b.*\n(?:(?: .*)?\n)*", module, re.MULTILINE)
    return found[0] if found else ""


def json_schema() -> Table:
    return _schema_of(trait_sheet())


@lru_cache(maxsize=1)
def _schema_of(sheet: Any) -> Table:
    models = [*GAMES.values(), sheet]
    references, whole = models_json_schema([(model, "validation") for model in models], schema_generator=AsWritten)
    tables = whole["$defs"]

    def table_of(reference: Table) -> Table:
        found: Table = tables[reference["$ref"].rpartition("/")[2]]
        return found

    traits = tables.pop(sheet.__name__)["properties"]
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


def field_at(game: str, key: Key) -> Table:
    """Give the schema of a key, in a file whose shorthand has been spelled out."""
    node = followed({"$ref": GAMES[game].__name__})
    for part in key:
        node = followed(next(_below(node, part), {}))
    return node


def _below(node: Table, part: str | int) -> Iterator[Table]:
    if isinstance(part, int):
        candidates = [*node.get("prefixItems", [])[part : part + 1], node.get("items")]
    else:
        candidates = [node.get("properties", {}).get(part), node.get("additionalProperties")]
    return (each for each in candidates if isinstance(each, dict))


def followed(node: Table) -> Table:
    """Give the table that a field refers to, or else the field itself."""
    reference = node.get("anyOf", [node])[0].get("$ref")
    return json_schema()["$defs"][reference.rpartition("/")[2]] if reference else node


def in_words(node: Table) -> str:
    """Say what a field takes, such as "a whole number from 0 to 100"."""
    kind = node.get("type")
    if "$ref" in node or kind == "object":
        return "a table"
    if "anyOf" in node:
        forms = sorted(node["anyOf"], key=lambda form: form.get("type") == "array")
        return ", or ".join(dict.fromkeys(map(in_words, forms)))
    if "minimum" in node and node["minimum"] == node.get("maximum"):
        return str(node["minimum"])
    if choices := node.get("enum", [node["const"]] if "const" in node else []):
        return " or ".join(
            ", ".join(f'"{each}"' if isinstance(each, str) else str(each) for each in choices).rsplit(", ", 1)
        )
    if kind in ("integer", "number"):
        bounds = {"minimum": "from", "exclusiveMinimum": "over", "maximum": "to" if "minimum" in node else "up to"}
        words = [f"{word} {node[bound]}" for bound, word in bounds.items() if bound in node]
        return " ".join(["a whole number" if kind == "integer" else "a number", *words])
    if kind == "array":
        fewest, most = node.get("minItems"), node.get("maxItems")
        size = "" if not most else f" of {most}" if fewest == most else f" of up to {most}"
        items = dict.fromkeys(map(in_words, node.get("prefixItems") or [node.get("items", {})]))
        return f"a list{size}, each {' and then '.join(items)}" if len(items) == 1 else f"[{', '.join(items)}]"
    if kind == "string":
        return f"text of up to {node['maxLength']} characters" if "maxLength" in node else "text"
    return "true or false" if kind == "boolean" else "any value"
