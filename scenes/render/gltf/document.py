"""A `Document` holds a glTF file's contents, and reads the bytes and arrays that they point to."""

import warnings
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from pygltflib import GLTF2

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.vectors import Array
from matinee.scenarios.limits import LARGEST_MODEL, MOST_TRIANGLES
from matinee.scenarios.tables import printable

NUMBER_TYPES = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
COMPRESSIONS = (
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_texture_basisu",
)
TOO_MANY_TRIANGLES = f"it has over {MOST_TRIANGLES:,} triangles. Export a simpler one"


class Document:
    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self._buffer = cache(self._read_buffer)
        data = path.read_bytes()
        with warnings.catch_warnings(action="ignore"):  # The library remarks on parts that we do not use.
            binary = data.startswith(b"glTF")
            self.gltf: Any = GLTF2.load_from_bytes(data) if binary else GLTF2.gltf_from_json(data.decode("utf-8-sig"))
        for extension in self.gltf.extensionsRequired:
            if extension in COMPRESSIONS:
                raise MatineeError(f"it is compressed with {extension}. Export it again, uncompressed")

    def array(self, number: int) -> Array:
        """Return an accessor's values, one in each row. Normalized integers come as fractions."""
        accessor = self.gltf.accessors[number]
        if accessor.count > 3 * MOST_TRIANGLES:
            raise MatineeError(TOO_MANY_TRIANGLES)
        kind, width = np.dtype(NUMBER_TYPES[accessor.componentType]), WIDTHS[accessor.type]
        values = np.zeros((accessor.count, width), kind)
        if accessor.bufferView is not None:
            values[:] = self._rows(accessor, accessor.count, width, kind)
        if sparse := accessor.sparse:
            places = self._rows(sparse.indices, sparse.count, 1, np.dtype(NUMBER_TYPES[sparse.indices.componentType]))
            values[places.ravel()] = self._rows(sparse.values, sparse.count, width, kind)
        return np.maximum(values / np.iinfo(kind).max, -1) if accessor.normalized else values

    def image_bytes(self, number: int) -> bytes:
        image = self.gltf.images[number]
        return self._bytes_at(image.uri) if image.uri else bytes(self._view(image.bufferView))

    def _rows(self, source: Any, count: int, width: int, kind: np.dtype[Any]) -> Array:
        stride = self.gltf.bufferViews[source.bufferView].byteStride or width * kind.itemsize
        data = self._view(source.bufferView)[source.byteOffset or 0 :]
        if stride < 0 or (count - 1) * stride + width * kind.itemsize > len(data):
            raise ValueError("An accessor runs past the end of its data.")
        return np.ndarray((count, width), kind, data, strides=(stride, kind.itemsize))

    def _view(self, number: int) -> memoryview:
        view = self.gltf.bufferViews[number]
        return memoryview(self._buffer(view.buffer))[view.byteOffset or 0 :][: view.byteLength]

    def _read_buffer(self, number: int) -> bytes:
        uri = self.gltf.buffers[number].uri
        return self._bytes_at(uri) if uri else bytes(self.gltf.binary_blob())

    def _bytes_at(self, uri: str) -> bytes:
        """The library's own reader knows one kind of data URI, and takes "my%20model.bin" for a file's name."""
        if uri.startswith("data:"):
            return b64decode(uri.partition(",")[2])
        path, name = self._folder / unquote(uri), printable(unquote(uri))
        if not path.is_file():
            raise MatineeError(f"it needs {name}, which is missing. Put that beside it, or export one .glb file")
        if path.stat().st_size > LARGEST_MODEL:
            raise MatineeError(f"its {name} is over {LARGEST_MODEL // 2**20} MB. Export a simpler one")
        return path.read_bytes()
