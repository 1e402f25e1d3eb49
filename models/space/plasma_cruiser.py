"""The plasma cruiser holds out two furnaces like a fork's tines, and has a tall sail to shed their heat."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import tube
from matinee.models.geometry.vectors import FORWARD, RIGHT, vector
from matinee.models.model import Model
from matinee.models.paint import Paint

from .armament import drone_rack, turret
from .assembly import Assembly, assembled
from .fittings import drives, hangar, pedestal, radiator, tank, tower
from .plating import ROUND_FRAME, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import BRASS, HULL, LIVERY, MACHINERY, HullLines, fin, hoop, spindle, strut

FURNACE = Paint("#ff5a14", glow=2.4)
LINES = HullLines(
    outline=ROUND_FRAME,
    stations=vector(
        [
            (-10.4, 1.6, 1.3, 0),
            (-9.4, 1.9, 1.55, 0),
            (-4.4, 1.6, 1.4, 0),
            (-2.6, 2.6, 1.7, 0),
            (1.4, 2.6, 1.7, 0),
            (4.0, 1.4, 1.15, -0.1),
            (5.6, 0.3, 0.5, -0.35),
        ]
    ),
)
TRANSOM = -10.4
FIREWALL = -4.2
BRIDGE_FRONT = 1.4
STEM = 5.6
LAUNCHER = vector((4.7, 0, -0.2))
BORE = 1.45
CAGE_AFT = 2.6
CAGE_FORE = 8.4
MUZZLE = 10.6
DISH = deck(LINES, -3.3)
SAIL_SPAR = [(1.2, -4.4, 0), (3.9, -5.8, 0), (6.2, -9.0, 0)]
SAIL_RIM = [(1.2, -9.6, 0), (3.7, -9.0, 0), (6.2, -9.7, 0)]


def launcher() -> Assembly:
    """Build a breech, a cage of coils round the naked fire, and a toothed muzzle."""
    breech = spindle([(0.3, -3.4), (0.8 * BORE, -2.0), (BORE, -0.4), (BORE, CAGE_AFT)], HULL, sides=10, sharp=True)
    band = spindle([(BORE + 0.05, 0.9), (BORE + 0.05, 2.0)], LIVERY, sharp=True)
    fire = spindle(
        [(0.9 * BORE, CAGE_AFT), (0.9 * BORE, CAGE_FORE), (0.68 * BORE, MUZZLE - 0.3), (0, MUZZLE + 0.3)], FURNACE
    )
    flue = spindle([(0.62 * BORE, -2.65), (0.76 * BORE, -2.25)], FURNACE)  # This makes it glow from astern too.
    coil = hoop(0.92 * BORE, 0.2, 0.36, MACHINERY, sides=10).turned(pitch=-90)
    coils = [coil.moved(at * FORWARD) for at in np.linspace(CAGE_AFT, CAGE_FORE, 7)[1:-1]]
    collar = hoop(0.88 * BORE, 0.5, MUZZLE - CAGE_FORE - 0.6, HULL, sides=10).turned(pitch=-90)
    tooth = fin(
        [(0.8 * BORE, MUZZLE + 2.0, CAGE_FORE, 0.25), (1.4 * BORE, MUZZLE - 0.8, CAGE_FORE - 0.9, 0.08)], LIVERY
    )
    rail = strut((0, CAGE_AFT, BORE), (0, CAGE_FORE, BORE), 0.18, BRASS)
    cage = [(tooth + rail).turned(roll=roll) for roll in range(45, 360, 90)]
    collar = collar.moved((MUZZLE + CAGE_FORE - 0.6) / 2 * FORWARD)
    return assembled(breech, band, flue, fire, *coils, collar, *cage, torpedo=(MUZZLE + 0.5) * FORWARD).moved(LAUNCHER)


def shoulder() -> Mesh:
    pylon = fin([(2.0, 1.4, -3.4, 0.7), (LAUNCHER[0], 2.0, -1.6, 0.5)], HULL).turned(roll=90)
    feed = tube([(1.4, -6.6, 0.2), (3.4, -5.6, 0.1), (LAUNCHER[0], -2.8, LAUNCHER[2])], 0.3, BRASS)
    return join([pylon, feed, tank(0.8).moved((3.2, -5.6, 0.1))])


def prow() -> Assembly:
    guns = [turret().moved(deck(LINES, 2.4)), turret().turned(roll=180).moved(keel(LINES, 2.4))]
    return assembled(plated(LINES, BRIDGE_FRONT, STEM, 1), *guns)


def citadel() -> Assembly:
    bridge = tower((1.1, 1.6, 0), (1.25, 0.9, 0.4)).moved(deck(LINES, -0.4))
    return assembled(
        plated(LINES, FIREWALL, BRIDGE_FRONT, 2),
        bridge,
        hangar().moved(keel(LINES, -0.6)),
        drone_rack().moved(keel(LINES, -3.0)),
        pedestal().moved(DISH),
    )


def engine_room() -> Assembly:
    sail = radiator(SAIL_SPAR, SAIL_RIM, vanes=10, rings=7)
    sails = [sail.turned(roll=-90), sail.scaled((0.75, 1, 1)).turned(roll=90)]
    guns = turret().turned(roll=90).moved(flank(LINES, -8.4)).paired()
    return assembled(plated(LINES, TRANSOM, FIREWALL, 3), drives(LINES, (0, 0, 1.05), (1.45, 0, 0.5)), *sails, guns)


def plasma_cruiser() -> Model:
    ship = ShipBuilder()
    for section in (prow, citadel, engine_room):
        ship.section(section())
    ship.wings(launcher(), shoulder(), light=LAUNCHER + (BORE + 0.1) * RIGHT)
    ship.scanner(DISH)
    ship.armor(LINES, (1.6, 3.8), (-2.4, 1.2), (-6.8, -4.6), (-9.2, -7.0))
    return ship.launch()
