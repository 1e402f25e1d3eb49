"""The drone carrier has a lit flight deck, an island to starboard and racks of drones down both sides."""

from dataclasses import replace

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box
from matinee.models.geometry.vectors import FORWARD, RIGHT, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .armament import missile, torpedo_tube, turret
from .assembly import Assembly, assembled
from .fighter import airframe
from .fittings import drives, pedestal, skeg, tower
from .plating import SQUARE_FRAME, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, MACHINERY, PLASMA, HullLines, lamp, strut, symmetric

TARMAC = Paint("#34373f", Pattern.PLATING, tile=6, gloss=0.2)
MARKING = Paint("#e8dfc4", glow=0.25)
LINES = HullLines(
    outline=SQUARE_FRAME,
    stations=vector(
        [(-11.4, 2.5, 1.3, 0), (-10.4, 2.9, 1.6, 0), (5.0, 2.9, 1.6, 0), (8.4, 2.3, 1.4, 0.2), (10.2, 2.0, 1.1, 0.5)]
    ),
)
FLIGHT_DECK = HullLines(
    outline=symmetric([(0.85, -1), (1, 0.2), (1, 1)]),
    stations=vector(
        [
            (-12.2, 3.0, 0.25, 1.8),
            (-9.6, 4.7, 0.25, 1.8),
            (3.4, 4.7, 0.25, 1.8),
            (6.0, 2.9, 0.25, 1.8),
            (13.4, 2.1, 0.25, 1.8),
        ]
    ),
)
TRANSOM = -11.4
FIREWALL = -4.6
LIFT = 3.4
STEM = 10.2
ROUND_DOWN = -12.2
DECK_END = 13.4
DECK_HEIGHT = 2.05
DECK_EDGE = 1
RUNWAY = 1.45
ISLAND = vector((3.7, -0.6, DECK_HEIGHT))
DISH = ISLAND - 4.6 * FORWARD
RACK = vector((4.9, -2.6, -0.7))
RACK_STEP = vector((0, 4.0, -0.45))


def flight_deck(aft: float, fore: float) -> Mesh:
    def stripe(across: float, forward: float, size: tuple[float, float], paint: Paint) -> Mesh:
        return box((*size, 0.05), paint).moved((across, forward, DECK_HEIGHT))

    dashes = [stripe(0, at, (0.22, 1.0), MARKING) for at in np.arange(aft + 1, fore - 0.6, 2)]
    lights = [lamp((RUNWAY + 0.4, at, DECK_HEIGHT), PLASMA, 0.11) for at in np.arange(aft + 0.6, fore, 1.3)]
    border = stripe(RUNWAY, (aft + fore) / 2, (0.3, fore - aft), LIVERY)
    coaming = FLIGHT_DECK.plate((aft, fore), (DECK_EDGE, DECK_EDGE + 0.99), 0.16, HULL)
    return join([FLIGHT_DECK.section(aft, fore, TARMAC), *dashes, join([*lights, border, coaming]).paired()])


def bow() -> Assembly:
    """The hangar opens under the overhang of the deck."""
    mouth = box((2.9, 0.1, 1.1), replace(PLASMA, glow=1.4)).moved((0, STEM, 0.45))
    prop = strut((1.8, STEM - 0.4, -0.3), (1.7, DECK_END - 0.6, DECK_HEIGHT - 0.4), 0.16, HULL).paired()
    guns = [turret().turned(roll=90).moved(flank(LINES, 5.6)).paired(), torpedo_tube().moved(keel(LINES, 9.0))]
    return assembled(
        plated(LINES, LIFT, STEM, 1), flight_deck(LIFT, DECK_END), mouth, prop, *guns, bay=(0, STEM + 0.6, 0.45)
    )


def parked(*forwards: float) -> Mesh:
    return join(airframe().mesh.scaled(0.7).turned(yaw=-55).moved((-3.2, at, DECK_HEIGHT + 0.3)) for at in forwards)


def midships() -> Assembly:
    island = tower((0.7, 2.2, 0), (0.55, 1.5, 0.2), (0.9, 0.8, 0.5)).scaled(1.15).moved(ISLAND)
    ventral = skeg().scaled(1.7).moved(keel(LINES, 0.6))
    return assembled(plated(LINES, FIREWALL, LIFT, 2), flight_deck(FIREWALL, LIFT), island, ventral, parked(1.4, -2.2))


def stern() -> Assembly:
    engines = drives(LINES, (0, 0, 1.05), (1.85, -0.1, 0.7))
    gun = turret().turned(yaw=180, roll=180).moved(keel(LINES, -9.0))
    return assembled(
        plated(LINES, TRANSOM, FIREWALL, 3),
        flight_deck(ROUND_DOWN, FIREWALL),
        engines,
        gun,
        pedestal().moved(DISH),
        parked(-7.2),
    )


def racks() -> Assembly:
    """Build three shelves of four drones, stepped so that each has a clear run."""
    rounds = [missile().moved((across, 0.5, up)) for across in (0.7, 1.4) for up in (-0.36, 0.36)]
    shelf = assembled(
        box((4.2, 1.3, 0.3), MACHINERY).moved(-0.3 * RIGHT), box((0.16, 1.4, 0.4), HULL).moved(1.85 * RIGHT), *rounds
    )
    girder = strut(RACK - 1.1 * RACK_STEP, RACK + 1.1 * RACK_STEP, 0.28, LIVERY).moved(-0.9 * RIGHT)
    return assembled(girder, *(shelf.moved(RACK + step * RACK_STEP) for step in (1, 0, -1)))


def drone_carrier() -> Model:
    ship = ShipBuilder()
    for section in (bow, midships, stern):
        ship.section(section())
    ship.wings(racks(), light=RACK + 2.0 * RIGHT)
    ship.scanner(DISH)
    ship.armor(LINES, (6.4, 9.4), (-0.4, 3.2), (-4.4, -0.8), (-10.2, -6.4))
    return ship.launch()
