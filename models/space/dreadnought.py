"""The dreadnought is a trident of three hulls, each with a ram, under two towers and a stair of great turrets."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box, lathe
from matinee.models.geometry.vectors import RIGHT, UP, vector
from matinee.models.model import Model

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, assembled
from .fittings import drives, hangar, pedestal, radiator, skeg, tower
from .plating import ROUND_FRAME, SQUARE_FRAME, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, HullLines, fin, spindle

LINES = HullLines(
    outline=SQUARE_FRAME,
    stations=vector(
        [
            (-14.6, 2.9, 1.9, 0),
            (-13.4, 3.4, 2.3, 0),
            (-8.6, 3.4, 2.3, 0),
            (-7.6, 2.9, 2.1, 0),
            (2.4, 2.9, 2.1, 0),
            (3.4, 2.3, 1.8, 0),
            (9.6, 2.3, 1.8, 0),
            (13.0, 1.6, 1.35, -0.6),
            (16.4, 0.3, 0.4, -1.7),
        ]
    ),
)
OUTRIGGER = HullLines(
    outline=ROUND_FRAME,
    stations=vector(
        [(-9.6, 1.0, 0.9, 0), (-8.4, 1.4, 1.25, 0), (1.0, 1.4, 1.25, 0), (5.4, 0.9, 1.05, -0.1), (8.0, 0.2, 0.3, -0.9)]
    ),
)
TRANSOM = -14.6
FIREWALL = -8.0
BARBETTES = 2.9
COLLISION_BULKHEAD = 9.6
STEM = 16.4
OUTRIGGER_PLACE = vector((6.7, 0, -0.7))
GREAT_GUN = 1.65
SPACING = 1.6  # Windows and clutter are this much further apart, to save triangles.
DISH = deck(LINES, -9.9, raised=2.6)
DISH_RADIUS = 1.2


def ram() -> Mesh:
    """Build a spike with a barb above and below, to go on a stem."""
    spike = spindle([(0.3, -3.2), (0.55, -0.8), (0, 1.6)], LIVERY, sides=4, sharp=True)
    barb = fin([(0, 0.6, -2.6, 0.2), (1.5, -2.2, -3.0, 0.02)], LIVERY)
    return join([spike, barb, barb.turned(roll=180)]).moved(0.25 * UP)


def prow() -> Assembly:
    tubes = torpedo_tube().scaled(1.4).moved((1.45, 14.4, -1.1)).paired()
    gun = turret().scaled(GREAT_GUN).moved(deck(LINES, 10.4))
    return assembled(
        plated(LINES, COLLISION_BULKHEAD, STEM, 1, spacing=SPACING),
        ram().scaled(1.6).moved(keel(LINES, STEM)),
        tubes,
        gun,
    )


def battery() -> Assembly:
    """Each turret fires over the one before it."""
    step = box((2.7, 3.2, 1.3), HULL, taper=0.8, bevel=0.12).moved(deck(LINES, 4.0, raised=0.6))
    guns = [
        turret().scaled(GREAT_GUN).moved(deck(LINES, forward, raised)) for forward, raised in ((7.3, 0.55), (4.0, 1.5))
    ]
    return assembled(
        plated(LINES, BARBETTES, COLLISION_BULKHEAD, 2, spacing=SPACING),
        step,
        *guns,
        drone_rack().scaled(1.6).moved(keel(LINES, 6.0)),
    )


def citadel() -> Assembly:
    pagoda = (
        tower((1.3, 2.7, 0), (1.0, 1.9, 0.2), (0.7, 1.2, 0.3), (1.2, 0.7, 0.5)).scaled(1.5).moved(deck(LINES, -2.6))
    )
    return assembled(
        plated(LINES, FIREWALL, BARBETTES, 3, spacing=SPACING), pagoda, hangar().scaled(1.7).moved(keel(LINES, -2.0))
    )


def engine_room() -> Assembly:
    engines = drives(LINES, (0, 0, 1.45), (2.2, 0.9, 0.75), (2.2, -0.9, 0.75))
    gun = turret().scaled(GREAT_GUN).turned(yaw=180).moved(deck(LINES, -12.8))
    after_tower = lathe([(1.5, -2.7), (0.8, -0.7), (1.25, -0.4), (1.25, 0)], HULL, sides=8, sharp=True).moved(DISH)
    fittings = [after_tower, skeg().scaled(1.6).moved(keel(LINES, -12.0)), pedestal(DISH_RADIUS).moved(DISH)]
    return assembled(plated(LINES, TRANSOM, FIREWALL, 4, spacing=SPACING), engines, gun, *fittings)


def outrigger() -> Assembly:
    """Build a lesser hull, on a yoke that is also its radiator."""
    stern, stem = OUTRIGGER.stations[[0, -1], 0]
    guns = [turret().scaled(1.2).moved(deck(OUTRIGGER, 1.4)), torpedo_tube().scaled(1.3).moved((0, 4.4, -1.35))]
    fins = [ram().moved(keel(OUTRIGGER, stem)), skeg().turned(roll=180).moved(deck(OUTRIGGER, -7.0))]
    body = assembled(plated(OUTRIGGER, stern, stem, 5, spacing=SPACING), drives(OUTRIGGER, (0, 0, 0.85)), *guns, *fins)
    yoke = radiator(
        [(2.6, -1.2, 0.2), (6.6, 0.2, -0.7)], [(2.6, -7.4, 0.2), (6.6, -5.4, -0.7)], vanes=6, heft=1.5, rings=3
    )
    return assembled(body.moved(OUTRIGGER_PLACE), yoke)


def dreadnought() -> Model:
    ship = ShipBuilder()
    for section in (prow, battery, citadel, engine_room):
        ship.section(section())
    ship.wings(outrigger(), light=flank(OUTRIGGER, 1.0) + OUTRIGGER_PLACE + 0.1 * RIGHT)
    ship.scanner(DISH, DISH_RADIUS)
    ship.armor(LINES, (9.9, 13.2), (3.7, 9.2), (-2.3, 2.2), (-7.3, -2.7), (-13.2, -8.8))
    return ship.launch(shadow_reach=1.2)
