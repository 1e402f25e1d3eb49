"""These functions find a key in the scenario's schema, and say in words what it takes."""

from collections.abc import Iterator

from .games import GAMES
from .schema import json_schema
from .tables import Key, Table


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
