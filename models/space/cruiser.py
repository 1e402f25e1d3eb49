"""This module builds the heavy cruiser: an axe of a prow, a wasp waist, a stepped tower and a crescent of radiators."""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.shapes import tube
from matinee.models.geometry.vectors import RIGHT, vector
from matinee.models.model import Model

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, assembled
from .fittings import axe, dome, drives, hangar, pedestal, radiator, skeg, tank, tower
from .plating import ROUND_FRAME, bare, deck, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, HullLines, fin

LINES = HullLines(
    outline=ROUND_FRAME,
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
# The ship comes apart at these places, from the stern.
TRANSOM = -10.2
FIREWALL = -5.2
WAIST_AFT = 0.6
WAIST_FORE = 3.2
COLLISION_BULKHEAD = 7.2
STEM = 11.9
DISH = deck(LINES, -6.7)
SPAR = [(2.2, -6.9, 0), (4.6, -6.5, -0.15), (6.5, -4.8, -0.5), (7.3, -1.6, -0.9)]
RIM = [(2.2, -9.3, 0), (5.2, -8.9, -0.15), (7.4, -6.1, -0.5), (7.4, -1.9, -0.9)]


def prow() -> Assembly:
    tubes = [torpedo_tube().moved(mouth).paired() for mouth in ((1.05, 10.7, -0.95), (1.55, 9.5, -0.75))]
    return assembled(
        plated(LINES, COLLISION_BULKHEAD, STEM, 1),
        axe().moved((0, STEM, -0.8)),
        turret().moved(deck(LINES, 7.9)),
        *tubes,
    )


def forecastle() -> Assembly:
    barb = fin([(0, 6.6, 3.8, 0.22), (1.0, 4.4, 3.0, 0.1), (1.5, 2.6, 2.2, 0.02)], LIVERY).turned(roll=90)
    guns = [turret().moved(deck(LINES, 5.3, raised=0.35)), turret().turned(roll=180).moved(keel(LINES, 6.2))]
    rack = drone_rack().moved(keel(LINES, 4.4))
    return assembled(
        plated(LINES, WAIST_FORE, COLLISION_BULKHEAD, 2), rack, barb.moved((2.2, 0, -0.42)).paired(), *guns
    )


def waist() -> Assembly:
    """Build the laboratory: bare machinery, fuel spheres and a glass dome."""
    pipes = [
        tube([(x, 0.3, z), (x, 3.6, z)], 0.08, HULL, sides=5) for x, z in ((1.15, 0.62), (0.85, 0.85), (0.7, -0.95))
    ]
    plumbing = join([tank(0.62).moved((1.25, 2.1, -0.2)), *pipes]).paired()
    return assembled(bare(LINES, WAIST_AFT, WAIST_FORE, 2), plumbing, dome(0.5).moved(deck(LINES, 2.1)))


def citadel() -> Assembly:
    bridge = tower((1.0, 2.0, 0), (0.72, 1.35, 0.05), (1.15, 0.7, 0.5)).moved((0, -2.0, 1.35))
    guns = turret().turned(roll=90).moved((2.05, -2.0, 0)).paired()
    return assembled(plated(LINES, FIREWALL, WAIST_AFT, 3), bridge, hangar().moved((0, -2.45, -1.5)), guns)


def engine_room() -> Assembly:
    engines = drives(LINES, (0, 0, 1.05), (1.6, 0.62, 0.55), (1.6, -0.62, 0.55))
    guns = [turret().turned(yaw=180).moved(deck(LINES, -8.9)), turret().turned(roll=180).moved(keel(LINES, -6.6))]
    return assembled(
        plated(LINES, TRANSOM, FIREWALL, 4), engines, skeg().moved(keel(LINES, -8.7)), pedestal().moved(DISH), *guns
    )


def cruiser() -> Model:
    ship = ShipBuilder()
    for section in (prow, forecastle, waist, citadel, engine_room):
        ship.section(section())
    ship.wings(radiator(SPAR, RIM), light=SPAR[-1] + 0.2 * RIGHT)
    ship.scanner(DISH)
    ship.armor(LINES, (7.35, 9.8), (3.8, 7.05), (-1.9, 0.1), (-4.1, -2.1), (-7.7, -6.25), (-9.35, -7.9))
    return ship.launch()
