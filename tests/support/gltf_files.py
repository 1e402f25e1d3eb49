"""Builds small glTF files for tests."""

import base64
import io
import json

import numpy as np

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ACCESSOR_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
# A square that faces +Z, with its corners counter-clockwise from the bottom left. In glTF, v runs downward.
SQUARE = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
SQUARE_UV = [(0, 1), (1, 1), (1, 0), (0, 0)]


class Gltf:
    """It starts as one node with one primitive, which a test then changes."""

    def __init__(self, points=SQUARE, corners=(0, 1, 2, 0, 2, 3)):
        self.data, self.node, self.material = b"", {"mesh": 0}, {}
        self.contents = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}
        self.attributes = {"POSITION": self.accessor(points)}
        self.primitive = {"attributes": self.attributes, "material": 0}
        if corners:
            self.primitive["indices"] = self.accessor(corners, "uint16")
        self.contents |= {"scenes": [{"nodes": [0]}], "nodes": [self.node], "materials": [self.material]}
        self.contents["meshes"] = [{"primitives": [self.primitive]}]

    def view(self, data, **more):
        self.contents["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)} | more)
        self.data += data + bytes(-len(data) % 4)
        return len(self.contents["bufferViews"]) - 1

    def accessor(self, values, kind="float32", **more):
        rows = np.array(values, kind).reshape(len(values), -1)
        shape = {"componentType": COMPONENT_TYPES[kind], "count": len(rows), "type": ACCESSOR_TYPES[rows.shape[1]]}
        self.contents["accessors"].append({"bufferView": self.view(rows.tobytes())} | shape | more)
        return len(self.contents["accessors"]) - 1

    def add_node(self, **node):
        self.contents["nodes"].append(node)
        self.contents["scenes"][0]["nodes"].append(len(self.contents["nodes"]) - 1)
        return len(self.contents["nodes"]) - 1

    def animate(self, name, node, path, keys, interpolation="LINEAR"):
        sampler = {"input": self.accessor([0, 1]), "output": self.accessor(keys), "interpolation": interpolation}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        self.contents.setdefault("animations", []).append({"name": name, "samplers": [sampler], "channels": [channel]})

    def texture(self, image, uv=SQUARE_UV, **sampler):
        """The image is a Pillow image to embed, or the URI of one."""
        if isinstance(image, str):
            source = {"uri": image}
        else:
            image.save(png := io.BytesIO(), "PNG")
            source = {"bufferView": self.view(png.getvalue()), "mimeType": "image/png"}
        self.attributes["TEXCOORD_0"] = self.accessor(uv)
        self.material["pbrMetallicRoughness"] = {"baseColorTexture": {"index": 0}}
        self.contents |= {"textures": [{"source": 0, "sampler": 0}], "images": [source], "samplers": [sampler]}
        return self

    def saved(self, folder, uri=None):
        uri = uri or f"data:application/gltf-buffer;base64,{base64.b64encode(self.data).decode()}"
        self.contents["buffers"] = [{"byteLength": len(self.data), "uri": uri}]
        (path := folder / "model.gltf").write_text(json.dumps(self.contents, ensure_ascii=False), "utf-8")
        return str(path)
