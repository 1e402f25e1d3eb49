"""The sea beast's head is an anglerfish's, all jaw. Parts are drawn for the right side, from the jaw's hinge."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.flesh import Limb, flesh
from matinee.models.geometry.mesh import GLOW, Mesh, join
from matinee.models.geometry.shapes import ball, tube
from matinee.models.geometry.vectors import Array, lerp, normalized, smoothstep, spline, vector
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves
from .anatomy import (
    along,
    comb,
    dotted,
    faded,
    lit,
    lumps,
    nearest,
    pod,
    skinned_to_chain,
    stud,
    thorn,
    webbing,
    with_opacity,
)
from .body import Body, Poses

HIDE = Paint("#135a6c", Pattern.SCALES, tile=4, gloss=0.6, livery=True)
SPINE = Paint("#221640", gloss=0.6)
FIN = Paint("#3c0838", gloss=0.35, glow=0.3)
FIN_EDGE = Paint("#ff4a14", glow=1.5)
TOOTH = Paint("#e4dcc0", gloss=0.8, glow=0.08)
COLD_LIGHT = Paint("#3df2ff", glow=3.2)
LANTERN = Paint("#ffb43c", glow=4)
EYE = Paint("#ffc21e", gloss=1, glow=2.2)
PUPIL = Paint("#050308", gloss=0.6)
ABYSS = "#0b1238"
PALE = "#7fa08c"
GUMS = "#600a24"
CORAL = "#d84420"

UPPER_LIP = ((2.55, 0, 0), (2.6, 1.5, 0.45), (2.0, 3.2, 0.95), (1.0, 4.25, 1.05), (0, 4.55, 0.95))
LOWER_LIP = ((2.55, 0, -0.2), (2.8, 1.6, -1.4), (2.3, 3.6, -1.85), (1.2, 5.0, -1.5), (0, 5.4, -1.25))
EYE_AT = vector((1.8, 2.35, 1.85))
GULLET = vector((0, -0.2, -0.1))
ROD = ((0, 1.8, 2.6), (0, 1.9, 5.0), (0, 3.8, 6.4), (0, 6.0, 5.8), (0, 6.7, 4.3))
FRILL_ROOT = vector((1.9, -0.9, 0.5))
# Each is degrees above level, and length.
FRILL_RAYS = ((78, 4.6), (52, 5.8), (27, 5.2), (2, 5.6), (-24, 4.6), (-50, 3.8))


def fin(rays: ArrayLike, girth: float) -> tuple[Mesh, Mesh]:
    """Build a fin's spines, and the skin between them, which burns at the edge."""
    spines = [tube(ray, [girth, 0.6 * girth, 0], SPINE, rings=5, sides=4) for ray in vector(rays)]
    skin, outward = webbing(rays, FIN, scallop=0.24)
    return join(spines), with_opacity(lit(skin, FIN_EDGE, outward**6), 0.97 - 0.1 * outward)


def _ridge(curve: ArrayLike, start_radius: float, end_radius: float) -> list[Limb]:
    stops = zip(spline(curve, 7), np.linspace(start_radius, end_radius, 7), strict=True)
    return [Limb(a, b, a_radius, b_radius) for (a, a_radius), (b, b_radius) in pairwise(stops)]


def _both(limbs: list[Limb]) -> list[Limb]:
    return limbs + [limb.mirrored() for limb in limbs]


def _mouth_lined(skin: Mesh, hollow: Limb) -> Mesh:
    inside = smoothstep(hollow.distance(skin.points), 0.45, 0.1)
    depth = smoothstep(np.linalg.norm(skin.points - GULLET, axis=1), 2.0, 0.9)
    return lit(lit(skin, Paint(GUMS, glow=0.12), inside), COLD_LIGHT, inside * depth)


def fangs(lip: ArrayLike, lengths: tuple[float, ...], way: int) -> Mesh:
    """Build needles that lean out from the lip and curve back in. `way` is 1 for up."""
    teeth = []
    for root, length in zip(spline(lip, 2 * len(lengths) + 3)[3::2], lengths, strict=False):
        outward = normalized((root - (0, 1.5, 0)) * (1, 1, 0))
        tip = root + length * (vector((0, 0, way)) + 0.1 * outward)
        tooth = pod(
            [root, lerp(root, tip, 0.5) + 0.16 * length * outward, tip],
            (0.11 + 0.05 * length) * vector([1, 0.7, 0]),
            TOOTH,
            4,
            4,
        )
        teeth.append(faded(tooth, "#a8703c", (root + tip) / 2, root))
    return join(teeth).paired()


def skull() -> Mesh:
    cranium = [Limb((0, -0.6, 0.9), (0, 2.9, 1.35), 2.1, 1.1), Limb((0, -1, 2.6), (0, 3.6, 1.9), 0.6, 0.3)]
    cheek = [Limb((1.4, -0.4, 0.5), (1.3, 2.4, 1.1), 1.35, 0.85)]
    brow = _ridge([(0.7, 3.6, 1.7), (1.7, 2.7, 2.4), (2.2, 1.2, 2.9)], 0.26, 0.42)
    palate = Limb((0, 0.6, -0.8), (0, 2.7, -0.3), 1.75, 1.45)
    socket = Limb(EYE_AT + vector((0.2, 0.1, 0)), EYE_AT + vector((0.6, 0.4, 0)), 0.62, 0.62)
    limbs = cranium + _both(cheek + brow + _ridge(UPPER_LIP, 0.52, 0.36))
    skin = flesh(limbs, HIDE, cell=0.3, blend=0.4, hollows=[palate, *_both([socket])])
    skin = skin.stained(ABYSS, smoothstep(skin.points[:, 2] + 0.6 * lumps(skin.points, 0.9), 1.2, 2.8) * 0.85)
    skin = skin.stained(ABYSS, smoothstep(np.linalg.norm(np.abs(skin.points) - EYE_AT, axis=1), 1.3, 0.7))
    freckles = nearest(skin, spline([(2.9, -0.6, 1.0), (2.7, 1.2, 1.2), (1.7, 3.4, 1.55), (0.4, 4.3, 1.6)], 8))
    horns = thorn((1.9, 1.6, 2.9), (3.0, -0.9, 4.6), 0.42, SPINE, (0.2, 0, -0.3), 5)
    horns += comb([(0.9, 3.3, 2.1), (1.7, 2.3, 2.9)], [(1.1, 3.3, 2.9), (2.1, 1.8, 4.0)], 3, 0.2, SPINE)
    horns += comb([(2.5, 0.4, 1.1), (2.7, 0, 0)], [(3.9, -0.7, 1.7), (4.3, -1.0, -0.5)], 3, 0.16, SPINE)
    details = faded(horns, CORAL, (1.5, 2, 2), (3.6, -0.5, 3.4)) + dotted(stud(0.12, COLD_LIGHT), skin, freckles)
    upper_teeth = fangs(UPPER_LIP, (0.9, 1.3, 1.0, 1.7, 1.1, 2.3, 1.2, 1.6), -1)
    return join([_mouth_lined(skin, palate), (details + eye()).paired(), upper_teeth])


def eye() -> Mesh:
    globe = ball((0.66, 0.52, 0.46), EYE, sides=12) + ball((0.11, 0.14, 0.42), PUPIL, sides=8).moved((0, 0.42, 0))
    globe = lit(
        globe, Paint("#d02408", glow=1), smoothstep(globe.points[:, 1], 0.42, 0.1) * (globe.vertices[:, GLOW] > 0)
    )
    scowl = pod([(-0.95, 0.3, -0.1), (0, 0.42, 0.36), (1.1, -0.1, 0.75)], [0.05, 0.26, 0.3, 0.24, 0.05], SPINE, 7, 5)
    return (globe + scowl).turned(yaw=-48).moved(EYE_AT)


def jaw() -> Mesh:
    pouch = [Limb((0, 0.2, -1.3), (0, 3.5, -2.0), 1.9, 1.15), Limb((0, 5.2, -1.5), (0, 5.5, -2.5), 0.5, 0.2)]
    sides = [Limb((1.4, 0.3, -1.1), (1.2, 3.3, -2.0), 1.25, 0.85), *_ridge(LOWER_LIP, 0.55, 0.42)]
    hollow = Limb((0, 0.8, -0.2), (0, 3.4, -0.75), 1.85, 1.5)
    skin = flesh(pouch + _both(sides), HIDE, cell=0.36, blend=0.4, hollows=[hollow])
    skin = skin.stained(PALE, smoothstep(skin.normals[:, 2], -0.4, -1) * (0.55 + 0.4 * np.cos(6 * skin.points[:, 0])))
    lights = dotted(stud(0.12, COLD_LIGHT), skin, nearest(skin, spline(LOWER_LIP, 10)[1:-1] * 1.12 - (0, 0, 0.2)))
    barbels = []
    for root, length in zip(spline(LOWER_LIP, 8)[3:7], (1.6, 2.4, 2.0, 3.2), strict=True):
        tip = root - vector((0, 0.7, length + 0.6))
        barbels += [thorn(root, tip, 0.17, SPINE, (0.1, 0.3, 0)), ball(0.14, COLD_LIGHT, sides=4).moved(tip)]
    lower_teeth = fangs(LOWER_LIP, (1.0, 1.6, 1.2, 2.3, 1.4, 3.1, 1.5, 2.5), 1)
    return join([_mouth_lined(skin, hollow), join([lights, *barbels]).paired(), lower_teeth])


def lure() -> Mesh:
    rod = tube(ROD, [0.34, 0.16, 0.12, 0.1, 0.16], SPINE, rings=16, sides=5)
    rod = lit(rod, FIN_EDGE, smoothstep(along(rod, ROD), 0.6, 1))
    tassel = thorn((0.3, 0, -0.2), (0.45, 0, -1.5), 0.08, FIN_EDGE, (0.25, 0, 0))
    bulb = join([ball((0.52, 0.52, 0.66), LANTERN), *(tassel.turned(yaw=72 * turn) for turn in range(5))])
    return skinned_to_chain(rod + bulb.moved(ROD[-1]), ROD)


def frill() -> tuple[Mesh, Mesh]:
    rays = []
    for degrees, length in FRILL_RAYS:
        outward = vector((np.cos(np.radians(degrees)), 0, np.sin(np.radians(degrees))))
        root = FRILL_ROOT + outward * (0.2, 0, 1.5) - (0.8 * abs(outward[2]), 0, 0)
        rays.append(
            [root, root + length * (0.5 * outward - (0, 0.1, 0)), root + length * (0.85 * outward - (0, 0.5, 0))]
        )
    return fin(rays, 0.17)


class Head:
    def __init__(self, body: Body, at: Array, neck: int) -> None:
        self.bone = body.part(skull().moved(at), at + vector((0, -1, 0.5)), neck)
        self.jaw = body.part(jaw().moved(at), at, self.bone)
        self.rod = body.limb(lure().moved(at), at + ROD[:-1], self.bone)
        spines, skin = frill()
        self.frills = body.pair(spines.moved(at), [at + FRILL_ROOT], self.bone, skin.moved(at))
        body.socket("mouth", at + vector((0, 3.4, -0.9)), self.bone)
        body.socket("muzzle", at + vector((0, 3.4, -0.9)), self.bone)
        body.socket("lure", at + ROD[-1], self.rod[-1])
        for side in (1, -1):
            body.socket("eye", at + EYE_AT * (side, 1, 1), self.bone)

    def perform(self, poses: Poses, cue: ActionCurves) -> None:
        fury = cue.roar + cue.spew + cue.agony
        gape = (
            4
            + 4 * cue.wave()
            + 36 * fury
            - 12 * cue.spew
            + 30 * cue.coil
            + 14 * cue.hurt
            - 14 * cue.blow
            - 12 * cue.inhale
        )
        poses.turn(self.jaw, pitch=-gape - 1.5 * cue.shiver - 10 * cue.fear)
        for number, bone in enumerate(self.rod):
            swing = 4 * cue.wave(1, 0.12 * number) + 3 * cue.walk * cue.wave(2, 0.15 * number)
            poses.turn(
                bone, pitch=swing + 9 * fury + 8 * cue.fear - 6 * cue.limp, roll=5 * cue.wave(1, 0.3 + number / 9)
            )
        spread = 26 * (fury + cue.inhale + cue.coil) - 30 * (cue.fear + cue.hurt) - 50 * cue.limp
        for side, (bone,), _ in self.frills:
            poses.swell(bone, 1 + 0.18 * fury - 0.3 * cue.limp)
            poses.turn(bone, yaw=side * (spread + 6 * cue.wave(1, 0.2) + 3 * cue.shiver))
