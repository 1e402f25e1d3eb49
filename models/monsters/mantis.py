"""This module builds a mantis as tall as a house, with folded scythes and false eyes hidden on its wings."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, sheet, tube
from matinee.models.geometry.vectors import lerp, smoothstep, spline, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import along, comb, faded, jointed_leg, lit, pod, skinned_to_chain, thorn, with_opacity
from .body import Body, Poses

JADE = Paint("#357818", Pattern.MOTTLED, tile=2.5, gloss=0.6, livery=True)
BARB = Paint("#e8d8a0", gloss=0.7)
WING = Paint("#b01860", gloss=0.6, glow=0.5)
FALSE_EYE = Paint("#ffd428", glow=1.8)
EYE = Paint("#ff5a14", Pattern.SCALES, tile=0.9, gloss=1, glow=2)
PUPIL = Paint("#140408", gloss=0.6)
MOSS = "#0e2e14"
LIME = "#b4c83c"
WINE = "#8c1244"

GAIT = Gait(stride=4.2, lift=1.0, footfall=0.62)
HIPS = vector((0, -0.3, 4.0))
WAIST = vector((0, 0.3, 4.5))
SHOULDERS = vector((0, 1.0, 8.3))
NECK = vector((0, 1.25, 9.4))
SKULL = vector((0, 1.6, 9.95))
ABDOMEN = vector([(0, -0.6, 4.0), (0, -2.0, 3.5), (0, -3.4, 3.7), (0, -4.3, 4.9)])
# It ends at the scythe's point.
ARM = vector([(0.55, 1.1, 8.2), (1.15, 1.5, 5.9), (1.15, 3.5, 7.9), (1.05, 3.55, 5.2)])
WING_ROOT = vector((0.3, -0.1, 5.05))
WING_LENGTH = 4.4
FURLED = 0.22  # This is the width of a folded wing against a spread one.
LEGS = (((0.4, 0.2, 4.0), (2.3, 1.5, 4.7), (3.1, 2.3, 0)), ((0.4, -0.7, 3.8), (2.5, -1.9, 5.2), (3.3, -3.0, 0)))


def thorax() -> Mesh:
    path = [WAIST - (0, 0.2, 0.4), lerp(WAIST, SHOULDERS, 0.5) - (0, 0.2, 0), SHOULDERS, NECK + xyz(0, 0.1, 0.3)]
    stem = pod(path, [0.6, 0.5, 0.38, 0.4, 0.6, 0.75, 0.42, 0.25], JADE, 20, 10)
    stem = stem.stained(LIME, smoothstep(stem.normals[:, 1], 0.2, 0.9) * (0.6 + 0.4 * np.cos(9 * stem.points[:, 2])))
    hood = pod([(0, 0.15, 6.4), (0, 0.55, 8.2), (0, 0.95, 9.4)], [0.2, 0.6, 1.3, 1.0, 0.2], JADE, 9, 8)
    axis = np.interp(hood.points[:, 2], (6.4, 8.2, 9.4), (0.15, 0.55, 0.95))
    hood = hood.warped(np.column_stack([hood.points[:, 0], lerp(axis, hood.points[:, 1], 0.3), hood.points[:, 2]]))
    hood = hood.stained(MOSS, 0.6).stained(WINE, smoothstep(np.abs(hood.points[:, 0]), 0.6, 1.2))
    edge = vector([(0.3, 0.2, 5.3), (0.35, 0.2, 6.6), (1.0, 0.5, 7.8), (0.95, 0.7, 8.6)])
    return join([stem, hood, comb(edge, edge + xyz(0.5, -0.2, 0.3), 8, 0.2, BARB).paired()])


def abdomen() -> Mesh:
    rings, sides = 28, 12
    ring = np.arange(rings)
    bag = tube(
        ABDOMEN,
        spline([0.55, 0.95, 1.1, 1.0, 0.65, 0.1], rings) * (0.9 + 0.05 * (ring % 3)),
        JADE,
        rings=rings,
        sides=sides,
        flatten=0.8,
    )
    joint = np.arange(len(bag.points)) // sides % 3 == 0
    bag = bag.stained(LIME, smoothstep(bag.normals[:, 2], 0.2, -0.6)).stained(WINE, joint)
    cercus = thorn(ABDOMEN[-1], ABDOMEN[-1] + (0.5, -0.2, 0.9), 0.1, BARB)
    return skinned_to_chain(bag + cercus.paired(), ABDOMEN)


def head() -> Mesh:
    face = pod(
        [(0, -0.1, 0.5), (0, 0.15, -0.2), (0, 0.55, -1.0)], [0.35, 0.95, 0.8, 0.45, 0.3, 0.15], JADE, 10, 12, 0.55
    )
    face = faded(face, LIME, (0, 0, 0.1), (0, 0.4, -0.8))
    eye = ball((0.4, 0.42, 0.62), EYE, sides=12) + ball((0.07, 0.08, 0.22), PUPIL, sides=6).moved((0, 0.37, -0.05))
    eye += thorn((0, 0, 0.45), (0, -0.1, 1.15), 0.2, JADE)
    brow = thorn((0.1, 0.5, 0.0), (1.15, 0.3, 0.85), 0.15, JADE.shaded(0.5), (0, 0.18, 0.02), 5)
    return (face + (eye.turned(roll=42).moved((0.88, 0.15, 0.25)) + brow).paired()).moved(SKULL)


def mandible() -> Mesh:
    hook = thorn((0.25, 0.45, -0.65), (0.03, 0.8, -1.45), 0.17, JADE, (0.25, 0.05, 0), 5)
    palp = tube([(0.2, 0.3, -0.8), (0.55, 0.5, -1.15), (0.5, 0.75, -1.55)], [0.06, 0.03], BARB, sides=3)
    return (faded(hook, WINE, (0, 0, -0.6), (0, 0, -1.1)) + palp).moved(SKULL)


def antenna() -> Mesh:
    return tube(
        [(0.15, 0.35, 0.3), (0.4, 0.6, 1.2), (1.0, 0.5, 1.9), (1.7, 0, 2.1)], [0.06, 0.015], BARB, sides=3
    ).moved(SKULL)


def arm() -> Mesh:
    shoulder, elbow, wrist, point = ARM
    upper = pod([shoulder, lerp(shoulder, elbow, 1.06)], [0.3, 0.42, 0.36, 0.26, 0.24], JADE, 7, 8)
    forearm = pod(
        [lerp(elbow, wrist, -0.05), lerp(elbow, wrist, 1.06)], [0.15, 0.3, 0.34, 0.27, 0.17, 0.16], JADE, 14, 8, 1.7
    )
    forearm = forearm.stained(WINE, np.cos(17 * along(forearm, [elbow, wrist])) * 1.5)
    gum = [lerp(elbow, wrist, 0.22), lerp(elbow, wrist, 0.85)]
    barbs = join(
        comb(gum, vector(gum) + vector([(lean, 1.0, -0.75), (lean, 0.6, -0.4)]), 6, 0.11, BARB)
        for lean in (-0.25, 0.25)
    )
    curve = [wrist, lerp(wrist, point, 0.45) + xyz(0, 0.6, 0), point]
    blade = pod(curve, [0.16, 0.2, 0.17, 0.11, 0], JADE, 10, 6, 1.8)
    edge = spline(curve, 7)[1:5]
    scythe = faded(blade, BARB.color, curve[1] + (0, 0, 0.5), point) + comb(edge, edge - (0, 0.6, 0.25), 6, 0.13, BARB)
    return join([upper.stained(LIME, 0.25), (forearm + barbs).on(1), scythe.on(2)])


def wing_case() -> Mesh:
    path = [WING_ROOT, WING_ROOT + xyz(0.25, -2.0, -0.2), WING_ROOT + xyz(0.05, -4.2, 0.35)]
    leaf = pod(path, [0.15, 0.6, 0.72, 0.55, 0], JADE, 15, 10, 0.2)
    veins = np.cos(7 * (leaf.points[:, 1] + 1.5 * np.abs(leaf.points[:, 0] - 0.5)))
    return leaf.stained(MOSS, 0.45 + 0.4 * veins)


def wing() -> Mesh:
    """The wing is a fan, built furled under its case."""
    angle, reach = np.meshgrid(np.linspace(-0.55, 0.55, 27), np.linspace(0.03, 1, 22))
    pleat = np.arange(27) % 2
    length = WING_LENGTH * reach * (1 - 0.05 * pleat) * (1 - 0.4 * angle**2)
    x, y = length * np.sin(angle), -length * np.cos(angle)
    fan = sheet(np.stack([x * FURLED, y, 0.04 * pleat * reach - 0.2], axis=-1), WING)
    spot = np.hypot(x, y + 0.64 * WING_LENGTH).ravel()
    fan = fan.stained("#2a0620", np.tile(pleat, 22) * 0.6 + smoothstep(spot, 1.3, 1.0))
    fan = lit(fan, FALSE_EYE, np.maximum(smoothstep(np.abs(spot - 0.6), 0.26, 0.08), 0.4 * (reach.ravel() > 0.97)))
    return with_opacity(fan.moved(WING_ROOT), 0.88)


def leg(number: int) -> Mesh:
    hip, knee, _ = vector(LEGS[number])
    limb = jointed_leg(LEGS[number], 0.25, JADE, bow=0.05, sides=7)
    limb = faded(limb, MOSS, (0, 0, 3), (0, 0, 0)).stained(
        WINE, smoothstep(np.linalg.norm(limb.points - knee, axis=1), 0.9, 0.3)
    )
    return limb + thorn(knee, lerp(hip, knee, 1.3) + xyz(0, 0, 0.3), 0.15, BARB)


def mantis() -> Model:
    body = Body()
    girdle = pod(HIPS + vector([(0, -0.8, -0.1), (0, 0, 0), (0, 0.9, 0.7)]), [0.4, 0.75, 0.75, 0.4], JADE, 7, 10)
    hips = body.part(girdle.stained(MOSS, 0.4), HIPS)
    chest = body.part(thorax(), WAIST, hips)
    tail = body.limb(abdomen(), ABDOMEN[:-1], hips)
    skull = body.part(head(), NECK, chest)
    jaws = body.pair(mandible(), [SKULL + xyz(0.25, 0.45, -0.65)], skull)
    feelers = body.pair(antenna(), [SKULL + xyz(0.15, 0.35, 0.3)], skull)
    arms = body.pair(arm(), ARM[:3], chest)
    cases, wings = body.pair(wing_case(), [WING_ROOT], hips), body.pair(join([]), [WING_ROOT], hips, wing())
    legs = [body.legs(leg(number), joints, hips) for number, joints in enumerate(LEGS)]
    body.groups["arm"] = arms[0].bones
    body.socket("heart", lerp(WAIST, SHOULDERS, 0.5), chest)
    body.socket("mouth", SKULL + vector((0, 0.7, -1.1)), skull)
    for side, bones, _ in arms:
        body.socket("claw", ARM[3] * (side, 1, 1), bones[2])
        body.socket("eye", SKULL + vector((0.9 * side, 0.45, 0.25)), skull)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury = cue.roar + cue.agony
        rock = 0.12 * cue.wave() + 0.2 * cue.walk * cue.wave(2)  # It sways like a leaf in the wind.
        poses.turn(hips, pitch=6 * fury - 10 * cue.blow, roll=2 * cue.walk * cue.wave() + 20 * cue.fall)
        poses.shift(
            hips,
            y=rock + 1.3 * cue.blow - 0.6 * (cue.coil + cue.hurt) - cue.fall,
            z=-0.9 * (cue.fear + cue.crouch + cue.blow) - 3.15 * cue.fall,
        )
        lean = (
            14 * (fury + cue.coil + cue.hurt)
            - 36 * cue.blow
            - 8 * cue.walk
            - 24 * (cue.fear + cue.crouch)
            - 78 * cue.fall
        )
        poses.turn(chest, yaw=12 * cue.hurt, pitch=lean + 1.5 * cue.wave(1, 0.2), roll=cue.shiver)
        glance = np.clip(2.5 * cue.wave(), -1, 1)
        poses.turn(
            skull,
            yaw=20 * glance + 20 * cue.fear * cue.wave(3),
            pitch=-0.7 * lean + 12 * fury,
            roll=-12 * glance + 30 * cue.limp,
        )
        for bone in tail:
            poses.turn(bone, yaw=4 * cue.walk * cue.wave(), pitch=2 * cue.wave(1, 0.3) - 10 * fury + 6 * cue.limp)
        for index, side in enumerate((1, -1)):
            poses.turn(jaws[index].bones[0], roll=-side * (8 * cue.wave(4) + 40 * (fury + cue.coil)))
            poses.turn(feelers[index].bones[0], pitch=12 * cue.wave(2, side / 5) + 30 * cue.blow - 60 * cue.limp)
            display = fury + 0.7 * cue.coil + 0.45 * cue.blow + cue.fear * (0.45 + 0.25 * cue.wave(4))
            poses.swell(wings[index].bones[0], 1 + (1.25 / FURLED - 1) * display + 2 * cue.limp, 1 + 0.25 * display, 1)
            for (bone,), spread in ((cases[index].bones, 14), (wings[index].bones, 46)):
                poses.turn(bone, yaw=side * (spread * display + 25 * cue.limp))
                poses.turn(bone, pitch=-78 * display + 2 * cue.shiver + 8 * cue.limp)
            shoulder, elbow, wrist = arms[index].bones
            raised, sway = fury + cue.coil, (3 + 5 * cue.walk) * cue.wave(1, side / 4)
            lift = sway + 105 * raised + 100 * cue.blow + 30 * (cue.fear + cue.hurt) + 10 * cue.fall
            poses.turn(shoulder, yaw=-side * (60 * fury + 25 * cue.coil - 8 * cue.blow), pitch=lift)
            poses.turn(shoulder, yaw=-side * 75 * cue.fall)
            poses.turn(elbow, pitch=-sway - 70 * raised - 112 * cue.blow + 12 * cue.fall)
            poses.turn(wrist, pitch=sway + 55 * raised + 75 * cue.blow - 5 * cue.fall)
        for number, pair in enumerate(legs):
            for side, bones, rest in pair:
                foot = rest + GAIT.step(cue, number / 4 + (side > 0) / 2)
                poses.reach(bones, toward(foot, rest * (1.85, 1.5, 0) + xyz(y=-1, z=0.1), cue.fall))

    return body.bake(perform, stride=GAIT.stride, shade=0.9)
