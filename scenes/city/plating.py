"""Armor is drawn on any model as steel plates that ride on its body, and vanish one by one as its boxes are lost."""

import math
from functools import cache

import numpy as np

from matinee.models.geometry.mesh import BONE, Mesh, join
from matinee.models.geometry.shapes import lathe
from matinee.models.geometry.vectors import FORWARD, UP, Array, facing, normalized
from matinee.models.model import Model, Rig
from matinee.models.paint import Paint, Pattern
from matinee.scenes.render.bodies import load_body
from matinee.scenes.render.skinned_model import ModelBuffers, SkinnedModel
from matinee.scenes.render.stage import Stage

from .figure import Figure
from .heap import shapes_of

STEEL = Paint("#59626d", Pattern.PLATING, tile=1.5, gloss=0.8)
BOSS = Paint("#c79a3c", gloss=0.8)
PLATES = 24
SMALLEST = 0.045  # A plate's radius is at least this share of the body's length or height.
LARGEST = 0.075


def plate(radius: float) -> Mesh:
    """Build a plate that faces forward."""
    slab = lathe([(1, -0.08), (1, 0.1), (0.85, 0.2)], STEEL, sides=6, sharp=True)
    return (slab + lathe([(0.22, 0.2), (0, 0.36)], BOSS, sides=6)).scaled(radius).turned(pitch=-90)


@cache
def suit_for(name: str) -> tuple[Model, Array]:
    """Return a model with each plate on a bone of its own, and the bone of the body that carries each."""
    mesh, girths = load_body(name).mesh, shapes_of(name).halves[:, 1]
    corners = mesh.points[mesh.triangles]
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas, normals, middles = np.linalg.norm(faces, axis=1), normalized(faces), corners.mean(axis=1)
    owners = mesh.vertices[mesh.triangles[:, 0], BONE].astype(int)
    outward = np.sum(normalized(middles - shapes_of(name).middles[owners]) * normals, axis=1)
    suitable = (girths[owners] > 0.25 * girths.max()) & (normals[:, 2] > -0.25) & (outward > 0.3)
    suitable |= not suitable.any()  # A user's own model may be flat, and have no face that looks outward.
    breadths = areas / (np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).max(axis=1) + 1e-9)
    # This rules out thin parts, such as aerials and bayonets.
    suitable &= breadths >= np.percentile(breadths[suitable], 65)
    worth = suitable * np.sqrt(girths[owners]) * np.minimum(areas, np.percentile(areas, 90)) ** 0.25
    size = np.ptp(mesh.points, axis=0).max()
    rig, parts, chosen, apart = Rig(), [], [], np.full(len(areas), np.inf)
    for _ in range(PLATES):  # Each plate is put as far as possible from the rest.
        face = int(np.argmax(worth * np.minimum(apart, 1e3)))
        apart = np.minimum(apart, np.linalg.norm(middles - middles[face], axis=1))
        turn = facing(normals[face], FORWARD if abs(normals[face, 2]) > 0.9 else UP)
        radius = np.clip(0.5 * girths[owners[face]], SMALLEST * size, LARGEST * size)
        parts.append(plate(radius).mapped(turn).moved(middles[face]).on(rig.bone(middles[face])))
        chosen.append(owners[face])
    return rig.finish(join(parts)), np.array([0, *chosen])


class Plating:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._suits = stage, dict[tuple[int, str], SkinnedModel]()

    def show(self, figures: list[Figure], t: float) -> None:
        for suit in self._suits.values():
            suit.hide()
        for figure in figures:
            if "armor" in figure.spawn and (boxes := figure.armor.at(t)) and t < figure.died:
                (model, owners), key = suit_for(figure.model_name), (figure.unit, figure.model_name)
                if key not in self._suits:
                    self._suits[key] = SkinnedModel(self.stage, ModelBuffers(model), figure.scale)
                bones = figure.bones(t)[owners]
                lost = np.arange(len(owners)) > math.ceil(PLATES * boxes / figure.spawn["armor"])
                bones[lost, :3, :3] *= 1e-4
                self._suits[key].show(bones, figure.condition(t))
