"""The PF tender is a hammer head on a long backbone, with cradles for its gunboats standing out like ribs."""

from dataclasses import replace

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import box, tube
from matinee.models.geometry.vectors import FORWARD, UP, vector
from matinee.models.model import Model

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, assembled
from .fittings import drives, hangar, pedestal, skeg, tank, tower
from .plating import SQUARE_FRAME, UPPER_FLANK, bare, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, MACHINERY, PLASMA, WINDOW, HullLines, fin, lamp, strut

LINES = HullLines(
    outline=SQUARE_FRAME,
    stations=vector(
        [
            (-11.6, 1.9, 1.3, 0),
            (-10.8, 2.3, 1.6, 0),
            (-8.4, 2.3, 1.6, 0),
            (-7.4, 0.85, 0.95, 0),
            (6.6, 0.85, 0.95, 0),
            (7.4, 3.9, 1.3, 0),
            (9.8, 4.1, 1.4, 0),
            (11.4, 2.8, 1.1, -0.1),
            (12.2, 1.2, 0.6, -0.2),
        ]
    ),
)
TRANSOM = -11.6
BACKBONE_AFT = -7.4
MIDSHIPS = -0.4
BACKBONE_FORE = 6.6
STEM = 12.2
BERTHS = (3.1, -3.9)
RIB_SPACING = 1.9
RIB = vector([(0.6, 0, 0.2), (2.2, 0, -1.7), (4.2, 0, -1.7), (6.5, 0, -1.7), (7.1, 0, 0.7)])
CLAW = vector([(0, 0, -0.2), (-0.2, 0, 0.6), (-0.9, 0, 1.1)])
DISH = deck(LINES, -9.2)


def cradle() -> Assembly:
    """Build a floor on three ribs, lit for a boat to settle into."""
    bottom, top = RIB[2], RIB[-1]
    rib = tube(RIB, [0.46, 0.4, 0.4, 0.3], HULL, rings=len(RIB), sides=4, sharp=True)
    claw = tube(
        top + CLAW,
        [0.36, 0.28, 0.06],
        LIVERY,
        rings=3,
        sides=4,
        sharp=True,
    )
    pad = box((1.0, 0.6, 0.3), MACHINERY).moved(bottom + 0.35 * UP) + lamp(bottom + 0.55 * UP, PLASMA, 0.18)
    ribs = [(rib + claw + pad).moved(step * RIB_SPACING * FORWARD) for step in (-1, 0, 1)]
    reach = (RIB_SPACING + 0.6) * FORWARD
    stringers = [strut(at - reach, at + reach, 0.22, paint) for at, paint in ((bottom, MACHINERY), (RIB[3], LIVERY))]
    floor = box((3.4, 2 * RIB_SPACING + 1.4, 0.2), MACHINERY, bevel=0.06).moved(bottom + 0.3 * UP)
    edges = box((0.16, 2 * RIB_SPACING + 1.2, 0.08), replace(PLASMA, glow=1.6)).moved((1.5, 0, 0.42)).paired()
    return assembled(*ribs, *stringers, floor, edges.moved(bottom), bay=bottom + 1.4 * UP)


def crane() -> Mesh:
    height, reach = 3.7, 4.2
    post = fin([(0.8, 0.9, -0.9, 0.4), (height + 0.9, 0.2, -0.3, 0.16)], LIVERY)
    jib = strut(height * UP - 0.5 * UP, (reach, 0, height - 0.5), 0.2, HULL) + strut(
        (0, 0, height + 0.8), (reach, 0, height - 0.4), 0.05
    )
    hook = strut((reach, 0, height - 0.5), (reach, 0, height - 1.3), 0.06) + lamp((reach, 0, height - 1.4), WINDOW, 0.2)
    return post + (jib + hook).paired()


def backbone(aft: float, fore: float, berth: float) -> Assembly:
    fuel = [tank(0.85).moved(keel(LINES, berth + along) - 0.5 * UP) for along in (-0.95, 0.95)]
    gallery = LINES.decal((aft, fore), (UPPER_FLANK + 0.3, UPPER_FLANK + 0.5), WINDOW, proud=0.03).paired()
    return assembled(bare(LINES, aft, fore, 5), crane().moved(berth * FORWARD), gallery, *fuel)


def head() -> Assembly:
    bridge = tower((1.5, 1.4, 0), (1.2, 0.8, 0.3)).moved(deck(LINES, 8.9))
    guns = [
        turret().turned(roll=90).moved(flank(LINES, 8.8)).paired(),
        torpedo_tube().moved((1.9, 12.2, -0.4)).paired(),
    ]
    return assembled(plated(LINES, BACKBONE_FORE, STEM, 1), bridge, *guns, hangar().moved(keel(LINES, 9.2)))


def engine_room() -> Assembly:
    fins = skeg().turned(roll=-90).moved(flank(LINES, -9.6)).paired()
    engines = drives(LINES, (0, 0, 1.0), (1.5, 0.6, 0.5), (1.5, -0.6, 0.5))
    return assembled(
        plated(LINES, TRANSOM, BACKBONE_AFT, 3),
        engines,
        fins,
        drone_rack().moved(keel(LINES, -9.4)),
        pedestal().moved(DISH),
    )


def pf_tender() -> Model:
    ship = ShipBuilder()
    ship.section(head())
    ship.section(backbone(MIDSHIPS, BACKBONE_FORE, BERTHS[0]))
    ship.section(backbone(BACKBONE_AFT, MIDSHIPS, BERTHS[1]))
    ship.section(engine_room())
    for berth in BERTHS:
        ship.wings(cradle().moved(berth * FORWARD), light=RIB[-1] + (0.35, berth, 0))
    ship.scanner(DISH)
    ship.armor(LINES, (9.9, 11.3), (7.5, 9.7), (-10.7, -8.5))
    return ship.launch()
