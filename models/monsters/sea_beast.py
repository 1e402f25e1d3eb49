"""This module builds the sea beast: an eel's body in a lobster's mail, walking on six pillars of shell."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import loft
from matinee.models.geometry.vectors import RIGHT, Array, lerp, normalized, smoothstep, spline, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import (
    barnacle,
    comb,
    dotted,
    faded,
    jointed_leg,
    lit,
    lumps,
    nearest,
    pod,
    skinned_to_chain,
    strewn,
    stud,
    thorn,
)
from .body import Body, Poses
from .sea_beast_head import ABYSS, COLD_LIGHT, CORAL, HIDE, PALE, SPINE, TOOTH, Head, fin

MAIL = Paint("#3a3074", Pattern.WARTS, tile=3.2, gloss=0.5)

GAIT = Gait(stride=6.0, lift=1.7, footfall=0.6)
HIPS = vector((0, -1.2, 5.8))
HEAD = vector((0, 1.0, 18.0))
TRUNK = vector([(0, -1.8, 4.6), (0, -0.2, 7.6), (0, 0.5, 10.8), (0, -0.7, 13.8), (0, -1.7, 16.6), (0, 0.5, 18.6)])
TRUNK_GIRTH = (2.2, 2.45, 2.55, 2.1, 1.75, 1.8)
TAIL = vector([(0, -0.6, 6.0), (0, -3.6, 5.0), (0, -5.6, 3.4), (0, -7.0, 4.4), (0, -7.0, 7.0), (0, -6.2, 9.0)])
TAIL_GIRTH = (2.4, 2.0, 1.35, 0.95, 0.6, 0.2)
ARM = vector([(1.9, 0.5, 12.0), (4.9, 0.0, 10.0), (4.3, 3.4, 11.4)])
# These are the tips, from the wrist.
FINGERS = ((-1.7, 2.0, -1.2), (-0.4, 2.9, -2.7), (1.1, 2.3, -3.2), (2.0, 0.7, -2.9))
LEGS = (
    ((1.4, 0.4, 5.6), (3.7, 2.7, 6.3), (4.0, 4.2, 0)),
    ((1.6, -1.1, 5.2), (4.7, -0.7, 6.6), (5.5, -0.3, 0)),
    ((1.4, -2.5, 5.0), (3.9, -3.9, 6.3), (4.3, -4.6, 0)),
)


def _hoops(path: Array, girths: ArrayLike, places: Array, degrees: Array, swell: ArrayLike = 1) -> Array:
    """Give rings round the body at places from 0 to 1 along it. 0 degrees is behind a rising path."""
    centres, index = spline(path, 201), np.rint(np.clip(places, 0, 1) * 200).astype(int)
    back = normalized(np.cross(RIGHT, np.gradient(centres, axis=0)))[index, None]
    angles = np.radians(degrees)[:, None]
    radii = (spline(girths, 201)[index] * vector(swell))[:, None, None]
    return vector(centres[index, None] + radii * (np.cos(angles) * back + np.sin(angles) * RIGHT))


def mail(path: Array, girths: ArrayLike, places: Array, middle: float) -> Mesh:
    """Build overlapping plates, each with a thorn at either corner."""
    degrees, plates = middle + np.linspace(-88, 88, 9), []
    for root, rim in zip(places[:-1], places[1:] + 0.3 * np.diff(places), strict=True):
        stops = lerp(root, rim, [0, 0.5, 0.85, 1, 0.9])
        hoops = _hoops(path, girths, stops, degrees, [0.97, 1.14, 1.22, 1.24, 0.9])
        plate = loft(hoops, MAIL, capped=False).stained(CORAL, np.repeat([0, 0, 0.08, 0.9, 0], len(degrees)))
        corner = hoops[2, -1]
        tip = corner + np.sign(corner[0]) * RIGHT * 0.45 * abs(corner[0]) + 0.9 * (hoops[3, -1] - hoops[0, -1])
        plates += [plate, faded(thorn(hoops[1, -1], tip, 0.17 * abs(corner[0]), MAIL), CORAL, corner, tip).paired()]
    return join(plates)


def trunk() -> Mesh:
    rings, sides = 49, 18
    degrees, ribs = np.linspace(0, 360, sides, endpoint=False), np.arange(rings) % 3
    skin = loft(
        _hoops(TRUNK, TRUNK_GIRTH, np.linspace(0, 1, rings), degrees, 1 - 0.06 * (ribs == 0)), HIDE, capped=False
    )
    front = np.tile(smoothstep(np.abs(degrees - 180), 56, 30), rings)
    groove = np.repeat(ribs == 0, sides)
    skin = skin.stained(ABYSS, 0.4 + 0.5 * lumps(skin.points, 1.2)).stained(PALE, front).stained(ABYSS, 0.8 * groove)
    throat = smoothstep(skin.points[:, 2], 9, 15)
    skin = lit(skin, COLD_LIGHT, 0.45 * front * groove * throat)
    flank = _hoops(TRUNK, TRUNK_GIRTH, np.arange(7.5, 45, 3) / (rings - 1), vector([122]))[:, 0]
    lights = dotted(stud(0.22, COLD_LIGHT), skin, nearest(skin, flank)).paired()
    return skinned_to_chain(join([skin, lights, mail(TRUNK, TRUNK_GIRTH, np.linspace(0.95, 0.2, 9), 0)]), TRUNK)


def crest() -> tuple[Mesh, Mesh]:
    """Build a sail down the back of the neck."""
    places, heights = np.linspace(0.36, 0.93, 8), vector([1.6, 2.0, 2.4, 2.8, 3.1, 3.2, 3.0, 2.5])
    roots, middles, tips = (
        _hoops(TRUNK, TRUNK_GIRTH, places - 0.05 * share**2, np.zeros(1), 1 + (heights - 1) * share)[:, 0]
        for share in (0, 0.5, 1)
    )
    spines, skin = fin(np.stack([roots, middles, tips], axis=1), 0.16)
    return skinned_to_chain(spines, TRUNK), skinned_to_chain(skin, TRUNK)


def tail() -> tuple[Mesh, Mesh]:
    skin = pod(TAIL, TAIL_GIRTH, HIDE, 22, 12)
    skin = skin.stained(PALE, smoothstep(skin.normals[:, 2], -0.3, -0.9) * 0.7)
    flank = _hoops(TAIL, TAIL_GIRTH, np.linspace(0.25, 0.85, 8), vector([75]))[:, 0]
    lights = dotted(stud(0.18, COLD_LIGHT), skin, nearest(skin, flank)).paired()
    fan = [
        [TAIL[-2], TAIL[-2] + (0.4 * across, 0.1, 0.55 * up), TAIL[-2] + (across, 1.2, up)]
        for across, up in ((-3.0, 1.6), (-2.0, 3.6), (0, 4.6), (2.0, 3.6), (3.0, 1.6))
    ]
    spines, web = fin(fan, 0.15)
    plates = mail(TAIL, TAIL_GIRTH, np.linspace(0.08, 0.78, 7), 180)
    return skinned_to_chain(join([skin, lights, plates]), TAIL) + spines.on(len(TAIL) - 2), web.on(len(TAIL) - 2)


def arm() -> tuple[Mesh, Mesh]:
    """It ends in a webbed hand that was once a fin."""
    shoulder, elbow, wrist = ARM
    upper = pod([shoulder, elbow], [1.1, 1.15, 0.8, 0.6, 0.55], HIDE, 8, 10)
    lower = pod([lerp(elbow, wrist, -0.14), wrist], [0.3, 0.85, 0.72, 0.5, 0.5], MAIL, 8, 8)
    spurs = comb(
        [elbow, lerp(elbow, wrist, 0.6)],
        [elbow + vector((1, -2.2, -1)), wrist + vector((1, -1.8, -1.5))],
        4,
        0.14,
        MAIL,
    )
    rays = [[wrist, wrist + vector(tip) * (0.7, 0.7, 0.2) + (0, 0, 0.4), wrist + tip] for tip in FINGERS]
    fingers = join(pod(ray, [0.42, 0.27, 0.3, 0.2, 0.14], MAIL, 7, 5) for ray in rays)
    talons = join(thorn(ray[2], ray[2] + vector((-0.15, -0.1, -1.3)), 0.18, TOOTH, (0, 0.25, 0)) for ray in rays)
    forearm = lower + faded(spurs, CORAL, elbow, elbow + vector((1.2, 0, -1.4)))
    return join([upper.stained(ABYSS, 0.4), forearm.on(1), (fingers + talons).on(2)]), fin(rays, 0.1)[1].on(2)


def leg(number: int) -> Mesh:
    hip, knee, foot = vector(LEGS[number])
    limb = faded(jointed_leg(LEGS[number], 1.15, MAIL, bow=0.1, sides=7), CORAL, (0, 0, 1.8), (0, 0, -0.6))
    limb = limb.stained(HIDE.color, smoothstep(lumps(limb.points, 1.1), 0, 0.8) * 0.6)
    outward = normalized((foot - hip) * (1, 1, 0))
    shin = [knee, lerp(knee, foot, 0.4) + outward * 0.6]
    spurs = comb(shin, [knee + outward * 0.5 + (0, 0, 2.3), shin[1] + outward * 1.1 + (0, 0, 0.7)], 3, 0.22, SPINE)
    lights = dotted(stud(0.16, COLD_LIGHT), limb, nearest(limb, spline(shin, 4)[1:] + vector((0, 1, 0))))
    crust = strewn(barnacle(0.22), limb, 4, np.abs(limb.points[:, 2] - 4.5) < 2, seed=number)
    return limb + lights + crust + faded(spurs, CORAL, knee, knee + outward + (0, 0, 1.5)).on(1)


def sea_beast() -> Model:
    body = Body()
    hips = body.bone(HIPS)
    sail, sail_skin = crest()
    spine = body.limb(trunk() + sail, TRUNK[:-1], hips, sail_skin)
    tail_flesh, tail_web = tail()
    tail_bones = body.limb(tail_flesh, TAIL[:-1], hips, tail_web)
    head = Head(body, HEAD, spine[-1])
    arm_flesh, arm_web = arm()
    arms = body.pair(arm_flesh, ARM, spine[2], arm_web)
    legs = [body.legs(leg(number), joints, hips) for number, joints in enumerate(LEGS)]
    body.groups["arm"] = arms[0].bones
    body.socket("heart", TRUNK[2] + vector((0, 1, 0.5)), spine[2])
    body.socket("claw", ARM[2] + FINGERS[1], arms[0].bones[2])

    def perform(poses: Poses, cue: ActionCurves) -> None:
        rearing = cue.roar + cue.agony + 0.8 * cue.inhale + 0.7 * cue.coil + 0.6 * cue.hurt
        stoop = cue.blow + 0.35 * (cue.fear + cue.crouch) + 0.2 * cue.spew + 0.1 * cue.walk
        poses.turn(hips, pitch=5 * rearing - 10 * stoop, roll=2 * cue.walk * cue.wave() + 12 * cue.fall)
        sag = 1.2 * stoop + 3.7 * cue.fall + 0.15 * cue.wave() + 0.15 * cue.walk * cue.wave(2)
        poses.shift(hips, y=1.3 * cue.blow - 0.6 * rearing - 2 * cue.fall, z=-sag)
        arches, stoops, cranes = (0, 5, 6, 2, 2), (-8, -20, -20, -8, 8), (4, 6, -8, -32, 4)
        slumps, curls = (-48, -22, -36, -4, 34), (0, -10, -26, -30, -26)
        for number, bone in enumerate(spine):
            sway = (1 + 1.2 * cue.walk + 2 * cue.fear + 4 * cue.agony) * cue.wave(1, 0.14 * number)
            pitch = (
                cranes[number] * cue.spew
                + arches[number] * rearing
                + stoops[number] * stoop
                + 0.9 * cue.wave(1, 0.2 + 0.1 * number)
            )
            twist = 5 * (cue.blow - cue.coil) + 4 * cue.hurt
            poses.turn(bone, yaw=twist, pitch=pitch + slumps[number] * cue.fall, roll=sway + curls[number] * cue.fall)
        poses.turn(
            head.bone,
            yaw=(6 + 14 * cue.fear + 9 * cue.spew + 8 * cue.roar) * cue.wave(1, 0.1) + cue.shiver - 20 * cue.blow,
            pitch=-8 + 14 * rearing - 18 * cue.roar + 36 * stoop + 14 * cue.spew + 78 * cue.fall,
            roll=-10 * cue.hurt + 25 * cue.limp,
        )
        head.perform(poses, cue)
        for number, bone in enumerate(tail_bones[1:]):
            lash = (4 + 5 * cue.walk + 6 * rearing) * cue.wave(1, 0.15 * number)
            poses.turn(bone, yaw=lash - 24 * cue.limp, pitch=(-14, 30, 40, 25)[number] * cue.fall, roll=lash)
        for side, bones, rest in arms:
            spread = cue.roar + cue.agony + 0.6 * cue.inhale + 0.3 * cue.spew + cue.coil * (side > 0)
            held = rest + xyz(
                side * (2.6 * spread + 1.5 * cue.spew), cue.walk * side * cue.wave() - 0.4 * spread, 4.2 * spread
            )
            hand = poses.place(spine[2], held + xyz(z=0.3 * cue.wave(1, 0.1 * side) + 2 * (cue.fear + cue.hurt)))
            hand = toward(hand, (0.5, 8.5, 4.4) if side > 0 else (-5, 5, 6), cue.blow)
            poses.reach(bones, toward(hand, (side * 6.5 - 1, 4, 1.0), cue.fall))
            poses.turn(bones[2], pitch=48 * spread + 6 * cue.wave(1, 0.3) + 40 * cue.fall, roll=side * 14 * spread)
        for number, pair in enumerate(legs):
            for side, bones, rest in pair:
                foot = rest + GAIT.step(cue, number / 3 + (side > 0) / 2)
                poses.reach(bones, toward(foot, rest * (1.75, 1.3, 0) + (0, -2, 0.4), cue.fall))

    return body.bake(perform, "breathe", stride=GAIT.stride, shade=2.2)
