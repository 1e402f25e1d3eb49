"""The survey cruiser has a great dish for a face, glass laboratories on outriggers, and booms like whiskers."""

from dataclasses import replace

from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import lathe, tube
from matinee.models.geometry.vectors import FORWARD, RIGHT, UP, lerp, vector
from matinee.models.model import Model

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, Part, assembled
from .fittings import dome, drives, hangar, pedestal, skeg, tank, tower
from .plating import ROUND_FRAME, bare, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import BRASS, HULL, LIVERY, MACHINERY, PLASMA, WINDOW, HullLines, dish, hoop, lamp, spindle, strut

LINES = HullLines(
    outline=ROUND_FRAME,
    stations=vector(
        [
            (-10.0, 1.5, 1.15, 0),
            (-9.2, 1.85, 1.4, 0),
            (-5.8, 1.85, 1.4, 0),
            (-4.6, 0.8, 0.75, 0),
            (1.8, 0.8, 0.75, 0),
            (3.0, 1.7, 1.3, 0),
            (6.8, 1.7, 1.3, 0),
            (8.6, 0.8, 0.7, 0),
        ]
    ),
)
TRANSOM = -10.0
SPINE_AFT = -4.6
SPINE_FORE = 1.8
STEM = 8.6
REFLECTOR = 3.9
FOCAL_LENGTH = 3.6
LABORATORY = vector((4.3, -1.4, 0))
LABORATORY_RADIUS = 1.9
WHISKER_TIP = (8.5, -7.8, 0)
DISH = deck(LINES, -6.8)
DISH_RADIUS = 1.25


def reflector() -> Assembly:
    """Build the great dish, ribbed behind, with its feed on a tripod."""
    depth, feed = 0.42 * REFLECTOR, FOCAL_LENGTH * FORWARD
    curve = [(share * REFLECTOR, share**2 * depth) for share in (0, 0.35, 0.7, 1)]
    bowl = spindle([*((radius, at - 0.15) for radius, at in curve), *curve[::-1]], HULL, sides=20)
    bands = hoop(REFLECTOR, 0.4, 0.3, LIVERY, sides=20).moved(depth * UP) + hoop(
        REFLECTOR / 2, 0.16, 0.2, BRASS, sides=20
    ).moved(0.28 * depth * UP)
    rib = tube([(0.7, -1.0, 0), (0.65 * REFLECTOR, 0.3, 0), (REFLECTOR, depth - 0.2, 0)], 0.13, MACHINERY, sides=4)
    ribs = [rib.turned(roll=roll) for roll in range(0, 360, 45)]
    tripod = [strut((0, depth, REFLECTOR), feed, 0.07).turned(roll=roll) for roll in (0, 120, 240)]
    horn = spindle([(0.36, -0.4), (0.26, 0.2), (0, 0.8)], BRASS, sides=6) + lamp(-0.5 * FORWARD, PLASMA, 0.3)
    return assembled(bowl, bands.turned(pitch=-90), *ribs, *tripod, horn.moved(feed), dish=feed).moved(STEM * FORWARD)


def boom(root: ArrayLike, tip: ArrayLike) -> Mesh:
    """Build a pole strung with instruments."""
    beads = [lamp(lerp(root, tip, share), BRASS, 0.28) for share in (0.5, 0.75)]
    return join([tube([vector(root), vector(tip)], [0.16, 0.05], HULL, sides=4), *beads, lamp(tip, PLASMA, 0.18)])


def laboratory() -> Assembly:
    drum = [(0.3, -0.62), (0.8, -0.42), (1, -0.1), (1, -0.1), (1, 0.12), (1, 0.12), (0.85, 0.26)]
    bands = hoop(1, 0.04, 0.06, replace(WINDOW, glow=1.6), sides=14) + hoop(0.93, 0.18, 0.1, LIVERY, sides=14).moved(
        0.18 * UP
    )
    arch = tube(
        [(-0.7, 0, 0.26), (-0.48, 0, 0.7), (0, 0, 0.86), (0.48, 0, 0.7), (0.7, 0, 0.26)], 0.035, HULL, rings=7, sides=3
    )
    roof = [dome(0.68).moved(0.26 * UP), *(arch.turned(yaw=yaw) for yaw in (0, 60, 120))]
    pod = join([lathe(drum, HULL, sides=14), bands, *roof, dish(0.5).turned(pitch=-65).moved(-0.72 * UP)])
    arms = [strut((0.5, LABORATORY[1] + along, 0), LABORATORY, 0.34, HULL) for along in (-2.0, 2.0)]
    whisker = boom(LABORATORY, WHISKER_TIP)
    return assembled(pod.scaled(LABORATORY_RADIUS).moved(LABORATORY), *arms, whisker)


def quarters() -> Assembly:
    bridge = tower((0.9, 1.6, 0), (1.05, 0.8, 0.4)).moved(deck(LINES, 4.9))
    guns = [
        turret().scaled(0.8).turned(roll=90).moved(flank(LINES, 5.0)).paired(),
        torpedo_tube().moved(keel(LINES, 6.9)),
    ]
    return assembled(plated(LINES, SPINE_FORE, STEM, 1), bridge, *guns, drone_rack().moved(keel(LINES, 3.7)))


def spine() -> Assembly:
    masts = [boom((0, -1.4, 0), (0, -2.6, up)) for up in (5.6, -5.2)]
    domes = [dome(0.55).moved(deck(LINES, forward)) for forward in (-3.4, 0.6)]
    return assembled(bare(LINES, SPINE_AFT, SPINE_FORE, 4), *masts, *domes, tank(0.75).moved(keel(LINES, 0.3)))


def engine_room() -> Assembly:
    fins = skeg().turned(roll=-65).moved((1.5, -8.2, -0.6)).paired()
    fittings: list[Part] = [
        hangar().moved(keel(LINES, -7.2)),
        pedestal(DISH_RADIUS).moved(DISH),
        dome(0.5).moved(deck(LINES, -8.7)),
    ]
    return assembled(plated(LINES, TRANSOM, SPINE_AFT, 2), drives(LINES, (0, 0, 0.95), (1.3, 0, 0.45)), fins, *fittings)


def survey_cruiser() -> Model:
    ship = ShipBuilder()
    for section in (reflector, quarters, spine, engine_room):
        ship.section(section())
    ship.wings(laboratory(), light=LABORATORY + (LABORATORY_RADIUS + 0.1) * RIGHT)
    ship.scanner(DISH, DISH_RADIUS)
    ship.armor(LINES, (3.1, 4.8), (5.0, 6.7), (-7.4, -5.9), (-9.1, -7.6))
    return ship.launch()
