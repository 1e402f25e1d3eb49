"""The freighter is a blunt cab and an engine block, joined by a girder that carries three bays of containers."""

from itertools import pairwise, product
from random import Random

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box
from matinee.models.geometry.vectors import FORWARD, UP, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .armament import turret
from .assembly import Assembly, assembled
from .fittings import drives, hangar, pedestal, radiator, skeg, tank, tower
from .plating import SQUARE_FRAME, bare, deck, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import HULL, LIVERY, PLASMA, WINDOW, HullLines, lamp, nozzle, spindle, strut

LINES = HullLines(
    outline=SQUARE_FRAME,
    stations=vector(
        [
            (-10.2, 1.5, 1.2, 0),
            (-9.5, 1.9, 1.6, 0),
            (-6.9, 1.9, 1.6, 0),
            (-6.0, 0.5, 0.6, 0),
            (5.8, 0.5, 0.6, 0),
            (6.5, 1.7, 1.4, 0),
            (8.8, 1.8, 1.5, 0),
            (10.0, 1.4, 1.0, -0.3),
            (10.5, 0.8, 0.5, -0.5),
        ]
    ),
)
TRANSOM = -10.2
GIRDER_AFT = -6.0
GIRDER_FORE = 5.8
STEM = 10.5
BAY_LENGTH = (GIRDER_FORE - GIRDER_AFT) / 3
BAYS = GIRDER_AFT + BAY_LENGTH * vector((0.5, 1.5, 2.5))
CONTAINER = vector((1.3, 3.3, 1.25))
COLUMNS = (1.3, 2.7)  # The containers are stacked this far out, and at these heights.
TIERS = (-1.35, 0, 1.35)
FRAME_REACH = 3.45
FRAME_HEIGHT = 2.1
RIBS = 5
CARGO_COLORS = ("#8a5434", "#3c5860", "#947c44", "#6c342c", "#8c887c", "#8c887c", "#4c5848", "#3c4658")
EMPTY_SHARE = 0.3  # This share of the outer corners has no container.
NACELLE = vector((4.3, -8.6, -0.5))
DISH = deck(LINES, -8.2)


def container(color: str) -> Mesh:
    paint = Paint(color, Pattern.PLATING, tile=4, gloss=0.3)
    ribs = [
        box(CONTAINER * (1.04, 0.035, 1.04), paint.shaded(0.72)).moved(along * CONTAINER[1] * FORWARD)
        for along in np.linspace(-0.48, 0.48, RIBS)
    ]
    placard = box((CONTAINER[0] + 0.02, 0.5, 0.26), HULL.shaded(1.3)).moved((0, 1.18, 0.25))
    return join([box(CONTAINER, paint), *ribs, placard])


def stack(seed: int) -> Assembly:
    """Build one bay's containers to starboard, in a clamp with a work light."""
    rng, containers = Random(seed), []
    for across, up in product(COLUMNS, TIERS):
        if not (across == COLUMNS[-1] and up and rng.random() < EMPTY_SHARE):
            containers.append(container(rng.choice(CARGO_COLORS)).moved((across, 0, up)))
    half = [(0, 0, FRAME_HEIGHT), (FRAME_REACH - 0.5, 0, FRAME_HEIGHT), (FRAME_REACH, 0, FRAME_HEIGHT - 0.5)]
    corners = vector([*half, *(vector(half[::-1]) * (1, 1, -1))])
    clamp = [strut(start, end, 0.16, LIVERY) for start, end in pairwise(corners)]
    lights = [lamp(corner + 0.2 * np.sign(corner), WINDOW, 0.13) for corner in corners[[1, -2]]]
    return assembled(*containers, *clamp, *lights, vent=(COLUMNS[-1] + CONTAINER[0] / 2, 0.8, CONTAINER[2] / 2))


def girder() -> Mesh:
    """Build the spine, with a braced gantry above it and below."""
    posts = np.linspace(GIRDER_AFT, GIRDER_FORE, 13)
    braces = [
        strut((0, aft, FRAME_HEIGHT * (step % 2)), (0, fore, FRAME_HEIGHT * (1 - step % 2)), 0.08)
        for step, (aft, fore) in enumerate(pairwise(posts))
    ]
    rail = strut((0, posts[1], FRAME_HEIGHT), (0, posts[-2], FRAME_HEIGHT), 0.2, HULL)
    gantry = join([rail, *braces])
    return join([bare(LINES, GIRDER_AFT, GIRDER_FORE, 8), gantry, gantry.turned(roll=180)])


def cab() -> Assembly:
    bridge = tower((1.25, 1.2, 0), (1.0, 0.9, 0.15), (1.7, 0.55, 0.4)).moved(deck(LINES, 7.7))
    gun = turret().scaled(0.7).moved(deck(LINES, 9.5, 0.1))
    headlamps = lamp((0.55, STEM, -0.45), WINDOW, 0.2).paired()
    return assembled(plated(LINES, GIRDER_FORE, STEM, 2), bridge, gun, headlamps, hangar().moved(keel(LINES, 7.9)))


def engine_block() -> Assembly:
    fuel = tank(0.7).moved(deck(LINES, -7.2) + vector((1.1, 0, 0.2))).paired()
    return assembled(
        plated(LINES, TRANSOM, GIRDER_AFT, 5),
        drives(LINES, (0, 0, 1.0)),
        fuel,
        skeg().moved(keel(LINES, -8.2)),
        pedestal().moved(DISH),
    )


def nacelle() -> Assembly:
    """Build a warp pod on the end of a stub wing, which is also its radiator."""
    pod = spindle([(0.55, -1.6), (0.8, -1.0), (0.8, 1.0), (0.55, 1.7)], HULL)
    collar = spindle([(0.84, 0.3), (0.84, 0.9)], LIVERY)
    engine = assembled(
        pod, collar, lamp(1.7 * FORWARD, PLASMA, 0.42), nozzle(0.6).moved(-1.6 * FORWARD), engine=-2.5 * FORWARD
    )
    leading = vector([(1.7, -7.0, 0.3), (3.0, -7.4, 0), (4.3, -7.7, -0.5)])
    trailing = vector([(1.7, -9.6, 0.3), (3.0, -9.6, 0), (4.3, -9.5, -0.5)])
    return assembled(engine.moved(NACELLE), radiator(leading, trailing, vanes=6, heft=0.6, rings=5))


def freighter() -> Model:
    ship = ShipBuilder()
    ship.section(cab())
    ship.section(girder())
    ship.section(engine_block())
    for number, bay in enumerate(BAYS):
        ship.section(stack(2 * number).moved(bay * FORWARD))
        ship.section(stack(2 * number + 1).moved(bay * FORWARD).mirrored())
    ship.wings(nacelle(), light=NACELLE + 0.9 * UP)
    ship.scanner(DISH)
    ship.armor(LINES, (6.6, 8.7), (-9.4, -7.0))
    return ship.launch()
