"""The displacement cruiser's hull is cut in two and knocked out of line, with a violet gyroscope in the gap."""

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import ball, box, lathe
from matinee.models.geometry.vectors import RIGHT, vector
from matinee.models.model import Model
from matinee.models.paint import Paint

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, Part, assembled
from .fittings import axe, drives, hangar, pedestal, radiator, skeg, tower
from .plating import ROUND_FRAME, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import BRASS, HULL, LIVERY, MACHINERY, PORT_LIGHT, STARBOARD_LIGHT, HullLines, hoop, lamp

WARP = Paint("#7a34ff", glow=2.6)
BOW = HullLines(
    outline=ROUND_FRAME,
    stations=vector(
        [(3.7, 1.5, 1.1, 0), (4.6, 2.0, 1.35, 0), (7.8, 1.8, 1.3, 0), (10.6, 0.9, 1.05, -0.2), (12.2, 0.1, 0.6, -0.5)]
    ),
)
STERN = HullLines(
    outline=ROUND_FRAME,
    stations=vector([(-10.4, 1.8, 1.3, 0), (-9.6, 2.15, 1.55, 0), (-4.8, 2.15, 1.55, 0), (-3.7, 1.5, 1.1, 0)]),
)
TRANSOM = -10.4
GAP = 3.7
COLLISION_BULKHEAD = 7.8
STEM = 12.2
SLIP = vector((-1.9, 0, 1.2))  # The bow is this far from the centre line, and the stern as far the other way.
RING = 4.7
RING_PITCH = 16
GIMBALS = (3.3, 2.3)
CORE = 1.15
DISH = deck(STERN, -6.0)


def gimbal(radius: float) -> Mesh:
    return hoop(radius, 0.3, 0.5, BRASS, sides=20) + hoop(radius - 0.18, 0.12, 0.3, WARP, sides=20)


def ring() -> Assembly:
    """Only this ring joins the two halves."""
    frame = hoop(RING, 0.9, 0.7, HULL, sides=24) + hoop(RING - 0.48, 0.12, 0.3, WARP, sides=24)
    magnet = box((1.4, 0.8, 1.05), LIVERY, bevel=0.1).moved(RING * RIGHT)
    pole = lathe([(0.3, 0), (0, 0.9)], MACHINERY, sides=5).turned(roll=-90).moved((RING - 0.7) * RIGHT)
    magnets = [(magnet + pole).turned(yaw=yaw) for yaw in (-25, 15, 55, 155, 195, 235)]
    lights = lamp((RING + 0.55) * RIGHT, STARBOARD_LIGHT, 0.16) + lamp(-(RING + 0.55) * RIGHT, PORT_LIGHT, 0.16)
    return assembled(frame, *magnets, lights, ball(CORE, WARP, sides=12), device=(0, 0, 0), vent=RING * RIGHT).turned(
        pitch=RING_PITCH
    )


def prow() -> Assembly:
    tubes = torpedo_tube().moved((1.05, 10.8, -0.7)).paired()
    blade = axe().scaled(0.7).moved((0, STEM, -0.5))
    return assembled(plated(BOW, COLLISION_BULKHEAD, STEM, 1), blade, tubes, turret().moved(deck(BOW, 8.7))).moved(SLIP)


def forecastle() -> Assembly:
    bridge = tower((0.9, 1.5, 0), (1.1, 0.8, 0.4)).moved(deck(BOW, 6.2))
    wing = skeg().scaled(1.3).turned(roll=90).moved(flank(BOW, 6.2) * (-1, 1, 1))
    guns = [turret().turned(roll=180).moved(keel(BOW, 7.0)), drone_rack().moved(keel(BOW, 5.4))]
    return assembled(plated(BOW, GAP, COLLISION_BULKHEAD, 2), bridge, wing, *guns).moved(SLIP)


def engine_room() -> Assembly:
    engines = drives(STERN, (0, 0, 1.05), (1.45, 0.55, 0.5), (1.45, -0.55, 0.5))
    fittings: list[Part] = [
        turret().turned(yaw=180).moved(deck(STERN, -8.6)),
        hangar().moved(keel(STERN, -6.2)),
        pedestal().moved(DISH),
    ]
    return assembled(plated(STERN, TRANSOM, -GAP, 3), engines, skeg().moved(keel(STERN, -8.8)), *fittings).moved(-SLIP)


def displacement_cruiser() -> Model:
    ship = ShipBuilder()
    for section in (prow, forecastle, ring, engine_room):
        ship.section(section())
    wing = radiator(
        [(2.0, -6.0, 0), (4.0, -6.6, 0), (5.4, -9.6, 0)],
        [(2.0, -9.4, 0), (3.8, -9.2, 0), (5.3, -10.2, 0)],
        vanes=8,
        heft=0.8,
        rings=7,
    )
    ship.section(wing.moved(-SLIP))
    ship.spinning(gimbal(GIMBALS[0]).turned(roll=90), (0, 0, 0), yaw=1)
    ship.spinning(gimbal(GIMBALS[1]).turned(pitch=60), (0, 0, 0), pitch=-1)
    ship.scanner(DISH - SLIP)
    ship.armor(BOW, (8.0, 10.3), (4.8, 7.6), offset=SLIP)
    ship.armor(STERN, (-7.1, -5.0), (-9.4, -7.3), offset=-SLIP)
    return ship.launch()
