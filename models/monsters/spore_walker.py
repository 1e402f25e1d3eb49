"""This module builds a toadstool from another world that has pulled up its roots and lurches along on them."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, lathe, sheet
from matinee.models.geometry.vectors import lerp, rotation, smoothstep, spline, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import along, comb, embossed, faded, lit, lumps, pod, skinned_to_chain, strewn, stud, thorn
from .body import Body, Poses

CAP = Paint("#94400c", Pattern.WARTS, tile=1.3, gloss=0.6, livery=True)
STALK = Paint("#8c8468", Pattern.FUR, tile=0.9, gloss=0.3)
GILL = Paint("#28f0c0", glow=2.2)
MAW = Paint("#0c1410")
TOOTH = Paint("#f0e8c8", gloss=0.6)
ROT = "#2a1c12"
BRUISE = "#3c1040"

GAIT = Gait(stride=1.7, lift=0.4, footfall=0.62)
BOLE = vector((0, 0, 1.0))
NECK = vector((0, 0.05, 2.15))
MOUTH = vector((0, 0.24, 1.52))
RIM = 1.0  # The cap is pushed back by the tilt below, to show its gills.
TILT = 16
CAP_PROFILE = ((RIM, -0.08), (0.92, 0.1), (0.66, 0.3), (0.42, 0.56), (0.22, 0.78), (0, 0.88))
ROOT_LEG = vector([(0, 0.15, 0.95), (0, 0.85, 1.15), (0, 1.05, 0.06)])
ROOT_BEARINGS = (-58, 58, 180)
WHIP = vector([(0.18, 0.05, 1.75), (0.7, 0.2, 1.6), (0.9, 0.75, 1.3), (0.6, 1.35, 1.5)])


def cap() -> Mesh:
    dome = lathe(np.maximum(spline(CAP_PROFILE, 8), (0, -1)), CAP, sides=20)
    dome = dome.only(dome.normals[dome.triangles][..., 2].min(axis=1) > -0.95)
    x, y, z = dome.points.T
    dome = dome.warped(np.column_stack([x, y - 0.3 * z * z, z + 0.07 * np.cos(5 * np.arctan2(x, y)) * (x * x + y * y)]))
    dome = dome.stained(BRUISE, smoothstep(z + 0.15 * lumps(dome.points, 0.3), 0.1, 0.6))
    dome = dome.stained("#e8b040", smoothstep(z, 0.05, -0.08))
    blisters = strewn(stud(0.06, GILL, 6), dome, 22, (z > 0.05) & (z < 0.7))
    drips = join(
        thorn(edge, edge - (0, 0, 0.2 + 0.12 * (n % 3)), 0.03, GILL, sides=3)
        for n, edge in enumerate(dome.points[:20:2])
    )
    return join([dome, gills(), blisters, drips]).turned(pitch=TILT).moved(NECK)


def gills() -> Mesh:
    angles, blade = np.linspace(0, 2 * np.pi, 40, endpoint=False), np.arange(40) % 2
    rim_wave = 0.07 * np.cos(5 * angles)
    rings = [
        np.column_stack(
            [np.sin(-angles) * radius, np.cos(angles) * radius, height + depth * blade + rim_wave * radius**2]
        )
        for radius, height, depth in ((0.12, -0.22, 0), (0.6, 0.0, -0.2), (0.98 * RIM, -0.07, 0))
    ]
    return lit(sheet(rings, MAW, closed=True), GILL, np.tile(blade, 3) * np.repeat([0.3, 1, 0.7], 40))


def stalk() -> Mesh:
    stem = pod(
        [BOLE - (0, 0, 0.38), lerp(BOLE, NECK, 0.35) - (0, 0.06, 0), NECK],
        [0.08, 0.4, 0.34, 0.27, 0.25, 0.17, 0.2],
        STALK,
        12,
        10,
    )
    stem = embossed(stem, 0.04 * lumps(stem.points, 0.2))
    stem = faded(stem, ROT, (0, 0, 1.35), (0, 0, 0.5))
    gash = (ball((0.15, 0.1, 0.3), MAW, sides=6) + ball((0.05, 0.06, 0.15), GILL, sides=4).moved((0, 0.06, 0))).moved(
        MOUTH - (0, 0.05, 0)
    )
    lip = MOUTH + vector([(0.07, 0, 0.24), (0.16, 0.02, 0), (0.07, 0.04, -0.24)])
    teeth = comb(lip, lip * (0.1, 1, 1) + (0, 0.12, 0), 5, 0.2, TOOTH).paired()
    bud = lathe([(0.03, 0), (0.03, 0.2), (0.13, 0.19), (0.07, 0.28), (0, 0.31)], CAP, sides=5)
    behind = (stem.points[:, 1] < 0.1) & (np.abs(stem.points[:, 2] - 1.15) < 0.3)
    return join([stem, gash, teeth, strewn(bud, stem, 5, behind, (0, 0, 0.9))])


def root_leg() -> Mesh:
    hip, knee, foot = ROOT_LEG
    thigh = pod([hip, lerp(hip, knee, 0.5) + xyz(0.06, 0, 0.08), knee], [0.2, 0.13, 0.1, 0.13], STALK, 5, 6)
    shin = pod(
        [lerp(knee, foot, -0.1), lerp(knee, foot, 0.5) + xyz(-0.06, 0.08, 0), foot],
        [0.07, 0.14, 0.07, 0.08, 0.06],
        STALK,
        7,
        5,
    )
    rootlets = [thorn((0, 0, 0.12), (0, 0.36, -0.06), 0.05, STALK, sides=3).turned(yaw=yaw) for yaw in (-70, 10, 80)]
    return faded(join([thigh, shin.on(1), join(rootlets).moved(foot).on(2)]), BRUISE, (0, 0, 1.3), (0, 0, 0))


def whip() -> Mesh:
    strand = pod(WHIP, [0.09, 0.06, 0.045, 0.04, 0.04, 0.12, 0], STALK, 13, 4)
    return skinned_to_chain(lit(strand, GILL, smoothstep(along(strand, WHIP), 0.7, 0.88)), WHIP)


def spore_walker() -> Model:
    body = Body()
    bole = body.part(stalk(), BOLE)
    head = body.part(cap(), NECK, bole)
    whips = body.pair(whip(), WHIP[:-1], bole)
    legs = [body.limb(root_leg().turned(yaw=yaw), ROOT_LEG @ rotation(yaw).T, bole) for yaw in ROOT_BEARINGS]
    for bones in legs:
        body.leg(bones)
    body.socket("heart", (0, 0, 1.6), bole)
    body.socket("mouth", MOUTH, bole)
    body.socket("eye", NECK + vector((0, 0.6, 0)), head)
    body.socket("claw", WHIP[-1], whips[0].bones[-1])

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury, lurch = cue.roar + cue.agony, 2 + 6 * cue.walk + 5 * cue.fear
        lean = 22 * (cue.coil + cue.hurt) + 14 * fury - 38 * cue.blow - 6 * cue.walk - 12 * (cue.fear + cue.crouch)
        poses.turn(bole, pitch=lean + lurch * cue.wave(1, 0.25) / 2, roll=lurch * cue.wave() + 78 * cue.fall)
        rise = 0.03 * cue.wave() + 0.04 * cue.walk * cue.wave(3) + 0.25 * fury - 0.25 * (cue.fear + cue.crouch)
        poses.shift(bole, x=-0.4 * cue.fall, y=0.85 * cue.blow - 0.15 * cue.coil, z=rise - 0.68 * cue.fall)
        spread = 1 + 0.04 * cue.wave(2) + 0.35 * fury + 0.2 * cue.coil - 0.3 * (cue.fear + cue.hurt) - 0.2 * cue.limp
        poses.swell(head, spread, spread, 1 / spread - 0.6 * cue.limp)
        poses.turn(
            head, yaw=6 * cue.shiver, pitch=16 * fury + 25 * cue.blow, roll=-lurch * cue.wave(1, 0.15) - 62 * cue.fall
        )
        for side, bones, _ in whips:
            for joint, bone in enumerate(bones):
                coil = 14 * cue.wave(2, 0.2 * joint + side / 4) + 42 * (cue.coil + fury + cue.fear) + 10 * cue.blow
                slump = (45 + 15 * side) * side * cue.limp * (joint == 0)
                poses.turn(bone, yaw=side * (12 * cue.blow - 18 * fury) + slump, pitch=coil * (1 - cue.fall))
        for number, bones in enumerate(legs):
            rest = body.pivots[bones[-1]]
            foot = rest + GAIT.step(cue, number / 3)
            poses.reach(bones, toward(foot, rest * (0.3, 0.8, 1) + xyz(-1.4), cue.fall))

    return body.bake(perform, stride=GAIT.stride, shade=0.4)
