"""Each of the Dracolich's wings is an arm, four long fingers, and the rotten membrane that they stretch."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from matinee.models.geometry.mesh import GLOW, OPENNESS, Mesh, join
from matinee.models.geometry.shapes import sheet
from matinee.models.geometry.vectors import UP, Array, lerp, normalized, smoothstep, spline, vector
from matinee.models.model import Rig
from matinee.models.paint import Paint, Pattern

from .cutting import trimmed
from .dracolich_bone import SOULFIRE, horn, long_bone, sided

MEMBRANE = Paint("#211c2b", Pattern.MOTTLED, tile=14, gloss=0.12)
VEIN = Paint("#1fc9a0", glow=0.2)

SHOULDER = (1.6, 1.5, 2.9)
ELBOW = (6.2, -0.4, 4.3)
WRIST = (10.6, 5.0, 5.6)
FINGERS = (
    (WRIST, (15.6, 5.9, 5.9), (19.8, 4.3, 5.3), (23.0, 0.6, 4.0)),
    (WRIST, (15.3, 2.2, 5.5), (18.9, -1.8, 4.6), (20.8, -6.6, 3.0)),
    (WRIST, (13.6, -0.1, 5.2), (15.4, -5.2, 4.2), (15.6, -10.4, 2.5)),
    (WRIST, (10.9, -0.5, 4.9), (10.7, -5.8, 3.9), (9.8, -10.8, 2.4)),
)
ELBOW_SPUR = (ELBOW, (6.0, -3.3, 3.9), (5.6, -6.2, 3.2), (4.9, -9.2, 2.3))
FLANK = (SHOULDER, (1.2, -1.4, 2.9), (0.9, -4.2, 2.5), (0.8, -6.8, 2.2))

SCALLOP = 0.2  # The trailing edge hangs back between two fingers by this share of their length.
BILLOW = 0.1  # The membrane bellies by this share of its width.


@dataclass(frozen=True)
class PanelEdge:
    """Three bones in a line hold one edge of a panel of membrane."""

    joints: Array
    bones: list[int]

    def point(self, down: Array) -> Array:
        return vector(np.stack([np.interp(down, np.linspace(0, 1, 4), axis) for axis in self.joints.T], axis=-1))

    def bone(self, down: Array) -> Array:
        return vector(np.take(self.bones, np.minimum(down * 3, 2).astype(int)))


@dataclass(frozen=True)
class Wing:
    mesh: Mesh
    veil: Mesh
    side: int
    arm: list[int]  # These are the shoulder, the elbow and the wrist.
    fingers: list[list[int]]


def _cloth(outer: PanelEdge, inner: PanelEdge, across: Array, down: Array, paint: Paint) -> Mesh:
    """Build a grid on the panel between two edges, skinned to both so that it stretches as they part."""
    start, end = outer.point(down), inner.point(down)
    belly = BILLOW * np.linalg.norm(end - start, axis=-1) * np.sin(np.pi * across) * smoothstep(down, 0, 0.4)
    cloth = sheet(lerp(start, end, across[..., None]) + belly[..., None] * UP, paint)
    return cloth.on(outer.bone(down.ravel()), inner.bone(down.ravel()), across.ravel())


@dataclass(frozen=True)
class Holes:
    """These are one panel's holes, as rows of place across, place down, half width and half length."""

    bites: Array
    width: float
    length: float

    @staticmethod
    def of(outer: PanelEdge, inner: PanelEdge, rng: np.random.Generator) -> "Holes":
        slits = [
            (across + rng.uniform(-0.06, 0.06), 0.9, rng.uniform(0.3, 0.5), length * rng.uniform(0.8, 1.2))
            for across, length in zip((0.24, 0.5, 0.76), rng.permutation([1.6, 2.8, 4.6]), strict=True)
        ]
        holes = [
            (rng.uniform(0.3, 0.7), rng.uniform(0.35, 0.6), rng.uniform(0.2, 0.36), rng.uniform(1.0, 2.0))
            for _ in range(rng.integers(2))
        ]
        width = float(np.linalg.norm(outer.joints[-1] - inner.joints[-1]))
        return Holes(vector(slits + holes), width, float(np.linalg.norm(outer.joints[-1] - outer.joints[0])))

    def margin(self, across: Array, down: Array) -> Array:
        """Say about how far each point is from a torn edge. It is negative where nothing is left."""
        margin = (0.995 - SCALLOP * np.sin(np.pi * across) ** 0.8 - down) * self.length
        for middle, centre, half_width, half_length in self.bites:
            aside, along = (across - middle) * self.width * down, (down - centre) * self.length
            aside = aside + 0.12 * np.sin(1.7 * along + 9 * middle)  # A tear wanders.
            margin = np.minimum(margin, abs(aside) + half_width * ((along / half_length) ** 2 - 1))
        return vector(margin).ravel()


def panel(outer: PanelEdge, inner: PanelEdge, rng: np.random.Generator) -> Mesh:
    holes = Holes.of(outer, inner, rng)
    across, down = np.meshgrid(np.linspace(0, 1, 19), np.linspace(0, 1, 22) ** 0.75)
    margin = holes.margin(across, down)
    rim, seep = smoothstep(margin, 0.2, 0), smoothstep(margin, 2.6, 0)
    skin = (
        _cloth(outer, inner, across, down, MEMBRANE).stained("#0c4442", 0.6 * seep).stained(SOULFIRE.color, 0.26 * rim)
    )
    thinness = np.sin(np.pi * across.ravel())
    skin = skin.changed(GLOW, 0.3 + 0.7 * rim).changed(OPENNESS, 0.97 - 0.16 * thinness)
    return join([trimmed(skin, margin), *(vein(outer, inner, holes, rng, number) for number in range(4))])


def vein(outer: PanelEdge, inner: PanelEdge, holes: Holes, rng: np.random.Generator, number: int) -> Mesh:
    """Build a thread of light that leaves a finger and fades into the panel."""
    edge, start = number % 2, 0.18 + 0.11 * number
    inward = vector([0, 0.18, 0.27, 0.42]) + rng.normal(0, 0.03, 4) * (0, 1, 1, 1)
    course = spline(np.column_stack([abs(edge - inward), start + vector([0, 0.08, 0.19, 0.3])]), 9)
    half_width = np.linspace(0.05, 0.01, len(course)) / (holes.width * course[:, 1])
    across = np.clip(course[:, :1] + np.outer(half_width, (-1, 1)), 0, 1)
    down = np.repeat(course[:, 1:], 2, axis=1)
    return trimmed(_cloth(outer, inner, across, down, VEIN).changed(OPENNESS, 0.6), holes.margin(across, down))


def finger(rig: Rig, joints: Array, parent: int, girth: float) -> tuple[Mesh, PanelEdge]:
    bones = rig.chain(joints[:-1], parent)
    parts = [
        long_bone(start, end, girth * 0.7**number, sides=5).on(bones[number])
        for number, (start, end) in enumerate(pairwise(joints))
    ]
    tip, onward = joints[-1], normalized(joints[-1] - joints[-2])
    nail = horn([tip, tip + 0.6 * onward, tip + 1.1 * onward - 0.35 * UP], 0.7 * girth, rings=4, sides=4)
    return join([*parts, nail.on(bones[-1])]), PanelEdge(joints, bones)


def wing(rig: Rig, side: int, back: list[int]) -> Wing:
    shoulder, elbow, wrist = sided([SHOULDER, ELBOW, WRIST], side)
    arm = rig.chain([shoulder, elbow, wrist], back[0])
    thumb = wrist + sided([(0, 0, 0), (-0.1, 1.4, 0.6), (-0.3, 2.6, 0.5), (-0.5, 3.2, -0.6)], side)
    parts = [
        long_bone(shoulder, elbow, 0.45, bow=(0, 0.3, 0.15), sides=7).on(arm[0]),
        long_bone(elbow, wrist, 0.33, bow=(0, 0.2, 0.2), sides=7).on(arm[1]),
        long_bone(elbow, wrist, 0.18, bow=(0.55 * side, -0.5, 0), sides=4).on(arm[1]),
        horn(thumb, 0.48, sides=6).on(arm[2]),
    ]
    digits = [finger(rig, sided(joints, side), arm[2], 0.22) for joints in FINGERS]
    digits.append(finger(rig, sided(ELBOW_SPUR, side), arm[0], 0.15))
    stays = [stay for _, stay in digits] + [PanelEdge(sided(FLANK, side), back[2::3])]
    rng = np.random.default_rng(7 + side)  # The two wings have rotted differently.
    veil = join(panel(outer, inner, rng) for outer, inner in pairwise(stays))
    rig.socket("wingtip", stays[0].joints[-1], stays[0].bones[-1])
    return Wing(join(parts + [mesh for mesh, _ in digits]), veil, side, arm, [stay.bones for stay in stays[:4]])
