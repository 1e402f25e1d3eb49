"""A fixture is a part of the set that a battle can change by itself, such as a car, a sign or a window."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import PATTERN, Mesh
from matinee.models.geometry.vectors import Array

Point = tuple[float, float, float]

# A vertex has no column to spare, so its fixture's number rides above its picture's layer until the set is loaded.
LAYERS = 256
NO_FIXTURE = -1


class Kind(IntEnum):
    CAR = 0
    BUS = 1
    POST = 2
    TREE = 3
    STONE = 4  # This is one of the shrine's pillars.
    HYDRANT = 5
    CLUTTER = 6  # This is light enough to be sent flying.
    TRUSS = 7  # This is a panel of a bridge's arch.
    OVERHANG = 8  # This and the rest belong to a building. This is an awning, a railing or a fire escape.
    HANGING_SIGN = 9
    FLAT_SIGN = 10
    WINDOW = 11
    SHOP_WINDOW = 12  # A glazed door counts as one.
    WALL = 13


class Lamp(NamedTuple):
    position: Point
    reach: float
    color: str
    power: float


class Fixture(NamedTuple):
    kind: Kind
    place: Point  # This is the foot of a prop, or the middle of a part of a building.
    yaw: float  # A part of a building looks to the right of this.
    half: Point  # It reaches this far to its side, ahead and up from its middle.
    lamp: Lamp | None = None

    @property
    def is_prop(self) -> bool:
        return self.kind < Kind.OVERHANG

    def as_row(self) -> tuple[float, ...]:
        position, reach, color, power = self.lamp or Lamp((0, 0, 0), 0, "#000000", 0)
        return self.kind, *self.place, self.yaw, *self.half, *position, reach, int(color[1:], 16), power

    @staticmethod
    def of_row(row: list[float]) -> "Fixture":
        kind, x, y, z, yaw, across, ahead, up, lamp_x, lamp_y, lamp_z, reach, color, power = row
        lamp = Lamp((lamp_x, lamp_y, lamp_z), reach, f"#{int(color):06x}", power) if reach else None
        return Fixture(Kind(int(kind)), (x, y, z), yaw, (across, ahead, up), lamp)


def tagged(mesh: Mesh, number: int) -> Mesh:
    return mesh if number == NO_FIXTURE else mesh.changed(PATTERN, mesh.vertices[:, PATTERN] + LAYERS * (number + 1))


def untagged(mesh: Mesh) -> tuple[Mesh, Array]:
    """Give a mesh as the shaders read it, and the number of each vertex's fixture."""
    numbers, layers = np.divmod(mesh.vertices[:, PATTERN].astype(np.int32), LAYERS)
    return mesh.changed(PATTERN, layers), numbers - 1
