"""Scenario files for tests, and a glTF model."""

import json
import struct
from pathlib import Path
from urllib.parse import quote

FIXTURES = Path(__file__).parents[1] / "fixtures"
CITY, SPACE = ((FIXTURES / f"version-1-{game}.toml").read_text("utf-8") for game in ("city", "space"))
# A pyramid 2 wide and 1 tall, with a long nose toward +Z, which is a glTF model's front. Y is up.
POINTS = [(-1, 0, -1), (1, 0, -1), (0, 0, 3), (0, 1, 0)]
CORNERS = [0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0]
RED = [0.8, 0.05, 0.05, 1]


def changed(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def saved(folder, text, name="mine.toml"):
    (path := folder / name).write_bytes(text.encode())
    return path


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def write_model(path):
    """As .glb, or as .gltf with a .bin beside it."""
    data = struct.pack("<12f12H", *(n for point in POINTS for n in point), *CORNERS)
    contents = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "translation": [50, 7, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": RED}}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-1, 0, -1], "max": [1, 1, 3]},
            {"bufferView": 1, "componentType": 5123, "count": 12, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 24}],
        "buffers": [{"byteLength": len(data)}],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".gltf":
        path.with_suffix(".bin").write_bytes(data)
        contents["buffers"][0]["uri"] = quote(path.with_suffix(".bin").name)
        path.write_text(json.dumps(contents))
        return path
    text = json.dumps(contents).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN\0") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


def cost(scenario, kinds):
    return sum(scenario.cards[kind].figure.cost for kind in kinds)
