"""This module builds a soldier ant, blood red, with its head held high and a belly full of something that glows."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, tube
from matinee.models.geometry.vectors import smoothstep, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import along, comb, embossed, faded, jointed_leg, lit, pod, spike, strewn, stud, thorn
from .body import Body, Poses

CHITIN = Paint("#ac2412", Pattern.MOTTLED, tile=1.2, gloss=0.75, livery=True)
HORN = Paint("#2c0d10", gloss=0.8)
BRISTLE = Paint("#c08a48")
HONEY = Paint("#ff9418", glow=1.7)
EYE = Paint("#b6ff3a", Pattern.SCALES, tile=0.7, gloss=0.9, glow=1.7)
DARK = "#35090f"
AMBER = "#ee8a2c"

GAIT = Gait(stride=2.4, lift=0.45)
WAIST = vector((0, -0.35, 1.65))
NECK = vector((0, 0.62, 2.7))
SKULL = vector((0, 0.92, 2.95))
JAW_HINGE = SKULL + vector((0.34, 0.5, -0.3))
GASTER = ((0, -0.62, 1.8), (0, -1.1, 2.1), (0, -1.52, 1.9), (0, -1.8, 1.2))
ANTENNA = SKULL + vector(((0.17, 0.42, 0.18), (0.62, 0.35, 1.15), (0.95, 1.2, 1.25), (1.05, 1.65, 0.75)))
LEGS = (
    ((0.25, 0.45, 1.95), (1.05, 0.95, 2.3), (1.3, 1.45, 0)),
    ((0.25, 0.15, 1.65), (1.3, 0.1, 2.3), (1.9, 0.05, 0)),
    ((0.22, -0.1, 1.55), (1.2, -0.85, 2.4), (1.6, -1.55, 0)),
)


def thorax() -> Mesh:
    spine = np.vstack([(0, -0.72, 1.78), WAIST, (0, 0.1, 1.85), (0, 0.42, 2.3), NECK + vector((0, 0.1, 0.15))])
    shell = pod(spine, [0.12, 0.24, 0.13, 0.36, 0.4, 0.33, 0.5, 0.45, 0.2, 0.2], CHITIN, 22, 10, 1.1)
    shell = shell.stained(DARK, smoothstep(shell.normals[:, 2], 0.3, -0.7) * 0.8)
    horns = thorn((0.28, 0.28, 2.45), (0.72, -0.15, 3.1), 0.13, CHITIN, (0.05, 0.1, 0.05), 5)
    horns += thorn((0.16, -0.1, 2.0), (0.36, -0.5, 2.6), 0.1, CHITIN, (0, 0.06, 0.04), 5)
    return shell + faded(horns, AMBER, (0, 0.2, 2.3), (0, -0.3, 2.9)).paired()


def gaster() -> Mesh:
    """Build dark plates, forced apart by the glow between them."""
    plates, rings = 5, 26
    ring = np.arange(rings)
    profile = 0.76 * np.sin(np.pi * np.linspace(0.03, 0.99, rings) ** 0.85) ** 0.75
    bag = tube(GASTER, profile * (0.9 + 0.03 * (ring % plates)), CHITIN, rings=rings, sides=14)
    place = np.minimum(np.arange(len(bag.points)) // 14, rings - 2)
    bag = bag.stained(DARK, 0.95 - 0.2 * (place % plates))
    bag = lit(bag, HONEY, (place % plates == 0) & (place > 0))
    hairs = strewn(spike(0.018, 0.3, BRISTLE), bag, 70, place % plates == plates - 1, lean=(0, -0.8, -0.3))
    return bag + hairs + thorn(GASTER[-1], (0, -1.75, 0.6), 0.09, HORN, (0, -0.08, 0))


def head() -> Mesh:
    shell = pod(
        [(0, -0.5, 0.24), (0, 0.05, 0.05), (0, 0.68, -0.3)], [0.1, 0.56, 0.66, 0.6, 0.5, 0.3], CHITIN, 13, 16, 0.7
    )
    cleft = np.exp(-((shell.points[:, 0] / 0.16) ** 2)) * smoothstep(shell.points[:, 1], 0.4, -0.3)
    shell = faded(embossed(shell, -0.14 * cleft).stained(DARK, cleft), DARK, (0, 0.3, 0), (0, 0.85, -0.3))
    eye = ball((0.14, 0.27, 0.15), EYE).turned(yaw=28, pitch=-28).moved((0.46, 0.3, 0.05))
    brow = thorn((0.2, 0.52, 0.08), (0.78, -0.15, 0.55), 0.12, HORN, (0.02, 0.04, 0.0), 5)
    palp = thorn((0.1, 0.6, -0.42), (0.14, 0.72, -0.8), 0.05, BRISTLE, (0.04, 0.08, 0))
    hairs = strewn(spike(0.014, 0.2, BRISTLE), shell, 26, lean=(0, 0.5, 0))
    ocelli = strewn(stud(0.06, EYE), shell, 2, (shell.normals[:, 2] > 0.8) & (np.abs(shell.points[:, 0]) < 0.15))
    return join([shell, (eye + brow + palp).paired(), hairs, ocelli]).moved(SKULL)


def mandible() -> Mesh:
    curve = vector([(0, 0, 0), (0.24, 0.32, -0.12), (0.14, 0.7, -0.3), (-0.28, 0.92, -0.42)])
    blade = pod(curve, [0.15, 0.17, 0.13, 0.09, 0], CHITIN, 10, 6, 0.65)
    blade = blade.stained(AMBER, smoothstep(along(blade, curve), 0, 0.4))
    edge = vector([(0.12, 0.2, -0.08), (0.2, 0.48, -0.2), (0.06, 0.74, -0.33)])
    teeth = comb(edge, edge + vector([(-0.32, 0.08, -0.04), (-0.36, 0, -0.02), (-0.24, -0.06, 0)]), 4, 0.22, HORN)
    return (faded(blade, DARK, curve[2], curve[3]) + teeth).moved(JAW_HINGE)


def antenna() -> Mesh:
    scape = tube(ANTENNA[:2], [0.035, 0.04, 0.065], CHITIN, sides=5)
    whip = tube(ANTENNA[1:], np.resize([0.03, 0.05], 10), CHITIN, rings=10, sides=4)
    return scape + faded(whip, AMBER, ANTENNA[1], ANTENNA[3]).on(1)


def leg(number: int) -> Mesh:
    limb = faded(jointed_leg(LEGS[number], 0.14, CHITIN), DARK, (0, 0, 2.1), (0, 0, 0.5))
    limb = faded(limb, AMBER, (0, 0, 2.0), (0, 0, 2.7))
    return limb + strewn(
        spike(0.025, 0.2, BRISTLE), limb, 14, np.abs(limb.points[:, 2] - 1.1) < 0.7, (0, 0, -0.8), number
    )


def giant_ant() -> Model:
    body = Body()
    trunk = body.part(thorax(), WAIST)
    belly = body.part(gaster(), GASTER[0], trunk)
    skull = body.part(head(), NECK, trunk)
    jaws = body.pair(mandible(), [JAW_HINGE], skull)
    feelers = body.pair(antenna(), ANTENNA[:2], skull)
    legs = [body.legs(leg(number), joints, trunk) for number, joints in enumerate(LEGS)]
    body.socket("heart", (0, 0.2, 2), trunk)
    body.socket("mouth", SKULL + vector((0, 0.7, -0.35)), skull)
    body.socket("claw", SKULL + vector((0, 1.3, -0.7)), skull)
    for side in (1, -1):
        body.socket("eye", SKULL + vector((0.5 * side, 0.35, 0.05)), skull)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        rearing = cue.roar + cue.agony + 0.6 * cue.coil
        hop = np.sin(np.pi * cue.fall)
        poses.turn(
            trunk,
            yaw=4 * cue.walk * cue.wave(1, 0.25) + 10 * cue.hurt + 25 * cue.fall,
            pitch=28 * rearing - 24 * cue.blow - 18 * cue.fear - 10 * cue.crouch + 10 * cue.hurt - 38 * cue.fall,
            roll=8 * cue.hurt + 4 * cue.agony * cue.shiver,
        )
        poses.hinge(trunk, (0, 1, 0), 172 * cue.fall)  # It dies on its back.
        poses.shift(
            trunk,
            y=0.95 * cue.blow - 0.3 * cue.coil - 0.35 * cue.hurt,
            z=0.04 * cue.wave()
            + 0.04 * cue.walk * cue.wave(2)
            - 0.3 * (cue.fear + cue.crouch)
            - 0.92 * cue.fall
            + 0.3 * hop,
        )
        poses.swell(belly, 1 + 0.025 * cue.wave(1, 0.2))
        poses.turn(belly, yaw=-7 * cue.walk * cue.wave(), pitch=3 * cue.wave() - 25 * rearing + 30 * cue.fall)
        poses.turn(
            skull,
            yaw=7 * cue.wave() * (1 - cue.walk) + 22 * cue.fear * cue.wave(2) + 3 * cue.shiver + 25 * cue.hurt,
            pitch=12 * rearing + 12 * cue.blow + 8 * cue.fear + 22 * cue.limp,
        )
        gape = 6 + 6 * cue.wave(2) + 45 * (cue.coil + cue.roar + cue.agony) - 14 * cue.blow + 22 * cue.limp
        for side, (jaw,), _ in jaws:
            poses.turn(jaw, yaw=-side * gape)
        for side, (scape, whip), _ in feelers:
            swept = 45 * (cue.blow + cue.fear + cue.hurt) - 66 * cue.limp
            poses.turn(scape, yaw=12 * cue.wave(2, 0.2 * side), pitch=9 * cue.wave(1, 0.3 * side) + swept)
            poses.turn(whip, pitch=14 * cue.wave(3, 0.15 * side) + 30 * rearing)
        for number, pair in enumerate(legs):
            for side, bones, rest in pair:
                foot = rest + GAIT.step(cue, (number + (side > 0)) / 2)  # Two tripods take turns.
                if number == 0:
                    pawing = poses.place(trunk, rest + xyz(0, 0.5, 1.2 + 0.25 * cue.wave(3, side / 4)))
                    foot = toward(foot, pawing, rearing) + xyz(0, 0.7 * cue.blow, 1.2 * cue.blow * (1 - cue.blow))
                # Its legs kick, and then cross over its belly.
                curled = rest * xyz(0.8 - 1.45 * cue.limp, 0.6, 0) + xyz(
                    0, 0.3 * cue.wave(5, number / 3), 0.45 + 0.4 * cue.limp + 0.4 * rest[1]
                )
                poses.reach(bones, toward(foot, poses.place(trunk, curled), cue.fall))

    return body.bake(perform, stride=GAIT.stride, shade=0.6)
