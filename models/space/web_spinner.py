"""The web spinner has eight arched legs strung with amber, round a bobbin that stands through the hull."""

from itertools import pairwise

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import lathe, tube
from matinee.models.geometry.vectors import UP, rotation, spline, vector
from matinee.models.model import Model

from .armament import drone_rack, torpedo_tube, turret
from .assembly import Assembly, assembled
from .fittings import drives, hangar, pedestal, tower
from .plating import ROUND_FRAME, bare, deck, flank, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import BRASS, HULL, LIVERY, MACHINERY, WEB, HullLines, lamp

LINES = HullLines(
    outline=ROUND_FRAME,
    stations=vector(
        [
            (-9.6, 1.3, 1.1, 0),
            (-8.4, 2.2, 1.7, 0),
            (-5.4, 2.4, 1.85, 0),
            (-3.2, 1.3, 1.0, 0),
            (3.0, 1.3, 1.0, 0),
            (4.4, 1.9, 1.3, 0),
            (7.4, 1.6, 1.15, -0.1),
            (9.2, 0.7, 0.6, -0.3),
        ]
    ),
)
TRANSOM = -9.6
HUB_AFT = -3.2
HUB_FORE = 3.0
STEM = 9.2
LEG = vector([(1.2, 0, 0.7), (3.6, 0, 2.7), (6.4, 0, 2.0), (8.4, 0, -1.6)])
BEARINGS = (58, 20, -20, -58)  # The starboard legs point this many degrees ahead of the beam.
STRANDS = (0.4, 0.55, 0.7, 0.82)  # Each strand is tied this far along the legs.
BOBBIN_HEIGHT = 5.2
DISH = deck(LINES, -7.4)
DISH_RADIUS = 0.7


def legs() -> Mesh:
    curve = spline(LEG, 101)
    leg = tube(LEG, [0.5, 0.46, 0.34, 0.2], HULL, rings=7, sides=4, sharp=True)
    knee = tube(curve[[26, 34, 44]], 0.58, LIVERY, rings=3, sides=4, sharp=True)
    spinneret = tube([curve[92], LEG[-1] + (0.3, 0, -1.1)], [0.36, 0.03], BRASS, sides=5) + lamp(
        LEG[-1] + (0.3, 0, -1.1), WEB, 0.24
    )
    parts = [(leg + knee + spinneret).turned(yaw=bearing) for bearing in BEARINGS]
    for share in STRANDS:
        knots = [rotation(bearing) @ curve[round(100 * share)] for bearing in BEARINGS]
        parts += [
            tube([start, (start + end) * (0.46, 0.46, 0.5), end], 0.07, WEB, sides=3) for start, end in pairwise(knots)
        ]
    return join(parts)


def bobbin() -> Assembly:
    """The device is thread wound between brass cheeks, and drawn off at the tip."""
    thread = lathe([(0.7, 0.3), (1.15, 1.0), (1.15, 2.0), (0.6, 2.9)], WEB)
    cheeks = [lathe([(radius, up), (radius, up + 0.22)], BRASS, sharp=True) for radius, up in ((1.4, 0.1), (1.0, 2.85))]
    guards = [
        tube([(1.3, 0, 0.2), (1.3, 0.5, 1.6), (0.6, 0.7, 2.9)], 0.11, MACHINERY, sides=4).turned(yaw=yaw)
        for yaw in range(0, 360, 60)
    ]
    needle = lathe([(0.5, 3.0), (0.16, 3.8), (0.05, BOBBIN_HEIGHT)], MACHINERY, sides=6) + lamp(
        BOBBIN_HEIGHT * UP, WEB, 0.35
    )
    return assembled(thread, *cheeks, *guards, needle, device=BOBBIN_HEIGHT * UP)


def head() -> Assembly:
    fang = tube(
        [(1.2, 7.4, -0.4), (1.5, 9.4, -0.6), (0.5, 11.2, -1.3)], [0.55, 0.42, 0.03], LIVERY, sides=4, sharp=True
    )
    bridge = tower((0.9, 1.5, 0), (1.0, 0.8, 0.4)).scaled(0.8).moved(deck(LINES, 5.5, raised=-0.1))
    guns = [
        turret().scaled(0.8).turned(roll=90).moved(flank(LINES, 6.4)).paired(),
        torpedo_tube().moved((0, STEM + 0.3, -0.3)),
    ]
    return assembled(
        plated(LINES, HUB_FORE, STEM, 1), fang.paired(), bridge, *guns, drone_rack().moved(keel(LINES, 5.2))
    )


def hub() -> Assembly:
    spare = bobbin().mesh.scaled(0.65).turned(roll=180).moved(keel(LINES, 0))
    return assembled(
        bare(LINES, HUB_AFT, HUB_FORE, 4),
        lathe([(2.0, -0.5), (2.2, 0.2), (1.6, 1.1)], HULL, sides=8, sharp=True),
        spare,
    )


def abdomen() -> Assembly:
    gun = turret().moved(deck(LINES, -5.6))
    return assembled(
        plated(LINES, TRANSOM, HUB_AFT, 3),
        drives(LINES, (0, 0, 1.05)),
        gun,
        hangar().moved(keel(LINES, -6.2)),
        pedestal(DISH_RADIUS).moved(DISH),
    )


def web_spinner() -> Model:
    ship = ShipBuilder()
    for section in (head, hub, abdomen):
        ship.section(section())
    ship.wings(legs(), light=rotation(BEARINGS[1]) @ LEG[2] + 0.4 * UP)
    ship.spinning(bobbin(), deck(LINES, 0), yaw=1)
    ship.scanner(DISH, DISH_RADIUS)
    ship.armor(LINES, (4.5, 7.2), (-5.2, -3.6), (-8.2, -5.6))
    return ship.launch()
