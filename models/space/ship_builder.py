"""A ship is put together here from the sections that it will break into."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.skeleton import Pose
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.models.model import Model, Rig

from .assembly import Assembly, Part, assembled
from .breakable_parts import with_breakable_parts
from .plating import slab
from .ship_parts import PORT_LIGHT, STARBOARD_LIGHT, HullLines, dish, lamp


def _middle(mesh: Mesh) -> Array:
    return vector(mesh.points.min(axis=0) + mesh.points.max(axis=0)) / 2


class ShipBuilder:
    """Lay down the sections first: armor and moving parts belong to the nearest one."""

    def __init__(self) -> None:
        self.rig = Rig(groups={"sections": [], "armor": []})
        self.parts: list[Mesh] = []
        self.spins: dict[int, Array] = {}

    def section(self, *parts: Part) -> None:
        whole = assembled(*parts)
        self.rig.groups["sections"].append(self._fix(whole, self.rig.bone(_middle(whole.mesh))))

    def wings(self, *parts: Part, light: ArrayLike) -> None:
        """Add a section to starboard and its twin to port, each with a running light and a vent."""
        wing = assembled(*parts)
        if "vent" not in dict(wing.sockets):
            points = wing.mesh.points
            wing = assembled(wing, vent=points[np.linalg.norm(points - _middle(wing.mesh), axis=1).argmin()])
        self.section(wing, lamp(light, STARBOARD_LIGHT, 0.16))
        self.section(assembled(wing, lamp(light, PORT_LIGHT, 0.16)).mirrored())

    def armor(self, lines: HullLines, *spans: tuple[float, float], offset: ArrayLike = (0, 0, 0)) -> None:
        """Add slabs along both flanks, each on its own bone so that it can be shot away."""
        for span in spans:
            right = slab(lines, *span)
            for plate in (right.moved(offset), right.mirrored().moved(offset)):
                self.rig.groups["armor"].append(self._attach(assembled(plate), _middle(plate)))

    def spinning(self, part: Part, pivot: ArrayLike, *, yaw: int = 0, pitch: int = 0, roll: int = 0) -> None:
        """Add a part built about the origin, which makes whole turns as the ship idles."""
        self.spins[self._attach(assembled(part).moved(pivot), vector(pivot))] = 360 * vector((yaw, pitch, roll))

    def scanner(self, foot: ArrayLike, radius: float = 0.85) -> None:
        """Add the dish that sweeps round on a `pedestal` of the same radius."""
        focus = vector(foot) + UP * radius / 0.85
        self.spinning(assembled(dish(radius).turned(pitch=28), dish=(0, 0, 0)), focus, yaw=1)

    def launch(self, shadow_reach: float = 0.9) -> Model:
        def idle(pose: Pose, phase: float) -> None:
            for bone, angles in self.spins.items():
                pose.turn(bone, *angles * phase)

        mesh = occluded(join(self.parts), reach=shadow_reach, strength=0.75)
        return self.rig.finish(with_breakable_parts(mesh, self.rig), {"idle": idle})

    def _attach(self, part: Assembly, pivot: Array) -> int:
        nearest = min(self.rig.groups["sections"], key=lambda bone: np.linalg.norm(self.rig.pivots[bone] - pivot))
        return self._fix(part, self.rig.bone(pivot, nearest))

    def _fix(self, part: Assembly, bone: int) -> int:
        self.parts.append(part.mesh.on(bone))
        for name, point in part.sockets:
            self.rig.socket(name, point, bone)
        return bone


def small_craft(whole: Assembly) -> Model:
    """A craft is too small to break up, so it is all one piece."""
    rig = Rig()
    for name, point in whole.sockets:
        rig.socket(name, point)
    return rig.finish(occluded(whole.mesh, reach=0.3))
