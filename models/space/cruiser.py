"""The heavy cruiser: an axe of a prow, a wasp waist, a stepped tower and a crescent of radiators."""

from dataclasses import replace

import numpy as np

from ..mesh import Mesh, join
from ..model import Model, Rig
from ..occlusion import occluded
from ..paint import Paint, Pattern
from ..shapes import ball, box, hull, lathe, tube
from ..skeleton import Pose
from ..vectors import FORWARD, UP, vector
from .cruiser_fittings import RADIATOR, SHADOW, radiator, tower, turret
from .shipwright import (
    BRASS,
    HULL,
    LIVERY,
    MACHINERY,
    PLASMA,
    PORT_LIGHT,
    STARBOARD_LIGHT,
    WINDOW,
    Lines,
    dish,
    fin,
    lamp,
    nozzle,
    spindle,
    symmetric,
)

NEUTRONIUM = Paint("#30333d", Pattern.MOTTLED, tile=3, gloss=0.16)

# The faces of the hull, as girths.
BILGE, LOWER_FLANK, BELT, UPPER_FLANK, SHOULDER, DECK, KEEL = 0, 1, 2, 3, 4, 5, 11
LINES = Lines(
    outline=symmetric([(0.4, -1), (0.85, -0.6), (1, -0.15), (1, 0.15), (0.8, 0.7), (0.42, 1)]),
    stations=vector(
        [
            (-10.2, 2.1, 1.4, 0),
            (-9.4, 2.45, 1.65, 0),
            (-6.2, 2.45, 1.65, 0),
            (-5.2, 1.7, 1.25, 0),
            (-4.2, 2.15, 1.5, 0),
            (0.2, 2.0, 1.4, 0),
            (1.2, 1.1, 0.9, 0),
            (3.0, 1.1, 0.9, 0),
            (3.7, 2.55, 1.3, 0),
            (6.4, 2.25, 1.35, -0.05),
            (8.8, 1.45, 1.35, -0.2),
            (10.8, 0.65, 1.2, -0.45),
            (11.9, 0.1, 0.8, -0.8),
        ]
    ),
)
# Where the ship comes apart, from the stern.
TRANSOM, FIREWALL, WAIST_AFT, WAIST_FORE, COLLISION_BULKHEAD, STEM = -10.2, -5.2, 0.6, 3.2, 7.2, 11.9
DISH_FORWARD = -6.7


def deck(forward: float, across: float = 0) -> tuple[float, float, float]:
    return across, forward, float(LINES.point(forward, DECK)[2])


def keel(forward: float) -> tuple[float, float, float]:
    return 0, forward, float(LINES.point(forward, BILGE)[2])


def pane(aft: float, fore: float, girth: float, paint: Paint = WINDOW) -> Mesh:
    return LINES.decal((aft, fore), (girth - 0.14, girth + 0.14), paint, proud=0.045)


def plated(aft: float, fore: float, seed: int) -> Mesh:
    """A length of hull with its stripe, its windows and its clutter."""
    rng = np.random.default_rng(seed)
    span = (aft + 0.08, fore - 0.08)
    side = [
        LINES.plate(span, (SHOULDER + 0.05, SHOULDER + 0.62), 0.03, LIVERY),
        LINES.plate(span, (BILGE + 0.35, BILGE + 0.9), 0.03, LIVERY),
        LINES.plate(span, (BELT + 0.05, BELT + 0.95), 0.02, SHADOW),
    ]
    side += [pane(at, at + 0.17, BELT + 0.5) for at in np.arange(aft + 0.3, fore - 0.4, 0.32) if rng.random() < 0.8]
    ports = [at for at in np.arange(aft + 0.3, fore - 0.4, 0.24) if rng.random() < 0.55]
    side += [LINES.decal((at, at + 0.1), (LOWER_FLANK + 0.6, LOWER_FLANK + 0.69), WINDOW, proud=0.02) for at in ports]
    for face in (DECK, KEEL, LOWER_FLANK):
        for _ in range(int(fore - aft)):
            at, girth = rng.uniform(aft + 0.1, fore - 0.8), face + rng.uniform(0.03, 0.3)
            paint = MACHINERY if rng.random() < 0.5 else HULL.shaded(0.85)
            size = rng.uniform((0.2, 0.08, 0.04), (0.7, 0.2, 0.13))
            side.append(LINES.plate((at, at + size[0]), (girth, girth + size[1]), size[2], paint))
    return LINES.section(aft, fore, HULL) + join(side).paired()


def prow(rig: Rig, bone: int) -> Mesh:
    blade = [
        (-3.3, 9.6, 8.6, 0.03),
        (-2.5, 11.6, 8.4, 0.2),
        (-1.0, 12.5, 8.0, 0.34),
        (0.5, 11.9, 9.0, 0.26),
        (1.5, 10.4, 9.7, 0.03),
    ]
    edge = tube(
        [(0, lead, up) for up, lead, _, _ in blade],
        [0.03, 0.14, 0.16, 0.12, 0.03],
        HULL,
        rings=5,
        sides=4,
        flatten=2.4,
        sharp=True,
    )
    parts = [plated(COLLISION_BULKHEAD, STEM, 1), fin(blade, LIVERY), edge, turret(rig, bone, deck(7.9))]
    launcher = [(0.2, -2.6), (0.33, -0.5), (0.33, 0), (0.33, 0), (0.24, 0), (0.24, 0), (0.2, -0.2)]
    for mouth in vector([(1.05, 10.7, -0.95), (1.55, 9.5, -0.75)]):
        charge = lamp((0, -0.15, 0), replace(RADIATOR, glow=3), 0.2)
        parts.append((spindle(launcher, MACHINERY, sides=8) + charge).moved(mouth).paired())
        for side in (1, -1):
            rig.socket("torpedo", mouth * (side, 1, 1), bone)
    return join(parts)


def forecastle(rig: Rig, bone: int) -> Mesh:
    rack = box((0.9, 1.3, 0.3), MACHINERY, taper=0.85).moved(keel(4.4))
    rig.socket("drone", keel(4.4) - 0.3 * UP, bone)
    barb = fin([(0, 6.6, 3.8, 0.22), (1.0, 4.4, 3.0, 0.1), (1.5, 2.6, 2.2, 0.02)], LIVERY).turned(roll=90)
    guns = [turret(rig, bone, (0, 5.3, deck(5.3)[2] + 0.35)), turret(rig, bone, keel(6.2), roll=180)]
    return join([plated(WAIST_FORE, COLLISION_BULKHEAD, 2), rack, barb.moved((2.2, 0, -0.42)).paired(), *guns])


def waist() -> Mesh:
    """The laboratory: bare machinery, fuel spheres and a glass dome."""
    hoops = [LINES.section(at, at + 0.14, HULL, scale=1.14) for at in (1.3, 2.8)]
    strap = spindle([(0.64, -0.09), (0.64, 0.09)], MACHINERY)
    tank = (ball(0.62, BRASS, sides=12) + strap + strap.turned(pitch=90)).moved((1.25, 2.1, -0.2))
    pipes = [
        tube([(x, 0.3, z), (x, 3.6, z)], 0.08, HULL, sides=5) for x, z in ((1.15, 0.62), (0.85, 0.85), (0.7, -0.95))
    ]
    dome = ball((0.5, 0.5, 0.42), replace(PLASMA, glow=0.7, gloss=0.9)).moved(deck(2.1))
    collar = lathe([(0.66, -0.1), (0.58, 0.14)], HULL).moved(deck(2.1))
    return join([LINES.section(WAIST_AFT, WAIST_FORE, MACHINERY), *hoops, join([tank, *pipes]).paired(), dome, collar])


def citadel(rig: Rig, bone: int) -> Mesh:
    hangar = hull(LINES.outline, [(-4.0, 0.5, 0.3, -1.4), (-3.2, 1.0, 0.6, -1.5), (-0.9, 1.0, 0.6, -1.5)], HULL)
    door = box((1.2, 0.06, 0.34), replace(PLASMA, glow=1.6)).moved((0, -0.88, -1.7))
    guns = [turret(rig, bone, (2.05 * side, -2.0, 0), roll=90 * side) for side in (1, -1)]
    return join([plated(FIREWALL, WAIST_AFT, 3), tower().moved((0, -2.0, 1.35)), hangar, door, *guns])


def engine_room(rig: Rig, bone: int) -> Mesh:
    parts = [plated(TRANSOM, FIREWALL, 4), LINES.section(TRANSOM - 0.25, TRANSOM + 0.1, MACHINERY, scale=0.9)]
    for across, up, radius in (
        (0, 0, 1.05),
        (1.6, 0.62, 0.55),
        (-1.6, 0.62, 0.55),
        (1.6, -0.62, 0.55),
        (-1.6, -0.62, 0.55),
    ):
        throat = vector((across, TRANSOM - 0.15, up))
        parts.append(nozzle(radius).moved(throat))
        rig.socket("engine", throat - 1.5 * radius * FORWARD, bone)
    skeg = fin([(-1.5, -7.4, -10.0, 0.2), (-3.0, -9.4, -10.7, 0.1), (-3.5, -10.8, -11.2, 0.02)], LIVERY)
    pedestal = lathe([(0.45, 0), (0.2, 0.3), (0.14, 0.9)], MACHINERY, sides=8).moved(deck(DISH_FORWARD))
    guns = [turret(rig, bone, deck(-8.9), yaw=180), turret(rig, bone, keel(-6.6), roll=180)]
    return join([*parts, skeg, pedestal, *guns])


def armor(rig: Rig, plates: dict[tuple[float, float], int]) -> Mesh:
    """Slabs of neutronium along both flanks, each on its own bone under the section that it covers."""
    parts = []
    for (aft, fore), section in plates.items():
        slab = LINES.plate((aft, fore), (UPPER_FLANK + 0.04, UPPER_FLANK + 0.98), 0.2, NEUTRONIUM)
        for at in np.linspace(aft + 0.15, fore - 0.4, 4):
            slab += LINES.plate((at, at + 0.25), (UPPER_FLANK + 0.12, UPPER_FLANK + 0.9), 0.28, NEUTRONIUM.shaded(1.4))
        for plate in (slab, slab.mirrored()):
            rig.groups.setdefault("armor", []).append(rig.bone(plate.points.mean(axis=0), section))
            parts.append(plate.on(rig.groups["armor"][-1]))
    return join(parts)


def cruiser() -> Model:
    rig = Rig()
    middles = [(0, 9.3, 0), (0, 5.2, 0), (0, 1.9, 0), (0, -2.3, 0), (0, -7.8, 0), (5.4, -6.4, 0), (-5.4, -6.4, 0)]
    sections = rig.groups["sections"] = [rig.bone(middle) for middle in middles]
    bow, fore, middle, keep, stern, right, left = sections
    focus = deck(DISH_FORWARD) + UP
    scanner = rig.bone(focus, stern)
    rig.socket("dish", focus, scanner)
    for section, forward, side in (
        (keep, -3.6, 1),
        (fore, 4.4, -1),
        (stern, -7.2, -1),
        (bow, 8.2, 1),
        (keep, -0.6, -1),
        (stern, -8.6, 1),
    ):
        rig.socket("vent", LINES.point(forward, SHOULDER + 0.3) * (side, 1, 1), section)
    plates = {
        (7.35, 9.8): bow,
        (3.8, 7.05): fore,
        (-1.9, 0.1): keep,
        (-4.1, -2.1): keep,
        (-7.7, -6.25): stern,
        (-9.35, -7.9): stern,
    }
    parts = [
        prow(rig, bow).on(bow),
        forecastle(rig, fore).on(fore),
        waist().on(middle),
        citadel(rig, keep).on(keep),
        engine_room(rig, stern).on(stern),
        radiator(STARBOARD_LIGHT).on(right),
        radiator(PORT_LIGHT).mirrored().on(left),
        dish(0.85).turned(pitch=28).moved(focus).on(scanner),
        armor(rig, plates),
    ]

    def scan(pose: Pose, phase: float) -> None:
        pose.turn(scanner, yaw=360 * phase)

    return rig.finish(occluded(join(parts), reach=0.9, strength=0.75), {"idle": scan})
