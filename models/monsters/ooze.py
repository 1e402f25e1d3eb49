"""This module builds a rearing wave of jelly. What it has eaten hangs inside it, round a glowing nucleus."""

import numpy as np

from matinee.models.geometry.flesh import Limb, flesh
from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, box, lathe, tube
from matinee.models.geometry.vectors import Array, normalized, rotation, smoothstep, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, xyz
from .anatomy import embossed, lit, lumps, strewn, thorn, with_opacity
from .body import Body, Poses

JELLY = Paint("#309c0c", gloss=1, glow=0.4)
DREGS = Paint("#14480c", Pattern.WARTS, tile=4, gloss=1, glow=0.4, livery=True)
FROTH = Paint("#9cf030", gloss=1, glow=0.6)
NUCLEUS = Paint("#ff1848", Pattern.SCALES, tile=3, glow=3.4)
VEIN = Paint("#d81438", glow=1.2)
CAB = Paint("#f0b414", Pattern.RUST, tile=4, gloss=0.5)
GLASS = Paint("#101820", gloss=0.9)
IRON = Paint("#20262a")
RED = Paint("#d42418", gloss=0.5)
BONE = Paint("#f0ead0", glow=0.25)
LAMP = Paint("#ffe2a0", glow=2.5)

STRIDE = 4.0
LOBES = 8
COLUMN = vector([(0, -0.5, 1.2), (0, -0.7, 3.4), (0, -0.1, 5.3), (0, 1.4, 6.1)])
GIRTHS = (2.7, 2.1, 1.65, 1.15)
ARM = vector([(1.3, -0.2, 3.6), (2.7, 0.7, 4.2), (2.9, 2.0, 3.7)])
HEART = vector((0, 0.1, 5.2))


def taxi() -> Mesh:
    shell = box((1.3, 3.1, 0.55), CAB, bevel=0.16) + box((1.0, 1.2, 0.1), CAB, bevel=0.04).moved((0, -0.2, 0.75))
    cabin = box((1.15, 1.6, 0.48), GLASS, taper=(0.85, 0.72)).moved((0, -0.2, 0.5))
    wheel = lathe([(0.3, 0), (0.3, 0.2)], IRON, sides=8) + lathe([(0.15, 0), (0.15, 0.23)], BONE, sides=6)
    side = [wheel.turned(roll=90).moved((0.5, y, -0.28)) for y in (-0.95, 0.95)]
    return join([shell, cabin, join([*side, ball(0.13, LAMP, sides=6).moved((0.42, 1.53, 0.05))]).paired()])


def street_lamp() -> Mesh:
    post = tube([(0, -1.8, 0), (0, 0, 0.15), (0, 1.5, 0), (0, 1.9, -0.45)], [0.16, 0.08, 0.07, 0.05], IRON, sides=5)
    return post + ball(0.24, LAMP, sides=6).moved((0, 1.95, -0.62))


def hydrant() -> Mesh:
    barrel = lathe([(0.3, -0.5), (0.2, -0.4), (0.2, 0.2), (0.28, 0.25), (0.15, 0.45), (0, 0.55)], RED, sides=8)
    return barrel + tube([(-0.36, 0, 0.02), (0.36, 0, 0.02)], 0.11, RED)


def remains() -> Mesh:
    socket = ball(0.07, IRON, sides=4).moved((0.09, 0.19, 0.86))
    ribs = [
        tube([(0, -0.1, z), (width, 0, z - 0.04), (0.06, 0.22, z - 0.12)], 0.03, BONE, sides=3)
        for z, width in ((0.5, 0.24), (0.35, 0.3), (0.2, 0.3), (0.05, 0.25))
    ]
    arm = tube([(0.25, 0, 0.55), (0.6, 0.1, 0.6), (0.75, 0.2, 1.1)], 0.04, BONE, sides=3)
    skull = ball((0.2, 0.23, 0.25), BONE, sides=8).moved((0, 0, 0.85))
    return join(
        [skull, tube([(0, -0.1, 0.7), (0, -0.1, -0.45)], 0.05, BONE, sides=4), join([socket, arm, *ribs]).paired()]
    )


def nucleus() -> Mesh:
    core = ball(0.72, NUCLEUS, sides=14)
    rng = np.random.default_rng(2)
    veins = [
        thorn(0.5 * way, way * 1.3 - (0, 0.3, 0.5), 0.1, VEIN, rng.normal(0, 0.18, 3), 5)
        for way in normalized(rng.normal(size=(12, 3)) - (0, 0.8, 0))
    ]
    roots = [thorn((0, 0, -0.4), (x, -0.9, -3.4), 0.11, VEIN, (0.6 * x, -0.5, 0.3), 5) for x in (-1.3, 0.2, 1.2)]
    core = lit(embossed(core, 0.06 * lumps(core.points, 0.4)), LAMP, smoothstep(core.points[:, 1], 0.45, 0.72) * 0.6)
    slit = ball((0.13, 0.14, 0.48), IRON, sides=8).moved((0, 0.66, 0))
    return join([core, slit, *veins, *roots]).moved(HEART)


def puddle() -> Mesh:
    pool = lathe([(3.45, 0.02), (3.3, 0.16), (2.2, 0.25), (0, 0.3)], DREGS, sides=32)
    bearing = np.arctan2(pool.points[:, 0], pool.points[:, 1])
    spread = 1 + 0.08 * np.cos(LOBES * bearing) + 0.04 * np.sin(3 * bearing)
    pool = pool.warped(pool.points * xyz(spread, spread, 1))
    return lit(pool, FROTH, 0.4 * (pool.points[:, 2] < 0.1))


def jelly(column: list[int], lobes: list[int], arms: list[list[int]], feet: Array) -> Mesh:
    limbs = [Limb(COLUMN[n], COLUMN[n + 1], GIRTHS[n], GIRTHS[n + 1], column[n]) for n in range(3)]
    limbs += [
        Limb(foot * 0.5 + (0, 0, 0.8), foot, 1.1, 0.55 + 0.1 * (n % 3), bone)
        for n, (bone, foot) in enumerate(zip(lobes, feet, strict=True))
    ]
    for side, (upper, lower) in zip((1, -1), arms, strict=True):
        shoulder, elbow, hand = ARM * (side, 1, 1) + (0, 0, 0.4 * side)
        limbs += [
            Limb(shoulder, elbow, 0.95, 0.5, upper),
            Limb(elbow, hand, 0.5, 0.65, lower),
            Limb(hand, hand - (0, 0, 1.4), 0.3, 0.26, lower),
        ]
    for x, y, length in ((-0.6, 2.0, 1.5), (0.1, 2.3, 2.1), (0.7, 1.9, 1.2)):  # It drools.
        limbs.append(Limb((x, y, 5.7), (x, y + 0.1, 5.5 - length), 0.26, 0.25, column[2]))
    skin = flesh(limbs, JELLY, cell=0.3, blend=0.6)
    skin = skin.only(skin.points[skin.triangles][..., 2].max(axis=1) > 0.1)
    skin = embossed(skin, 0.16 * lumps(skin.points * (1, 1, 0.6), 0.75))
    skin = skin.warped(np.maximum(skin.points, (-np.inf, -np.inf, 0.03)))
    scum = smoothstep(lumps(skin.points * (1, 1, 0.4), 0.6, 1), 0.3, 1)
    skin = lit(skin.stained("#06583c", smoothstep(skin.points[:, 2], 3, 0)), FROTH, 0.55 * scum)
    bubbles = strewn(ball(0.26, JELLY.shaded(1.5), sides=8).moved((0, 0, -0.1)), skin, 13, skin.points[:, 2] > 0.8)
    return with_opacity(skin, 0.33 + 0.25 * scum) + with_opacity(bubbles, 0.22)


def ooze() -> Model:
    body = Body()
    base = body.part(puddle(), (0, 0, 0))
    column = body.chain([(0, -0.5, 0), *COLUMN[1:3]], base)
    feet = vector([rotation(360 * n / LOBES) @ (0, 3.0, 0.3) for n in range(LOBES)])
    lobes = [body.bone(foot * (0.7, 0.7, 0), base) for foot in feet]
    arms = [body.chain(ARM[:2] * (side, 1, 1), column[1]) for side in (1, -1)]
    body.veils.append(jelly(column, lobes, arms, feet))
    heart = body.part(nucleus(), HEART)
    meals = (  # Each has where it hangs, how it is turned there, and the bone whose flow carries it.
        (taxi(), (0.2, -0.2, 1.9), (55, 28, 14), column[0]),
        (street_lamp(), (-0.9, -1.5, 3.6), (120, 52, 0), column[1]),
        (hydrant(), (1.0, -1.0, 3.9), (20, 40, 30), column[1]),
        (remains(), (-0.6, 0.7, 3.4), (10, 15, -20), column[1]),
        (remains(), (-1.2, -2.0, 1.1), (130, 60, 10), column[0]),
    )
    junk = [body.part(mesh.turned(*angles).moved(at), at) for mesh, at, angles, _ in meals]
    body.socket("heart", COLUMN[1], column[1])
    body.socket("eye", HEART, heart)
    for name in ("mouth", "claw"):
        body.socket(name, COLUMN[3] + (0, 0.8, -0.5), column[2])

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury, surge = cue.roar + cue.agony, cue.walk * cue.wave()
        tall = (
            1
            + 0.035 * cue.wave()
            + 0.08 * surge
            + 0.3 * fury
            + 0.18 * cue.coil
            - 0.28 * (cue.fear + cue.crouch + cue.hurt)
        )
        wide = tall**-0.35 + 0.22 * cue.fall
        poses.swell(base, wide, wide - 0.1 * surge, tall - 0.89 * cue.fall)
        for joint, bone in enumerate(column):
            wobble = 2.5 * cue.wave(2, 0.2 * joint) + 1.5 * cue.shiver + 8 * cue.hurt * cue.wave(4, 0.2 * joint)
            lean = 12 * (fury + cue.coil + cue.hurt) - 32 * cue.blow - cue.walk * (5 + 8 * cue.wave(1, 0.15 * joint))
            if joint:
                poses.turn(bone, pitch=lean, roll=wobble)
                poses.shift(bone, y=1.6 * cue.blow)
        for bone, foot in zip(lobes, feet, strict=True):
            ripple = cue.wave(2, -foot[1] / 8)  # It runs from front to back, as under a snail.
            poses.swell(bone, 1 + 0.06 * ripple, z=1 + (0.15 + 0.3 * cue.walk) * ripple)
            poses.shift(bone, y=0.35 * cue.walk * cue.wave(2, 0.25 - foot[1] / 8))
        for side, bones in zip((1, -1), arms, strict=True):
            for joint, bone in enumerate(bones):
                grope = 9 * cue.wave(1, side / 4 + 0.2 * joint) + 32 * (fury + cue.coil + cue.fear)
                poses.turn(bone, yaw=side * (20 * cue.blow - 14 * fury), pitch=grope)
        poses.swell(heart, 1 + 0.07 * cue.wave(3) + 0.3 * fury - 0.72 * cue.fall)
        poses.turn(heart, pitch=-60 * cue.fall - 40 * cue.blow)
        poses.shift(heart, *(poses.place(column[2], HEART) - HEART).T)
        for number, (bone, (_, at, (yaw, pitch, _), carrier)) in enumerate(zip(junk, meals, strict=True)):
            settling = (pitch - 90 * (number > 1)) * cue.fall
            poses.hinge(bone, rotation(yaw)[:, 0], 5 * cue.wave(1, number / 3) - settling)
            drift = xyz(
                at[0] * cue.fall, at[1] * cue.fall, 0.1 * cue.wave(1, number / 5) + 0.3 * cue.fall * (number == 0)
            )
            poses.shift(bone, *(poses.place(carrier, at) - at + drift).T)

    return body.bake(perform, stride=STRIDE, shade=0.5)
