"""Textures are images laid on a mesh. Only a user's own model has them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.vectors import Array

Wrap = Literal["repeat", "clamp", "mirror"]


@dataclass(frozen=True, eq=False)
class Texture:
    pixels: Array  # They are sRGB bytes with alpha, and the first row is at v = 0.
    wraps: tuple[Wrap, Wrap] = ("repeat", "repeat")
    smooth: bool = True  # Without this, its pixels show as squares from close by.
    cutoff: float = 0.0  # The surface has a hole wherever the alpha is below this.


BLANK = Texture(np.full((1, 1, 4), 255, np.uint8))


@dataclass(frozen=True)
class Texturing:
    uv: Array  # Each vertex has a row.
    choices: Array  # Each triangle has the number of its texture.
    textures: list[Texture]

    def parts_of(self, mesh: Mesh) -> Iterator[tuple[Mesh, Array, Texture]]:
        """Yield each texture, with the triangles that have it and the coordinates of their vertices."""
        for number, texture in enumerate(self.textures):
            chosen = self.choices == number
            yield mesh.only(chosen), self.uv[np.unique(mesh.triangles[chosen])], texture
