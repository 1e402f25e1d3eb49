"""This module builds an armoured worm. Its rings slide along one path, so they follow its head as it dives."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, box, lathe
from matinee.models.geometry.vectors import (
    RIGHT,
    UP,
    Array,
    carried,
    lerp,
    rotation,
    smoothstep,
    spin,
    transform,
    vector,
)
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .action_timing import ActionCurves, xyz
from .anatomy import comb, embossed, faded, lit, lumps, pod, thorn
from .body import Body, Poses

ARMOUR = Paint("#7c4018", Pattern.BONE, tile=3, gloss=0.6, livery=True)
FLESH = Paint("#8c2438", Pattern.WARTS, tile=1.5, gloss=0.8)
HORN = Paint("#c8b080", gloss=0.6)
ACID = Paint("#a8ff1c", glow=2.6)
ASPHALT = Paint("#56545a", Pattern.ASPHALT, tile=6)
EARTH = Paint("#46301f", Pattern.WARTS, tile=2.5, gloss=0.05)
TAR = "#1e0f0c"
SAND = "#d09a48"

STRIDE = 6.0
HOLE = vector((0, -1.5, 0))
RINGS = 14
PITCH = 1.15
GIRTH = 1.35
REARED = 11.0  # This much of its length is out of the ground.
BURIED = 15.0  # It backs down this far to be out of sight, fangs and all.
DIVE_SPAN = 4.5  # It dives this far from the hole.
JAWS = 5
SLABS = 18
# This is the track's lean from upright, in degrees, at even steps from the hole to the head.
POISED = vector((8, -10, -14, 12, 62, 104))
COILED = vector((0, -22, -30, -10, 40, 96))
LUNGING = vector((16, 34, 54, 78, 108, 132))
SPITTING = vector((4, -4, 8, 48, 92, 118))
HOWLING = vector((4, -4, -10, -4, 18, 48))
ARCHED = vector((0, 0, 22, 100, 170, 180))
FALLEN = vector((38, 86, 92, 90, 90, 90))


def ring(number: int) -> Mesh:
    """A ring is built upright round the origin, with its back toward -Y."""
    profile = [(0.8, 0.85), (0.88, 0.55), (1.0, 0.2), (1.07, -0.25), (1.1, -0.5), (0.82, -0.42), (0.8, -0.9)]
    band = lathe(vector(profile) * (GIRTH, 1), ARMOUR, sides=14)
    band = band.only(np.arange(len(band.triangles)) < 28 * (len(profile) - 1))
    row, belly = np.arange(len(band.points)) // 14, smoothstep(band.normals[:, 1], 0.45, 0.9)
    band = band.stained(TAR, vector([1, 0.85, 0.35, 0, 0, 1, 1])[row]).stained(
        SAND, np.maximum(0.8 * (row == 4), 0.6 * belly * (row < 5))
    )
    band = lit(band, ACID, 0.35 * belly * ((row == 0) | (row > 4)))
    keel = thorn((0, -GIRTH * 0.9, 0.1), (0, -GIRTH - 1.05, -0.7), 0.36, ARMOUR, (0, -0.15, 0.15))
    spur = thorn((GIRTH * 0.8, -0.55, 0), (GIRTH + 0.65, -0.9, -0.6), 0.25, ARMOUR, (0.1, 0, 0.12))
    digger = thorn((GIRTH * 0.65, 0.8, 0), (GIRTH * 0.8, GIRTH + 0.65, -0.45), 0.17, HORN, (0.25, 0.1, 0.2))
    spiracle = ball((0.12, 0.2, 0.2), ACID, sides=5).moved((GIRTH * 1.01, 0.15, 0))
    horns = faded(keel + spur.paired(), HORN.color, (0, 0, 0), (0, 0, -0.7))
    taper = np.interp(number, (0, 2, 9, RINGS - 1), (0.95, 0.9, 1.1, 0.6))
    return join([band, horns, (digger + spiracle).paired()]).scaled((taper, taper, 1))


def maw() -> Mesh:
    """Build rings of teeth round a throat full of acid."""
    skull = lathe([(1.1, -0.7), (1.65, -0.5), (1.6, 0.2), (1.35, 0.8)], ARMOUR, sides=16)
    skull = faded(skull.only(skull.normals[skull.triangles][..., 2].min(axis=1) < 0.95), TAR, (0, 0, -0.5), (0, 0, 1.1))
    funnel = lathe([(1.36, 0.6), (1.36, 0.8), (1.15, 1.0), (0.85, 0.7), (0.45, 0.5), (0, 0.45)], FLESH, sides=16)
    funnel = funnel.only(np.arange(len(funnel.triangles)) < 160)
    funnel = lit(funnel, ACID, smoothstep(np.hypot(*funnel.points[:, :2].T), 0.8, 0.3))
    teeth = [
        thorn((0, radius, height), (0, radius - 0.5, height + 0.45), 0.11, HORN, (0, 0.08, 0.1), 3).turned(
            yaw=360 * n / count
        )
        for radius, height, count in ((1.15, 0.95, 14), (0.78, 0.6, 9))
        for n in range(count)
    ]
    eyes = [
        ball(radius, ACID, sides=6).moved((0, -1.56, 0.2)).turned(yaw=yaw)
        for yaw, radius in ((22, 0.2), (42, 0.16), (60, 0.12))
    ]
    horn = thorn((0.8, -1.2, -0.2), (1.5, -2.6, -1.7), 0.4, HORN, (0.2, -0.4, 0.3), 6)
    return join([skull, funnel, *teeth, join([*eyes, horn]).paired()])


def jaw() -> Mesh:
    """Build one of the blades that close into a drill."""
    curve = vector([(0, 1.3, 0.5), (0, 1.5, 1.5), (0, 1.05, 2.5), (0, 0.3, 3.2)])
    blade = pod(curve, [0.45, 0.58, 0.42, 0.2, 0], ARMOUR, 10, 8, 0.38)
    blade = faded(blade.stained(TAR, 0.4), HORN.color, curve[1], curve[3]).stained(
        FLESH.color, smoothstep(blade.normals[:, 1], -0.3, -0.8)
    )
    gum = vector([(0.35, 1.35, 1.2), (0.3, 1.25, 1.9), (0.12, 0.9, 2.55)])
    return blade + comb(gum, gum + xyz(0.05, -0.55, -0.2), 4, 0.18, HORN).paired()


def slab(rng: np.random.Generator) -> Mesh:
    size = rng.uniform(0.8, 1.2, 2) * (1.35, 1.5)
    crust = box((*size, 0.26), ASPHALT.shaded(rng.uniform(0.85, 1.5)), taper=0.92)
    crust = crust.warped(
        crust.points
        + xyz(
            0.25 * lumps(crust.points * (1, 1, 0), 0.9, int(rng.integers(99))) * 1.2,
            0.3 * crust.points[:, 0] * rng.normal(),
        )
    )
    return crust + box((*(0.85 * size), 0.5), EARTH, taper=1.1).moved((0, 0, -0.36))


def mound() -> Mesh:
    heap = lathe([(2.5, -0.05), (2.0, 0.45), (1.4, 0.75), (0, 0.85)], EARTH, sides=14)
    heap = embossed(heap, 0.12 * lumps(heap.points, 0.6) * (heap.points[:, 2] > 0))
    # Acid wells up between the slabs, so that the mound shows against a dark street.
    return (
        lit(heap, ACID, 0.55 * smoothstep(heap.points[:, 2] + 0.3 * lumps(heap.points, 0.7, 1), 0.5, 0.9))
        .faceted()
        .moved(HOLE)
    )


def _track(leans: Array, veer: Array, places: Array) -> Array:
    """Give frames x places x 4 x 4, at distances from the hole. Beyond either end the track runs straight on."""
    steps = np.linspace(-30, 40, 281)
    knots = np.linspace(0, REARED, leans.shape[1])
    samples = []
    for lean, side, distances in zip(leans, veer, places, strict=True):
        angles = np.radians(np.interp(steps, [-1.5, *knots], [0, *lean]))
        sways = np.radians(np.interp(steps, [0, *knots[1:]], [0, *side[1:]]))
        headings = xyz(np.sin(sways), np.cos(sways) * np.sin(angles), np.cos(sways) * np.cos(angles))
        course = np.cumsum(headings, axis=0) * (steps[1] - steps[0])
        course += HOLE - course[np.searchsorted(steps, 0)]
        x, y, z, angle, sway = (np.interp(distances, steps, values) for values in (*course.T, angles, sways))
        samples.append((xyz(x, y, z), angle, sway))
    points, angle, sway = (vector(column) for column in zip(*samples, strict=True))
    return transform(spin(RIGHT, -angle) @ spin((0, 1, 0), sway), points)


def _set(mesh: Mesh, matrix: Array) -> Mesh:
    return mesh.mapped(matrix[:3, :3]).moved(matrix[:3, 3])


def burrower() -> Model:
    body, rng = Body(), np.random.default_rng(3)
    places = REARED - PITCH * np.arange(RINGS + 1)
    # The rings that belong under the street are built inside those above it.
    built = _track(POISED[None], np.zeros((1, len(POISED))), np.maximum(places, 1.0)[None])[0]
    shapes = [maw(), *map(ring, range(RINGS))]
    head, *rings = [body.part(_set(shape, matrix), matrix[:3, 3]) for shape, matrix in zip(shapes, built, strict=True)]
    mounts = [built[0] @ transform(rotation(yaw=360 * (n + 0.5) / JAWS)) for n in range(JAWS)]
    jaws = [body.part(_set(jaw(), mount), carried(mount, (0, 1.3, 0.6)), head) for mount in mounts]
    heap = body.part(mound(), HOLE)
    crater = []
    for number in range(SLABS):
        outer = number % 2
        heave = rotation(360 * number / SLABS + rng.normal(0, 5), rng.normal(-42 + 22 * outer, 7), rng.normal(0, 9))
        at = HOLE + rotation(360 * number / SLABS) @ (0, 1.75 + 0.55 * outer, 0.85 - 0.5 * outer)
        crater.append((body.part(_set(slab(rng), transform(heave, at)), at), transform(heave, at)))
    body.socket("heart", built[5, :3, 3], rings[4])
    for name, point in (("mouth", (0, 0, 1.2)), ("muzzle", (0, 0, 1.2)), ("claw", (0, 0, 3)), ("eye", (0, -1.6, 0.2))):
        body.socket(name, carried(built[0], point), head)

    def perform(poses: Poses, cue: ActionCurves) -> None:
        fury, spit = cue.roar + cue.agony, cue.spew + cue.aim
        urges = (
            (COILED, cue.coil + cue.inhale + 0.6 * cue.hurt + 0.3 * cue.kick),
            (LUNGING, cue.blow + 0.2 * cue.crouch),
            (SPITTING, spit),
            (HOWLING, fury + cue.sink + cue.walk),
            (ARCHED, cue.arch),
            (FALLEN, cue.fall),
        )
        leans = POISED + sum(np.outer(urge, stance - POISED) for stance, urge in urges)
        ripple = np.column_stack([cue.wave(1, 0.16 * knot) for knot in range(len(POISED))]) * (1 - cue.arch)[:, None]
        veer = ripple * (6 + 8 * cue.roar + 20 * cue.agony)[:, None] + np.outer(cue.fall, (0, 50, 65, 10, -55, -80))
        slide = 0.15 * cue.wave() + 21 * cue.plunge - BURIED * (cue.sink + cue.walk) - 1.5 * (cue.crouch + cue.fall)
        track = _track(
            leans * (1 - cue.sink - cue.walk)[:, None] + 3 * np.roll(ripple, 2, axis=1), veer, places + slide[:, None]
        )
        for number, bone in enumerate((head, *rings)):
            poses.put(bone, track[:, number] @ np.linalg.inv(built[number]))
        gape = (
            10
            + 6 * cue.wave(2)
            + 45 * (fury + spit + cue.coil)
            + 3 * cue.shiver
            - 22 * (cue.blow + cue.arch + cue.inhale)
        )
        for bone, mount in zip(jaws, mounts, strict=True):
            poses.hinge(bone, mount[:3, 0], -gape)

        gone = np.maximum(smoothstep(cue.plunge, 0.75, 1), smoothstep(cue.sink, 0.7, 1))
        poses.swell(heap, 1 - 0.15 * cue.walk, 1 + 0.3 * cue.walk, 1 + cue.walk * (0.3 + 0.12 * cue.wave(3)))
        poses.shift(heap, y=-HOLE[1] * cue.walk, z=-1.2 * gone)
        for number, (bone, lying) in enumerate(crater):
            poses.put(bone, lerp(np.eye(4), _bow_wave(cue, number) @ np.linalg.inv(lying), cue.walk[:, None, None]))
            # The outer slabs drop back, and burst up again where the head goes in.
            moving = cue.arch * (number % 2)
            poses.shift(bone, y=DIVE_SPAN * (moving > 0.6), z=-2.2 * np.maximum(gone, np.sin(np.pi * moving**1.4) ** 2))

    return body.bake(perform, "shoot", "breathe", "dive", "surface", stride=STRIDE, shade=0.9)


def _bow_wave(cue: ActionCurves, number: int) -> Array:
    """A slab keeps its place in the street while the worm passes under it: it heaves up, tips over and sinks."""
    lane, age = number % 3 - 1, (cue.phase + (number // 3 + 0.37 * (number % 3)) / (SLABS // 3)) % 1
    swell = np.sin(np.pi * age) ** 0.6
    showing = smoothstep(age, 0.03, 0.13) * smoothstep(age, 0.97, 0.87)
    height = swell * (1.35 - 0.55 * abs(lane) + 0.12 * cue.fear * cue.wave(8, number / 3)) - 1.8 * (1 - showing)
    tilt = spin(RIGHT, -0.6 * np.cos(np.pi * age)) @ spin((0, 1, 0), lane * 0.65 * swell) @ spin(UP, 2.4 * number)
    return transform(tilt, xyz(1.35 * lane, STRIDE * (0.5 - age), height))
