"""The stasis cruiser has a great crystal in its bow, and behind that a snowflake of cooling spines."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import tube
from matinee.models.geometry.vectors import FORWARD, RIGHT, UP, vector
from matinee.models.model import Model
from matinee.models.paint import Paint

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, Part, assembled
from .fittings import drives, hangar, pedestal, skeg, tank, tower
from .plating import SHARP_FRAME, bare, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, MACHINERY, HullLines, fin, spindle

ICE = Paint("#a8dcf0", gloss=1, glow=0.9)
DEEP_ICE = Paint("#2aa4d8", gloss=1, glow=0.8)
LINES = HullLines(
    outline=SHARP_FRAME,
    stations=vector(
        [
            (-11.0, 1.7, 1.25, 0),
            (-10.0, 2.3, 1.6, 0),
            (-6.4, 2.3, 1.6, 0),
            (-5.2, 1.7, 1.3, 0),
            (0.4, 1.9, 1.4, 0),
            (1.4, 1.1, 1.0, 0),
            (3.6, 1.1, 1.0, 0),
        ]
    ),
)
TRANSOM = -11.0
FIREWALL = -5.6
NECK = 0.8
SETTING = 3.6
CRYSTAL_LENGTH = 9.6
CRYSTAL_RADIUS = 1.75
SPINE_LENGTH = 6.2
SPINE_SWEEP = 24
DISH = deck(LINES, -7.0)


def shard(length: float, radius: float) -> Mesh:
    """Build a six-sided crystal along Y, its facets light and dark by turns."""
    profile = [(0.3 * radius, 0), (radius, 0.3 * length), (0.8 * radius, 0.62 * length), (0, length)]
    crystal = spindle(profile, ICE, sides=6, sharp=True)
    facet = np.arange(len(crystal.vertices)) // 4
    return crystal.painted(DEEP_ICE, (facet + facet // 6) % 2 == 0)


def spine() -> Mesh:
    """Build one arm of the snowflake, standing along Z."""
    blade = fin(
        [(0.8, 0.9, -0.9, 0.35), (0.55 * SPINE_LENGTH, 0.55, -0.55, 0.25), (0.75 * SPINE_LENGTH, 0.3, -0.3, 0.2)], HULL
    )
    cuff = fin([(0.55 * SPINE_LENGTH, 0.65, -0.65, 0.32), (0.7 * SPINE_LENGTH, 0.45, -0.45, 0.3)], LIVERY)
    tip = shard(0.4 * SPINE_LENGTH, 0.38).turned(pitch=90).moved(0.68 * SPINE_LENGTH * UP)
    barbs = shard(1.5, 0.2).turned(pitch=90).turned(roll=50).moved(0.48 * SPINE_LENGTH * UP).paired()
    return join([blade, cuff, tip, barbs]).turned(pitch=-SPINE_SWEEP)


def setting() -> Assembly:
    """Build the claws that hold the crystal, and the spines that keep it cold."""
    cup = spindle([(1.1, -0.6), (1.8, 0.3), (1.8, 0.9), (1.2, 1.0)], MACHINERY, sides=6, sharp=True)
    claw = tube(
        [(0, 0.4, 1.5), (0, 2.8, CRYSTAL_RADIUS + 0.7), (0, 6.4, CRYSTAL_RADIUS + 0.2)],
        [0.42, 0.34, 0.04],
        LIVERY,
        rings=3,
        sides=4,
        sharp=True,
    )
    claws = [claw.turned(roll=roll) for roll in (0, 120, 240)]
    spines = [spine().moved(-1.4 * FORWARD).turned(roll=roll) for roll in range(30, 360, 60)]
    return assembled(bare(LINES, NECK, SETTING, 2), join([cup, *claws, *spines]).moved(SETTING * FORWARD))


def citadel() -> Assembly:
    bridge = tower((0.8, 1.9, 0), (0.65, 1.2, 0.1), (1.0, 0.7, 0.5)).moved(deck(LINES, -2.6, raised=-0.1))
    guns = [
        turret().turned(roll=90).moved(flank(LINES, -3.0)).paired(),
        torpedo_tube().moved((1.3, 0.6, -0.9)).paired(),
    ]
    return assembled(plated(LINES, FIREWALL, NECK, 1), bridge, *guns, hangar().moved(keel(LINES, -3.0)))


def engine_room() -> Assembly:
    fins = [
        skeg().scaled(1.25).turned(roll=roll).moved((1.3, -8.6, up)).paired() for roll, up in ((-55, -0.8), (-125, 0.8))
    ]
    fittings: list[Part] = [
        turret().turned(yaw=180).moved(deck(LINES, -9.2)),
        drone_rack().moved(keel(LINES, -7.6)),
        pedestal().moved(DISH),
    ]
    return assembled(plated(LINES, TRANSOM, FIREWALL, 2), drives(LINES, (0, 0, 1.05), (1.5, 0, 0.5)), *fins, *fittings)


def stasis_cruiser() -> Model:
    ship = ShipBuilder()
    for section in (setting, citadel, engine_room):
        ship.section(section())
    coolant = [tank(0.62).moved(flank(LINES, forward) + 0.3 * RIGHT) for forward in (-6.4, -5.1)]
    ship.wings(*coolant, light=flank(LINES, -6.4) + RIGHT)
    crystal = assembled(shard(CRYSTAL_LENGTH, CRYSTAL_RADIUS), device=CRYSTAL_LENGTH * FORWARD)
    ship.spinning(crystal, SETTING * FORWARD, roll=1)
    ship.scanner(DISH)
    ship.armor(LINES, (-2.2, 0.2), (-5.0, -2.6), (-9.8, -6.8))
    return ship.launch()
