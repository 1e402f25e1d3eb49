"""An assembly is a piece of a ship that carries its sockets with it, wherever it is mounted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.vectors import Array, rotation, vector


@dataclass(frozen=True)
class Assembly:
    mesh: Mesh
    sockets: tuple[tuple[str, Array], ...]

    def moved(self, offset: ArrayLike) -> "Assembly":
        return Assembly(self.mesh.moved(offset), tuple((name, at + vector(offset)) for name, at in self.sockets))

    def mapped(self, matrix: Array) -> "Assembly":
        return Assembly(self.mesh.mapped(matrix), tuple((name, matrix @ at) for name, at in self.sockets))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Assembly":
        return self.mapped(rotation(yaw, pitch, roll))

    def scaled(self, factors: ArrayLike) -> "Assembly":
        return self.mapped(np.eye(3) * vector(factors))

    def mirrored(self) -> "Assembly":
        return self.scaled((-1, 1, 1))

    def paired(self) -> "Assembly":
        return assembled(self, self.mirrored())


Part = Mesh | Assembly


def assembled(*parts: Part, **sockets: ArrayLike) -> Assembly:
    """Join parts into one, with their own sockets and any that are named here."""
    inherited = [socket for part in parts if isinstance(part, Assembly) for socket in part.sockets]
    mesh = join(part.mesh if isinstance(part, Assembly) else part for part in parts)
    return Assembly(mesh, (*inherited, *((name, vector(at)) for name, at in sockets.items())))
