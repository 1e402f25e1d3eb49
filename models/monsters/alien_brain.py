"""This module builds the invasion's commander: a naked brain that floats, staring, over a skirt of nerves."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, lathe, sheet, tube
from matinee.models.geometry.vectors import Array, normalized, rotation, smoothstep, spline, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, xyz
from .anatomy import along, lit, pod, skinned_to_chain, thorn
from .body import Body, Poses

CORTEX = Paint("#dc6c88", Pattern.MOTTLED, tile=1, gloss=0.8, livery=True)
NERVE = Paint("#4c1850", Pattern.MOTTLED, tile=1, gloss=0.7)
COLLAR = Paint("#8c6a2c", gloss=1)
THOUGHT = Paint("#8a24ff", glow=1.8)
SPARK = Paint("#30ffc0", glow=2.2)
IRIS = Paint("#b4ff28", gloss=1, glow=1.5)
PUPIL = Paint("#06040a", gloss=0.5)

STRIDE = 4.0
CENTRE = vector((0, 0, 5.15))
STEM = vector((0, 0, 4.2))
EYE = vector((0, 1.2, 4.42))
LOBE = vector((0.86, 1.48, 1.02))
FOLD = 0.33  # This is the distance from one ridge to the next.
TENDRILS = 7


def _on_lobe(directions: Array) -> Array:
    """Map a unit sphere to the right half of the brain, which is flat underneath and where it meets its twin."""
    x, y, z = directions.T
    shape = np.column_stack([np.maximum(x, -0.45) * (1 - 0.12 * y), y, np.where(z < 0, 0.68 * z, z) - 0.1 * y * y])
    return vector(shape * LOBE + (0.52, 0, 0))


def _meanders(points: Array) -> list[list[int]]:
    """Find paths that wind from neighbour to neighbour until every point is on one."""
    rng, free, paths = np.random.default_rng(5), np.ones(len(points), bool), []
    while free.any():
        path = [int(np.argmax(free))]
        while len(path) < 9:
            free[path[-1]] = False
            distances = np.linalg.norm(points - points[path[-1]], axis=1)
            near = np.flatnonzero(free & (distances < 1.35 * FOLD))
            if not len(near):
                break
            path.append(int(rng.choice(near)))
        free[path[-1]] = False
        paths.append(path)
    return paths


def fold(path: Array) -> Mesh:
    """Build a ridge lying on the lobe. Its underside is left open."""
    ends = [path[0] + 0.45 * (path[0] - path[1]), path[-1] + 0.45 * (path[-1] - path[-2])]
    line = np.vstack([ends[0], spline(path, 2 * len(path) - 1), ends[1]])
    outward = normalized((line - (0.5, 0, 0)) / LOBE**2)
    across = normalized(np.cross(np.gradient(line, axis=0), outward))
    widths = np.pad(np.full(len(line) - 2, 0.56 * FOLD), 1, constant_values=0.03)[:, None]
    section = ((-1, -0.35), (-0.55, 0.62), (0.55, 0.62), (1, -0.35))
    ridge = sheet(np.stack([line + widths * (x * across + z * outward) for x, z in section], axis=1), CORTEX)
    return ridge.stained("#58082c", np.resize([0.92, 0, 0, 0.92], len(ridge.points)))


def hemisphere() -> Mesh:
    core = ball(1, THOUGHT, sides=10)
    heights = np.linspace(0.99, -0.99, 160)
    turns = np.arange(len(heights)) * np.pi * (3 - np.sqrt(5))  # The golden angle spreads points evenly.
    directions = np.column_stack(
        [np.sqrt(1 - heights**2) * np.sin(turns), heights, np.sqrt(1 - heights**2) * np.cos(turns)]
    )
    points = _on_lobe(directions[(directions[:, 0] > -0.52) & (directions[:, 2] > -0.8)])
    paths = [
        points[path] if len(path) > 1 else points[path] + [(0, 0, -0.08), (0, 0.05, 0.08)] for path in _meanders(points)
    ]
    return join([core.warped(_on_lobe(0.97 * core.points)), *map(fold, paths)]).moved(CENTRE)


def collar() -> Mesh:
    """Build the machine that keeps it aloft."""
    ring = lathe([(0.3, -0.45), (0.8, -0.2), (1.3, 0.1), (1.3, 0.1), (1.25, 0.28), (0.9, 0.35)], COLLAR, sides=14)
    prong = thorn((0, 1.15, 0.15), (0, 1.7, 1.1), 0.13, COLLAR, (0, 0.25, -0.15))
    prong += ball(0.11, SPARK, sides=4).moved((0, 1.7, 1.1))
    return join([ring, join(prong.turned(yaw=yaw) for yaw in (62, 100, 140)).paired()]).moved(STEM)


def eye() -> Mesh:
    globe = ball(0.48, IRIS, sides=12).turned(pitch=-90)
    globe = lit(globe, Paint("#e0401c", glow=0.6), smoothstep(globe.points[:, 1], 0.42, 0.2))
    return (globe + ball((0.11, 0.1, 0.3), PUPIL, sides=6).moved((0, 0.41, 0))).moved(EYE)


def eyelids() -> Mesh:
    upper = tube([(0, 0.42, 0.22), (0.32, 0.3, 0.33), (0.6, -0.1, 0.25)], [0.11, 0.15, 0.08], NERVE, sides=5)
    lower = tube([(0, 0.34, -0.38), (0.36, 0.2, -0.25), (0.56, -0.1, 0.15)], 0.09, NERVE, sides=4)
    return (upper + lower).paired().moved(EYE)


def tendril(number: int) -> tuple[Mesh, Array]:
    length, curl = (3.5, 2.9, 3.3)[number % 3], (0.25, -0.2)[number % 2]
    hanging = vector([(0, 0.55, 0), (0.1, 0.95, -0.25), (-curl, 0.8, -0.52), (curl, 0.85, -0.78), (0, 1.25, -1)])
    path = (hanging * (1, 1, length)) @ rotation(360 * (number + 0.5) / TENDRILS).T + STEM
    strand = pod(path, [0.22, 0.15, 0.11, 0.07, 0.06, 0.09, 0], NERVE, 13, 5)
    down = along(strand, path)
    strand = lit(strand.stained(CORTEX.color, 0.2 + 0.2 * np.cos(38 * down)), SPARK, smoothstep(down, 0.72, 0.95))
    return skinned_to_chain(strand, path), path[:-1]


def alien_brain() -> Model:
    body = Body()
    stem = body.part(collar() + eyelids(), STEM)
    cortex = body.part(hemisphere().paired(), STEM + xyz(0, 0, 0.3), stem)
    eyeball = body.part(eye(), EYE, stem)
    tendrils = [body.limb(*tendril(number), stem) for number in range(TENDRILS)]
    body.socket("heart", CENTRE, stem)
    body.socket("mouth", STEM, stem)
    body.socket("claw", body.pivots[tendrils[0][-1]], tendrils[0][-1])
    for name in ("eye", "muzzle"):
        body.socket(name, EYE + vector((0, 0.5, 0)), eyeball)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury = cue.roar + cue.agony + 0.6 * cue.aim
        tilt = 18 * (cue.hurt + cue.coil + cue.kick) + 22 * cue.blow - 12 * (cue.walk + cue.fear + cue.aim)
        poses.turn(stem, yaw=3 * cue.shiver + 20 * cue.hurt, pitch=tilt, roll=3 * cue.wave(1, 0.25) + 16 * cue.fall)
        poses.shift(
            stem,
            y=1.5 * cue.blow - 0.5 * (cue.coil + cue.kick + cue.hurt),
            z=0.16 * cue.wave() + 0.6 * fury - 0.6 * (cue.blow + cue.fear) - 0.4 * cue.crouch - 3.9 * cue.fall,
        )
        throb = 1 + 0.025 * cue.wave(2) + 0.16 * fury + 0.02 * cue.shiver - 0.14 * (cue.kick + cue.hurt)
        poses.swell(cortex, throb + 0.1 * cue.limp, throb, throb - 0.35 * cue.limp)
        glance = np.clip(3 * cue.wave(), -1, 1) * (1 - cue.aim) + cue.fear * cue.wave(4)
        poses.turn(eyeball, yaw=16 * glance, pitch=-8 + 70 * cue.limp)
        for number, bones in enumerate(tendrils):
            across = rotation(360 * (number + 0.5) / TENDRILS)[:, 0]
            ahead = max(across[0], 0)
            for joint, bone in enumerate(bones):
                ripple = (7 + 8 * fury + 5 * cue.walk) * cue.wave(2, 0.2 * joint + 0.37 * number)
                sprawl = (62, 24, 0, -12)[joint] * smoothstep(cue.fall, 0, 0.8)
                poses.hinge(bone, across, ripple + (38, 18, 18, 25)[joint] * fury + sprawl - 14 * cue.hurt)
                trail = -11 * cue.walk - 8 * cue.fear - 18 * cue.coil + (30, 14, 4, 0)[joint] * (0.3 + ahead) * cue.blow
                writhe = 28 * cue.limp * (-1) ** (number + joint // 2)
                poses.turn(bone, pitch=trail, roll=-16 * cue.fall * (joint == 0), yaw=writhe * (joint == 0))

    return body.bake(perform, "shoot", stride=STRIDE, shade=0.5)
