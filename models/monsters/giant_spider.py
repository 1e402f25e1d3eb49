"""This module builds a shaggy spider on stilts, with a horned abdomen painted like a warning."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball
from matinee.models.geometry.vectors import lerp, smoothstep, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import along, embossed, faded, lit, pod, spike, strewn, thorn
from .body import Body, Poses

PELT = Paint("#442a74", Pattern.FUR, tile=1.6, gloss=0.3, livery=True)
BRISTLE = Paint("#9078b8")
FANG = Paint("#f0dcc0", gloss=0.9)
EYE = Paint("#38f060", gloss=1, glow=1.7)
WARNING = Paint("#ffb21c", glow=1.5)
SOOT = "#120a20"
FLAME = "#d8440f"
CREAM = "#e0b070"

GAIT = Gait(stride=3.8, lift=1.1)
CHEST = vector((0, 0.6, 3.2))
WAIST = vector((0, -0.55, 3.5))
FACE = vector((0, 1.9, 3.6))
ABDOMEN = vector((0, -1.85, 5.3))
CHELICERA = FACE + vector(((0.3, 0.1, -0.35), (0.4, 0.55, -0.75), (0.36, 0.55, -1.35)))
PALP = FACE + vector(((0.65, -0.2, -0.6), (1.15, 0.7, -0.1), (1.0, 1.35, -0.9), (0.85, 1.3, -1.5)))
EYES = ((0.23, 0.33, 0.14, 0.21), (0.6, 0.14, 0.2, 0.14), (0.14, 0.4, -0.17, 0.08), (0.42, 0.3, -0.12, 0.09))
LEGS = (
    ((0.7, 1.35, 3.1), (2.2, 2.6, 5.9), (2.3, 3.9, 0)),
    ((0.9, 0.85, 3.0), (3.0, 1.4, 5.5), (3.8, 1.7, 0)),
    ((0.9, 0.3, 3.0), (3.1, -0.5, 5.2), (3.8, -1.2, 0)),
    ((0.7, -0.15, 3.1), (2.8, -2.1, 5.4), (2.7, -3.8, 0)),
)


def carapace() -> Mesh:
    shell = pod(
        [WAIST - (0, 0.3, 0), CHEST, FACE + vector((0, 0.38, 0))],
        [0.3, 0.95, 1.2, 1.1, 0.95, 0.8, 0.3],
        PELT,
        14,
        16,
        0.75,
    )
    x, y, _ = (shell.points - CHEST).T
    shell = shell.stained(SOOT, 0.5 + 0.5 * np.cos(8 * np.arctan2(x, y)))
    shell = shell.stained(FLAME, smoothstep(np.abs(x), 0.35, 0.1) * (shell.normals[:, 2] > 0) * (y < 0.9))
    eyes = join(ball(radius, EYE, sides=8).moved(FACE + vector(place)) for *place, radius in EYES)
    brow = thorn(
        FACE + vector((0.02, 0.42, 0.26)), FACE + vector((1.05, -0.05, 0.62)), 0.12, PELT.shaded(0.4), (0, 0.08, -0.04)
    )
    return join(
        [
            shell.stained(SOOT, smoothstep(y, 0.8, 1.3)),
            (eyes + brow).paired(),
            strewn(spike(0.03, 0.45, BRISTLE), shell, 80, y < 1.2, (0, -0.7, 0.2)),
        ]
    )


def abdomen() -> Mesh:
    bag = ball((1.65, 1.45, 2.0), PELT, sides=40)
    across, under, lengthwise = bag.points.T
    chevrons = np.cos(6.2 * (lengthwise + 0.75 * np.abs(across)))
    blaze = smoothstep(np.abs(across), 1.35, 0.95) * smoothstep(under, -0.1, -0.6)
    bag = embossed(bag, 0.05 * chevrons).stained(SOOT, 0.75 * smoothstep(chevrons, 0.2, -0.6))
    bag = bag.stained(FLAME, smoothstep(chevrons, 0.3, 0.9) * smoothstep(under, 0.9, 0))
    bag = lit(bag, WARNING, blaze * smoothstep(chevrons, 0.35, 0.9))
    horns = thorn((0.9, -0.9, -0.5), (1.6, -2.3, -0.5), 0.3, PELT, (0.1, 0, -0.2), 6)
    horns += thorn((0.9, -0.7, 0.9), (1.6, -1.6, 1.7), 0.24, PELT, (0.1, -0.1, -0.1), 6)
    spinneret = thorn((0.2, 0.1, 1.85), (0.25, 0.3, 2.5), 0.2, PELT)
    hairs = strewn(spike(0.025, 0.5, BRISTLE), bag, 170, chevrons < 0, (0, 0, 0.8))
    details = faded(horns, FLAME, (0.9, -0.7, 0), (1.5, -1.7, 0)) + spinneret
    return join([bag, details.paired(), hairs]).mirrored().turned(yaw=180).turned(pitch=42).moved(ABDOMEN)


def chelicera() -> Mesh:
    base = faded(pod(CHELICERA, [0.22, 0.36, 0.32, 0.17], PELT, 7, 8), FLAME, CHELICERA[1], CHELICERA[2] - (0, 0, 0.3))
    fang = thorn(CHELICERA[2], CHELICERA[2] + (-0.22, -0.25, -0.95), 0.15, FANG, (0.1, 0.25, 0), 6)
    return base + fang + strewn(spike(0.025, 0.3, BRISTLE), base, 16, lean=(0, 0, -1))


def palp() -> Mesh:
    feeler = pod(PALP, [0.15, 0.19, 0.13, 0.2, 0.06], PELT, 10, 6)
    feeler = feeler.stained(CREAM, smoothstep(along(feeler, PALP), 0.7, 0.9))
    return feeler + strewn(spike(0.02, 0.3, BRISTLE), feeler, 16)


def leg(number: int) -> Mesh:
    """A leg is banded at each joint, so that its stride can be read against a dark street."""
    hip, knee, foot = vector(LEGS[number])
    outward = (foot - hip) * (0.13, 0.13, 0)
    thigh_path = [hip, lerp(hip, knee, 0.5) - 0.4 * outward, lerp(hip, knee, 1.04)]
    thigh = pod(thigh_path, [0.24, 0.33, 0.3, 0.22, 0.27, 0.14], PELT, 9, 6)
    thigh = thigh.stained(SOOT, 0.5).stained(FLAME, smoothstep(along(thigh, thigh_path), 0.72, 0.9))
    shin_path = [knee, lerp(knee, foot, 0.28) + outward, lerp(knee, foot, 0.64) + outward, foot]
    shin = pod(shin_path, [0.22, 0.26, 0.17, 0.23, 0.17, 0.12, 0.16, 0.1, 0.09, 0.01], PELT, 19, 6)
    down = along(shin, shin_path)
    shin = shin.stained(SOOT, down).stained(FLAME, (np.cos(6 * np.pi * down) * 2 - 1) * (1 - down))
    limb = thigh + shin.stained(CREAM, (np.cos(6 * np.pi * (down - 0.055)) - 0.9) * 7 * (down < 0.5)).on(1)
    return limb + strewn(spike(0.025, 0.42, BRISTLE), limb, 66, limb.points[:, 2] > 0.9, (0, 0, -0.6), number)


def giant_spider() -> Model:
    body = Body()
    chest = body.part(carapace(), CHEST)
    belly = body.part(abdomen(), WAIST, chest)
    fangs = body.pair(chelicera(), CHELICERA[:1], chest)
    palps = body.pair(palp(), PALP[:1], chest)
    legs = [body.legs(leg(number), joints, chest) for number, joints in enumerate(LEGS)]
    body.socket("heart", WAIST, chest)
    for name in ("mouth", "muzzle"):
        body.socket(name, FACE + vector((0, 0.6, -0.9)), chest)
    body.socket("claw", CHELICERA[2] * (0, 1, 1) - (0, 0, 0.6), chest)
    for side in (1, -1):
        body.socket("eye", FACE + vector(EYES[0][:3]) * (side, 1, 1), chest)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        rearing = cue.roar + cue.agony + 0.8 * cue.coil + 0.55 * cue.aim
        low = cue.fear + cue.crouch + cue.blow
        poses.turn(
            chest,
            yaw=3 * cue.walk * cue.wave() + 9 * cue.hurt,
            pitch=30 * rearing - 10 * cue.blow + 8 * cue.kick - 6 * cue.fall,
            roll=-8 * cue.hurt + 1.5 * cue.shiver + 10 * cue.fall,
        )
        poses.shift(
            chest,
            y=2.1 * cue.blow - 0.6 * (cue.coil + cue.kick + cue.hurt),
            z=0.08 * cue.wave() + 0.08 * cue.walk * cue.wave(2) + 0.7 * rearing - 0.9 * low - 2.35 * cue.fall,
        )
        poses.swell(belly, 1 + 0.02 * cue.wave(1, 0.2) + 0.08 * cue.aim - 0.14 * cue.kick - 0.2 * cue.limp)
        tilt = 2 * cue.wave(2, 0.2) * cue.walk - 24 * rearing - 22 * cue.aim + 18 * cue.fear + 56 * cue.fall
        poses.turn(belly, yaw=-6 * cue.walk * cue.wave(1, 0.1), pitch=tilt)
        for (side, (fang,), _), (_, (feeler,), _) in zip(fangs, palps, strict=True):
            bared = 4 * cue.wave(2, side / 4) + 32 * rearing + 50 * cue.fall
            poses.turn(fang, pitch=bared + 25 * cue.blow, roll=-side * (22 * rearing - 6 * cue.blow))
            poses.turn(feeler, yaw=-side * 20 * rearing, pitch=10 * cue.wave(3, side / 4) + bared)
        for number, pair in enumerate(legs):
            for side, bones, rest in pair:
                foot = rest + GAIT.step(cue, (number + (side > 0)) / 2 + number / 16)
                if number < 2:
                    clawing = xyz(side * 0.8, 1.8, 5.5 - 2.6 * number + 0.4 * cue.wave(3, (side + number) / 4))
                    foot = toward(foot, poses.place(chest, rest + clawing), rearing)
                if number == 0:
                    foot = foot + xyz(-side * 0.6 * cue.blow, 2.6 * cue.blow, 3 * cue.blow * (1 - cue.blow))
                # The legs skid out from under it, and then curl.
                sprawl = rest * xyz(1.75 - 0.6 * cue.limp, 1.6 - 0.55 * cue.limp, 0) + xyz(z=0.15)
                poses.reach(bones, toward(foot, sprawl, cue.fall))
                flop = (1 if number < 2 else -1) * -side * 62 * cue.limp
                poses.hinge(bones[0], (rest - CHEST) * (1, 1, 0), -flop)

    return body.bake(perform, "shoot", stride=GAIT.stride, shade=1.0)
