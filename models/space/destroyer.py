"""This module builds the destroyer: a dart, with two long guns beside its point and its radiators swept hard back."""

from matinee.models.geometry.vectors import RIGHT, vector
from matinee.models.model import Model

from .armament import drone_rack, long_gun, turret
from .assembly import Assembly, Part, assembled
from .fittings import drives, hangar, pedestal, radiator, skeg, tower
from .plating import SHARP_FRAME, deck, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HullLines

LINES = HullLines(
    outline=SHARP_FRAME,
    stations=vector(
        [
            (-6.3, 1.3, 0.95, 0),
            (-5.4, 1.6, 1.15, 0),
            (-2.6, 1.6, 1.15, 0),
            (-1.8, 1.25, 0.95, 0),
            (0.8, 1.15, 0.9, 0),
            (1.6, 1.5, 0.9, 0),
            (4.6, 0.85, 0.65, -0.1),
            (8.0, 0.05, 0.12, -0.3),
        ]
    ),
)
TRANSOM = -6.3
FIREWALL = -2.2
COLLISION_BULKHEAD = 1.2
STEM = 8.0
DISH = deck(LINES, -3.4)
DISH_RADIUS = 0.55
SPAR = [(1.1, -1.2, 0), (2.9, -3.9, -0.3), (4.6, -6.9, -0.7)]
RIM = [(1.3, -5.5, 0), (2.9, -6.0, -0.3), (4.6, -7.4, -0.7)]


def point() -> Assembly:
    guns = long_gun(4.6, "torpedo").moved((1.45, 1.5, -0.2)).paired()
    chin = skeg().scaled(0.6).moved(keel(LINES, 4.4))
    return assembled(
        plated(LINES, COLLISION_BULKHEAD, STEM, 1), guns, chin, turret().scaled(0.8).moved(deck(LINES, 2.7))
    )


def midships() -> Assembly:
    bridge = tower((0.8, 1.7, 0), (0.95, 0.9, 0.4)).scaled(0.75).moved(deck(LINES, -0.3, raised=-0.05))
    return assembled(
        plated(LINES, FIREWALL, COLLISION_BULKHEAD, 2), bridge, hangar().scaled(0.7).moved(keel(LINES, -0.6))
    )


def engine_room() -> Assembly:
    tail = skeg().turned(roll=-150).moved((0.6, -5.1, 0.85)).paired()
    gun = turret().scaled(0.8).turned(yaw=180, roll=180).moved(keel(LINES, -5.0))
    stores: list[Part] = [drone_rack().moved(keel(LINES, -3.2)), pedestal(DISH_RADIUS).moved(DISH)]
    return assembled(
        plated(LINES, TRANSOM, FIREWALL, 3), drives(LINES, (0, 0, 0.85), (1.15, 0, 0.4)), tail, gun, *stores
    )


def destroyer() -> Model:
    ship = ShipBuilder()
    for section in (point, midships, engine_room):
        ship.section(section())
    ship.wings(radiator(SPAR, RIM, vanes=9, heft=0.7, rings=5), light=SPAR[-1] + 0.2 * RIGHT)
    ship.scanner(DISH, DISH_RADIUS)
    ship.armor(LINES, (1.8, 4.2), (-1.6, 0.7), (-5.2, -2.8))
    return ship.launch()
