"""This module builds a starved, hammer-headed thing on a bat's wings, with a row of eyes and a sting."""

import numpy as np

from matinee.models.geometry.flesh import Limb, flesh
from matinee.models.geometry.mesh import NORMAL, Mesh, join
from matinee.models.geometry.shapes import ball
from matinee.models.geometry.vectors import Array, lerp, smoothstep, spline, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, xyz
from .anatomy import along, comb, embossed, faded, lit, lumps, pod, skinned_to_chain, thorn, webbing
from .body import Body, Poses

HIDE = Paint("#544c74", Pattern.SCALES, tile=2.2, gloss=0.45, livery=True)
MEMBRANE = Paint("#5c0c1c", Pattern.MOTTLED, tile=3, gloss=0.4, glow=0.35)
EMBER = Paint("#ff5a1c", glow=0.9)
HORN = Paint("#e4d6b4", gloss=0.6)
EYE = Paint("#d8ff30", glow=3.5)
GULLET = Paint("#ff3820", glow=1.2)
NIGHT = "#15101f"
ASH = "#b8a898"

STRIDE = 9.0
CHEST = vector((0, 0.3, 7.2))
HIPS = vector((0, -0.9, 5.9))
NECK = vector([(0, 0.6, 7.7), (0, 0.8, 8.6), (0, 1.4, 9.1), (0, 2.1, 8.95)])
SKULL = NECK[-1]
TAIL = HIPS + vector([(0, 0, 0), (0, -1.0, -0.7), (0, -1.8, -1.7), (0, -1.8, -2.9), (0, -0.9, -3.5)])
SHOULDER, ELBOW, WRIST = vector([(0.6, 0.3, 7.75), (1.7, -0.2, 7.9), (2.7, 0.9, 8.9)])
FINGERTIPS = vector([(5.7, 0.0, 8.9), (5.2, -1.4, 7.3), (3.8, -2.0, 6.3), (2.1, -1.9, 5.9)])
LEG = vector([(0.4, -0.8, 5.95), (0.85, 0.3, 5.3), (0.8, -0.4, 4.5), (0.85, 0.2, 3.8)])


def trunk() -> Mesh:
    limbs = [
        Limb(CHEST + xyz(0, 0.1, 0.2), CHEST - (0, 0.3, 0.4), 0.8, 0.72),
        Limb(CHEST, HIPS, 0.5, 0.3),
        Limb(HIPS, HIPS, 0.48, 0.48),
    ]
    limbs += [
        Limb(CHEST + xyz(0, 0.85, 0.1), CHEST + xyz(0, 0.3, -0.9), 0.2, 0.15),
        Limb(SHOULDER, SHOULDER * (-1, 1, 1), 0.42, 0.42),
    ]
    skin = flesh(limbs, HIDE, cell=0.135, blend=0.25)
    x, y, z = (skin.points - CHEST).T
    ribs = np.cos(10 * (z + 0.55 * y - 0.35 * np.abs(x))) * smoothstep(np.abs(z + 0.2), 1.0, 0.6)
    front = smoothstep(skin.normals @ (0, 0.8, -0.6), -0.4, 0.4)
    skin = embossed(skin, 0.05 * ribs).stained(NIGHT, 0.7 * (1 - front)).stained(ASH, 0.25 * front * (ribs > 0))
    back = vector([CHEST + xyz(0, -0.5, 0.7), CHEST + xyz(0, -0.9, -0.2), HIPS + xyz(0, -0.3, 0.3)])
    return lit(skin, GULLET, smoothstep(ribs, -0.5, -1) * front * 0.45) + comb(
        back, back + xyz(0, -0.7, 0.4), 6, 0.16, HORN
    )


def neck() -> Mesh:
    skin = pod(NECK, [0.52, 0.34, 0.28, 0.32], HIDE, 13, 8)
    skin = skin.stained(NIGHT, 0.35 + 0.35 * np.cos(38 * along(skin, NECK)))
    return skinned_to_chain(
        skin + comb(NECK[:3] + xyz(0, -0.2, 0.15), NECK[:3] + xyz(0, -0.75, 0.6), 5, 0.14, HORN), NECK
    )


def skull() -> Mesh:
    snout = pod([(0, -0.4, 0.05), (0, 0.6, 0.05), (0, 1.65, -0.3)], [0.2, 0.48, 0.42, 0.3, 0.2, 0.05], HIDE, 10, 8, 0.7)
    hammer_path = vector([(0, 0.55, 0.15), (0.6, 0.4, 0.25), (1.15, 0.0, 0.4), (1.45, -0.9, 0.75)])
    hammer = faded(
        pod(hammer_path, [0.36, 0.34, 0.3, 0.16, 0], HIDE, 10, 6, 0.55), EMBER.color, hammer_path[2], hammer_path[3]
    )
    sockets = spline(hammer_path[:3] + xyz(0.12, 0.27, -0.02), 4)[1:]
    eyes = join(
        ball((radius * 1.3, radius, radius * 0.8), EYE, sides=6).moved(at)
        for at, radius in zip(sockets, (0.15, 0.12, 0.09), strict=True)
    )
    gum = vector([(0.33, 0.3, -0.12), (0.24, 0.9, -0.17), (0.07, 1.5, -0.28)])
    teeth = comb(gum, gum - vector([(0, 0, 0.25), (0, 0, 0.36), (0, 0, 0.5)]), 6, 0.16, HORN)
    return join([snout.stained(NIGHT, 0.4), (hammer + eyes + teeth).paired()]).moved(SKULL)


def jaw() -> Mesh:
    bone = pod([(0, -0.1, -0.2), (0, 0.6, -0.42), (0, 1.45, -0.62)], [0.25, 0.36, 0.24, 0.06], HIDE, 7, 8, 0.45)
    gum = vector([(0.28, 0.4, -0.35), (0.19, 0.9, -0.46), (0.06, 1.35, -0.57)])
    teeth = comb(gum, gum + xyz(0.03, 0.05, 0.32), 5, 0.16, HORN).paired()
    return (lit(bone, GULLET, bone.normals[:, 2] > 0.5) + teeth).moved(SKULL)


def wing() -> Mesh:
    """Its flank stays with the body on bone 0; the arm is bone 1 and the hand bone 2."""
    fingers = [[WRIST, lerp(WRIST, tip, 0.5) + xyz(0.25, 0.25, 0.3), tip] for tip in FINGERTIPS]
    flank = [[WRIST, ELBOW, HIPS + xyz(0.3, -0.3, -0.1)], [WRIST, lerp(WRIST, SHOULDER, 0.5) - (0, 0, 0.15), SHOULDER]]
    skin, outward = webbing(fingers + flank, MEMBRANE, scallop=0.22, rows=8, pleats=6)
    panel = np.abs(np.sin(np.pi * np.tile(np.arange(31), 8) / 6))
    skin = lit(skin, EMBER, panel * outward**1.5 * (0.7 + 0.4 * lumps(skin.points, 0.6))).stained(
        NIGHT, 0.8 * (panel < 0.1)
    )
    underside = Mesh(skin.vertices, skin.triangles[:, ::-1]).changed(NORMAL, -skin.normals)
    arm = pod([SHOULDER, ELBOW], [0.36, 0.3, 0.17, 0.2], HIDE, 6, 7) + pod(
        [ELBOW, WRIST], [0.2, 0.22, 0.13, 0.2], HIDE, 6, 7
    )
    bones = [pod(finger, [0.14, 0.08, 0.11, 0.06, 0.04], HIDE, 7, 5) for finger in fingers]
    claws = [thorn(tip, lerp(WRIST, tip, 1.12), 0.06, HORN) for tip in FINGERTIPS]
    thumb = thorn(WRIST, WRIST + xyz(-0.1, 0.9, 0.3), 0.15, HORN, (0, 0, 0.3), 5)
    whole = join([skin, underside, arm, *bones, *claws, thumb])
    place = np.interp(whole.points[:, 0], (0.4, 1.3, 2.3, 3.4), (0, 1, 1, 2))
    return whole.on(np.floor(place), np.ceil(place), place % 1)


def leg() -> Mesh:
    shank = pod(LEG, [0.36, 0.28, 0.15, 0.14, 0.1, 0.15], HIDE, 13, 6)
    talon = thorn((0, 0, 0), (0, 0.65, -0.65), 0.11, HORN, (0, 0.25, 0.2), 5)
    foot = join(talon.turned(yaw=yaw) for yaw in (-40, 0, 40, 180)).moved(LEG[-1])
    return faded(shank, NIGHT, LEG[1], LEG[3]) + foot.on(1)


def tail() -> Mesh:
    whip = pod(TAIL, [0.38, 0.24, 0.17, 0.12, 0.1, 0.1, 0.27, 0.08], HIDE, 22, 6)
    down = along(whip, TAIL)
    whip = lit(whip.stained(NIGHT, 0.4 + 0.4 * np.cos(44 * down)), EYE, 0.6 * smoothstep(down, 0.78, 0.9))
    barbs = comb(TAIL[1:4], TAIL[1:4] + xyz(0.55, -0.3, -0.15), 5, 0.12, HORN).paired()
    return skinned_to_chain(
        join([whip, barbs, thorn(TAIL[-1], TAIL[-1] + (0, 1.0, 0.25), 0.11, HORN, (0, 0, -0.15))]), TAIL
    )


def flying_horror() -> Model:
    body = Body()
    chest = body.part(trunk(), CHEST)
    throat = body.limb(neck(), NECK[:-1], chest)
    head = body.part(skull(), SKULL, throat[-1])
    chin = body.part(jaw(), SKULL - (0, 0, 0.2), head)
    wings = body.pair(wing(), [CHEST, SHOULDER, WRIST], chest)
    legs = body.pair(leg(), LEG[[0, 3]], chest)
    sting = body.limb(tail(), TAIL[:-1], chest)
    body.socket("heart", CHEST, chest)
    body.socket("mouth", SKULL + vector((0, 1.1, -0.35)), head)
    for side, bones, foot in legs:
        body.socket("claw", foot, bones[1])
        body.socket("eye", SKULL + vector((0.55 * side, 0.7, 0.2)), head)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury = cue.roar + cue.agony
        vigour = (1 - 0.7 * fury) * (1 - cue.fall)

        def beat(lag: float) -> Array:
            return vector(lerp(cue.wave(2, lag), cue.wave(3, lag), cue.fear) * vigour)

        pitch = 14 * (fury + cue.hurt) - 15 * cue.coil + 24 * cue.blow - 16 * cue.walk - 46 * cue.fall
        poses.turn(
            chest,
            pitch=pitch + 3 * beat(0.1),
            roll=14 * cue.hurt + 10 * cue.fear * cue.wave() + 40 * cue.fall * (1 - cue.limp),
        )
        height = -0.3 * beat(0.1) + 1.2 * cue.coil + 0.7 * fury - 2.1 * cue.blow - 6.25 * cue.fall
        poses.shift(chest, y=2.8 * cue.blow - 0.8 * (cue.coil + cue.hurt), z=height)
        for bone, slump in zip(throat, (-38, -5, 35), strict=True):
            crane = 2 * beat(0.3) + 8 * fury - 14 * cue.blow + slump * cue.fall
            poses.turn(bone, yaw=(4 + 12 * cue.fear) * cue.wave(1, 0.1) + 12 * cue.limp, pitch=crane)
        poses.turn(
            head, yaw=3 * cue.shiver, pitch=-12 + 14 * cue.walk + 58 * cue.fall, roll=8 * cue.wave() + 15 * cue.limp
        )
        poses.turn(chin, pitch=-8 - 4 * cue.wave(2) - 42 * (fury + cue.coil + 0.7 * cue.blow + 0.5 * cue.hurt))
        for side, (_, arm, hand), _ in wings:
            lift = 34 * beat(0) + 14 * fury + 24 * cue.blow + 60 * cue.fall * (1 - cue.limp) - 16 * cue.limp
            poses.turn(arm, yaw=-side * 6 * beat(0.25))
            poses.hinge(arm, (0, 0.8, 0.6), -side * lift)
            poses.hinge(hand, (0, 0.8, 0.6), -side * (26 * beat(0.18) - 6 - 35 * cue.hurt - 8 * cue.limp))
        for side, (hip, foot), _ in legs:
            kick = 5 * beat(0.3) - 25 * cue.walk - 25 * cue.coil + 40 * cue.blow + 25 * fury - 55 * cue.fall
            poses.turn(hip, pitch=kick, roll=-side * (14 * fury + 25 * cue.fall))
            poses.swell(foot, 1 + 0.3 * (cue.blow + fury))
        for joint, bone in enumerate(sting):
            curl = (
                6 * beat(0.3 + 0.15 * joint)
                - 10 * cue.walk * joint
                + 22 * cue.blow
                + (4, -18, -36, -55)[joint] * cue.fall
            )
            poses.turn(bone, pitch=curl, roll=(5 + 8 * fury) * cue.wave(1, 0.15 * joint))

    return body.bake(perform, stride=STRIDE, shade=0.7)
