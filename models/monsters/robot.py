"""This module builds a war machine styled like a motor car, with fins, chrome and one great eye."""

import numpy as np

from matinee.models.geometry.mesh import GLOSS, Mesh, join
from matinee.models.geometry.shapes import ball, box, lathe, prism, tube
from matinee.models.geometry.vectors import Array, facing, lerp, smoothstep, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, Gait, toward, xyz
from .anatomy import pod, stud, thorn, with_opacity
from .body import Body, Poses

ENAMEL = Paint("#166c78", Pattern.PLATING, tile=4, gloss=0.8, livery=True)
CHROME = Paint("#8894a8", gloss=1)
BRASS = Paint("#a87428", gloss=0.9)
SCARLET = Paint("#9c1812", gloss=0.8)
RUBBER = Paint("#1b1b24", gloss=0.4)
GLASS = Paint("#8fe4ff", gloss=1, glow=0.25)
RAY = Paint("#ff2410", glow=3.2)
FURNACE = Paint("#ff7414", glow=2.6)
SPARK = Paint("#66f0ff", glow=3.5)

GAIT = Gait(stride=5.2, lift=0.9, footfall=0.56)
HIPS = vector((0, 0, 5.2))
WAIST = vector((0, 0, 6.0))
NECK = vector((0, 0.1, 9.5))
LENS = NECK + vector((0, 1.5, 0.62))
LEG = vector([(1.15, 0, 5.1), (1.4, 0.95, 3.1), (1.5, 0, 0.85)])
ARM = vector([(2.65, 0, 8.6), (3.3, -0.6, 6.6), (3.15, 0.9, 5.1)])
DEPTH = (1, 0.78, 1)  # The hull is shallower than it is wide.
HULL = ((0.85, 6.3), (1.25, 6.55), (1.75, 7.4), (2.15, 8.3), (2.2, 8.8), (1.9, 9.25), (0.9, 9.55))


def _laid(part: Mesh, start: Array, end: Array) -> Mesh:
    """Lay a part that was turned on the lathe, from height 0, from one point toward another."""
    return part.turned(pitch=-90).mapped(facing(end - start, (0, -1, 0.3))).moved(start)


def polished(mesh: Mesh) -> Mesh:
    """Paint a dark horizon into bare metal, which is what makes chrome look like chrome."""
    tilt = mesh.normals[:, 2]
    horizon = smoothstep(tilt, 0.35, 0) * (0.55 + 0.4 * smoothstep(tilt, -0.9, -0.3))
    return mesh.stained("#0c1020", horizon * (mesh.vertices[:, GLOSS] >= 0.9))


def band(radius: float, height: float, width: float, paint: Paint, sides: int = 14) -> Mesh:
    profile = [(radius - width, height - width), (radius, height - width / 2), (radius, height + width / 2)]
    return lathe([*profile, (radius - width, height + width)], paint, sides=sides)


def bellows(start: Array, end: Array, radius: float, folds: int) -> Mesh:
    hose = tube([start, end], np.resize([0.78 * radius, radius], 2 * folds + 1), RUBBER, sides=10)
    return hose.stained(CHROME.color, 0.2 * (np.arange(len(hose.points)) // 10 % 2))


def torso() -> Mesh:
    hull = lathe(HULL, ENAMEL, sides=20) + band(2.28, 8.62, 0.13, CHROME, 20) + band(1.36, 6.55, 0.14, BRASS, 20)
    rivets = join(stud(0.09, CHROME, 5).turned(pitch=-85).moved((0, 2.17, 8.88)).turned(yaw=18 * n) for n in range(20))
    core = lathe([(0.92, -0.6), (0.95, 0.1), (0.78, 0.22), (0.72, 0.08)], CHROME, sides=16)
    core += ball((0.74, 0.74, 0.2), FURNACE, sides=12).moved((0, 0, 0.06))
    slats = [
        box((2 * np.sqrt(0.6 - y * y), 0.09, 0.14), RUBBER).moved((0, y, 0.26)) for y in np.linspace(-0.54, 0.54, 5)
    ]
    grille = join([core, *slats]).turned(pitch=-105).moved((0, 1.5, 7.7))
    lamp = ball(0.15, SPARK, sides=6).moved((1.3, 1.28, 8.15)) + ball(0.12, RAY, sides=6).moved((1.18, 1.15, 7.65))
    fin = prism([(0.9, 8.9), (-0.2, 9.9), (-1.9, 11.0), (-1.3, 9.0), (-0.6, 8.2)], 0.16, SCARLET)
    fin = (fin + ball((0.13, 0.25, 0.16), RAY, sides=6).moved((0, -1.9, 10.95))).moved((0, 0, -9)).turned(roll=16)
    tank = lathe([(0.25, 6.6), (0.5, 6.9), (0.5, 8.7), (0.3, 9.2), (0, 9.4)], CHROME, sides=10)
    tank += join(band(0.58, height, 0.08, SPARK, 10) for height in (7.3, 7.7, 8.1))
    fittings = join([lamp, fin.moved((2.3, 0, 9.1)), tank.moved((0.7, -1.65, 0))]).paired()
    return join([(hull + rivets).scaled(DEPTH), grille, fittings, bellows(HIPS, WAIST + xyz(0, 0, 0.5), 0.95, 4)])


def pelvis() -> Mesh:
    bowl = lathe([(0.2, 4.3), (0.8, 4.6), (1.3, 5.3), (1.15, 5.65)], CHROME, sides=14) + band(1.4, 5.45, 0.14, SCARLET)
    return bowl.scaled(DEPTH)


def head() -> Mesh:
    """Build a saucer, with the ray's lens in its rim."""
    saucer = lathe([(0.55, -0.1), (0.7, 0.15), (1.45, 0.42), (1.45, 0.42), (1.25, 0.45)], CHROME, sides=18)
    visor = lathe([(1.2, 0.42), (1.2, 0.8)], RUBBER, sides=18)
    brim = lathe([(1.25, 0.78), (1.65, 0.82), (1.65, 0.82), (1.3, 1.05), (0.95, 1.15)], ENAMEL, sides=18)
    ports = [box((0.26, 0.1, 0.15), RAY).moved((0, 1.2, 0.6)).turned(yaw=yaw) for yaw in (38, 56, 74, 92)]
    hood = lathe([(0.42, 0), (0.56, 0.6), (0.5, 0.66), (0.42, 0.5)], BRASS, sides=12) + ball(
        (0.41, 0.41, 0.2), RAY
    ).moved((0, 0, 0.5))
    hood += lathe([(0.27, 0.6), (0.27, 0.72), (0.19, 0.72)], RUBBER, sides=10) + ball(0.17, FURNACE, sides=8).moved(
        (0, 0, 0.68)
    )
    coil = [band(0.5 - 0.11 * n, 1.3 + 0.24 * n, 0.06, SPARK, 8) for n in range(3)]
    aerial = tube([(1.3, 0, 0.9), (2.0, -0.3, 2.7)], [0.07, 0.025], BRASS, sides=4)
    aerial += ball(0.12, SPARK, sides=6).moved((2.0, -0.3, 2.7))
    stem = lathe([(0.25, 1.1), (0.06, 2.0)], BRASS, sides=6)
    lens = hood.turned(pitch=-90).moved(LENS - NECK - (0, 0.6, 0))
    return join([saucer, visor, brim, lens, stem, *coil, join([*ports, aerial]).paired()]).moved(NECK)


def dome() -> Mesh:
    arc = np.linspace(0, np.pi / 2, 6)
    return with_opacity(
        lathe(np.column_stack([np.cos(arc), 1.1 + 1.15 * np.sin(arc)]), GLASS, sides=14).moved(NECK), 0.22
    )


def arm() -> Mesh:
    shoulder, elbow, wrist = ARM
    plate = lathe([(0.7, -0.1), (1.05, -0.15), (1.05, -0.15), (0.95, 0.25), (0.6, 0.6), (0, 0.72)], ENAMEL, sides=12)
    lames = [
        (plate + band(1.1, -0.12, 0.08, CHROME, 12)).scaled(1 - 0.14 * n).moved((0, 0, 0.15 - 0.42 * n))
        for n in range(2)
    ]
    pauldron = join(lames).turned(roll=24).moved(shoulder)
    cuff = lathe([(0.4, 0.1), (0.55, 0.5), (0.78, 1.6), (0.7, 1.9), (0.3, 2.1)], ENAMEL) + band(
        0.86, 1.65, 0.12, SCARLET, 12
    )
    talon = pod(
        [(0.4, 0, 1.9), (0.85, 0, 2.6), (0.65, 0, 3.3), (0.15, 0, 3.75)], [0.2, 0.28, 0.19, 0], CHROME, 5, 4
    ).faceted()
    hand = join([cuff, ball(0.3, SPARK, sides=6).moved((0, 0, 2.1)), *(talon.turned(yaw=120 * n) for n in range(3))])
    forearm = _laid(hand, elbow, wrist) + ball(0.56, BRASS, sides=8).moved(elbow)
    return pauldron + bellows(shoulder, elbow, 0.52, 6) + forearm.on(1)


def leg() -> Mesh:
    hip, knee, ankle = LEG
    thigh = ball(0.72, BRASS, sides=8).moved(hip) + bellows(hip, knee, 0.62, 6)
    greave = lathe([(0.5, 0.1), (0.68, 0.5), (0.75, 1.2), (1.0, 2.1), (0.6, 2.3)], ENAMEL, sides=14)
    cap = ball(0.7, CHROME).moved(knee) + thorn(knee, knee + xyz(0, 1.2, 1.0), 0.45, CHROME, sides=5)
    shin = _laid(greave + band(1.06, 2.05, 0.12, CHROME), knee, ankle) + cap
    boot = lathe([(1.0, 0), (1.05, 0.22), (0.85, 0.55), (0.45, 0.9), (0, 1.0)], CHROME, sides=14).scaled((0.95, 1.4, 1))
    boot = boot.stained(RUBBER.color, smoothstep(boot.points[:, 2], 0.25, 0.1))
    toe = prism([(0.6, 0), (0.6, 0.75), (1.45, 0.5), (1.85, 0)], 0.5, ENAMEL)
    foot = join([boot, toe, toe.turned(yaw=-28), toe.turned(yaw=28)]).moved(ankle * (1, 1, 0) + (0, 0.25, 0))
    return thigh + shin.on(1) + foot.on(2)


def robot() -> Model:
    body = Body()
    hips = body.part(pelvis(), HIPS)
    chest = body.part(torso(), WAIST, hips)
    (turret,) = body.limb(head(), [NECK], chest, dome())
    arms, legs = body.pair(arm(), ARM, chest), body.legs(leg(), LEG, hips)
    body.parts = [polished(part) for part in body.parts]
    body.groups["arm"] = arms[0].bones
    body.socket("heart", (0, 0.8, 7.7), chest)
    body.socket("mouth", (0, 1.8, 7.65), chest)
    body.socket("claw", lerp(ARM[1], ARM[2], 1.6), arms[0].bones[1])
    for name in ("eye", "muzzle"):
        body.socket(name, LENS + vector((0, 0.3, 0)), turret)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        stamp, swing = cue.walk * cue.wave(2, 0.42), cue.walk * cue.wave(1, 0.25)
        squat = 0.3 * cue.walk + 0.5 * (cue.fear + cue.crouch) + 1.5 * cue.blow + 0.4 * cue.aim + 0.6 * cue.agony
        poses.turn(hips, yaw=-6 * swing, pitch=-14 * cue.blow + 86 * cue.fall, roll=3 * cue.walk * cue.wave(1, 0.55))
        poses.shift(
            hips,
            y=1.2 * cue.blow - 0.4 * (cue.kick + cue.hurt) + 0.5 * cue.fall,
            z=0.05 * cue.wave() + 0.12 * stamp - squat - 3.9 * cue.fall**1.5,
        )
        lean = 12 * (cue.roar + cue.hurt + cue.coil + cue.agony) + 8 * cue.kick - 30 * cue.blow - 10 * cue.aim
        twist = 12 * swing - 32 * cue.coil + 24 * cue.blow + 14 * cue.hurt + 30 * cue.agony * cue.wave(3)
        poses.turn(chest, yaw=twist, pitch=lean - 14 * (cue.fear + cue.crouch) - 3 * cue.walk, roll=cue.shiver)
        scan = np.clip(2 * cue.wave(), -1, 1) * (1 - cue.aim)  # It looks one way, stops, and looks the other.
        spin = 360 * smoothstep(cue.phase) * cue.fear
        poses.turn(turret, yaw=22 * scan - 0.7 * twist + spin, pitch=10 * cue.roar - 12 * cue.aim, roll=25 * cue.limp)
        poses.shift(turret, x=0.6 * cue.limp, z=0.3 * (cue.roar + cue.aim) + 0.7 * cue.agony + 0.5 * cue.limp)
        for side, (upper, lower, _), _ in arms:
            right = side > 0
            raised = cue.roar + 0.7 * cue.agony + 0.6 * cue.fear + cue.coil * right
            punch = cue.blow * (78 if right else -20)
            pitch = side * 20 * swing + 2 * cue.wave(1, 0.2) + 125 * raised + punch - 25 * cue.aim + 25 * cue.hurt
            outward = 18 * (cue.aim + cue.hurt) + 20 * cue.roar + (50 if right else 20) * cue.fall
            poses.turn(upper, yaw=-side * 35 * raised, pitch=pitch, roll=-side * outward)
            bend = (
                30 * cue.aim + 12 * cue.wave(4, side / 4) * (cue.fear + cue.roar) - 45 * (cue.blow * right + cue.limp)
            )
            poses.turn(lower, pitch=bend)
        for side, bones, rest in legs:
            foot = rest + GAIT.step(cue, (side > 0) / 2)
            if side < 0:
                foot = foot + xyz(0, 2.2 * cue.blow, 2 * cue.blow * (1 - cue.blow))
            poses.reach(bones, toward(foot, rest + vector((0.5 * side, 4.6 + 0.3 * side, 0.3)), cue.fall))
            poses.turn(bones[2], pitch=70 * cue.fall)

    return body.bake(perform, "shoot", stride=GAIT.stride, shade=1.1)
