"""Built models, images and sounds are kept on disk, so that the second start is quick."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from matinee.ecs.errors import MatineeError
from matinee.models import catalogue
from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.vectors import Array
from matinee.models.model import Model
from matinee.saves.files import replacing

from .fingerprints import FINGERPRINT_BYTES, fingerprint

Arrays = dict[str, Array]

ALIGNMENT = 8  # Each array starts at a multiple of this many bytes.
CHECKSUM_BYTES = FINGERPRINT_BYTES + 4
LONGEST_WAIT = 20.0  # Another process gets this many seconds to finish an entry that it is building.


@dataclass(frozen=True)
class Entry:
    """An entry is one file of the cache. It is built again if it is missing, damaged or made by other code."""

    name: str
    module: str  # This module, and those that it imports, have the code that builds it.
    build: Callable[[], Arrays]

    @property
    def path(self) -> Path:
        return user_cache_path("matinee") / f"{self.name}.arrays"

    def load(self) -> Arrays:
        if (arrays := self._read()) is not None:
            return arrays
        with self._locked(LONGEST_WAIT):
            return self._read() or self._write(self.build())

    def build_ahead(self) -> None:
        """Build it, unless it is there or another process is building it."""
        with self._locked(0) as is_ours:
            if is_ours and not self.seems_stored():
                self._write(self.build())

    def seems_stored(self) -> bool:
        """This is quick, since it does not look for damage."""
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(-CHECKSUM_BYTES, os.SEEK_END)
            return file.read(FINGERPRINT_BYTES) == fingerprint(self.module)
        return False

    @contextmanager
    def _locked(self, seconds: float) -> Iterator[bool]:
        """The lock only saves work, so one that cannot be had stops nothing."""
        from filelock import FileLock  # It is slow to import, and a full cache does without it.

        with ExitStack() as stack:
            lock = FileLock(self.path.parent / "locks" / self.name, seconds)
            with suppress(OSError, NotImplementedError):
                stack.enter_context(lock.acquire(poll_interval=0.01))
            yield lock.is_locked

    def _read(self) -> Arrays | None:
        with suppress(OSError):
            contents = np.fromfile(self.path, np.uint8)
            if contents[-CHECKSUM_BYTES:].tobytes() == self._checksum(contents[:-CHECKSUM_BYTES]):
                return _unpacked(contents[:-CHECKSUM_BYTES])
        return None

    def _write(self, arrays: Arrays) -> Arrays:
        with suppress(OSError, MatineeError):  # A read-only home folder only costs time.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            contents = _packed(arrays)
            with replacing(self.path, rescue=False) as draft, draft.open("wb") as file:
                file.writelines([contents.data, self._checksum(contents)])
        return arrays

    def _checksum(self, contents: Array) -> bytes:
        return fingerprint(self.module) + zlib.crc32(contents.data).to_bytes(4, "little")


def array_entry(make: Callable[..., Array], *arguments: object) -> Entry:
    """`make` is a function in models/. Its arguments are meshes, or plain values that `repr` spells out."""
    return Entry(_name(make, arguments), make.__module__, partial(_array, make, *arguments))


def meshes_entry(make: Callable[..., Mesh | list[Mesh]], *arguments: object) -> Entry:
    return Entry(_name(make, arguments), make.__module__, partial(_meshes, make, *arguments))


def model_entry(name: str) -> Entry:
    return Entry(name, catalogue.module_of(name), partial(_model, name))


def cached(make: Callable[..., Array], *arguments: object) -> Array:
    return array_entry(make, *arguments).load()["array"]


def cached_meshes(make: Callable[..., Mesh | list[Mesh]], *arguments: object) -> list[Mesh]:
    arrays = meshes_entry(make, *arguments).load()
    return [Mesh(arrays[f"{i}.vertices"], arrays[f"{i}.triangles"]) for i in range(len(arrays) // 2)]


@cache
def load_model(name: str) -> Model:
    arrays = model_entry(name).load()
    return Model(
        mesh=Mesh(**_under("mesh", arrays)),
        veil=Mesh(**_under("veil", arrays)),
        pivots=arrays["pivots"],
        actions=_under("actions", arrays),
        sockets=_under("sockets", arrays),
        groups=_under("groups", arrays),
        stride=float(arrays["stride"]),
    )


def _array(make: Callable[..., Array], *arguments: object) -> Arrays:
    return {"array": make(*arguments)}


def _meshes(make: Callable[..., Mesh | list[Mesh]], *arguments: object) -> Arrays:
    meshes = [made] if isinstance(made := make(*arguments), Mesh) else made
    return {f"{i}.{part}": array for i, mesh in enumerate(meshes) for part, array in vars(mesh).items()}


def _model(name: str) -> Arrays:
    model = catalogue.build(name)
    tables = {"mesh": vars(model.mesh), "veil": vars(model.veil)}
    tables |= {"actions": model.actions, "sockets": model.sockets, "groups": model.groups}
    arrays = {f"{table}.{key}": array for table, entries in tables.items() for key, array in entries.items()}
    return arrays | {"pivots": model.pivots, "stride": np.array(model.stride)}


def _name(make: Callable[..., object], arguments: tuple[object, ...]) -> str:
    key = repr([make.__module__, *(_spelt(each) if isinstance(each, Mesh) else each for each in arguments)])
    return f"{make.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def _spelt(mesh: Mesh) -> tuple[int, int]:
    return zlib.crc32(mesh.vertices.tobytes() + mesh.triangles.tobytes()), len(mesh.triangles)


def _under(table: str, arrays: Arrays) -> Arrays:
    return {key.removeprefix(f"{table}."): array for key, array in arrays.items() if key.startswith(f"{table}.")}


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
