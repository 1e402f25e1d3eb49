"""This module builds a crab crusted with barnacles and weed, with one claw that could halve a jeep."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, loft, tube
from matinee.models.geometry.vectors import (
    UP,
    Array,
    carried,
    lerp,
    rotation,
    smoothstep,
    spin,
    spline,
    transform,
    vector,
)
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import barnacle, comb, embossed, faded, jointed_leg, lumps, pod, spike, strewn, thorn
from .body import Body, Poses

SHELL = Paint("#22608c", Pattern.WARTS, tile=1.6, gloss=0.7, livery=True)
CLAW = Paint("#c84414", Pattern.WARTS, tile=1.5, gloss=0.7)
IVORY = Paint("#d9c9a0", gloss=0.5)
WEED = Paint("#35621c", gloss=0.7)
CORK = Paint("#d8d4c8", gloss=0.3)
EYE = Paint("#ffc41e", gloss=1, glow=2.2)
MUD = "#0d1c26"

GAIT = Gait(stride=1.9, lift=0.4)
SIDLE = 40  # It walks this many degrees askew, great claw first.
CENTRE = vector((0, -0.35, 1.75))
BREADTH = 1.35
LENGTH = 1.0
PITCH = 18
EYE_STALK = vector([(0.26, 0.5, 2.1), (0.38, 0.62, 2.45), (0.5, 0.72, 2.7)])
SHOULDER, ELBOW, WRIST = vector([(0.75, 0.25, 1.55), (1.5, 0.35, 1.3), (1.45, 0.72, 1.7)])
GUARD = rotation(yaw=58, pitch=-6)  # The hands are held across the face, like a boxer's.
THUMB = vector((0, 1.15, 0.3))  # This is the thumb's hinge, from the wrist.
LEGS = (
    ((0.9, 0.0, 1.5), (1.65, 0.15, 1.75), (1.85, 0.35, 0)),
    ((0.95, -0.35, 1.45), (1.7, -0.45, 1.9), (1.9, -0.5, 0)),
    ((0.85, -0.65, 1.4), (1.5, -1.1, 1.85), (1.65, -1.3, 0)),
    ((0.55, -0.85, 1.3), (0.95, -1.55, 1.7), (0.9, -1.85, 0)),
)


def life_ring() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 13)
    ring = tube(0.3 * np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]), 0.08, CORK, rings=13, sides=4)
    return ring.stained("#d01810", np.arange(len(ring.points)) // 4 % 3 == 0)


def carapace() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    outline = np.column_stack([np.sin(angles) * BREADTH * (1 + 0.2 * np.cos(angles)), np.cos(angles) * LENGTH])
    profile = (
        (0, -0.55),
        (0.6, -0.48),
        (0.86, -0.15),
        (1, 0),
        (0.93, 0.16),
        (0.78, 0.34),
        (0.6, 0.47),
        (0.4, 0.56),
        (0.2, 0.6),
        (0, 0.62),
    )
    shell = loft([np.column_stack([outline * reach, np.full(24, height)]) for reach, height in profile], SHELL)
    x, y, z = shell.points.T
    furrows = np.exp(-(((np.abs(x) - 0.4 - 0.25 * y * y) / 0.12) ** 2)) * (z > 0.1)
    shell = embossed(shell, -0.1 * furrows).stained(MUD, furrows + 0.4 * lumps(shell.points, 0.4))
    shell = shell.stained(CLAW.color, np.abs(z) < 0.02).stained(IVORY.color, 0.7 * (z < -0.1))
    edge = np.column_stack([outline[1:8], np.zeros(7)])
    spines = comb(
        edge * 0.92, edge * np.array([1.15, 1.2, 1.22, 1.25, 1.42, 1.25, 1.2])[:, None] + (0, 0.08, 0.16), 7, 0.3, CLAW
    )
    crust = strewn(barnacle(0.12), shell, 34, (z > 0.1) & (lumps(shell.points, 0.7, 3) > -0.05))
    weed = [
        thorn(root, root + xyz(0.05, -0.1, -0.55 - 0.2 * (n % 3)), 0.09, WEED, (0.06, -0.06, 0), 3)
        for n, root in enumerate(shell.points[80:90])
    ]
    salvage = life_ring().turned(roll=-35).moved((-1.12, -0.1, 0.3))
    return join([shell, spines.paired(), crust, *weed, salvage]).turned(pitch=PITCH).moved(CENTRE)


def mouthpart() -> Mesh:
    plate = pod([(0.2, 0.45, 1.4), (0.2, 0.62, 1.65), (0.12, 0.62, 1.95)], [0.08, 0.19, 0.16, 0.04], IVORY, 5, 5, 0.5)
    return faded(plate, CLAW.color, (0, 0, 1.5), (0, 0, 2)) + ball((0.16, 0.1, 0.25), Paint(MUD), sides=4).moved(
        (0.03, 0.5, 1.7)
    )


def eye_stalk() -> Mesh:
    globe = ball((0.15, 0.14, 0.11), EYE, sides=6) + ball((0.025, 0.04, 0.09), Paint(MUD), sides=4).moved((0, 0.115, 0))
    lid = thorn((-0.17, 0.04, 0.08), (0.36, -0.02, 0.14), 0.11, SHELL)
    return tube(EYE_STALK, [0.11, 0.06, 0.1], SHELL, sides=5) + join([globe, lid]).turned(roll=-25).moved(EYE_STALK[-1])


def claw(size: float, sides: int) -> tuple[Mesh, list[Array]]:
    """Build an arm, a hand and a thumb, with their pivots."""
    palm = pod([(0, -0.12, 0), (0, 1.35, 0)], [0.15, 0.5, 0.62, 0.56, 0.3], CLAW, 8, sides).scaled((0.68, 1, 1))
    palm = faded(palm.stained("#e89a48", smoothstep(palm.points[:, 2], 0, -0.6)), MUD, (0, 0.7, -0.1), (0, 0.2, 0.7))
    knobs = strewn(spike(0.09, 0.22, CLAW, 4), palm, 2 * sides, palm.points[:, 2] > 0.1, (0, 0.5, 0))
    knobs += strewn(barnacle(0.1), palm, sides - 4, palm.points[:, 1] < 0.6, seed=2)
    finger = vector([(0, 1.05, -0.22), (0, 1.75, -0.36), (0, 2.35, -0.05)])
    thumb = THUMB + vector([(0, 0, 0), (0, 0.7, 0.18), (0, 1.3, -0.32)])
    jaws = []
    for curve, bite in ((finger, 1), (thumb, -1)):
        jaw = faded(
            pod(curve, [0.3, 0.24, 0.15, 0], CLAW, 7, 6).scaled((0.75, 1, 1)),
            MUD,
            curve[0],
            lerp(curve[1], curve[2], 0.5),
        )
        gum = spline(curve, 7)[2:6]
        jaws.append(jaw + comb(gum, gum + np.outer([0.38, 0.34, 0.3, 0.2], (0, 0, bite)), 4, 0.35, IVORY))
    hand = (join([palm, knobs, jaws[0]]).on(1) + jaws[1].on(2)).scaled(size).mapped(GUARD)
    girth = 0.12 + 0.16 * size
    arm = pod([SHOULDER, ELBOW, lerp(ELBOW, WRIST, 1.1)], girth * vector([0.7, 1, 0.8, 1.1, 0.7]), SHELL, 7, 6)
    return arm + hand.moved(WRIST), [SHOULDER, WRIST, WRIST + GUARD @ THUMB * size]


def leg(number: int) -> Mesh:
    limb = jointed_leg(LEGS[number], 0.18, SHELL, bow=0.13, sides=5)
    return faded(limb, CLAW.color, (0, 0, 0.9), (0, 0, 0.2)).stained(
        IVORY.color, smoothstep(limb.normals[:, 2], -0.5, -1) / 2
    )


def harbor_crab() -> Model:
    body = Body()
    shell = body.part(carapace(), CENTRE)
    eyes = body.pair(eye_stalk(), EYE_STALK[:1], shell)
    jaws = body.pair(mouthpart(), [(0.35, 0.5, 1.5)], shell)
    great = body.limb(*claw(1.05, 10), shell)
    lesser_mesh, lesser_pivots = claw(0.45, 6)
    lesser = body.limb(lesser_mesh.mirrored(), vector(lesser_pivots) * (-1, 1, 1), shell)
    legs = [body.legs(leg(number), joints, shell) for number, joints in enumerate(LEGS)]
    body.groups["arm"] = great
    body.socket("heart", CENTRE, shell)
    body.socket("mouth", (0, 0.7, 1.7), shell)
    body.socket("claw", lerp(WRIST, body.pivots[great[2]], 1.7), great[1])
    for side, (stalk,), _ in eyes:
        body.socket("eye", EYE_STALK[-1] * (side, 1, 1), stalk)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury, askew = cue.roar + cue.agony, SIDLE * cue.walk
        yaw = askew - 18 * cue.coil + 22 * cue.blow - 12 * cue.hurt
        poses.turn(
            shell,
            yaw,
            18 * fury + 10 * (cue.coil + cue.hurt) - 10 * cue.blow - 20 * cue.fall,
            3 * cue.walk * cue.wave(2) + 6 * cue.fall,
        )
        rise = 0.04 * cue.wave() + 0.2 * fury - 0.4 * (cue.fear + cue.crouch) - 0.15 * cue.walk - 1.3 * cue.fall
        poses.shift(shell, y=0.6 * cue.blow - 0.25 * (cue.coil + cue.hurt), z=rise)
        for (side, (stalk,), _), (_, (jaw,), _) in zip(eyes, jaws, strict=True):
            poses.turn(
                stalk,
                pitch=8 * cue.wave(2, side / 5),
                roll=side * (8 * cue.wave() + 65 * (cue.hurt + cue.limp) + 30 * cue.fear),
            )
            poses.turn(jaw, yaw=-side * (12 + 12 * cue.wave(4, side / 4) + 45 * fury))
        for side, (shoulder, wrist, thumb) in ((1, great), (-1, lesser)):
            coil, blow = cue.coil * (side > 0), cue.blow * (side > 0)
            lift = 3 * cue.wave(1, side / 5) + 55 * (fury + coil) + 30 * (cue.fear + cue.hurt) + 14 * cue.fall
            poses.turn(
                shoulder, yaw=side * (14 * blow - 20 * (fury + coil) - 25 * cue.fall), pitch=lift + 2 * cue.shiver
            )
            poses.shift(shoulder, y=0.3 * blow)
            poses.turn(wrist, yaw=-side * (50 * (fury + coil) + 78 * blow + 20 * cue.fall), roll=side * 4 * cue.wave())
            gape = 10 + 8 * cue.wave(2, side / 4) + 42 * (coil + fury) - 14 * blow + 25 * cue.limp
            poses.hinge(thumb, GUARD[:, 0] * (1, side, side), gape)
        stance = transform(spin(UP, np.radians(askew)), about=CENTRE)
        for number, pair in enumerate(legs):
            for side, bones, rest in pair:
                foot = carried(stance, rest) + GAIT.step(cue, 0.75 * number + (side > 0) / 2)
                poses.reach(bones, toward(foot, rest * (1.55, 1.5, 0) + xyz(z=0.1), cue.fall))

    return body.bake(perform, stride=GAIT.stride, shade=0.55)
