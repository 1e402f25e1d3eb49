"""Built models and images are kept on disk, so that the second start is quick."""

import hashlib
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from matinee import models
from matinee.ecs.errors import MatineeError
from matinee.models import catalogue
from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.vectors import Array
from matinee.models.model import Model
from matinee.saves.files import replacing

Arrays = dict[str, Array]

ALIGNMENT = 8  # Each array starts at a multiple of this many bytes.
CHECKSUM_BYTES = 36


def cached(draw: Callable[[], Array], key: str = "", name: str = "") -> Array:
    """Return the result of a function in models/. `key` spells out whatever else it depends on."""
    return _stored(_named(name or draw.__name__, key), lambda: {"image": draw()})["image"]


def cached_meshes(build: Callable[[], list[Mesh]], key: str = "") -> list[Mesh]:
    def flattened() -> Arrays:
        return {f"{i}.{part}": array for i, mesh in enumerate(build()) for part, array in vars(mesh).items()}

    arrays = _stored(_named(build.__name__, key), flattened)
    return [Mesh(**_under(str(i), arrays)) for i in range(len(arrays) // 2)]


@cache
def load_model(name: str) -> Model:
    def flattened() -> Arrays:
        model = catalogue.build(name)
        tables = {"mesh": vars(model.mesh), "veil": vars(model.veil)}
        tables |= {"actions": model.actions, "sockets": model.sockets, "groups": model.groups}
        arrays = {f"{table}.{key}": array for table, entries in tables.items() for key, array in entries.items()}
        return arrays | {"pivots": model.pivots, "stride": np.array(model.stride)}

    arrays = _stored(name, flattened)
    return Model(
        mesh=Mesh(**_under("mesh", arrays)),
        veil=Mesh(**_under("veil", arrays)),
        pivots=arrays["pivots"],
        actions=_under("actions", arrays),
        sockets=_under("sockets", arrays),
        groups=_under("groups", arrays),
        stride=float(arrays["stride"]),
    )


def _named(name: str, key: str) -> str:
    return f"{name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}" if key else name


def _under(table: str, arrays: Arrays) -> Arrays:
    return {key.removeprefix(f"{table}."): array for key, array in arrays.items() if key.startswith(f"{table}.")}


def _stored(name: str, build: Callable[[], Arrays]) -> Arrays:
    """Return arrays from the cache. They are built again if they are missing, damaged or made by other code."""
    path = user_cache_path("matinee") / f"{name}.arrays"
    with suppress(OSError):
        contents = np.fromfile(path, np.uint8)
        if contents[-CHECKSUM_BYTES:].tobytes() == _checksum(contents[:-CHECKSUM_BYTES]):
            return _unpacked(contents[:-CHECKSUM_BYTES])
    arrays = build()
    with suppress(OSError, MatineeError):  # A read-only home folder only costs time.
        path.parent.mkdir(parents=True, exist_ok=True)
        contents = _packed(arrays)
        with replacing(path, rescue=False) as draft, draft.open("wb") as file:
            file.writelines([contents.data, _checksum(contents)])
    return arrays


def _packed(arrays: Arrays) -> Array:
    """Join an index's length, the index, and each array's bytes. This loads several times as fast as a zip file."""
    index = json.dumps({key: (array.dtype.str, array.shape) for key, array in arrays.items()}).encode()
    parts = [len(index).to_bytes(ALIGNMENT, "little"), index, *(array.tobytes() for array in arrays.values())]
    return np.frombuffer(b"".join(part + bytes(-len(part) % ALIGNMENT) for part in parts), np.uint8)


def _unpacked(contents: Array) -> Arrays:
    end = ALIGNMENT + int.from_bytes(contents[:ALIGNMENT].tobytes(), "little")
    arrays: Arrays = {}
    for key, (kind, shape) in json.loads(contents[ALIGNMENT:end].tobytes()).items():
        start = end + -end % ALIGNMENT
        arrays[key] = np.ndarray(shape, kind, contents, start)
        end = start + arrays[key].nbytes
    return arrays


def _checksum(contents: Array) -> bytes:
    """The checksum changes with the contents, and with the code that made them."""
    return _fingerprint() + zlib.crc32(contents.data).to_bytes(4, "little")


@cache
def _fingerprint() -> bytes:
    sources = [Path(__file__), *sorted(Path(models.__file__).parent.rglob("*.py"))]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()
